#include "reasoner.h"

#include "engine/puzzle/graph.h"

static uint32_t count_common(const Reasoner *reasoner, const SquareSet *a, const SquareSet *b)
{
    uint32_t count = 0;
    for (uint32_t w = 0; w < reasoner->words; w++) {
        count += (uint32_t)__builtin_popcountll(a->words[w] & b->words[w]);
    }
    return count;
}

static bool intersect(const Reasoner *reasoner, const SquareSet *a, const SquareSet *b)
{
    uint64_t common = 0;
    for (uint32_t w = 0; w < reasoner->words; w++) {
        common |= a->words[w] & b->words[w];
    }
    return common != 0;
}

/* The first member from that index on, or the area if there is none. */
static uint32_t next_member(const Reasoner *reasoner, const SquareSet *set, uint32_t from)
{
    for (uint32_t w = from / 64; w < reasoner->words; w++) {
        const uint64_t word =
            set->words[w] & (w == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX);
        if (word != 0) {
            return 64 * w + (uint32_t)__builtin_ctzll(word);
        }
    }
    return reasoner->area;
}

#define FOR_EACH_MEMBER(reasoner, set, index)                                                      \
    for (uint32_t index = next_member(reasoner, set, 0); (index) < (reasoner)->area;               \
         (index) = next_member(reasoner, set, (index) + 1))

Squares *reasoner_list(const Reasoner *reasoner, const SquareSet *set)
{
    Squares *squares = squares_new();
    FOR_EACH_MEMBER (reasoner, set, index) {
        squares_append(squares, reasoner_square(reasoner, index));
    }
    return squares;
}

Reasoner *reasoner_create(const Board *board, const Rule *rule, uint32_t target)
{
    const BoardSize size = board->size;
    const uint32_t area = (uint32_t)size_area(size);
    Reasoner *reasoner = g_new(Reasoner, 1);
    *reasoner = (Reasoner){
        .size = size,
        .area = area,
        .words = (area + 63) / 64,
        .rule = rule,
        .target = target,
        .holds_lines = lines_contain(piece_lines(board_piece(board)), LINE_RANK) &&
                       lines_contain(piece_lines(board_piece(board)), LINE_FILE),
        .is_maximal = rule->aim == AIM_MOST && rule->threats_allowed == 0,
        .neighbours = g_new0(SquareSet, area),
        .lines = g_new0(SquareSet, (size_t)size.width + (size_t)size.height),
    };
    g_autoptr(Squares) neighbours = squares_new();
    for (uint32_t index = 0; index < area; index++) {
        const Square square = reasoner_square(reasoner, index);
        graph_neighbours(board, square, neighbours);
        for (guint i = 0; i < neighbours->len; i++) {
            set_add(&reasoner->neighbours[index],
                    reasoner_index(reasoner, squares_at(neighbours, i)));
        }
        set_add(&reasoner->lines[line_index(LINE_RANK, square, size)], index);
        set_add(&reasoner->lines[line_index(LINE_FILE, square, size)], index);
    }
    return reasoner;
}

void reasoner_destroy(Reasoner *reasoner)
{
    g_free(reasoner->neighbours);
    g_free(reasoner->lines);
    g_free(reasoner);
}

static void place(const Reasoner *reasoner, Knowledge *known, uint32_t index)
{
    const SquareSet *reach = &reasoner->neighbours[index];
    const uint32_t allowed = reasoner->rule->threats_allowed;
    const SquareSet *partner_reach = NULL;
    if (allowed == 1 && set_has(&known->attacked, index)) {
        FOR_EACH_MEMBER (reasoner, &known->pieces, piece) {
            partner_reach = set_has(reach, piece) ? &reasoner->neighbours[piece] : partner_reach;
        }
    }
    for (uint32_t w = 0; w < reasoner->words; w++) {
        if (partner_reach != NULL) {
            known->open.words[w] &= ~(reach->words[w] | partner_reach->words[w]);
        } else if (allowed == 1) {
            known->open.words[w] &= ~(reach->words[w] & known->attacked.words[w]);
        } else if (allowed == 0) {
            known->open.words[w] &= ~reach->words[w];
        }
        known->attacked.words[w] |= reach->words[w];
        known->uncovered.words[w] &= ~reach->words[w];
    }
    set_add(&known->pieces, index);
    set_remove(&known->open, index);
    set_remove(&known->uncovered, index);
    known->count++;
}

