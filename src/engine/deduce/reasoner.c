#include "reasoner.h"

#include "engine/puzzle/graph.h"

#include <stddef.h>

/* The `choices` of a demand that stands for none. */
#define NO_DEMAND UINT32_MAX

Squares *reasoner_list(const Reasoner *reasoner, const SquareSet *set)
{
    Squares *squares = squares_new();
    FOR_EACH_MEMBER (index, set->words, reasoner->words) {
        squares_append(squares, reasoner_square(reasoner, index));
    }
    return squares;
}

Reasoner *reasoner_create(const Board *board, const Rule *rule, uint32_t target)
{
    const BoardSize size = board->size;
    const uint32_t area = (uint32_t)size_area(size);
    const uint32_t line_count = (uint32_t)(size.width + size.height);
    const uint32_t rides_along = piece_lines(board_piece(board));
    Reasoner *reasoner = g_new(Reasoner, 1);
    *reasoner = (Reasoner){
        .size = size,
        .area = area,
        .words = bits_words(area),
        .rule = rule,
        .target = target,
        .holds_lines =
            lines_contain(rides_along, LINE_RANK) && lines_contain(rides_along, LINE_FILE),
        .is_maximal = rule->aim == AIM_MOST && rule->threats_allowed == 0,
        .line_count = line_count,
        .lines = g_new0(SquareSet, line_count),
        .reach = g_new0(SquareSet, area),
        .lines_of = g_new(SquareLines, area),
    };
    g_autoptr(Squares) neighbours = squares_new();
    for (uint32_t index = 0; index < area; index++) {
        const Square square = reasoner_square(reasoner, index);
        bits_add(reasoner->reach[index].words, index);
        graph_neighbours(board, square, neighbours);
        for (guint i = 0; i < neighbours->len; i++) {
            bits_add(reasoner->reach[index].words,
                     reasoner_index(reasoner, squares_at(neighbours, i)));
        }
        const SquareLines lines = {(uint16_t)line_index(LINE_RANK, square, size),
                                   (uint16_t)line_index(LINE_FILE, square, size)};
        reasoner->lines_of[index] = lines;
        bits_add(reasoner->lines[lines.rank].words, index);
        bits_add(reasoner->lines[lines.file].words, index);
    }
    return reasoner;
}

void reasoner_destroy(Reasoner *reasoner)
{
    g_free(reasoner->lines);
    g_free(reasoner->reach);
    g_free(reasoner->lines_of);
    g_free(reasoner);
}

/* Every square stops being open through this, which keeps the counts right. */
static void close_squares(const Reasoner *reasoner, Knowledge *known, const SquareSet *squares)
{
    FOR_EACH_COMMON (index, squares->words, known->open.words, reasoner->words) {
        known->lines[reasoner->lines_of[index].rank].open--;
        known->lines[reasoner->lines_of[index].file].open--;
        known->open_count--;
    }
    bits_remove_all(known->open.words, squares->words, reasoner->words);
}

void reasoner_cross_out(const Reasoner *reasoner, Knowledge *known, const Squares *squares)
{
    SquareSet set = {0};
    for (guint i = 0; i < squares->len; i++) {
        bits_add(set.words, reasoner_index(reasoner, squares_at(squares, i)));
    }
    close_squares(reasoner, known, &set);
}

/* The squares where no piece can go once this one has one. Under the one-threat rule, a pair closes
 * all that either piece reaches, and a single piece what another reaches too. */
static SquareSet closed_by(const Reasoner *reasoner, const Knowledge *known, uint32_t index)
{
    const SquareSet *reach = &reasoner->reach[index];
    if (reasoner->rule->threats_allowed == 0) {
        return *reach;
    }
    SquareSet closed = {0};
    bits_add(closed.words, index);
    if (reasoner->rule->threats_allowed == 1) {
        for (uint32_t word = 0; word < reasoner->words; word++) {
            closed.words[word] |= reach->words[word] & known->reached.words[word];
        }
        FOR_EACH_COMMON (partner, known->pieces.words, reach->words, reasoner->words) {
            bits_add_all(closed.words, reach->words, reasoner->words);
            bits_add_all(closed.words, reasoner->reach[partner].words, reasoner->words);
        }
    }
    return closed;
}

static void place(const Reasoner *reasoner, Knowledge *known, uint32_t index)
{
    const SquareSet closed = closed_by(reasoner, known, index);
    close_squares(reasoner, known, &closed);
    bits_add_all(known->reached.words, reasoner->reach[index].words, reasoner->words);
    bits_remove_all(known->uncovered.words, reasoner->reach[index].words, reasoner->words);
    bits_add(known->pieces.words, index);
    known->lines[reasoner->lines_of[index].rank].pieces++;
    known->lines[reasoner->lines_of[index].file].pieces++;
    known->count++;
}

