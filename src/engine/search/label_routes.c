/* What can be read off the parents in a knight search's cells: the moves just tried, the route to a
 * square, and the stack of a depth-first search. */
#include "label_grid.h"

/* A move found its square if it is that square's way in, and the square still waits its turn. */
static FanOutcome fan_outcome(const Search *search, Square from, Square to)
{
    if (*label_grid_word(search, to) == CELL_WALL) {
        return FAN_WALL;
    }
    const bool waits = !label_grid_has(search, to, CELL_DONE);
    const bool meets =
        search->now.step.event == EVENT_MET && square_equal(to, search->now.step.focus.tried);
    return meets || (waits && square_equal(search_parent(search, to), from)) ? FAN_NEW : FAN_SEEN;
}

void label_grid_extend_fan(const Search *search, Fan *fan, Square to)
{
    fan->moves[fan->count++] = (FanMove){to, fan_outcome(search, fan->from, to)};
}

Fan search_fan(const Search *search)
{
    if (search->stepper->fan != NULL) {
        return search->stepper->fan(search);
    }
    const SearchStep *step = &search->now.step;
    Fan fan = {.from = step->event == EVENT_LEFT ? step->other : step->focus.current};
    for (uint32_t move = 0; square_exists(fan.from) && move < search->knight.move_count; move++) {
        const Square to = leaper_land(fan.from, search->knight.moves[move]);
        if (!square_on_board(to, search->problem.journey.size)) {
            continue;
        }
        label_grid_extend_fan(search, &fan, to);
        if (square_equal(to, step->focus.tried)) {
            break;
        }
    }
    return fan;
}

uint32_t search_path_length(const Search *search)
{
    return search->problem.kind->moves_knight ? search->now.knight.path_length : 0;
}

/* Writes the square at `route`, and its ancestors after it if `stride` is 1, or before it if -1. */
static void trace(const Search *search, Square square, Square *route, ptrdiff_t stride)
{
    *route = square;
    for (int32_t label = label_grid_label(search, square); label > 0; label--) {
        square = search_parent(search, square);
        route += stride;
        *route = square;
    }
}

static void trace_both_halves(const Search *search, Squares *route)
{
    const SearchFocus meeting = search->now.step.focus;
    const bool backwards = label_grid_has(search, meeting.current, CELL_FROM_GOAL);
    const Square near = backwards ? meeting.tried : meeting.current;
    g_array_set_size(route, search->now.knight.path_length + 1);
    Square *middle = squares_data(route) + label_grid_label(search, near);
    trace(search, near, middle, -1);
    trace(search, backwards ? meeting.current : meeting.tried, middle + 1, 1);
}

Squares *search_route(const Search *search, Square to)
{
    Squares *route = squares_new();
    const int32_t label = search_cell(search, to).label;
    if (!search->problem.kind->moves_knight || label < 0) {
        return route;
    }
    if (search->now.step.event == EVENT_MET && square_equal(to, search->problem.journey.goal)) {
        trace_both_halves(search, route);
    } else {
        g_array_set_size(route, (guint)label + 1);
        trace(search, to, squares_data(route) + label, -1);
    }
    return route;
}

/* The square above this one on the stack. */
static Square child_on_stack(const Search *search, Square square)
{
    for (uint32_t move = 0;; move++) {
        const Square to = leaper_land(square, search->knight.moves[move]);
        if (square_on_board(to, search->problem.journey.size) &&
            !label_grid_has(search, to, CELL_DONE) &&
            square_equal(search_parent(search, to), square)) {
            return to;
        }
    }
}

void label_grid_stack(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    Square square = search->now.knight.at;
    const uint32_t length =
        square_exists(square) ? (uint32_t)label_grid_label(search, square) + 1 : 0;
    agenda->length = length;
    for (uint32_t i = 0; i < length; i = agenda_next_index(i, length)) {
        if (agenda->listed == AGENDA_END_ITEMS && i > AGENDA_END_ITEMS) {
            /* The middle has been skipped, so climb to this square from the bottom. */
            square = search->problem.journey.start;
            for (uint32_t below = length - 1 - i; below > 0; below--) {
                square = child_on_stack(search, square);
            }
        }
        agenda_list(agenda, square, 0, i);
        square = search_parent(search, square);
    }
}