Knowledge reasoner_start(const Reasoner *reasoner, const Squares *pieces, const Squares *blocked)
{
    Knowledge known = {0};
    for (uint32_t index = 0; index < reasoner->area; index++) {
        set_add(&known.open, index);
    }
    for (guint i = 0; blocked != NULL && i < blocked->len; i++) {
        set_remove(&known.open, reasoner_index(reasoner, squares_at(blocked, i)));
    }
    known.uncovered = known.open;
    for (guint i = 0; i < pieces->len; i++) {
        place(reasoner, &known, reasoner_index(reasoner, squares_at(pieces, i)));
    }
    return known;
}

/* Keeps the demand if it has fewer choices than the best so far. */
static void consider(const Reasoner *reasoner, const Knowledge *known, Demand *best,
                     DemandKind kind, uint32_t index, const SquareSet *squares)
{
    const uint32_t choices = count_common(reasoner, squares, &known->open);
    if (choices < best->choices) {
        *best = (Demand){kind, index, .choices = choices};
        for (uint32_t w = 0; w < reasoner->words; w++) {
            best->squares.words[w] = squares->words[w] & known->open.words[w];
        }
    }
}

static void lack_room(Demand *best)
{
    if (best->choices > 0) {
        *best = (Demand){.kind = DEMAND_ROOM};
    }
}

/* If the lines from `first` to below `end` can spare so many more, an empty one that has no open
 * square uses one up. Once none is spare, every empty line needs a piece. Returns what is spare. */
static int32_t demand_lines(const Reasoner *reasoner, const Knowledge *known, Demand *best,
                            uint32_t first, uint32_t end, int32_t spare)
{
    const int32_t spare_at_first = spare;
    for (uint32_t line = first; line < end && spare_at_first > 0; line++) {
        spare -= !intersect(reasoner, &reasoner->lines[line], &known->pieces) &&
                 !intersect(reasoner, &reasoner->lines[line], &known->open);
    }
    for (uint32_t line = first; line < end && spare == 0; line++) {
        if (!intersect(reasoner, &reasoner->lines[line], &known->pieces) &&
            (spare_at_first == 0 || intersect(reasoner, &reasoner->lines[line], &known->open))) {
            consider(reasoner, known, best, DEMAND_LINE, line, &reasoner->lines[line]);
        }
    }
    if (spare < 0) {
        lack_room(best);
    }
    return spare;
}

static SquareSet cross_through(const Reasoner *reasoner, uint32_t index)
{
    const Square square = reasoner_square(reasoner, index);
    SquareSet cross = reasoner->lines[line_index(LINE_RANK, square, reasoner->size)];
    for (uint32_t w = 0; w < reasoner->words; w++) {
        cross.words[w] |= reasoner->lines[line_index(LINE_FILE, square, reasoner->size)].words[w];
    }
    set_remove(&cross, index);
    return cross;
}

/* The line budget of the one-threat rule, counted in half lines: a piece with a partner in its rank
 * or file costs three, and any other piece four. */
static void demand_budget(const Reasoner *reasoner, const Knowledge *known, Demand *best)
{
    const uint32_t lines = (uint32_t)(reasoner->size.width + reasoner->size.height);
    int32_t halves = 2 * (int32_t)lines - 3 * (int32_t)reasoner->target;
    SquareSet waiting = {0};
    FOR_EACH_MEMBER (reasoner, &known->pieces, piece) {
        const SquareSet cross = cross_through(reasoner, piece);
        if (intersect(reasoner, &cross, &known->pieces)) {
            continue;
        }
        if (intersect(reasoner, &cross, &known->open)) {
            set_add(&waiting, piece);
        } else {
            halves--;
        }
    }
    if (halves < 0) {
        lack_room(best);
    } else if (demand_lines(reasoner, known, best, 0, lines, halves / 2) == 0 && halves % 2 == 0) {
        FOR_EACH_MEMBER (reasoner, &waiting, piece) {
            const SquareSet cross = cross_through(reasoner, piece);
            consider(reasoner, known, best, DEMAND_PARTNER, piece, &cross);
        }
    }
}

static void demand_cover(const Reasoner *reasoner, const Knowledge *known, Demand *best)
{
    FOR_EACH_MEMBER (reasoner, &known->uncovered, index) {
        SquareSet coverers = reasoner->neighbours[index];
        set_add(&coverers, index);
        consider(reasoner, known, best, DEMAND_COVER, index, &coverers);
    }
    uint32_t farthest = 0;
    FOR_EACH_MEMBER (reasoner, &known->open, index) {
        const uint32_t reach =
            count_common(reasoner, &reasoner->neighbours[index], &known->uncovered) +
            set_has(&known->uncovered, index);
        farthest = MAX(farthest, reach);
    }
    if (farthest * (reasoner->target - known->count) <
        count_common(reasoner, &known->uncovered, &known->uncovered)) {
        lack_room(best);
    }
}

