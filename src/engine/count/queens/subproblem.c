#include "subproblem.h"

#include <stdlib.h>

static void strike_diagonals(Subproblem *subproblem, Square queen)
{
    Files at_distance[SUBPROBLEM_WIDEST] = {0};
    for (uint32_t file = 0; file < subproblem->lines; file++) {
        at_distance[abs(subproblem->files[file] - queen.file)] |= 1U << file;
    }
    for (uint32_t rank = 0; rank < subproblem->lines; rank++) {
        subproblem->free[rank] &= ~at_distance[abs(subproblem->ranks[rank] - queen.rank)];
    }
    subproblem->placed.ranks[queen.file] = (uint8_t)queen.rank;
}

static void list_empty_lines(Subproblem *subproblem, const Board *given)
{
    bool rank_taken[SUBPROBLEM_WIDEST] = {false};
    bool file_taken[SUBPROBLEM_WIDEST] = {false};
    for (guint i = 0; i < given->pieces->len; i++) {
        rank_taken[squares_at(given->pieces, i).rank] = true;
        file_taken[squares_at(given->pieces, i).file] = true;
    }
    uint32_t ranks = 0;
    uint32_t files = 0;
    for (int32_t i = 0; i < given->size.width; i++) {
        const int32_t file = i % 2 == 0 ? i / 2 : given->size.width - 1 - i / 2;
        if (!rank_taken[i]) {
            subproblem->ranks[ranks++] = (uint8_t)i;
        }
        if (!file_taken[file]) {
            subproblem->files[files++] = (uint8_t)file;
        }
    }
}

Subproblem subproblem_of(const Board *given)
{
    const uint32_t lines = (uint32_t)given->size.width - given->pieces->len;
    g_assert(given->size.width <= SUBPROBLEM_WIDEST && lines <= SUBPROBLEM_LINES);
    Subproblem subproblem = {
        .size = given->size.width,
        .lines = lines,
        .open_ranks = {set_below(lines / 2), set_below(lines) & ~set_below(lines / 2)},
        .open_files = set_below(lines),
    };
    list_empty_lines(&subproblem, given);
    for (uint32_t rank = 0; rank < lines; rank++) {
        subproblem.free[rank] = subproblem.open_files;
    }
    for (guint i = 0; i < given->pieces->len; i++) {
        strike_diagonals(&subproblem, squares_at(given->pieces, i));
    }
    return subproblem;
}

Subproblem subproblem_place(const Subproblem *subproblem, uint32_t file, uint32_t rank)
{
    Subproblem next = *subproblem;
    next.open_ranks[SIDE_LOWER] &= ~(1U << rank);
    next.open_ranks[SIDE_UPPER] &= ~(1U << rank);
    next.open_files &= ~(1U << file);
    next.free[rank] = 0;
    for (uint32_t other = 0; other < next.lines; other++) {
        next.free[other] &= next.open_files;
    }
    strike_diagonals(&next, subproblem_square(subproblem, file, rank));
    return next;
}

Subproblem subproblem_divide(const Subproblem *subproblem, Files lower)
{
    Subproblem divided = *subproblem;
    for (uint32_t rank = 0; rank < divided.lines; rank++) {
        divided.free[rank] &= (divided.open_ranks[SIDE_LOWER] >> rank) & 1 ? lower : ~lower;
    }
    return divided;
}

Files subproblem_reach(const Subproblem *subproblem, Side side)
{
    Files reach = 0;
    for (Ranks ranks = subproblem->open_ranks[side]; ranks != 0; ranks &= ranks - 1) {
        reach |= subproblem->free[set_first(ranks)];
    }
    return reach;
}
