/* Judges a grid of distances. A search with a queue leaves labels that can be checked square by
 * square, without running it. One with a stack does not, so that is run with every order of the
 * moves in turn. */
#include "bugs.h"

#include "engine/path/distances.h"
#include "engine/puzzle/symmetry.h"

/* The user's grid, seen one way up. */
typedef struct {
    const int32_t *labels;
    BoardSize board;
    Symmetry symmetry; /* from the board to the grid */
    int32_t first;     /* what the start is meant to hold */
} GridView;

static int32_t label_at(const GridView *grid, Square square)
{
    if (!square_on_board(square, grid->board)) {
        return LABEL_NONE;
    }
    const Square cell = symmetry_apply(grid->symmetry, square, grid->board);
    const BoardSize size = symmetry_image_size(grid->symmetry, grid->board);
    return MAX(grid->labels[square_index(cell, size)] - grid->first, LABEL_NONE);
}

static bool has_parent(const BuggySearch *search, const GridView *grid, Square square,
                       int32_t label)
{
    for (uint32_t move = 0; move < search->move_count && label > 0; move++) {
        const Square from = leaper_origin(square, search->moves[move]);
        if (label_at(grid, from) == label - 1 && buggy_search_allows(search, from, move)) {
            return true;
        }
    }
    return false;
}

/* Whether a queue would leave these labels, at its end or at some time after it saw the goal. They
 * are distances if each has a parent, and no move leads to a label more than one greater. */
static bool queue_gives(const BuggySearch *search, const GridView *grid, bool *complete)
{
    const Journey *journey = search->journey;
    if (label_at(grid, journey->start) != 0) {
        return false;
    }
    int32_t greatest = 0;
    int32_t least_unexpanded = INT32_MAX;
    for (uint64_t index = 0; index < size_area(journey->size); index++) {
        const Square square = square_at_index(index, journey->size);
        const int32_t label = label_at(grid, square);
        if (label == LABEL_NONE) {
            continue;
        }
        if (!square_equal(square, journey->start) && !has_parent(search, grid, square, label)) {
            return false;
        }
        greatest = MAX(greatest, label);
        for (uint32_t move = 0; move < search->move_count; move++) {
            if (!buggy_search_allows(search, square, move)) {
                continue;
            }
            const int32_t next = label_at(grid, leaper_land(square, search->moves[move]));
            if (next > label + 1) {
                return false;
            }
            if (next == LABEL_NONE) {
                least_unexpanded = MIN(least_unexpanded, label);
            }
        }
    }
    *complete = least_unexpanded == INT32_MAX;
    return *complete ||
           (label_at(grid, journey->goal) != LABEL_NONE && greatest <= least_unexpanded + 1);
}

/* What the runs of a search with a stack share. Each goes on for as long as it matches the grid. */
typedef struct {
    const BuggySearch *search;
    const GridView *grid;
    uint64_t labelled;
    uint32_t *stamps; /* for each square, the last run that marked it */
    uint32_t run;
    Squares *stack;
} StackRun;

/* Marks a square that the search arrives at, and returns whether it is new. */
static bool stamp(StackRun *run, Square square)
{
    uint32_t *last = &run->stamps[square_index(square, run->grid->board)];
    const bool is_new = *last != run->run;
    *last = run->run;
    return is_new;
}

/* A recursive search turns to each new square at once, and comes back for the other moves. */
static bool stack_run_agrees(StackRun *run, const uint32_t *order, bool recursive)
{
    const BuggySearch *search = run->search;
    uint64_t agreed = 1;
    run->run++;
    stamp(run, search->journey->start);
    squares_append(g_array_set_size(run->stack, 0), search->journey->start);
    while (run->stack->len > 0 && agreed < run->labelled) {
        const Square from = squares_at(run->stack, run->stack->len - 1);
        g_array_set_size(run->stack, run->stack->len - 1);
        for (uint32_t i = 0; i < search->move_count && agreed < run->labelled; i++) {
            const Square to = leaper_land(from, search->moves[order[i]]);
            if (!buggy_search_allows(search, from, order[i]) || !stamp(run, to)) {
                continue;
            }
            if (label_at(run->grid, to) != label_at(run->grid, from) + 1) {
                return false;
            }
            agreed++;
            if (recursive) {
                squares_append(run->stack, from);
                squares_append(run->stack, to);
                break;
            }
            squares_append(run->stack, to);
        }
    }
    return agreed == run->labelled;
}