/* The demand with the fewest choices, whose number is UINT32_MAX if there is no demand. */
static Demand tightest_demand(const Reasoner *reasoner, const Knowledge *known)
{
    Demand best = {.choices = UINT32_MAX};
    const uint32_t height = (uint32_t)reasoner->size.height;
    const uint32_t width = (uint32_t)reasoner->size.width;
    if (reasoner->holds_lines && reasoner->rule->threats_allowed == 0) {
        demand_lines(reasoner, known, &best, 0, height, (int32_t)(height - reasoner->target));
        demand_lines(reasoner, known, &best, height, height + width,
                     (int32_t)(width - reasoner->target));
    } else if (reasoner->holds_lines && reasoner->rule->threats_allowed == 1) {
        demand_budget(reasoner, known, &best);
    }
    if (reasoner->rule->covers || (reasoner->is_maximal && !reasoner->holds_lines)) {
        demand_cover(reasoner, known, &best);
    }
    const uint32_t left = reasoner->target - known->count;
    const uint32_t open = count_common(reasoner, &known->open, &known->open);
    if (open < left) {
        lack_room(&best);
    } else if (open == left && left > 0 && best.choices > 1) {
        best = (Demand){.kind = DEMAND_ROOM, .choices = 1};
        set_add(&best.squares, next_member(reasoner, &known->open, 0));
    }
    return best;
}

/* Whether a piece on the square leads to a demand that fails, after so many forced moves at most.
 */
static bool refute(const Reasoner *reasoner, Knowledge known, uint32_t index, uint32_t most_forced,
                   Inference *inference)
{
    for (inference->chain_length = 0;; inference->chain[inference->chain_length++] = index) {
        place(reasoner, &known, index);
        inference->demand = tightest_demand(reasoner, &known);
        if (inference->demand.choices != 1 || inference->chain_length == most_forced ||
            known.count == reasoner->target) {
            return inference->demand.choices == 0;
        }
        index = next_member(reasoner, &inference->demand.squares, 0);
    }
}

/* Crosses out all the squares that make one demand fail. Those that meet the tightest demand come
 * first, since they are the likeliest to lead to a move. */
static bool infer_crosses(const Reasoner *reasoner, const Knowledge *known,
                          const SquareSet *candidates, uint32_t most_forced, Inference *inference)
{
    FOR_EACH_MEMBER (reasoner, candidates, index) {
        if (!refute(reasoner, *known, index, most_forced, inference)) {
            continue;
        }
        inference->level = most_forced == 0 ? LEVEL_MEDIUM : LEVEL_HARD;
        inference->squares = (SquareSet){0};
        set_add(&inference->squares, index);
        for (uint32_t other = 0; other < reasoner->area && most_forced == 0; other++) {
            Inference same;
            if (set_has(&known->open, other) && refute(reasoner, *known, other, 0, &same) &&
                same.demand.kind == inference->demand.kind &&
                same.demand.index == inference->demand.index) {
                set_add(&inference->squares, other);
            }
        }
        return true;
    }
    return false;
}

bool reasoner_infer(const Reasoner *reasoner, const Knowledge *known, Level hardest,
                    Inference *inference)
{
    if (known->count >= reasoner->target) {
        return false;
    }
    const Demand tightest = tightest_demand(reasoner, known);
    if (tightest.choices <= 1) {
        *inference = (Inference){LEVEL_EASY, tightest.squares, tightest, .chain_length = 0};
        return tightest.choices == 1;
    }

    for (Level level = LEVEL_MEDIUM; level <= hardest; level++) {
        const uint32_t most_forced = level == LEVEL_HARD ? LONGEST_CHAIN : 0;
        if (infer_crosses(reasoner, known, &tightest.squares, most_forced, inference) ||
            infer_crosses(reasoner, known, &known->open, most_forced, inference)) {
            return true;
        }
    }
    return false;
}

Level reasoner_solve(const Reasoner *reasoner, Knowledge *known, Level hardest)
{
    Level needed = LEVEL_EASY;
    for (Inference inference; reasoner_infer(reasoner, known, hardest, &inference);) {
        needed = MAX(needed, inference.level);
        if (inference.level == LEVEL_EASY) {
            place(reasoner, known, next_member(reasoner, &inference.squares, 0));
        }
        for (uint32_t w = 0; w < reasoner->words; w++) {
            known->open.words[w] &= ~inference.squares.words[w];
        }
    }
    return needed;
}
