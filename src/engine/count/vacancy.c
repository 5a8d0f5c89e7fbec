#include "vacancy.h"

#include <stdlib.h>

static void strike_diagonals(Vacancy *vacancy, Square queen)
{
    Files at_distance[VACANCY_WIDEST] = {0};
    for (uint32_t file = 0; file < vacancy->lines; file++) {
        at_distance[abs(vacancy->files[file] - queen.file)] |= 1U << file;
    }
    for (uint32_t rank = 0; rank < vacancy->lines; rank++) {
        vacancy->free[rank] &= ~at_distance[abs(vacancy->ranks[rank] - queen.rank)];
    }
    vacancy->placed.ranks[queen.file] = (uint8_t)queen.rank;
}

static void list_empty_lines(Vacancy *vacancy, const Board *given)
{
    bool rank_taken[VACANCY_WIDEST] = {false};
    bool file_taken[VACANCY_WIDEST] = {false};
    for (guint i = 0; i < given->queens->len; i++) {
        rank_taken[squares_at(given->queens, i).rank] = true;
        file_taken[squares_at(given->queens, i).file] = true;
    }
    uint32_t ranks = 0;
    uint32_t files = 0;
    for (int32_t i = 0; i < given->size; i++) {
        const int32_t file = i % 2 == 0 ? i / 2 : given->size - 1 - i / 2;
        if (!rank_taken[i]) {
            vacancy->ranks[ranks++] = (uint8_t)i;
        }
        if (!file_taken[file]) {
            vacancy->files[files++] = (uint8_t)file;
        }
    }
}

Vacancy vacancy_of(const Board *given)
{
    const uint32_t lines = (uint32_t)given->size - given->queens->len;
    g_assert(given->size <= VACANCY_WIDEST && lines <= VACANCY_LINES);
    Vacancy vacancy = {
        .size = given->size,
        .lines = lines,
        .open_ranks = {set_below(lines / 2), set_below(lines) & ~set_below(lines / 2)},
        .open_files = set_below(lines),
    };
    list_empty_lines(&vacancy, given);
    for (uint32_t rank = 0; rank < lines; rank++) {
        vacancy.free[rank] = vacancy.open_files;
    }
    for (guint i = 0; i < given->queens->len; i++) {
        strike_diagonals(&vacancy, squares_at(given->queens, i));
    }
    return vacancy;
}

Vacancy vacancy_place(const Vacancy *vacancy, uint32_t file, uint32_t rank)
{
    Vacancy next = *vacancy;
    next.open_ranks[SIDE_LOWER] &= ~(1U << rank);
    next.open_ranks[SIDE_UPPER] &= ~(1U << rank);
    next.open_files &= ~(1U << file);
    next.free[rank] = 0;
    for (uint32_t other = 0; other < next.lines; other++) {
        next.free[other] &= next.open_files;
    }
    strike_diagonals(&next, vacancy_square(vacancy, file, rank));
    return next;
}

Vacancy vacancy_divide(const Vacancy *vacancy, Files lower)
{
    Vacancy divided = *vacancy;
    for (uint32_t rank = 0; rank < divided.lines; rank++) {
        divided.free[rank] &= (divided.open_ranks[SIDE_LOWER] >> rank) & 1 ? lower : ~lower;
    }
    return divided;
}

Files vacancy_reach(const Vacancy *vacancy, Side side)
{
    Files reach = 0;
    for (Ranks ranks = vacancy->open_ranks[side]; ranks != 0; ranks &= ranks - 1) {
        reach |= vacancy->free[set_first(ranks)];
    }
    return reach;
}
