/* `queenside path`: finds a knight's shortest path, or every distance. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "cli/report.h"
#include "cli/routes.h"
#include "cli/shell.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/path/paths.h"
#include "engine/words.h"
#include "formats/journey_text.h"

typedef enum { SHOW_GRID, SHOW_SQUARES, SHOW_TRACE, SHOW_ANSWER } Show;

static const char *const SHOW_NAMES[] = {[SHOW_GRID] = "grid", [SHOW_SQUARES] = "squares", NULL};

typedef struct {
    Distances *distances; /* NULL if no search was needed */
    Squares *route;       /* NULL if the goal is out of reach */
    Paths *paths;         /* NULL unless they were counted */
    Obstacle obstacle;
    char *reason; /* NULL unless the goal is out of reach */
} Answer;

static Answer find_answer(const Journey *journey, Show show)
{
    Answer answer = {0};
    Progress progress = {0};
    ProgressBar *bar = progress_bar_start(&progress, "Searching", 0);
    if (show == SHOW_GRID || show == SHOW_TRACE) {
        answer.distances = distances_create(journey, &progress);
    } else if (!obstacle_is_evident(journey)) {
        answer.distances = distances_create_towards(journey, &progress);
    }
    if (answer.distances != NULL && distances_at(answer.distances, journey->goal) >= 0) {
        answer.route = distances_route(answer.distances, journey->goal);
    } else {
        answer.obstacle = obstacle_find(journey, &progress);
        answer.reason = obstacle_sentence(answer.obstacle, journey);
    }
    progress_bar_stop(bar);
    if (answer.route != NULL && show == SHOW_ANSWER) {
        progress_expect(&progress, 0);
        bar = progress_bar_start(&progress, "Counting paths", 0);
        answer.paths = paths_create(journey, answer.distances, &progress);
        progress_bar_stop(bar);
    }
    return answer;
}

static void answer_clear(Answer *answer)
{
    paths_destroy(answer->paths);
    distances_destroy(answer->distances);
    g_clear_pointer(&answer->route, g_array_unref);
    g_free(answer->reason);
}

static void print_squares(const Answer *answer, Format format)
{
    if (format == FORMAT_JSON) {
        report_json(report_json_squares(answer->route));
    } else if (answer->route != NULL) {
        route_print(answer->route);
    }
}

/* The count is a string, as it outgrows any number that a JSON reader keeps exact. */
static json_t *answer_json(const Answer *answer, const Journey *journey)
{
    json_t *object = report_json_sized(
        journey->size,
        json_pack("{s[ii] ss ss sb}", "knight", journey->leaper.a, journey->leaper.b, "start",
                  square_name(journey->start).text, "goal", square_name(journey->goal).text,
                  "reachable", answer->route != NULL));
    if (answer->route != NULL) {
        json_object_set_new(object, "moves", json_integer(answer->route->len - 1));
        json_object_set_new(object, "route", report_json_squares(answer->route));
        json_object_set_new(object, "shortest_paths", json_string(paths_count_text(answer->paths)));
    } else {
        json_object_set_new(object, "obstacle", json_string(obstacle_name(answer->obstacle)));
        json_object_set_new(object, "reason", json_string(answer->reason));
    }
    return object;
}

static void print_answer(const Answer *answer, const Journey *journey, Format format)
{
    if (format == FORMAT_JSON) {
        report_json(answer_json(answer, journey));
    } else if (answer->route == NULL) {
        shell_print("unreachable: %s\n", answer->reason);
    } else {
        shell_print("%u move%s: ", answer->route->len - 1, plural(answer->route->len - 1));
        route_print(answer->route);
        shell_print("%s shortest path%s\n", paths_count_text(answer->paths),
                    plural(paths_count_capped(answer->paths)));
    }
}

static int32_t distance_at(const void *distances, Square square)
{
    return distances_at(distances, square);
}

static void print_distances(const Distances *distances, const Journey *journey, Format format)
{
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(distances, &count);
    uint64_t unreached = size_area(journey->size) - journey->walls->len;
    for (uint32_t i = 0; i < count; i++) {
        unreached -= layers[i];
    }
    const int32_t least = unreached > 0 ? DISTANCE_UNREACHED : 0;
    grid_print(&(Numbering){journey->size, journey->walls, least, (int32_t)count - 1, distance_at,
                            distances},
               format);
}

