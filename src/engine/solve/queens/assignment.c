/* First it settles which lines the pairs share, and gives each lone queen a file. Every new queen
 * then knows one of her lines, and is dealt the other from a shuffled pool. */
#include "assignment.h"

#include "engine/random.h"

#include <stdlib.h>

enum {
    UNDEALT = -1,      /* a queen's rank or file, until she has one */
    EDGE_PULL = 3,     /* how many times likelier than chance an outer line is to be shared */
    MOST_TRIES = 4096, /* at finding a line that leaves a queen safe */
};

/* The ranks, or the files, that are still to be dealt. */
typedef struct {
    int32_t *numbers;
    uint32_t count;
    uint32_t cursor;
} Pool;

typedef struct {
    Assignment *assignment;
    Pool pools[AXES];
    Mix left;
    GRand *random;
    const Progress *progress;
} Dealer;

static int32_t pool_take(Pool *pool, uint32_t place)
{
    const int32_t number = pool->numbers[place];
    pool->numbers[place] = pool->numbers[--pool->count];
    return number;
}

static int32_t distance_from_middle(int32_t number, int32_t size)
{
    return abs(2 * number - (size - 1));
}

static void add_pair(Dealer *dealer, Line shared, Square first)
{
    const Square pair[] = {first, axis_square(shared, axis_number(shared, first), UNDEALT)};
    g_array_append_vals(dealer->assignment->queens, pair, 2);
    dealer->left.groups[group_sharing(shared)]--;
}

/* Of a single's rank and file, the one nearer an edge is the better to share. */
static void pair_single(Dealer *dealer, Square single)
{
    const int32_t size = dealer->assignment->held.size;
    const bool rank_is_outer =
        distance_from_middle(single.rank, size) > distance_from_middle(single.file, size);
    const Line shared = rank_is_outer ? LINE_RANK : LINE_FILE;
    const bool wanted = dealer->left.groups[group_sharing(shared)] > 0;
    add_pair(dealer, wanted ? shared : axis_across(shared), single);
}

/* Leaves each given single alone or gives her a partner, in the proportions of the mix. */
static void place_singles(Dealer *dealer, const Squares *given_singles)
{
    g_autoptr(Squares) singles = squares_copy(given_singles);
    random_shuffle(dealer->random, singles->data, singles->len, sizeof(Square), dealer->progress);
    uint32_t *lone = &dealer->left.groups[GROUP_LONE];
    for (guint i = 0; i < singles->len && !progress_cancelled(dealer->progress); i++) {
        if (*lone > 0 && random_below(dealer->random, mix_occupied(&dealer->left)) < *lone) {
            --*lone;
        } else {
            pair_single(dealer, squares_at(singles, i));
        }
    }
}

/* Chooses the lines that new pairs share. The long diagonals are the scarce ones, so a line is the
 * likelier to hold two queens the nearer it is to an edge. */
static void place_new_pairs(Dealer *dealer, Line axis, LineList open)
{
    const int32_t size = dealer->assignment->held.size;
    const uint32_t *wanted = &dealer->left.groups[group_sharing(axis)];
    Pool *pool = &dealer->pools[axis];
    while (*wanted > 0 && !progress_cancelled(dealer->progress)) {
        const bool lowest = open.numbers[0] + open.numbers[open.count - 1] < size;
        const int32_t number = lowest ? *open.numbers++ : open.numbers[open.count - 1];
        if (random_below(dealer->random, open.count) < EDGE_PULL * *wanted) {
            add_pair(dealer, axis, axis_square(axis, number, UNDEALT));
        } else {
            pool->numbers[pool->count++] = number;
        }
        open.count--;
    }
    for (uint32_t i = 0; i < open.count && !progress_cancelled(dealer->progress); i++) {
        pool->numbers[pool->count++] = open.numbers[i];
    }
}

static void place_lone_queens(Dealer *dealer)
{
    Pool *files = &dealer->pools[LINE_FILE];
    Squares *queens = dealer->assignment->queens;
    const uint32_t count = dealer->left.groups[GROUP_LONE];
    const uint32_t first = queens->len;
    g_array_set_size(queens, first + count);
    files->count -= count;
    for (uint32_t i = 0; i < count && !progress_cancelled(dealer->progress); i++) {
        squares_data(queens)[first + i] = (Square){files->numbers[files->count + i], UNDEALT};
    }
}

