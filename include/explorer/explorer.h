/* The explorer's whole state. Commands change it; everything above only reads it. */
#pragma once

#include "engine/puzzle/attacks.h"
#include "engine/solve/hint.h"
#include "explorer/analysis.h"
#include "explorer/command.h"
#include "explorer/player.h"
#include "explorer/undo.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* What is known at once about the queens on show, which are the search's while one is open. */
typedef struct {
    Board *board;
    const Rule *rule;
    Attacks *attacks;
    Verdict verdict;
    Verdict other_verdict; /* under the rule that `rule` alone switches to */
    uint64_t free_squares; /* 0 while a search is open */
    bool searching;
} BoardStatus;

static inline const Verdict *board_status_verdict(const BoardStatus *status, const Rule *rule)
{
    return rule == status->rule ? &status->verdict : &status->other_verdict;
}

/* In a slide's text, each of these turns a style on or off and takes no room. */
enum { SLIDE_STRONG = '\x01', SLIDE_CODE = '\x02' };

/* At 80×24 a slide has this much room, counting its title and a blank line below that. */
enum { SLIDE_COLUMNS = 34, SLIDE_LINES = 15 };

/* The part of a lesson on show. Its owner keeps the strings alive. */
typedef struct {
    const char *lesson; /* NULL when no lesson is open */
    const char *title;
    const char *text;   /* printable, but for the two styles and a '\n' after each paragraph */
    const char *onward; /* what PageDown does next, in a word: "reveal" */
    uint32_t number;    /* from 1 */
    uint32_t total;
} Slide;

typedef struct {
    uint32_t asked;
    uint32_t right;
} Score;

typedef struct Runner Runner;
typedef struct SolverJob SolverJob;

/* Who is looking decides how much is worked out. */
typedef enum {
    TARGET_SCREEN,
    TARGET_FIGURE, /* no timeline, and no question can be asked */
    TARGET_NONE,   /* only the position matters, so searches stand still */
} OutputTarget;

struct Explorer {
    OutputTarget output_target;
    Position position;
    Settings settings;
    UndoList undo;

    /* These follow from the position and the settings. */
    Player players[VIEW_KINDS];
    Analysis analyses[ANALYSIS_KINDS];
    BoardStatus board_status;

    /* These last until the next command. */
    char *message; /* printable, or NULL */
    Tone tone;
    Square hint;
    char *confirmation; /* the command that answering yes to the message runs, or NULL */

    Slide slide;
    Score score;
    char *file; /* the saved board that was last opened or written, or NULL */
    bool quitting;

    CommandTable *commands;
    Runner *runner;
    SolverJob *solver_job; /* a solver that a command is waiting for, or NULL */
};

/* Knows this layer's commands. Higher layers add their own to `commands`. */
Explorer *explorer_create(OutputTarget output_target);
void explorer_destroy(Explorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explorer, explorer_destroy)

/* Runs a script as one undo step. If it fails, the position and settings are as before. It never
 * blocks: at a command that takes time, the rest is left for explorer_tick or explorer_settle. */
bool explorer_run(Explorer *explorer, const Script *script, GError **error);

/* For use by a command: runs the script next, as part of the one that is running. */
bool explorer_include(Explorer *explorer, const Script *script, GError **error);

/* Moves everything on for a few milliseconds at most, and returns when to call again, or NEVER.
 * The failure of a command that had been waiting becomes the message. */
int64_t explorer_tick(Explorer *explorer, int64_t now);

/* Blocks until every command has run and every analysis is done. Playback does not move. */
bool explorer_settle(Explorer *explorer, GError **error);

/* Stops the commands that are waiting, and whatever they are waiting for. */
void explorer_interrupt(Explorer *explorer);

/* Brings the players, and then the board status and the analyses, into line with the state. */
void explorer_align_players(Explorer *explorer);
void explorer_refresh(Explorer *explorer);

void explorer_say(Explorer *explorer, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Shows the error as a sentence. */
void explorer_complain(Explorer *explorer, const GError *error);

/* The search in the present view, or NULL. */
Search *explorer_search(const Explorer *explorer);

/* The size of the grid in the present view: the table has one row fewer than the board. */
BoardSize explorer_grid_size(const Explorer *explorer);

/* The table has a = 1 in its top row and b = 1 in its first column. */
Leaper explorer_table_leaper(const Explorer *explorer, Square cell);

/* The move steps that the whole timeline stands for: at least 1, and no fewer than taken so far. */
uint64_t explorer_timeline_length(const Explorer *explorer);

/* Whether the task is accomplished. For a path, this waits on the analysis of routes. */
bool explorer_task_done(const Explorer *explorer);

typedef struct {
    const char *title; /* NULL if nothing is keeping the user waiting */
    double fraction;   /* negative if unknown */
} Activity;

Activity explorer_activity(const Explorer *explorer);