/* Tries every order of the moves that begins with the first `fixed` of this one. */
static bool some_order_agrees(StackRun *run, uint32_t *order, uint32_t fixed)
{
    if (fixed == run->search->move_count) {
        return stack_run_agrees(run, order, false) || stack_run_agrees(run, order, true);
    }
    for (uint32_t i = fixed; i < run->search->move_count; i++) {
        const uint32_t move = order[i];
        order[i] = order[fixed];
        order[fixed] = move;
        if (some_order_agrees(run, order, fixed + 1)) {
            return true;
        }
        order[fixed] = order[i];
        order[i] = move;
    }
    return false;
}

static bool stack_gives(const BuggySearch *search, const GridView *grid)
{
    g_autofree uint32_t *stamps = g_new0(uint32_t, size_area(grid->board));
    g_autoptr(Squares) stack = squares_new();
    StackRun run = {.search = search, .grid = grid, .stamps = stamps, .stack = stack};
    for (uint64_t index = 0; index < size_area(grid->board); index++) {
        run.labelled += label_at(grid, square_at_index(index, grid->board)) != LABEL_NONE;
    }
    uint32_t order[LEAPER_MOST_MOVES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return label_at(grid, search->journey->start) == 0 &&
           label_at(grid, search->journey->goal) != LABEL_NONE && some_order_agrees(&run, order, 0);
}

static bool explains_labels(const BuggySearch *search, const void *evidence)
{
    GridView grid = *(const GridView *)evidence;
    bool complete = false;
    switch (search->bug.kind) {
    case BUG_STACK:
        return stack_gives(search, &grid);
    case BUG_COUNTS_FROM_ONE:
        grid.first = 1;
        return queue_gives(search, &grid, &complete);
    default:
        return queue_gives(search, &grid, &complete);
    }
}

/* Counts the wrong labels, and finds the one that is nearest the start. */
static LabelsVerdict compare(const GridView *grid, const Distances *distances)
{
    LabelsVerdict verdict = {0};
    uint32_t nearest = 0;
    for (uint64_t index = 0; index < size_area(grid->board); index++) {
        const Square square = square_at_index(index, grid->board);
        const int32_t expected = distances_at(distances, square);
        const int32_t given = label_at(grid, square);
        /* As an unsigned number, out of reach is the farthest of all. */
        if (given != expected && (verdict.wrong_squares++ == 0 || (uint32_t)expected < nearest)) {
            nearest = (uint32_t)expected;
            verdict.square = square;
            verdict.cell = symmetry_apply(grid->symmetry, square, grid->board);
            verdict.given = given;
            verdict.expected = expected;
        }
    }
    return verdict;
}

LabelsVerdict labels_judge(const Journey *journey, const int32_t *labels, BoardSize size)
{
    /* The likeliest first: as the board is drawn, then with rank 1 or file a as the top row. */
    static const Symmetry WAYS_UP[SYMMETRY_KINDS] = {
        SYMMETRY_IDENTITY,      SYMMETRY_MIRROR_RANKS,  SYMMETRY_QUARTER_TURN,
        SYMMETRY_MIRROR_RISING, SYMMETRY_MIRROR_FILES,  SYMMETRY_THREE_QUARTER_TURN,
        SYMMETRY_HALF_TURN,     SYMMETRY_MIRROR_FALLING};
    const BuggySearch correct = buggy_search_make(journey, (Bug){.kind = BUG_UNKNOWN});
    g_autoptr(Distances) distances = distances_create(journey, NULL);
    GridView best_grid = {0};
    LabelsVerdict best = {0};
    uint64_t least_cost = UINT64_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS_UP); i++) {
        const GridView grid = {labels, journey->size, WAYS_UP[i], 0};
        if (!size_equal(symmetry_image_size(grid.symmetry, grid.board), size)) {
            continue;
        }
        bool complete = false;
        if (queue_gives(&correct, &grid, &complete)) {
            return (LabelsVerdict){.correct = true, .complete = complete};
        }
        /* The best way up gives the start the least label, and after that has the fewest wrong
         * squares. */
        const LabelsVerdict verdict = compare(&grid, distances);
        const uint64_t cost =
            (uint64_t)(uint32_t)label_at(&grid, journey->start) << 32 | verdict.wrong_squares;
        if (cost < least_cost) {
            least_cost = cost;
            best = verdict;
            best_grid = grid;
        }
    }
    g_assert(best_grid.labels != NULL);
    best.bug = bug_find(journey, explains_labels, &best_grid);
    return best;
}
