/* The pieces are sorted along every rank and file, and along the diagonals if they ride them, so a
 * binary search finds the nearest ones to any square. */
#include "attacks_private.h"
#include "engine/puzzle/graph.h"

#include <string.h>

/* Which piece attacks which square. */

static uint32_t line_of(const Attacks *attacks, Line line, Square square)
{
    const Board *board = attacks->board;
    return board->torus ? graph_line(board, line, square) : line_index(line, square, board->size);
}

uint32_t attacks_find_piece(const Attacks *attacks, Square square)
{
    if (attacks->member_at != NULL) {
        return attacks->member_at[square_index(square, attacks->board->size)];
    }
    const uint32_t end = attacks->starts[square.rank + 1];
    const uint32_t at = lower_bound(attacks->members, attacks->starts[square.rank], end, square);
    return at < end && square_equal(attacks->members[at], square) ? at : attacks->count;
}

/* Does nothing for SQUARE_NONE. On a torus, one rider may be met along several lines. */
static void add_attacker(Sight *sight, Square attacker, bool may_repeat)
{
    for (uint32_t i = 0; may_repeat && i < sight->attackers; i++) {
        if (square_equal(sight->from[i], attacker)) {
            return;
        }
    }
    if (square_exists(attacker)) {
        sight->from[sight->attackers++] = attacker;
    }
}

static void look_along(const Attacks *attacks, Line line, Square square, Sight *sight)
{
    const Square *members = attacks->members;
    const uint32_t index = line_of(attacks, line, square);
    const uint32_t first = attacks->starts[index];
    const uint32_t end = attacks->starts[index + 1];
    const uint32_t here = lower_bound(members, first, end, square);
    const uint32_t after = here + sight->occupied;
    const bool wraps = attacks->board->torus && end - first > sight->occupied;
    if (here > first || wraps) {
        sight->nearest[line][0] = members[here > first ? here - 1 : end - 1];
    }
    if (after < end || wraps) {
        sight->nearest[line][1] = members[after < end ? after : first];
    }
    add_attacker(sight, sight->nearest[line][0], wraps);
    add_attacker(sight, sight->nearest[line][1], wraps);
}

Sight attacks_sight(const Attacks *attacks, Square square)
{
    Sight sight = {.occupied = attacks_find_piece(attacks, square) < attacks->count};
    for (Line line = 0; line < LINE_KINDS; line++) {
        sight.nearest[line][0] = sight.nearest[line][1] = SQUARE_NONE;
        if (lines_contain(attacks->ridden, line)) {
            look_along(attacks, line, square, &sight);
        }
    }
    if (attacks->ridden == 0) {
        Square landings[PIECE_MOST_MOVES];
        const uint32_t count = graph_landings(attacks->board, square, landings);
        for (uint32_t i = 0; i < count; i++) {
            if (attacks_find_piece(attacks, landings[i]) < attacks->count) {
                add_attacker(&sight, landings[i], false);
            }
        }
    }
    return sight;
}

uint32_t attacks_line_load(const Attacks *attacks, Line line, Square square)
{
    const uint32_t index = line_of(attacks, line, square);
    return attacks->starts[index + 1] - attacks->starts[index];
}

LineCounts attacks_line_counts(const Attacks *attacks)
{
    LineCounts counts = {0};
    for (int32_t rank = 0; rank < attacks->board->size.height; rank++) {
        counts.ranks[MIN(3, attacks_line_load(attacks, LINE_RANK, (Square){0, rank}))]++;
    }
    for (int32_t file = 0; file < attacks->board->size.width; file++) {
        counts.files[MIN(3, attacks_line_load(attacks, LINE_FILE, (Square){file, 0}))]++;
    }
    return counts;
}

bool attacks_in_conflict(const Attacks *attacks, Square piece)
{
    return attacks_sight(attacks, piece).attackers > attacks->rule->threats_allowed;
}

bool attacks_is_free(const Attacks *attacks, Square square)
{
    const Sight sight = attacks_sight(attacks, square);
    bool is_free = !sight.occupied && sight.attackers <= attacks->rule->threats_allowed;
    for (uint32_t i = 0; is_free && i < sight.attackers; i++) {
        is_free = !bits_have(attacks->spent, attacks_find_piece(attacks, sight.from[i]));
    }
    return is_free && !board_is_blocked(attacks->board, square);
}

/* Building the index. */

/* One pass of a counting sort. It keeps the order of `pieces` within each line of that kind. */
static void distribute(Attacks *attacks, uint32_t *next, Line line, const Square *pieces)
{
    for (uint32_t i = 0; i < attacks->count; i++) {
        attacks->members[next[line_of(attacks, line, pieces[i])]++] = pieces[i];
    }
}