/* The order is the same whether a search stops on seeing the goal or on taking it from its queue.
 */
static void print_trace(const Distances *distances, const Journey *journey, Format format)
{
    g_autoptr(Squares) layer = squares_new();
    squares_append(layer, journey->start);
    size_t visits = 0;
    bool arrived = false;
    for (uint32_t moves = 0; layer->len > 0 && !arrived; moves++) {
        for (guint i = 0; i < layer->len && !arrived; i++, visits++) {
            const Square square = squares_at(layer, i);
            if (format == FORMAT_JSON) {
                report_json_element(
                    json_pack("{ss si}", "square", square_name(square).text, "moves", (int)moves),
                    visits);
            } else {
                Word line;
                char *end = number_write(g_stpcpy(square_write(line.text, square), " "), moves);
                *end++ = '\n';
                shell_write(line.text, (size_t)(end - line.text));
            }
            arrived = square_equal(square, journey->goal);
        }
        g_autoptr(Squares) spent = layer;
        layer = distances_next_layer(distances, spent);
    }
    if (format == FORMAT_JSON) {
        report_json_end(visits);
    }
}

static Status run(const Journey *journey, Show show, Format format)
{
    Answer answer = find_answer(journey, show);
    switch (show) {
    case SHOW_GRID:
        print_distances(answer.distances, journey, format);
        break;
    case SHOW_SQUARES:
        print_squares(&answer, format);
        break;
    case SHOW_TRACE:
        print_trace(answer.distances, journey, format);
        break;
    case SHOW_ANSWER:
        print_answer(&answer, journey, format);
        break;
    }
    if (answer.route == NULL && show != SHOW_ANSWER) {
        shell_note("unreachable: %s", answer.reason);
    }
    const Status status = answer.route != NULL ? STATUS_YES : STATUS_NO;
    answer_clear(&answer);
    return status;
}

static Status path_main(Request *request, GError **error)
{
    const bool trace = request_flag(request, "trace");
    const Show show = request_choice(request, "to", trace ? SHOW_TRACE : SHOW_ANSWER);
    const Format format = request_choice(request, "format", FORMAT_TEXT);
    if (trace && request_flag(request, "to")) {
        error_set(error, "give either --to or --trace, not both");
        return STATUS_BAD_INPUT;
    }
    if (request_flag(request, "regions")) {
        if (show == SHOW_SQUARES || show == SHOW_TRACE) {
            error_set(error, "--regions finds no route, so it goes only with --to grid");
            return STATUS_BAD_INPUT;
        }
        return regions_print(request, show == SHOW_GRID, format, error) ? STATUS_YES
                                                                        : STATUS_BAD_INPUT;
    }
    Journey journey;
    return request_journey(request, &journey, error) ? run(&journey, show, format)
                                                     : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    {"to", "FORM", .help = "Print every distance, or only the route", .choices = SHOW_NAMES},
    {"trace", .help = "Each visit and its distance, up to the goal"},
    {"regions", .help = "List the connected parts of the board, such as the rooms of a maze"},
    FORMAT_OPTION(FORMAT_NAMES_WITHOUT_CSV),
    {0},
};

const Subcommand PATH_SUBCOMMAND = {
    .name = "path",
    .purpose = "Find a knight's shortest path",
    .operands = "[N] [FILE]",
    .summary = "Print the knight's shortest path and how many there are, or why there is none.\n"
               "The search is breadth-first, and tries moves clockwise from twelve o'clock.\n"
               "A grid has a1 at the bottom left, -1 for out of reach and # for a wall.",
    .examples = "  queenside path 8 --goal d4\n"
                "  queenside path 25 --knight 8,17\n"
                "  queenside path 5 --walls \"b3 c3\" --to grid\n"
                "  queenside path 5 --trace\n"
                "  queenside path maze.txt --knight 0,1 --regions\n",
    .options = OPTIONS,
    .takes = TAKES_BOARD & ~TAKES_QUEENS,
    .most_size = LIMIT_EXPLORER_SIZE,
    .run = path_main,
};
