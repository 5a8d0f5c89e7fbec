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
    search_succeed(search);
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
        const Square to = leaper_land(square, search->knight.moves[move]);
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

void label_grid_report_return(Search *search, Square left)
{
    SearchStep *step = &search->now.step;
    step->event = EVENT_LEFT;
    step->focus = (SearchFocus){search->now.knight.at, SQUARE_NONE, false, SQUARE_NONE};
    step->other = left;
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
    return leaper_origin(square,
                         search->knight.moves[*label_grid_word(search, square) & CELL_MOVE]);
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
