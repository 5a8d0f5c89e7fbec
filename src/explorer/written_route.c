#include "explorer/written_route.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "formats/route_file.h"
#include "formats/verdict_text.h"

bool written_route_read(const SourceText *text, WrittenRoute *route)
{
    g_autoptr(NumberGrid) grid = route_file_read_numbered(text->text, text->length, text->options);
    Squares *numbered = grid != NULL ? number_grid_to_route(grid, NULL) : NULL;
    if (numbered != NULL) {
        *route = (WrittenRoute){numbered, grid->size, grid->size};
        return true;
    }
    ReadOptions options = text->options;
    options.least_size = 0;
    FoundBoard found = {0};
    const bool read = route_file_read(text->text, text->length, options, &found, NULL);
    if (read) {
        const bool fills = found.route->len >= size_area(found.size);
        *route = (WrittenRoute){g_steal_pointer(&found.route), fills ? found.size : options.size,
                                found.size};
    }
    route_file_finish(&found);
    return read;
}

void written_route_finish(WrittenRoute *route)
{
    g_clear_pointer(&route->squares, g_array_unref);
}

bool written_route_suits(const WrittenRoute *route, Leaper leaper)
{
    const Squares *squares = route->squares;
    guint legal = 0;
    for (guint i = 1; i < squares->len; i++) {
        legal += leaper_reaches(leaper, squares_at(squares, i - 1), squares_at(squares, i));
    }
    return 2 * legal >= squares->len;
}

static BoardSize choose_size(const WrittenRoute *route, BoardSize present)
{
    /* A short route such as a1 a2 a3 fills its extent without being a tour. */
    if (size_shorter_side(route->size) > 1) {
        return route->size;
    }
    const bool fits =
        route->extent.width <= present.width && route->extent.height <= present.height;
    return fits ? present
                : square_size(MAX(size_longer_side(route->extent), size_longer_side(present)));
}

static void report(Explorer *explorer, const RouteVerdict *verdict, const Squares *squares)
{
    const Position *position = &explorer->position;
    const Journey journey = position_journey(position);
    const uint32_t moves = position->route->len;
    if (moves + 1 == squares->len) {
        explorer_say(explorer, TONE_PLAIN, "Read a route of %s.", count_name(moves, "move").text);
        return;
    }
    const Square next = squares_at(squares, moves + 1);
    if (square_equal(next, position->start) &&
        square_equal(position_knight(position), position->goal)) {
        explorer_say(explorer, TONE_PLAIN, "Read several routes. This is the first.");
        return;
    }
    g_autofree char *reason = route_reason(verdict, &journey, squares);
    explorer_say(explorer, TONE_BAD, "The route stops here: %s.", reason);
    explorer->settings.cursors[VIEW_KNIGHT] = square_clamp(next, journey.size);
}

bool written_route_open(const WrittenRoute *route, Explorer *explorer, GError **error)
{
    Position *position = &explorer->position;
    const Squares *squares = route->squares;
    const Square first = squares_at(squares, 0);
    const BoardSize size = choose_size(route, position->board.size);
    if (size_longer_side(size) > LIMIT_EXPLORER_SIZE) {
        return error_set(error, "the explorer opens boards up to N = %s, and this route needs %s",
                         number_name(LIMIT_EXPLORER_SIZE).text, size_name(size).text);
    }
    if (!square_on_board(first, size) || squares_set_contains(position->walls, first)) {
        return error_set(error, "the route starts off the board or on a wall");
    }
    const bool in_task = position->task == TASK_PATH || position->task == TASK_TOUR;
    position_resize(position, size);
    Journey journey = position_journey(position);
    journey.start = first;
    const RouteVerdict verdict = route_judge(&journey, squares, 0);
    const bool legal = verdict.standing <= ROUTE_UNFINISHED;
    Squares *moves = squares_new();
    g_array_append_vals(moves, squares_data(squares) + 1, verdict.culprit - !legal);
    position_replace(&position->route, moves);
    /* A route from somewhere else is judged between its own ends. */
    if (!square_equal(first, position->start)) {
        position->start = first;
        position->goal = legal ? position_knight(position) : position->goal;
    }
    if (squares->len >= size_area(size) - position->walls->len && position->task != TASK_TOUR) {
        position->task = TASK_TOUR;
        position->closed_tour = false;
    } else if (!in_task) {
        position->task = TASK_NONE;
    }
    explorer->settings.view = VIEW_KNIGHT;
    explorer->settings.mode = MODE_HAND;
    explorer->settings.cursors[VIEW_KNIGHT] = position_knight(position);
    settings_choose_touring(&explorer->settings, position->task == TASK_TOUR);
    report(explorer, &verdict, squares);
    return true;
}