static void sort_into_lines(Attacks *attacks, const Square *pieces)
{
    const uint32_t lines = line_total(attacks->board->size);
    const Line last = lines_contain(attacks->ridden, LINE_RISING) ? LINE_FALLING : LINE_FILE;
    attacks->starts = g_new0(uint32_t, lines + 1);
    attacks->members = g_new0(Square, (size_t)(last + 1) * attacks->count + 1);
    for (uint32_t i = 0; i < attacks->count; i++) {
        for (Line line = 0; line <= last; line++) {
            attacks->starts[line_of(attacks, line, pieces[i]) + 1]++;
        }
    }
    for (uint32_t index = 0; index < lines; index++) {
        attacks->starts[index + 1] += attacks->starts[index];
    }

    /* A pass by file and one by rank sort the pieces. The other lines are filled from those. */
    const size_t bytes = lines * sizeof(uint32_t);
    g_autofree uint32_t *next = g_memdup2(attacks->starts, bytes);
    distribute(attacks, next, LINE_FILE, pieces);
    distribute(attacks, next, LINE_RANK, attacks->members + attacks->count);
    memcpy(next, attacks->starts, bytes);
    for (Line line = LINE_FILE; line <= last; line++) {
        distribute(attacks, next, line, attacks->members);
    }
}

/* Leapers can fill half of a board, and a table then spares eight binary searches for each. */
static void tabulate_if_crowded(Attacks *attacks)
{
    enum { MOST_SQUARES_PER_PIECE = 16 };
    const BoardSize size = attacks->board->size;
    if (size_area(size) > (uint64_t)MOST_SQUARES_PER_PIECE * attacks->count) {
        return;
    }
    attacks->member_at = g_new(uint32_t, size_area(size));
    for (size_t i = 0; i < size_area(size); i++) {
        attacks->member_at[i] = attacks->count;
    }
    for (uint32_t i = 0; i < attacks->count; i++) {
        attacks->member_at[square_index(attacks->members[i], size)] = i;
    }
}

static void mark_piece(Attacks *attacks, uint32_t member)
{
    const Square square = attacks->members[member];
    const uint32_t allowed = attacks->rule->threats_allowed;
    const bool spent = allowed == 0 || (allowed != THREATS_UNLIMITED &&
                                        attacks_sight(attacks, square).attackers >= allowed);
    if (spent) {
        bits_add(attacks->spent, member);
    }
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(attacks->ridden, line)) {
            bits_add(attacks->held, line_of(attacks, line, square));
            if (spent) {
                bits_add(attacks->closed, line_of(attacks, line, square));
            }
        }
    }
}

/* A diagonal of a torus is made of several diagonals of the flat board. This copies its bits to
 * the two that pass through the square, so that the counting below need not know of the joins. */
static void mark_joined_diagonals(Attacks *attacks, Square square)
{
    for (Line line = LINE_RISING; line <= LINE_FALLING; line++) {
        const uint32_t part = line_index(line, square, attacks->board->size);
        const uint32_t whole = line_of(attacks, line, square);
        if (bits_have(attacks->held, whole)) {
            bits_add(attacks->held, part);
        }
        if (bits_have(attacks->closed, whole)) {
            bits_add(attacks->closed, part);
        }
    }
}

Attacks *attacks_create(const Board *board, const Rule *rule)
{
    const uint32_t count = board->pieces->len;
    const uint32_t lines = line_total(board->size);
    Attacks *attacks = g_new(Attacks, 1);
    *attacks = (Attacks){
        .board = board_create_like(board),
        .rule = rule,
        .ridden = piece_lines(board_piece(board)),
        .count = count,
        .spent = g_new0(Bits, bits_words(count)),
        .held = g_new0(Bits, bits_words(lines) + 1),
        .closed = g_new0(Bits, bits_words(lines) + 1),
    };
    sort_into_lines(attacks, squares_data(board->pieces));
    tabulate_if_crowded(attacks);
    for (uint32_t i = 0; i < count; i++) {
        mark_piece(attacks, i);
    }
    /* Every diagonal crosses the bottom rank, the first file or the last. */
    for (int32_t file = 0; board->torus && file < board->size.width; file++) {
        mark_joined_diagonals(attacks, (Square){file, 0});
    }
    for (int32_t rank = 0; board->torus && rank < board->size.height; rank++) {
        mark_joined_diagonals(attacks, (Square){0, rank});
        mark_joined_diagonals(attacks, (Square){board->size.width - 1, rank});
    }
    return attacks;
}

void attacks_destroy(Attacks *attacks)
{
    board_destroy(attacks->board);
    g_free(attacks->starts);
    g_free(attacks->members);
    g_free(attacks->member_at);
    g_free(attacks->spent);
    g_free(attacks->held);
    g_free(attacks->closed);
    g_free(attacks);
}
