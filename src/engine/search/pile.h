/* The stack of queens that backtracking and forward checking build, which always keeps the rule.
 * After each change to it, they choose the next square to try, or call it a dead end. */
#pragma once

#include "lineup.h"

size_t pile_words(const SearchProblem *problem);

/* Sets up the given queens. False if the search is over already. */
bool pile_start(Search *search);

static inline bool pile_is_stuck(const Search *search)
{
    return search->now.queens.dead_end.kind != DEAD_END_NONE;
}

static inline bool pile_is_full(const Search *search)
{
    return search->now.queens.count == search->queens.target;
}

/* Whether that queen may attack no more. */
static inline bool pile_is_spent(const Search *search, uint32_t queen)
{
    return search->problem.rule == RULE_QUEENS || search->queens.partners[queen] != 0;
}

bool pile_occupies(const Search *search, Square square);

/* Tries the next square, and places a queen if it keeps the rule. */
bool pile_try(Search *search);

/* Lifts the last queen, and returns its square. */
Square pile_lift(Search *search);

/* The search is exhausted if it has no queen of its own to lift. */
void pile_dead_end(Search *search, DeadEnd dead_end);

void pile_agenda(const Search *search, bool from_goal, Agenda *agenda);
bool pile_poised(const Search *search);
QuizMarking pile_judge(const Search *search, Square answer);
