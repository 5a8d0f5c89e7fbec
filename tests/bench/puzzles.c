/* How the levels of puzzle differ, and what it costs to deal one, in CPU time. */
#include "engine/deduce/generator.h"

#include <stdio.h>
#include <time.h>

enum { SEEDS = 100 };

/* Sums over the puzzles of one kind and level. */
typedef struct {
    uint32_t puzzles;
    uint32_t clues;
    uint32_t deductions[LEVEL_KINDS];
    double total_milliseconds;
    double longest_milliseconds;
} Totals;

static double milliseconds(void)
{
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

static void add_time(Totals *totals, double start)
{
    const double taken = milliseconds() - start;
    totals->total_milliseconds += taken;
    totals->longest_milliseconds = MAX(totals->longest_milliseconds, taken);
}

static void add_placement(Totals *totals, const Board *shape, const Rule *rule, Level level,
                          uint32_t seed)
{
    const double start = milliseconds();
    g_autoptr(PlacementPuzzle) puzzle =
        placement_puzzle_create(shape, rule, level, seed, NULL, NULL);
    add_time(totals, start);
    if (puzzle == NULL) {
        return;
    }
    Board *board = puzzle->given;
    totals->puzzles++;
    totals->clues += board->pieces->len + board_blocked_count(board);
    g_autoptr(Squares) crosses = squares_new();
    while (board->pieces->len < puzzle->answer->len) {
        g_autoptr(Deduction) step = deduce_placement(board, crosses, rule, puzzle->answer->len);
        totals->deductions[step->level]++;
        g_array_append_vals(step->places ? board->pieces : crosses, step->squares->data,
                            step->squares->len);
    }
}

static void add_route(Totals *totals, BoardSize size, Level level, uint32_t seed)
{
    const Leaper knight = {1, 2};
    const double start = milliseconds();
    g_autoptr(RoutePuzzle) puzzle = route_puzzle_create(size, knight, level, seed, NULL, NULL);
    add_time(totals, start);
    if (puzzle == NULL) {
        return;
    }
    const Squares *route = puzzle->answer;
    const Journey journey = {size, knight, squares_at(route, 0), squares_at(route, route->len - 1),
                             puzzle->walls};
    totals->puzzles++;
    totals->clues += puzzle->walls->len;
    for (guint i = 0; i + 1 < route->len; i++) {
        g_autoptr(Deduction) step = deduce_hop(&journey, squares_at(route, i));
        totals->deductions[step->level]++;
    }
}

/* No rule stands for routes. */
static void measure(const char *name, const Piece *piece, const Rule *rule, int32_t side)
{
    g_autoptr(Board) shape = board_create(square_size(side));
    shape->piece = piece;
    for (Level level = 0; level < LEVEL_KINDS; level++) {
        Totals totals = {0};
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            if (rule != NULL) {
                add_placement(&totals, shape, rule, level, seed);
            } else {
                add_route(&totals, shape->size, level, seed);
            }
        }
        const double count = MAX(totals.puzzles, 1);
        printf("%-10s %2d %-6s %5u %6.1f %5.1f %6.1f %5.1f %8.2f %8.2f\n", name, side,
               LEVEL_NAMES[level], totals.puzzles, totals.clues / count,
               totals.deductions[LEVEL_EASY] / count, totals.deductions[LEVEL_MEDIUM] / count,
               totals.deductions[LEVEL_HARD] / count, totals.total_milliseconds / SEEDS,
               totals.longest_milliseconds);
    }
}

int main(void)
{
    puts("puzzle      N level  dealt  clues  easy medium  hard  mean ms worst ms");
    for (int32_t side = 4; side <= 12; side++) {
        measure("queens", &PIECE_QUEEN, &RULE_QUEENS, side);
        measure("route", NULL, NULL, side);
    }
    const Piece *rook = NULL;
    piece_parse("rook", "", &rook, NULL);
    measure("rooks", rook, &RULE_INDEPENDENT, 8);
    measure("one-threat", &PIECE_QUEEN, &RULE_ONE_THREAT, 8);
    measure("one-threat", &PIECE_QUEEN, &RULE_ONE_THREAT, 12);
    return 0;
}
