#include "formats/route_file.h"

#include "engine/error.h"

bool route_file_read(const char *text, size_t length, ReadOptions options, FoundBoard *whole,
                     GError **error)
{
    options.routes = true;
    g_autoptr(Reader) reader = reader_create_for_text(text, length, options);
    *whole = (FoundBoard){.route = squares_new(),
                          .lines = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                          .size = {1, 1}};
    for (const FoundBoard *part; (part = reader_next(reader)) != NULL;) {
        if (part->route == NULL) {
            whole->line = part->line;
            whole->form = part->form;
            return found_check(part, NULL, error);
        }
        whole->line = whole->route->len == 0 ? part->line : whole->line;
        whole->form = part->form;
        whole->description = part->description;
        for (guint i = 0; i < part->route->len; i++) {
            const Square square = squares_at(part->route, i);
            const uint32_t line = found_line(part, i);
            squares_append(whole->route, square);
            g_array_append_val(whole->lines, line);
            whole->size = (BoardSize){MAX(whole->size.width, square.file + 1),
                                      MAX(whole->size.height, square.rank + 1)};
        }
    }
    whole->size = options.size.width > 0 ? options.size : whole->size;
    return true;
}

static void drop_final_route(FoundBoard *whole, const Journey *journey)
{
    const uint32_t *lines = (const uint32_t *)(void *)whole->lines->data;
    const guint count = whole->route->len;
    guint first = count - 1;
    while (first > 0 && lines[first - 1] == lines[first]) {
        first--;
    }
    g_autoptr(Squares) last_line = squares_new();
    g_array_append_vals(last_line, squares_data(whole->route) + first, count - first);
    if (first > 0 && route_judge(journey, last_line, 0).standing <= ROUTE_LONGER) {
        g_array_set_size(whole->route, first);
        g_array_set_size(whole->lines, first);
    }
}

static bool seems_to_count_from_one(const Squares *trace, Square start)
{
    for (guint i = 0; i < trace->len; i++) {
        if (squares_at(trace, i).file == 0 || squares_at(trace, i).rank == 0) {
            return false;
        }
    }
    return square_equal(squares_at(trace, 0), (Square){start.file + 1, start.rank + 1});
}

bool route_file_read_trace(const char *text, size_t length, ReadOptions options,
                           const Journey *journey, FoundBoard *whole, GError **error)
{
    if (!route_file_read(text, length, options, whole, error)) {
        return false;
    }
    if (whole->form == FORM_PAIRS && options.base == BASE_ANY &&
        seems_to_count_from_one(whole->route, journey->start)) {
        return error_set(error, "these pairs begin at the start only if they count from 1: "
                                "say --base 1 or --base 0");
    }
    drop_final_route(whole, journey);
    return true;
}

void route_file_finish(FoundBoard *whole)
{
    g_clear_pointer(&whole->route, g_array_unref);
    g_clear_pointer(&whole->lines, g_array_unref);
}

/* A pair on each line is a grid of numbers too. It can be told from the steps of a tour, as they
 * run past the length of a side, and none of them is used twice or left out. */
static bool numbers_steps(const NumberGrid *grid)
{
    int32_t last = 0;
    for (uint64_t i = 0; i < size_area(grid->size); i++) {
        last = MAX(last, grid->numbers[i]);
    }
    g_autoptr(Squares) route = grid->size.width == 2 ? number_grid_to_route(grid, NULL) : NULL;
    return last > size_longer_side(grid->size) && (grid->size.width != 2 || route != NULL);
}

NumberGrid *route_file_read_numbered(const char *text, size_t length, ReadOptions options)
{
    if (options.form != FORM_ANY && options.form != FORM_GRID) {
        return NULL;
    }
    g_autoptr(NumberGrid) grid = number_grid_read(text, length, options.size, NULL);
    if (grid == NULL && options.size.width != 0) {
        grid = number_grid_read(text, length, square_size(0), NULL);
    }
    const bool numbered = grid != NULL && (options.form == FORM_GRID || numbers_steps(grid));
    return numbered ? g_steal_pointer(&grid) : NULL;
}
