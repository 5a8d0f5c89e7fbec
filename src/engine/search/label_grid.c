#include "label_grid.h"

static uint32_t tiles_along(int32_t side)
{
    return ((uint32_t)side + TILE_SIDE - 1) / TILE_SIDE;
}

size_t label_grid_words(const SearchProblem *problem, size_t lists)
{
    const BoardSize size = problem->journey.size;
    const size_t tiles = (size_t)tiles_along(size.width) * tiles_along(size.height);
    return tiles * TILE_SIDE * TILE_SIDE + lists * size_area(size);
}

void label_grid_sample(const Search *search, uint32_t half, uint32_t list, uint32_t first,
                       uint32_t end, uint32_t most, Squares *squares)
{
    const uint32_t stride = (end - first) / MAX(most, 1) + 1;
    for (uint32_t i = first; i < end; i += stride) {
        squares_append(squares, square_unpack(*label_grid_item(search, half, list, i)));
    }
}

void label_grid_label_end(Search *search, Square square, uint32_t flags)
{
    search_write(search, label_grid_word(search, square), 1U << CELL_LABEL_SHIFT | flags);
    search->now.counters.visited++;
}

static void find_path(Search *search, int32_t path_length)
{
    search->now.knight.path_length = (uint32_t)path_length;
    search->now.counters.solutions = 1;
    search_conclude(search, SEARCH_FOUND);
}

void label_grid_open(Search *search)
{
    const Journey *journey = &search->problem.journey;
    KnightTables *tables = &search->knight;
    tables->move_count = leaper_moves(journey->leaper, tables->moves);
    tables->stop = SQUARE_NONE;
    tables->tiles_across = tiles_along(journey->size.width);
    tables->cells = journal_carve(&search->journal, label_grid_words(&search->problem, 0));
    tables->list_words = size_area(journey->size);
    /* The longer the leap, the more often a new label is the first on its page. */
    tables->label_work = 2 * (uint32_t)MIN(MAX(journey->leaper.a, journey->leaper.b), TILE_SIDE);

    for (guint i = 0; i < journey->walls->len; i++) {
        *label_grid_word(search, squares_at(journey->walls, i)) = CELL_WALL;
    }
    search->now.knight = (KnightState){.at = journey->start};
    label_grid_label_end(search, journey->start, 0);
}

bool label_grid_start(Search *search)
{
    const Journey *journey = &search->problem.journey;
    label_grid_open(search);
    search->knight.stop = journey->goal;
    if (square_equal(journey->start, journey->goal)) {
        find_path(search, 0);
    }
    return !search->now.finished;
}

void label_grid_stand_on(Search *search, Square square)
{
    uint32_t untried = 0;
    for (uint32_t move = 0; move < search->knight.move_count; move++) {
        const Square offset = search->knight.moves[move];
        const Square to = {square.file + offset.file, square.rank + offset.rank};
        untried |= (uint32_t)square_on_board(to, search->problem.journey.size) << move;
    }
    search->now.knight.at = square;
    search->now.knight.untried = untried;
}

void label_grid_mark_done(Search *search, Square square)
{
    uint32_t *word = label_grid_word(search, square);
    search_write(search, word, *word | CELL_DONE);
}

void label_grid_take(Search *search, Square square)
{
    label_grid_stand_on(search, square);
    label_grid_mark_done(search, square);
    SearchStep *step = &search->now.step;
    step->event = EVENT_STRANDED;
    step->focus = (SearchFocus){square, SQUARE_NONE, false, SQUARE_NONE};
    step->gained = 0;
}

void label_grid_arrive(Search *search, int32_t path_length)
{
    search->now.step.focus.accepted = true;
    search_end_step(search, GRAIN_SQUARE);
    search_end_step(search, GRAIN_LAYER);
    find_path(search, path_length);
}

void label_grid_accept(Search *search, uint32_t move)
{
    SearchState *now = &search->now;
    const Square to = now->step.focus.tried;
    const uint32_t parent = *label_grid_word(search, now->knight.at);
    const uint32_t label = parent >> CELL_LABEL_SHIFT;
    search_write(search, label_grid_word(search, to),
                 (label + 1) << CELL_LABEL_SHIFT | (parent & CELL_FROM_GOAL) | move);
    now->step.focus.accepted = true;
    now->step.gained += now->step.event == EVENT_LABELLED;
    now->counters.visited += now->step.event == EVENT_LABELLED;
    now->work += search->knight.label_work;
    if (square_equal(to, search->knight.stop)) {
        label_grid_arrive(search, (int32_t)label);
    }
}

Square search_parent(const Search *search, Square square)
{
    if (label_grid_label(search, square) <= 0) {
        return SQUARE_NONE;
    }
    const Square offset = search->knight.moves[*label_grid_word(search, square) & CELL_MOVE];
    return (Square){square.file - offset.file, square.rank - offset.rank};
}

SearchCell label_grid_cell(const Search *search, Square square)
{
    const int32_t label = label_grid_label(search, square);
    const Visit visit = label_grid_has(search, square, CELL_DONE) ? VISIT_DONE : VISIT_FRONTIER;
    return (SearchCell){label, label < 0 ? VISIT_NONE : visit,
                        label_grid_has(search, square, CELL_FROM_GOAL)};
}

bool label_grid_between_squares(const Search *search)
{
    return search->now.knight.untried == 0;
}

bool search_goal_half_is_next(const Search *search)
{
    const KnightState *knight = &search->now.knight;
    const Layers *queue = &knight->halves[knight->turn];
    return search->problem.kind->agendas[1] != NULL &&
           (knight->turn == 1) == (queue->served < queue->front);
}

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
    fan->moves[fan->count].to = to;
    fan->moves[fan->count++].outcome = fan_outcome(search, fan->from, to);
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

/* Writes the square and its ancestors, a stride apart. */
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
