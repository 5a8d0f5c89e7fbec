/* A search in words: its pseudocode, agenda, counters, and what it has just done and why.
 * Every `char *` returned is the caller's to free. */
#pragma once

#include "engine/search/search.h"

enum {
    NARRATION_CODE_WIDTH = 32,
    NARRATION_PANEL_WIDTH = 34,
    NARRATION_SENTENCE_WIDTH = 78,
};

extern const char *const GRAIN_NAMES[GRAIN_KINDS + 1];

/* The last line of a search for a path traces that path. No step runs it, so it is for the caller
 * to light that line when it shows the path. */
typedef struct {
    const char *const *lines;
    uint32_t count;
    uint32_t ran;     /* a bit for each line that the last step of that size ran */
    uint32_t current; /* the one among them that says most about the step */
} Pseudocode;

Pseudocode narration_pseudocode(const Search *search, Grain grain);

/* How much of a move step has happened by the time that one of its lines has run. */
typedef enum { PHASE_SQUARE_TAKEN, PHASE_MOVE_CHOSEN, PHASE_COMPLETE } StepPhase;

typedef struct {
    uint32_t line;
    StepPhase phase;
    char sentence[96]; /* empty if the step's own sentence is the one for this line */
} LineRun;

/* The lines that the last move step ran, one by one. */
typedef struct {
    uint32_t count; /* 0 if the search does not break its steps down */
    LineRun runs[8];
} LineRuns;

LineRuns narration_lines(const Search *search);

/* What just happened and why, at that step size: "c3 is rejected: a1 attacks it on a diagonal." */
char *narration_sentence(const Search *search, Grain grain);

/* 1, or 2 for the two queues of a bidirectional search. */
uint32_t narration_agenda_count(const Search *search);

/* The queue, stack or heap in the order it will be served, titled, and cut to `width` cells:
 * "Queue  c2 │ c5 d4 d2 +3". The bar parts the layers. The cost does not depend on its length. */
char *narration_agenda(const Search *search, uint32_t index, uint32_t width);

/* "Seen 8 of 25, tried 14" or "Tried 876, placed 113", shortened to fit the panel. */
char *narration_counters(const Search *search, StepPhase phase);
