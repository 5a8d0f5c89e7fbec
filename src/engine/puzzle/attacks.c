/* The pieces are sorted along every rank, file and diagonal, so a binary search finds the nearest
 * ones to any square. Whole boards are counted from bit sets of the lines, 64 squares at a time. */
#include "engine/puzzle/attacks.h"

#include "bits.h"
#include "engine/puzzle/graph.h"

#include <string.h>

struct Attacks {
    Board *board; /* with no pieces, which are in `members` */
    const Rule *rule;
    uint32_t ridden; /* the kinds of line that the piece rides along */
    uint32_t count;
    /* Line i holds members[starts[i]] up to members[starts[i + 1]], in square_compare's order. The
     * ranks come first, so the first `count` members are all the pieces. */
    uint32_t *starts;
    Square *members;
    /* For the first `count` members, a bit each: whether the piece is spent, which is to say that
     * it already attacks as many others as the rule allows. */
    uint64_t *spent;
    /* A bit for each line_index that a rider is on, and for each that a spent rider is on. */
    uint64_t *held;
    uint64_t *closed;
};

/* Which piece attacks which square. */

static uint32_t line_of(const Attacks *attacks, Line line, Square square)
{
    const Board *board = attacks->board;
    return board->torus ? graph_line(board, line, square) : line_index(line, square, board->size);
}