Knowledge reasoner_start(const Reasoner *reasoner, const Squares *pieces, const Squares *blocked)
{
    Knowledge known = {.open_count = reasoner->area};
    for (uint32_t index = 0; index < reasoner->area; index++) {
        bits_add(known.open.words, index);
        known.lines[reasoner->lines_of[index].rank].open++;
        known.lines[reasoner->lines_of[index].file].open++;
    }
    if (blocked != NULL) {
        reasoner_cross_out(reasoner, &known, blocked);
    }
    known.uncovered = known.open;
    for (guint i = 0; i < pieces->len; i++) {
        place(reasoner, &known, reasoner_index(reasoner, squares_at(pieces, i)));
    }
    return known;
}

/* Keeps the demand with the fewer choices, or else the earlier. */
static void tighten(Demand *tightest, Demand demand)
{
    if (demand.choices < tightest->choices) {
        *tightest = demand;
    }
}

static const Demand NO_ROOM = {.kind = DEMAND_ROOM, .choices = 0};

/* Of the lines from `first` to below `end`, a finished board leaves `spare` empty. An empty line
 * with no open square must be one of those, and once none is spare, every other empty line needs a
 * piece. Returns how many are still spare. */
static int32_t demand_lines(const Knowledge *known, Demand *tightest, uint32_t first, uint32_t end,
                            int32_t spare)
{
    const bool may_stay_empty = spare > 0;
    for (uint32_t line = first; line < end && may_stay_empty; line++) {
        spare -= known->lines[line].pieces == 0 && known->lines[line].open == 0;
    }
    for (uint32_t line = first; line < end && spare == 0; line++) {
        const LineCounts counts = known->lines[line];
        if (counts.pieces == 0 && (counts.open > 0 || !may_stay_empty)) {
            tighten(tightest, (Demand){DEMAND_LINE, line, counts.open});
        }
    }
    if (spare < 0) {
        tighten(tightest, NO_ROOM);
    }
    return spare;
}

/* The line budget of the one-threat rule, counted in half lines: a piece with a partner in its rank
 * or file costs three, and any other piece four. */
static void demand_budget(const Reasoner *reasoner, const Knowledge *known, Demand *tightest)
{
    int32_t halves = 2 * (int32_t)reasoner->line_count - 3 * (int32_t)reasoner->target;
    Demand partner = {.choices = NO_DEMAND};
    FOR_EACH_MEMBER (piece, known->pieces.words, reasoner->words) {
        const LineCounts rank = known->lines[reasoner->lines_of[piece].rank];
        const LineCounts file = known->lines[reasoner->lines_of[piece].file];
        if (rank.pieces > 1 || file.pieces > 1) {
            continue;
        }
        if (rank.open + file.open > 0) {
            tighten(&partner, (Demand){DEMAND_PARTNER, piece, (uint32_t)rank.open + file.open});
        } else {
            halves--;
        }
    }
    if (halves < 0) {
        tighten(tightest, NO_ROOM);
        return;
    }
    const int32_t spare = demand_lines(known, tightest, 0, reasoner->line_count, halves / 2);
    if (spare == 0 && halves % 2 == 0) {
        tighten(tightest, partner);
    }
}

/* Every square needs covering, and the pieces that are left must be able to reach that many. */
HOT_FUNCTION static void demand_cover(const Reasoner *reasoner, const Knowledge *known,
                                      Demand *tightest)
{
    const uint32_t words = reasoner->words;
    FOR_EACH_MEMBER (index, known->uncovered.words, words) {
        const uint32_t choices =
            bits_count_common(reasoner->reach[index].words, known->open.words, words);
        tighten(tightest, (Demand){DEMAND_COVER, index, choices});
    }
    const uint32_t uncovered = bits_count(known->uncovered.words, words);
    const uint32_t left = reasoner->target - known->count;
    FOR_EACH_MEMBER (index, known->open.words, words) {
        const uint32_t covers =
            bits_count_common(reasoner->reach[index].words, known->uncovered.words, words);
        if (left * covers >= uncovered) {
            return;
        }
    }
    if (uncovered > 0) {
        tighten(tightest, NO_ROOM);
    }
}

/* The demand with the fewest choices. */
static Demand tightest_demand(const Reasoner *reasoner, const Knowledge *known)
{
    Demand tightest = {.choices = NO_DEMAND};
    const int32_t target = (int32_t)reasoner->target;
    const uint32_t ranks = (uint32_t)reasoner->size.height;
    if (reasoner->holds_lines && reasoner->rule->threats_allowed == 0) {
        demand_lines(known, &tightest, 0, ranks, reasoner->size.height - target);
        demand_lines(known, &tightest, ranks, reasoner->line_count, reasoner->size.width - target);
    } else if (reasoner->holds_lines && reasoner->rule->threats_allowed == 1) {
        demand_budget(reasoner, known, &tightest);
    }
    if (reasoner->rule->covers || (reasoner->is_maximal && !reasoner->holds_lines)) {
        demand_cover(reasoner, known, &tightest);
    }
    const uint32_t left = reasoner->target - known->count;
    if (known->open_count < left) {
        tighten(&tightest, NO_ROOM);
    } else if (known->open_count == left && left > 0) {
        tighten(&tightest, (Demand){.kind = DEMAND_ROOM, .choices = 1});
    }
    return tightest;
}

