#include "engine/puzzle/attacks.h"

#include <string.h>

struct Attacks {
    int32_t size;
    const Rule *rule;
    /* Line i holds members[starts[i]] up to members[starts[i + 1]], in square_compare's order. */
    uint32_t *starts;
    Square *members;
    /* A bit a line. A held line has a queen, and a closed one a queen with no threat to spare. */
    uint64_t *held;
    uint64_t *closed;
};

static void set_bit(uint64_t *bits, uint32_t index)
{
    bits[index / 64] |= UINT64_C(1) << (index % 64);
}

/* The 64 bits that start at any index. */
static uint64_t bits_from(const uint64_t *bits, uint32_t index)
{
    const uint64_t *word = &bits[index / 64];
    return word[0] >> (index % 64) | (word[1] << 1) << (63 - index % 64);
}

/* A counting sort, which keeps the order of `queens` within each line. */
static void deal(Attacks *attacks, uint32_t *next, Line line, const Square *queens, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        attacks->members[next[line_index(line, queens[i], square_size(attacks->size))]++] =
            queens[i];
    }
}

static void sort_into_lines(Attacks *attacks, const Square *queens, uint32_t count)
{
    const uint32_t lines = line_total(square_size(attacks->size));
    for (uint32_t i = 0; i < count; i++) {
        for (Line line = 0; line < LINE_KINDS; line++) {
            attacks->starts[line_index(line, queens[i], square_size(attacks->size)) + 1]++;
        }
    }
    for (uint32_t index = 0; index < lines; index++) {
        attacks->starts[index + 1] += attacks->starts[index];
    }

    /* Dealing by file and then by rank sorts the queens; the other lines are dealt from those. */
    const size_t bytes = lines * sizeof(uint32_t);
    g_autofree uint32_t *next = g_memdup2(attacks->starts, bytes);
    deal(attacks, next, LINE_FILE, queens, count);
    deal(attacks, next, LINE_RANK, attacks->members + count, count);
    memcpy(next, attacks->starts, bytes);
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        deal(attacks, next, line, attacks->members, count);
    }
}

/* Whether the queen shares any line with another. */
static bool has_threat(const Attacks *attacks, Square queen)
{
    uint32_t load = 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        load += attacks_line_load(attacks, line, queen);
    }
    return load > LINE_KINDS;
}

static void mark_lines(Attacks *attacks, Square queen)
{
    const bool spent = attacks->rule == &RULE_QUEENS || has_threat(attacks, queen);
    for (Line line = 0; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen, square_size(attacks->size));
        set_bit(attacks->held, index);
        if (spent) {
            set_bit(attacks->closed, index);
        }
    }
}

Attacks *attacks_create(const Board *board, const Rule *rule)
{
    const uint32_t count = board->pieces->len;
    const uint32_t lines = line_total(board->size);
    Attacks *attacks = g_new(Attacks, 1);
    *attacks = (Attacks){
        .size = assume_square(board->size),
        .rule = rule,
        .starts = g_new0(uint32_t, lines + 1),
        .members = g_new(Square, (size_t)LINE_KINDS * count + 1),
        .held = g_new0(uint64_t, lines / 64 + 2),
        .closed = g_new0(uint64_t, lines / 64 + 2),
    };
    sort_into_lines(attacks, squares_data(board->pieces), count);
    for (uint32_t i = 0; i < count; i++) {
        mark_lines(attacks, attacks->members[i]);
    }
    return attacks;
}

void attacks_destroy(Attacks *attacks)
{
    g_free(attacks->starts);
    g_free(attacks->members);
    g_free(attacks->held);
    g_free(attacks->closed);
    g_free(attacks);
}

/* The first member from `low` to `high` that does not come before the square. */
static uint32_t lower_bound(const Square *members, uint32_t low, uint32_t high, Square square)
{
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (square_compare(&members[middle], &square) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Sight attacks_sight(const Attacks *attacks, Square square)
{
    Sight sight = {0};
#pragma GCC unroll 4
    for (Line line = 0; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, square_size(attacks->size));
        const uint32_t first = attacks->starts[index];
        const uint32_t end = attacks->starts[index + 1];
        const uint32_t here = lower_bound(attacks->members, first, end, square);
        sight.occupied = here < end && square_equal(attacks->members[here], square);
        const uint32_t after = here + sight.occupied;
        sight.nearest[line][0] = here > first ? attacks->members[here - 1] : SQUARE_NONE;
        sight.nearest[line][1] = after < end ? attacks->members[after] : SQUARE_NONE;
        sight.attackers += (uint32_t)(here > first) + (uint32_t)(after < end);
    }
    return sight;
}

uint32_t attacks_line_load(const Attacks *attacks, Line line, Square square)
{
    const uint32_t index = line_index(line, square, square_size(attacks->size));
    return attacks->starts[index + 1] - attacks->starts[index];
}

bool attacks_in_conflict(const Attacks *attacks, Square queen)
{
    return attacks_sight(attacks, queen).attackers > attacks->rule->threats_allowed;
}

/* Bit i says whether the square i files to the right is free: it is on no closed line, and on at
 * most one held line. A queen's own square is on four. */
static uint64_t free_squares_from(const Attacks *attacks, Square square)
{
    const uint32_t rank = line_index(LINE_RANK, square, square_size(attacks->size));
    uint64_t once = -(bits_from(attacks->held, rank) & 1);
    uint64_t barred = -(bits_from(attacks->closed, rank) & 1);
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, square_size(attacks->size));
        const uint64_t held = bits_from(attacks->held, index);
        barred |= bits_from(attacks->closed, index) | (once & held);
        once |= held;
    }
    return ~barred;
}

bool attacks_is_free(const Attacks *attacks, Square square)
{
    return free_squares_from(attacks, square) & 1;
}

uint64_t attacks_count_free(const Attacks *attacks)
{
    const int32_t size = attacks->size;
    if (attacks->starts[line_total(square_size(size))] == 0) {
        return (uint64_t)size * (uint64_t)size;
    }
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size; rank++) {
        if (bits_from(attacks->closed, (uint32_t)rank) & 1) {
            continue;
        }
        for (int32_t file = 0; file < size; file += 64) {
            const uint64_t on_board = UINT64_MAX >> MAX(0, file + 64 - size);
            const uint64_t vacant = free_squares_from(attacks, (Square){file, rank}) & on_board;
            count += (uint64_t)__builtin_popcountll(vacant);
        }
    }
    return count;
}

LineCounts attacks_line_counts(const Attacks *attacks)
{
    LineCounts census = {0};
    for (int32_t i = 0; i < attacks->size; i++) {
        census.ranks[MIN(3, attacks_line_load(attacks, LINE_RANK, (Square){i, i}))]++;
        census.files[MIN(3, attacks_line_load(attacks, LINE_FILE, (Square){i, i}))]++;
    }
    return census;
}