/* The index of the first of squares[low..high) that does not come before `square`. */
static uint32_t lower_bound(const Square *squares, uint32_t low, uint32_t high, Square square)
{
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (square_compare(&squares[middle], &square) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The index among the members of the piece on this square, or `count` if it is empty. */
static uint32_t find_piece(const Attacks *attacks, Square square)
{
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
    Sight sight = {.occupied = find_piece(attacks, square) < attacks->count};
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
            if (find_piece(attacks, landings[i]) < attacks->count) {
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
        is_free = !bit_test(attacks->spent, find_piece(attacks, sight.from[i]));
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
    for (uint32_t i = 0; i < attacks->count; i++) {
        for (Line line = 0; line < LINE_KINDS; line++) {
            attacks->starts[line_of(attacks, line, pieces[i]) + 1]++;
        }
    }
    for (uint32_t index = 0; index < lines; index++) {
        attacks->starts[index + 1] += attacks->starts[index];
    }

    /* A pass by file and then one by rank sort the pieces. The other lines are filled from those.
     */
    const size_t bytes = lines * sizeof(uint32_t);
    g_autofree uint32_t *next = g_memdup2(attacks->starts, bytes);
    distribute(attacks, next, LINE_FILE, pieces);
    distribute(attacks, next, LINE_RANK, attacks->members + attacks->count);
    memcpy(next, attacks->starts, bytes);
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        distribute(attacks, next, line, attacks->members);
    }
}

static void mark_piece(Attacks *attacks, uint32_t member)
{
    const Square square = attacks->members[member];
    const uint32_t allowed = attacks->rule->threats_allowed;
    const bool spent = allowed == 0 || (allowed != THREATS_UNLIMITED &&
                                        attacks_sight(attacks, square).attackers >= allowed);
    if (spent) {
        bit_set(attacks->spent, member);
    }
    for (Line line = 0; line < LINE_KINDS; line++) {
        if (lines_contain(attacks->ridden, line)) {
            bit_set(attacks->held, line_of(attacks, line, square));
            if (spent) {
                bit_set(attacks->closed, line_of(attacks, line, square));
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
        if (bit_test(attacks->held, whole)) {
            bit_set(attacks->held, part);
        }
        if (bit_test(attacks->closed, whole)) {
            bit_set(attacks->closed, part);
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
        .starts = g_new0(uint32_t, lines + 1),
        .members = g_new(Square, (size_t)LINE_KINDS * count + 1),
        .spent = g_new0(uint64_t, count / 64 + 1),
        .held = g_new0(uint64_t, lines / 64 + 2),
        .closed = g_new0(uint64_t, lines / 64 + 2),
    };
    sort_into_lines(attacks, squares_data(board->pieces));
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
    g_free(attacks->spent);
    g_free(attacks->held);
    g_free(attacks->closed);
    g_free(attacks);
}

/* Counting squares, 64 at a time. */

/* What bears on 64 squares of a rank, with a bit for each. */
typedef struct {
    uint64_t taken;  /* occupied or blocked */
    uint64_t once;   /* attacked */
    uint64_t twice;  /* attacked by two moves or along two lines */
    uint64_t closed; /* attacked by a spent piece */
} Span;

static void span_attack(Span *span, uint64_t squares, uint64_t closed)
{
    span->twice |= span->once & squares;
    span->once |= squares;
    span->closed |= closed;
}

static uint64_t file_bit(int32_t file)
{
    return UINT64_C(1) << (file % 64);
}

/* Adds the attacks of the leapers that can land on the rank. */
static void scan_leaps(const Attacks *attacks, int32_t rank, Span *spans)
{
    const Piece *piece = board_piece(attacks->board);
    for (uint32_t move = 0; move < piece->move_count; move++) {
        /* Every move has an opposite, so the ranks that attack this one are those it attacks. */
        const Square out = piece->moves[move];
        const int32_t source = graph_land(attacks->board, (Square){0, rank}, out).rank;
        if (source < 0 || source >= attacks->board->size.height) {
            continue;
        }
        for (uint32_t i = attacks->starts[source]; i < attacks->starts[source + 1]; i++) {
            const Square to =
                graph_land(attacks->board, attacks->members[i], (Square){-out.file, -out.rank});
            if (square_on_board(to, attacks->board->size)) {
                span_attack(&spans[to.file / 64], file_bit(to.file),
                            bit_test(attacks->spent, i) ? file_bit(to.file) : 0);
            }
        }
    }
}

/* Fills in a span for every 64 files. */
static void scan_rank(const Attacks *attacks, int32_t rank, Span *spans)
{
    const BoardSize size = attacks->board->size;
    const uint64_t rank_held = -(uint64_t)bit_test(attacks->held, (uint32_t)rank);
    const uint64_t rank_closed = -(uint64_t)bit_test(attacks->closed, (uint32_t)rank);
    for (int32_t file = 0; file < size.width; file += 64) {
        const uint64_t on_board = UINT64_MAX >> MAX(0, file + 64 - size.width);
        Span span = {.taken = ~on_board, .once = rank_held, .closed = rank_closed};
#pragma GCC unroll 3
        for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
            const uint32_t index = line_index(line, (Square){file, rank}, size);
            span_attack(&span, bits_from(attacks->held, index), bits_from(attacks->closed, index));
        }
        spans[file / 64] = span;
    }
    if (attacks->ridden == 0) {
        scan_leaps(attacks, rank, spans);
    }
    for (uint32_t i = attacks->starts[rank]; i < attacks->starts[rank + 1]; i++) {
        spans[attacks->members[i].file / 64].taken |= file_bit(attacks->members[i].file);
    }
    const uint32_t count = board_blocked_count(attacks->board);
    const Square *blocked = count > 0 ? squares_data(attacks->board->blocked) : NULL;
    for (uint32_t i = lower_bound(blocked, 0, count, (Square){0, rank});
         i < count && blocked[i].rank == rank; i++) {
        spans[blocked[i].file / 64].taken |= file_bit(blocked[i].file);
    }
}

static uint64_t count_free_in_span(const Attacks *attacks, Span span, Square first)
{
    if (attacks->rule->threats_allowed == THREATS_UNLIMITED) {
        return (uint64_t)__builtin_popcountll(~span.taken);
    }
    const uint64_t open = ~(span.taken | span.closed);
    uint64_t count = (uint64_t)__builtin_popcountll(open & ~span.twice);
    /* On a torus, the two attacks may come from one piece. */
    for (uint64_t doubt = attacks->board->torus ? open & span.twice : 0; doubt != 0;
         doubt &= doubt - 1) {
        count +=
            attacks_is_free(attacks, (Square){first.file + __builtin_ctzll(doubt), first.rank});
    }
    return count;
}

uint64_t attacks_count_free(const Attacks *attacks)
{
    const BoardSize size = attacks->board->size;
    if (attacks->count == 0) {
        return size_area(size) - board_blocked_count(attacks->board);
    }
    g_autofree Span *spans = g_new0(Span, (size_t)size.width / 64 + 1);
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bit_test(attacks->closed, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, spans);
        for (int32_t file = 0; file < size.width; file += 64) {
            count += count_free_in_span(attacks, spans[file / 64], (Square){file, rank});
        }
    }
    return count;
}

uint64_t attacks_count_uncovered(const Attacks *attacks, Square *first)
{
    const BoardSize size = attacks->board->size;
    g_autofree Span *spans = g_new0(Span, (size_t)size.width / 64 + 1);
    *first = SQUARE_NONE;
    uint64_t count = 0;
    for (int32_t rank = 0; rank < size.height; rank++) {
        if (bit_test(attacks->held, (uint32_t)rank)) {
            continue;
        }
        scan_rank(attacks, rank, spans);
        for (int32_t file = 0; file < size.width; file += 64) {
            const uint64_t uncovered = ~(spans[file / 64].taken | spans[file / 64].once);
            if (count == 0 && uncovered != 0) {
                *first = (Square){file + __builtin_ctzll(uncovered), rank};
            }
            count += (uint64_t)__builtin_popcountll(uncovered);
        }
    }
    return count;
}
