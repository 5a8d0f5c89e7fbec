/* A search in words: its name, pseudocode, agenda, counters, and what it has just done and why.
 * Every `char *` returned is the caller's to free. */
#pragma once

#include "engine/search/search.h"

enum {
    NARRATION_CODE_LINES = 7,
    NARRATION_CODE_WIDTH = 32,
    NARRATION_PANEL_WIDTH = 34,
    NARRATION_SENTENCE_WIDTH = 78,
};

extern const char *const SEARCH_NAMES[SEARCH_KINDS + 1];
extern const char *const GRAIN_NAMES[GRAIN_KINDS + 1];

/* "Breadth-first search". */
const char *narration_title(SearchKind kind);

typedef struct {
    const char *const *lines;
    uint32_t count;
    uint32_t current; /* the line that the last step of that size ran */
} Pseudocode;

Pseudocode narration_pseudocode(const Search *search, Grain grain);

/* What just happened and why, at that step size: "c3 is rejected: a1 attacks it on a diagonal." */
char *narration_sentence(const Search *search, Grain grain);

/* 1, or 2 for the two queues of a bidirectional search. */
uint32_t narration_agenda_count(const Search *search);

/* The queue, stack or heap in the order it will be served, titled, and cut to `width` cells:
 * "Queue  c2 │ c5 d4 d2 +3". The bar parts the layers. The cost does not depend on its length. */
char *narration_agenda(const Search *search, uint32_t index, uint32_t width);

/* "Seen 8 of 25, tried 14" or "Tried 876, placed 113", shortened to fit the panel. */
char *narration_counters(const Search *search);

/* The question of engine/search/quiz.h, as this search puts it. */
const char *narration_question(const Search *search);

/* Confirms a right answer, or says why a wrong one is wrong and what is right. Call it before the
 * step, and only when there is a question. It leaves the search where it stood. */
char *narration_marking(Search *search, Square answer);
