/* One pass over the squares, from a1. For the most pieces, each square gets a piece if the rule
 * allows. For a cover, each square that is still uncovered gets the piece that covers the most. */
#include "greedy.h"

#include "engine/limits.h"
#include "engine/puzzle/graph.h"

/* What is known of a square, as bits. */
enum {
    OCCUPIED = 1 << 0,
    COVERED = 1 << 1, /* it is occupied, attacked or blocked */
    CLOSED = 1 << 2,  /* a piece here would break the rule */
};

typedef struct {
    Board *board;
    const Rule *rule;
    uint8_t *flags;      /* by square */
    Squares *neighbours; /* of the last square that was asked about */
} Greedy;

static uint8_t *flags_at(const Greedy *greedy, Square square)
{
    return &greedy->flags[square_index(square, greedy->board->size)];
}

static void mark_neighbours(const Greedy *greedy, Square square, uint8_t flags)
{
    graph_neighbours(greedy->board, square, greedy->neighbours);
    for (guint i = 0; i < greedy->neighbours->len; i++) {
        *flags_at(greedy, squares_at(greedy->neighbours, i)) |= flags;
    }
}

/* Under the one-threat rule, no piece may be attacked twice, or attack one that has a partner. */
static void close_for_one_threat(const Greedy *greedy, Square piece)
{
    Square partner = SQUARE_NONE;
    graph_neighbours(greedy->board, piece, greedy->neighbours);
    for (guint i = 0; i < greedy->neighbours->len; i++) {
        const Square neighbour = squares_at(greedy->neighbours, i);
        uint8_t *flags = flags_at(greedy, neighbour);
        if (*flags & OCCUPIED) {
            partner = neighbour;
        } else if (*flags & COVERED) {
            *flags |= CLOSED;
        }
    }
    if (square_exists(partner)) {
        mark_neighbours(greedy, piece, CLOSED);
        mark_neighbours(greedy, partner, CLOSED);
    }
}

static void mark_piece(const Greedy *greedy, Square piece)
{
    if (greedy->rule->threats_allowed == 1) {
        close_for_one_threat(greedy, piece);
    }
    mark_neighbours(greedy, piece, greedy->rule->threats_allowed == 0 ? COVERED | CLOSED : COVERED);
    *flags_at(greedy, piece) = OCCUPIED | COVERED | CLOSED;
}

/* The uncovered squares that a leaper here would cover. */
static uint32_t count_gain(const Greedy *greedy, Square square)
{
    Square landings[PIECE_MOST_MOVES];
    uint32_t gain = !(*flags_at(greedy, square) & COVERED);
    for (uint32_t i = graph_landings(greedy->board, square, landings); i-- > 0;) {
        gain += !(*flags_at(greedy, landings[i]) & COVERED);
    }
    return gain;
}

/* Where to put a piece so as to cover this square. Weighing every choice for a rider would take
 * more than linear time, so a rider stands on the square itself. */
static Square choose_coverer(const Greedy *greedy, Square square)
{
    if (board_piece(greedy->board)->rides) {
        return square;
    }
    Square best = square;
    uint32_t best_gain = count_gain(greedy, square);
    Square landings[PIECE_MOST_MOVES];
    for (uint32_t i = graph_landings(greedy->board, square, landings); i-- > 0;) {
        const uint32_t gain =
            *flags_at(greedy, landings[i]) & CLOSED ? 0 : count_gain(greedy, landings[i]);
        if (gain > best_gain) {
            best = landings[i];
            best_gain = gain;
        }
    }
    return best;
}

bool greedy_suits(const Board *board)
{
    /* A rider on a torus may have every square for a neighbour, and listing them takes a sort. */
    return size_area(board->size) <= LIMIT_PIECES_TO_CONSTRUCT &&
           !(board->torus && board_piece(board)->rides);
}

void greedy_fill(Board *board, const Rule *rule, uint32_t most, const Progress *progress)
{
    const size_t area = size_area(board->size);
    g_autofree uint8_t *flags = g_new0(uint8_t, area);
    g_autoptr(Squares) neighbours = squares_new();
    const Greedy greedy = {board, rule, flags, neighbours};
    for (guint i = 0; i < board_blocked_count(board); i++) {
        *flags_at(&greedy, squares_at(board->blocked, i)) = COVERED | CLOSED;
    }
    for (guint i = 0; i < board->pieces->len && !progress_cancelled(progress); i++) {
        mark_piece(&greedy, squares_at(board->pieces, i));
    }
    for (size_t index = 0;
         index < area && board->pieces->len < most && !progress_cancelled(progress); index++) {
        if (flags[index] & (rule->covers ? COVERED : CLOSED)) {
            continue;
        }
        const Square square = square_at_index(index, board->size);
        const Square piece = rule->covers ? choose_coverer(&greedy, square) : square;
        squares_append(board->pieces, piece);
        mark_piece(&greedy, piece);
    }
}