/* Gives a queen the line that she lacks: if it can, one on which both her diagonals are free. */
static QueenState deal_line(Dealer *dealer, Square *queen)
{
    const Lines held = dealer->assignment->held;
    const Line known = queen->file == UNDEALT ? LINE_RANK : LINE_FILE;
    const int32_t number = axis_number(known, *queen);
    Pool *pool = &dealer->pools[axis_across(known)];
    uint32_t place = pool->cursor;
    bool blocked = true;
    for (uint32_t tries = MIN(pool->count, MOST_TRIES); blocked && tries > 0; tries--) {
        place = place + 1 < pool->count ? place + 1 : 0;
        blocked = lines_have_diagonal(held, axis_square(known, number, pool->numbers[place]));
    }
    pool->cursor = place;
    *queen = axis_square(known, number, pool_take(pool, place));
    if (blocked) {
        return QUEEN_CLASHES;
    }
    lines_toggle_diagonals(held, *queen);
    return QUEEN_SAFE;
}

static void deal_lines(Dealer *dealer)
{
    Assignment *assignment = dealer->assignment;
    assignment->states = g_new(uint8_t, assignment->queens->len);
    for (uint32_t i = 0; i < assignment->queens->len && !progress_cancelled(dealer->progress);
         i++) {
        Square *queen = &squares_data(assignment->queens)[i];
        const bool given = queen->file != UNDEALT && queen->rank != UNDEALT;
        assignment->states[i] = (uint8_t)(given ? QUEEN_GIVEN : deal_line(dealer, queen));
        if (assignment->states[i] == QUEEN_CLASHES) {
            g_array_append_val(assignment->clashing, i);
        }
    }
}

Assignment *assignment_deal(const Remainder *remainder, const Mix *mix, GRand *random,
                            const Progress *progress)
{
    g_autoptr(Assignment) assignment = g_new(Assignment, 1);
    *assignment = (Assignment){
        .queens = squares_new(),
        .held = lines_copy(remainder->held),
        .clashing = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
    };
    g_autofree int32_t *ranks = g_new0(int32_t, remainder->open[LINE_RANK].count);
    g_autofree int32_t *files = g_new0(int32_t, remainder->open[LINE_FILE].count);
    Dealer dealer = {assignment, {{.numbers = ranks}, {.numbers = files}}, *mix, random, progress};
    place_singles(&dealer, remainder->singles);
    for (Line axis = LINE_RANK; axis <= LINE_FILE; axis++) {
        Pool *pool = &dealer.pools[axis];
        place_new_pairs(&dealer, axis, remainder->open[axis]);
        /* When every queen is lone, they take the files in order, which suits the cache. */
        if (axis == LINE_RANK || remainder->rule->threats_allowed > 0) {
            random_shuffle(random, pool->numbers, pool->count, sizeof(int32_t), progress);
        }
    }
    assignment->paired = assignment->queens->len;
    random_shuffle(random, assignment->queens->data, assignment->paired / 2, 2 * sizeof(Square),
                   progress);
    place_lone_queens(&dealer);
    deal_lines(&dealer);
    return progress_cancelled(progress) ? NULL : g_steal_pointer(&assignment);
}

Board *assignment_finish(Assignment *assignment, const Board *given)
{
    Board *board = board_create(given->size);
    Squares *queens = assignment->queens;
    assignment->queens = board->pieces;
    guint added = 0;
    for (guint i = 0; i < queens->len; i++) {
        squares_data(queens)[added] = squares_at(queens, i);
        added += assignment->states[i] != QUEEN_GIVEN;
    }
    g_array_set_size(queens, added);
    board->pieces = g_array_prepend_vals(queens, given->pieces->data, given->pieces->len);
    return board;
}

void assignment_destroy(Assignment *assignment)
{
    g_array_unref(assignment->queens);
    g_free(assignment->states);
    g_free(assignment->held.bits);
    g_array_unref(assignment->clashing);
    g_free(assignment);
}
