/* The board that the knight searches label, with one word for each square, and the steps that they
 * share. */
#pragma once

#include "stepper.h"

/* From its low bits to its high ones, a cell holds the move that led to its square, two flags, and
 * 1 more than its label. A wall is done without having a label. */
enum {
    CELL_UNSEEN = 0,
    CELL_MOVE = 7,
    CELL_DONE = 8,
    CELL_FROM_GOAL = 16,
    CELL_LABEL_SHIFT = 5,
    CELL_WALL = CELL_DONE,
};

/* Squares lie in tiles of a page each, so that a frontier in any direction touches few pages. */
enum { TILE_SIDE = 32 };

static inline uint32_t *label_grid_word(const Search *search, Square square)
{
    const uint32_t file = (uint32_t)square.file;
    const uint32_t rank = (uint32_t)square.rank;
    const uint32_t tile = rank / TILE_SIDE * search->knight.tiles_across + file / TILE_SIDE;
    const uint32_t index = (tile * TILE_SIDE + rank % TILE_SIDE) * TILE_SIDE + file % TILE_SIDE;
    return &search->knight.cells[index];
}

/* Negative if the square has no label. */
static inline int32_t label_grid_label(const Search *search, Square square)
{
    return (int32_t)(*label_grid_word(search, square) >> CELL_LABEL_SHIFT) - 1;
}

static inline bool label_grid_has(const Search *search, Square square, uint32_t flag)
{
    return (*label_grid_word(search, square) & flag) != 0;
}

/* Where an item of a list is stored. Only two of a half's lists are alive at once, so those with
 * even numbers share one end of its array, and those with odd numbers the other. */
static inline uint32_t *label_grid_item(const Search *search, uint32_t half, uint32_t list,
                                        uint32_t index)
{
    const KnightTables *tables = &search->knight;
    return &tables->lists[half][list % 2 == 0 ? index : tables->list_words - 1 - index];
}

/* Appends at most that many items of a list, evenly spread from `first` to below `end`. */
void label_grid_sample(const Search *search, uint32_t half, uint32_t list, uint32_t first,
                       uint32_t end, uint32_t most, Squares *squares);

/* The words that the cells take, and that many arrays with a word for each square. */
size_t label_grid_words(const SearchProblem *problem, size_t lists);

/* Puts up the walls and labels the start. False if that is the goal, and the search is over. */
bool label_grid_start(Search *search);

/* The same for a search that does not stop at the goal. */
void label_grid_open(Search *search);

/* Gives the start or the goal the label 0. */
void label_grid_label_end(Search *search, Square square, uint32_t flags);

/* Makes it the square being expanded, with all its moves to try. */
void label_grid_stand_on(Search *search, Square square);

void label_grid_mark_done(Search *search, Square square);

/* Stands on a square that has left the agenda, and marks it as done. */
void label_grid_take(Search *search, Square square);

/* The number of the first move, going clockwise, that is still to be tried. */
static inline uint32_t label_grid_next_move(const Search *search)
{
    return (uint32_t)__builtin_ctz(search->now.knight.untried);
}

/* Tries that move, and returns its number. If the event is then EVENT_LABELLED, the square is new,
 * and the caller is to accept it. */
static inline uint32_t label_grid_try_move(Search *search, uint32_t move)
{
    KnightState *knight = &search->now.knight;
    knight->untried &= ~(1U << move);
    const Square to = leaper_land(knight->at, search->knight.moves[move]);
    const uint32_t cell = *label_grid_word(search, to);

    SearchStep *step = &search->now.step;
    step->resumed = step->event == EVENT_LEFT;
    const SearchEvent refusal = cell == CELL_WALL ? EVENT_WALL : EVENT_SEEN;
    step->event = cell == CELL_UNSEEN ? EVENT_LABELLED : refusal;
    step->focus = (SearchFocus){knight->at, to, false, SQUARE_NONE};
    search_end_step(search, GRAIN_MOVE);
    return move;
}

static inline uint32_t label_grid_try(Search *search)
{
    return label_grid_try_move(search, label_grid_next_move(search));
}

/* Labels the tried square, and ends the search if it is the goal. */
void label_grid_accept(Search *search, uint32_t move);

/* Describes the step as a return from `left` to the square that the search now stands on. */
void label_grid_report_return(Search *search, Square left);

/* Ends the search, and with it the square and the layer. */
void label_grid_arrive(Search *search, int32_t path_length);

SearchCell label_grid_cell(const Search *search, Square square);

/* For a search that serves an agenda: whether it stands between two squares. */
bool label_grid_between_squares(const Search *search);

/* These two are in label_routes.c. */

/* Adds to a fan the move to that square, with what came of it. */
void label_grid_extend_fan(const Search *search, Fan *fan, Square to);

/* The agenda of a search whose stack is the route to the square that it stands on. */
void label_grid_stack(const Search *search, bool from_goal, Agenda *agenda);
