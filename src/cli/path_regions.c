/* `queenside path --regions`: the parts of a board that a knight cannot get between. */
#include "cli/progress_bar.h"
#include "cli/routes.h"
#include "cli/shell.h"
#include "engine/path/regions.h"
#include "engine/words.h"

static int32_t region_at(const void *regions, Square square)
{
    return (int32_t)regions_at(regions, square);
}

static void print_list(const Regions *regions, Format format)
{
    const uint32_t count = regions_count(regions);
    if (format == FORMAT_TEXT) {
        shell_print("%u region%s\n", count, plural(count));
    }
    for (uint32_t number = 1; number <= count; number++) {
        const Region region = regions_get(regions, number);
        const Word first = square_name(region.first);
        if (format == FORMAT_JSON) {
            report_json_element(
                json_pack("{ss si}", "first", first.text, "squares", (int)region.squares),
                number - 1);
        } else {
            shell_print("%s: %u square%s\n", first.text, region.squares, plural(region.squares));
        }
    }
    if (format == FORMAT_JSON) {
        report_json_end(count);
    }
}

bool regions_print(Request *request, bool as_grid, Format format, GError **error)
{
    g_autoptr(Board) board = request_knight_board(request, error);
    if (board == NULL || !journey_check(&(Journey){board->size, request->leaper, SQUARE_NONE,
                                                   SQUARE_NONE, request->walls},
                                        error)) {
        return false;
    }
    Progress progress = {0};
    ProgressBar *bar = progress_bar_start(&progress, "Searching", 0);
    g_autoptr(MoveGraph) graph = move_graph_create(board->size, request->leaper, request->walls);
    g_autoptr(Regions) regions = regions_create(graph, &progress);
    progress_bar_stop(bar);
    if (as_grid) {
        const int32_t count = (int32_t)regions_count(regions);
        grid_print(&(Numbering){board->size, request->walls, 1, count, region_at, regions}, format);
    } else {
        print_list(regions, format);
    }
    return true;
}
