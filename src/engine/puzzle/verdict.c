#include "engine/puzzle/verdict.h"

#include <stdlib.h>

#define NOBODY UINT32_MAX

enum { LARGEST_BOARD_BELOW_THE_BOUND = 5 };

uint32_t rule_target(const Rule *rule, BoardSize size)
{
    const bool pairs_help =
        rule == &RULE_ONE_THREAT && assume_square(size) > LARGEST_BOARD_BELOW_THE_BOUND;
    return (uint32_t)(pairs_help ? 4 * assume_square(size) / 3 : assume_square(size));
}

static bool bit_test(const uint64_t *bits, uint32_t index)
{
    return (bits[index / 64] >> (index % 64)) & 1;
}

static bool bit_test_and_set(uint64_t *bits, uint32_t index)
{
    const bool was_set = bit_test(bits, index);
    bits[index / 64] |= UINT64_C(1) << (index % 64);
    return was_set;
}

/* Numbers the lines through a board's queens. If the queens are very few for its size, only those
 * lines get a number, so that judging takes time in proportion to the queens. */
typedef struct {
    const Square *queens;
    uint32_t count;
    int32_t size;
    uint32_t total;
    uint32_t *numbers; /* LINE_KINDS for each queen, or NULL to number every line */
} Numbering;

static uint32_t line_number(const Numbering *lines, uint32_t queen, Line line)
{
    return lines->numbers != NULL
               ? lines->numbers[queen * LINE_KINDS + line]
               : line_index(line, lines->queens[queen], square_size(lines->size));
}

static Numbering number_lines(const Board *board)
{
    Numbering lines = {squares_data(board->pieces), board->pieces->len, assume_square(board->size),
                       line_total(board->size), NULL};
    if (lines.count >= (uint32_t)assume_square(board->size) / SPARSE_RANKS_PER_SQUARE) {
        return lines;
    }
    lines.total = lines.count * LINE_KINDS;
    lines.numbers = g_new0(uint32_t, lines.total + 1);
    g_autoptr(GHashTable) first_seen = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 0; i < lines.total; i++) {
        void *key = GUINT_TO_POINTER(
            line_index(i % LINE_KINDS, lines.queens[i / LINE_KINDS], square_size(lines.size)));
        if (!g_hash_table_contains(first_seen, key)) {
            g_hash_table_insert(first_seen, key, GUINT_TO_POINTER(i));
        }
        lines.numbers[i] = GPOINTER_TO_UINT(g_hash_table_lookup(first_seen, key));
    }
    return lines;
}

/* Marks the lines that hold a queen and those that hold two. Stops at, and returns, the first queen
 * on a line that has more than the rule allows. */
static uint32_t mark_lines(Numbering lines, const Rule *rule, uint64_t *held, uint64_t *doubled)
{
    for (uint32_t i = 0; i < lines.count; i++) {
        for (Line line = 0; line < LINE_KINDS; line++) {
            const uint32_t index = line_number(&lines, i, line);
            if (bit_test_and_set(held, index) &&
                (rule == &RULE_QUEENS || bit_test_and_set(doubled, index))) {
                return i;
            }
        }
    }
    return NOBODY;
}

/* Counts the doubled lines. Stops at, and returns, the first queen that stands on two. */
static uint32_t count_pairs(Numbering lines, const uint64_t *doubled, uint32_t *pairs)
{
    uint32_t paired = 0;
    for (uint32_t i = 0; i < lines.count; i++) {
        uint32_t threats = 0;
        for (Line line = 0; line < LINE_KINDS; line++) {
            threats += bit_test(doubled, line_number(&lines, i, line));
        }
        if (threats > 1) {
            return i;
        }
        paired += threats;
    }
    *pairs = paired / 2;
    return NOBODY;
}

static int32_t distance_along_line(Square a, Square b)
{
    return MAX(abs(a.file - b.file), abs(a.rank - b.rank));
}

/* Fills in the first two queens, in the board's order, that the attacker sees. */
static void find_victims(const Board *board, uint32_t attacker, uint32_t victims[2])
{
    const Square *queens = squares_data(board->pieces);
    const Square from = queens[attacker];
    uint32_t nearest[2 * LINE_KINDS];
    for (size_t ray = 0; ray < G_N_ELEMENTS(nearest); ray++) {
        nearest[ray] = NOBODY;
    }
    for (uint32_t i = 0; i < board->pieces->len; i++) {
        const Line line = i == attacker ? LINE_KINDS : line_between(from, queens[i]);
        if (line == LINE_KINDS) {
            continue;
        }
        uint32_t *best = &nearest[2 * line + (square_compare(&from, &queens[i]) < 0)];
        if (*best == NOBODY ||
            distance_along_line(from, queens[i]) < distance_along_line(from, queens[*best])) {
            *best = i;
        }
    }
    victims[0] = victims[1] = NOBODY;
    for (size_t ray = 0; ray < G_N_ELEMENTS(nearest); ray++) {
        victims[1] = MIN(victims[1], MAX(victims[0], nearest[ray]));
        victims[0] = MIN(victims[0], nearest[ray]);
    }
}

static void blame(const Board *board, uint32_t suspect, Verdict *verdict)
{
    verdict->standing = STANDING_BROKEN;
    verdict->culprit = suspect;
    find_victims(board, suspect, verdict->victims);
    if (verdict->rule == &RULE_QUEENS) {
        /* "a1 attacks c3" reads best in the order that they were given. */
        verdict->culprit = MIN(suspect, verdict->victims[0]);
        verdict->victims[0] = MAX(suspect, verdict->victims[0]);
    } else if (verdict->victims[1] == NOBODY) {
        /* The suspect is the end of three in a line, so its neighbour is the middle. */
        verdict->culprit = verdict->victims[0];
        find_victims(board, verdict->culprit, verdict->victims);
    }
}

Verdict verdict_judge(const Board *board, const Rule *rule)
{
    Verdict verdict = {
        .rule = rule,
        .pieces = board->pieces->len,
        .target = rule_target(rule, board->size),
    };
    verdict.standing = verdict.pieces == verdict.target ? STANDING_FINISHED : STANDING_VALID;

    const Numbering lines = number_lines(board);
    const size_t words = lines.total / 64 + 1;
    g_autofree uint64_t *held = g_new0(uint64_t, 2 * words);
    uint64_t *doubled = held + words;
    uint32_t suspect = mark_lines(lines, rule, held, doubled);
    if (suspect == NOBODY && rule == &RULE_ONE_THREAT) {
        suspect = count_pairs(lines, doubled, &verdict.pairs);
    }
    g_free(lines.numbers);
    if (suspect != NOBODY) {
        blame(board, suspect, &verdict);
    }
    return verdict;
}
