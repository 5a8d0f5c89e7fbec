/* The stack of queens that backtracking and forward checking build, which always keeps the rule.
 * After each change to it, they choose the next square to try, or call it a dead end. */
#pragma once

#include "piece_stack.h"
#include "queen_table.h"

size_t queen_stack_words(const SearchProblem *problem);

/* Sets up the given queens. False if the search is over already. */
bool queen_stack_start(Search *search);

/* Whether a queen may attack one other, which is then its partner. */
static inline bool queen_stack_allows_pairs(const Search *search)
{
    return search->problem.rule->threats_allowed > 0;
}

/* Whether that queen already attacks as many others as the rule allows. */
static inline bool queen_stack_is_spent(const Search *search, uint32_t queen)
{
    return !queen_stack_allows_pairs(search) || search->placement.partners[queen] != 0;
}

bool queen_stack_occupies(const Search *search, Square square);

/* Tries the next square, and places a queen if it keeps the rule. */
bool queen_stack_try(Search *search);

/* Lifts the last queen, and returns its square. */
Square queen_stack_lift(Search *search);

const char *queen_stack_question(const Search *search);
bool queen_stack_is_ready(const Search *search);
Judgement queen_stack_judge(const Search *search, Square answer, NextSquare next);