/* The open squares that would meet a demand. Where every one needs a piece, that is all of them. */
static SquareSet choices_of(const Reasoner *reasoner, const Knowledge *known, Demand demand)
{
    SquareSet squares = {0};
    if (demand.choices == NO_DEMAND) {
        return squares;
    }
    switch (demand.kind) {
    case DEMAND_LINE:
        squares = reasoner->lines[demand.index];
        break;
    case DEMAND_PARTNER:
        squares = reasoner->lines[reasoner->lines_of[demand.index].rank];
        bits_add_all(squares.words, reasoner->lines[reasoner->lines_of[demand.index].file].words,
                     reasoner->words);
        break;
    case DEMAND_COVER:
        squares = reasoner->reach[demand.index];
        break;
    case DEMAND_ROOM:
        return known->open;
    }
    for (uint32_t word = 0; word < reasoner->words; word++) {
        squares.words[word] &= known->open.words[word];
    }
    return squares;
}

/* The move that a demand with one choice forces. */
static uint32_t forced_move(const Reasoner *reasoner, const Knowledge *known, Demand demand)
{
    const SquareSet choices = choices_of(reasoner, known, demand);
    return bits_first(choices.words);
}

/* Imagines a piece on the square, and then up to so many moves that it forces. Fills in the chain
 * of those moves and the tightest demand after them. If that demand has no choices, the square is
 * ruled out. */
static void imagine(const Reasoner *reasoner, const Knowledge *start, uint32_t index,
                    uint32_t most_forced, Inference *inference)
{
    Knowledge known;
    memcpy(&known, start, offsetof(Knowledge, lines) + reasoner->line_count * sizeof(LineCounts));
    inference->chain_length = 0;
    for (;;) {
        place(reasoner, &known, index);
        inference->demand = tightest_demand(reasoner, &known);
        if (inference->demand.choices != 1 || inference->chain_length == most_forced ||
            known.count == reasoner->target) {
            return;
        }
        index = forced_move(reasoner, &known, inference->demand);
        inference->chain[inference->chain_length++] = index;
    }
}

/* Finds a candidate that makes a demand fail at once, and crosses out every square that makes the
 * same one fail. Adds the candidates that only force a move to `forcing`. */
static bool infer_medium(const Reasoner *reasoner, const Knowledge *known,
                         const SquareSet *candidates, SquareSet *forcing, Inference *inference)
{
    Inference trial;
    FOR_EACH_MEMBER (index, candidates->words, reasoner->words) {
        imagine(reasoner, known, index, 0, &trial);
        if (trial.demand.choices == 1) {
            bits_add(forcing->words, index);
        }
        if (trial.demand.choices > 0) {
            continue;
        }
        *inference = (Inference){.level = LEVEL_MEDIUM, .demand = trial.demand};
        FOR_EACH_MEMBER (other, known->open.words, reasoner->words) {
            imagine(reasoner, known, other, 0, &trial);
            if (trial.demand.choices == 0 && trial.demand.kind == inference->demand.kind &&
                trial.demand.index == inference->demand.index) {
                bits_add(inference->squares.words, other);
            }
        }
        return true;
    }
    return false;
}

/* Crosses out the first candidate whose forced moves make a demand fail. */
static bool infer_hard(const Reasoner *reasoner, const Knowledge *known,
                       const SquareSet *candidates, const SquareSet *forcing, Inference *inference)
{
    *inference = (Inference){.level = LEVEL_HARD};
    FOR_EACH_COMMON (index, candidates->words, forcing->words, reasoner->words) {
        imagine(reasoner, known, index, LONGEST_CHAIN, inference);
        if (inference->demand.choices == 0) {
            bits_add(inference->squares.words, index);
            return true;
        }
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
    if (tightest.choices == 1) {
        *inference = (Inference){.level = LEVEL_EASY, .demand = tightest};
        bits_add(inference->squares.words, forced_move(reasoner, known, tightest));
        return true;
    }
    if (tightest.choices == 0 || hardest == LEVEL_EASY) {
        return false;
    }
    /* The choices of the tightest demand come first, as they are the likeliest to lead to a move.
     */
    const SquareSet first = choices_of(reasoner, known, tightest);
    SquareSet others = known->open;
    bits_remove_all(others.words, first.words, reasoner->words);
    SquareSet forcing = {0};
    if (infer_medium(reasoner, known, &first, &forcing, inference) ||
        infer_medium(reasoner, known, &others, &forcing, inference)) {
        return true;
    }
    return hardest == LEVEL_HARD && (infer_hard(reasoner, known, &first, &forcing, inference) ||
                                     infer_hard(reasoner, known, &others, &forcing, inference));
}

Level reasoner_solve(const Reasoner *reasoner, Knowledge *known, Level hardest)
{
    Level needed = LEVEL_EASY;
    for (Inference inference; reasoner_infer(reasoner, known, hardest, &inference);) {
        needed = MAX(needed, inference.level);
        if (inference.level == LEVEL_EASY) {
            place(reasoner, known, bits_first(inference.squares.words));
        } else {
            close_squares(reasoner, known, &inference.squares);
        }
    }
    return needed;
}
