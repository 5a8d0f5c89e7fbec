/* The explorer's whole state, and the running of commands on it. What a user does arrives as
 * commands. Other code writes these fields only to set up an explorer that nobody is using yet, or
 * to take the answer to a confirmation. */
#pragma once

#include "engine/puzzle/attacks.h"
#include "engine/solve/hint.h"
#include "engine/tour/attempt.h"
#include "explorer/analysis.h"
#include "explorer/command.h"
#include "explorer/recent.h"
#include "explorer/staged_hint.h"
#include "explorer/undo.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD } Tone;

/* What is known at once about the queens on show, which are the search's while one is open. */
typedef struct {
    Board *board;
    const Rule *rule;
    RuleTarget target;
    Attacks *attacks;
    Verdict verdict;
    Verdict other_verdict; /* under the rule that `rule` alone switches to */
    uint64_t free_squares; /* 0 while a search is open */
    bool searching;
} BoardStatus;

void board_status_finish(BoardStatus *board_status);

typedef struct {
    uint32_t asked;
    uint32_t right;
} Score;

typedef struct Runner Runner;
typedef struct Edits Edits;
typedef struct EditStart EditStart;

/* Who is looking decides how much is worked out. */
typedef enum {
    TARGET_SCREEN,
    TARGET_FIGURE, /* no timeline, and no question can be asked */
    TARGET_NONE,   /* only the position matters, so searches stand still */
} OutputTarget;

struct Explorer {
    OutputTarget output_target;

    /* These, with where the searches stand, are the document: see explorer_document. */
    Position position;
    Settings settings;
    Slide slide;
    Provenance *provenance;

    UndoList undo;
    Recent *recent; /* borrowed; NULL if nothing is to be kept */

    /* These follow from the position and the settings. */
    Player players[VIEW_KINDS];
    Analysis analyses[ANALYSIS_KINDS];
    BoardStatus board_status;
    TourAttempt *tour_attempt; /* of the moves made by hand under TASK_TOUR, or else NULL */
    Position tour_basis;       /* what that was made from */

    /* These last until the next command. */
    char *message; /* printable, or NULL */
    Tone tone;
    Square hint;
    char *confirmation; /* the command that answering yes to the message runs, or NULL */

    StagedHint staged_hint; /* read it with explorer_staged_hint */
    Score score;
    GPtrArray *inputs; /* the path of every file that `load` has read */
    bool quitting;

    CommandTable *commands;
    Runner *runner;
    Job *job;              /* what the running script is waiting for, or NULL */
    EditStart *edit_start; /* what the running command began with, or NULL */
    Edits *edits;          /* that have yet to be applied to the position, or NULL */
    Progress *progress;    /* lets another thread cancel what this explorer runs, or NULL */
};

/* Knows this layer's commands. Higher layers add their own to `commands`. */
Explorer *explorer_create(OutputTarget output_target);
void explorer_destroy(Explorer *explorer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explorer, explorer_destroy)

/* The present document, for the caller to finish. It takes constant time. */
Document explorer_document(const Explorer *explorer);

/* Makes that the present document. Its searches catch up as the explorer ticks or settles. */
void explorer_restore(Explorer *explorer, const Document *document);

/* Keeps the present document among the recent positions now, if it is the user's work. */
bool explorer_keep_work(const Explorer *explorer, GError **error);

/* The recent positions as recent_list gives them, the present one included. The command `recent K`
 * opens the Kth. */
GPtrArray *explorer_recent_list(const Explorer *explorer);

/* Starts again from an empty board. Only the user's own reset keeps the file that is open. */
void explorer_reset(Explorer *explorer, Origin origin);

/* For use by a command. It ends the undo step of the running script so far, and then takes back the
 * latest step or makes it again. False if there is none. */
bool explorer_undo(Explorer *explorer, UndoDirection direction);

/* Undo will go back to the present document and no further. */
void explorer_forget_history(Explorer *explorer);

/* Runs a script as one undo step. If it fails, the document is as before. It never
 * blocks: at a command that takes time, the rest is left for explorer_tick or explorer_settle. */
bool explorer_run(Explorer *explorer, const Script *script, GError **error);

/* Calls the function at once as a script of its own, for a caller with more than words to give. */
bool explorer_perform(Explorer *explorer, CommandFunction *function, void *context, GError **error);

/* For use by a command: has the function called next, as part of the script that is running. */
void explorer_continue(Explorer *explorer, CommandFunction *function, void *context);

/* For use by a command: the rest of the script waits until the job has been delivered. */
void explorer_start_job(Explorer *explorer, const JobType *type, void *data);

/* How many microseconds to wait for a job that has just started. On a small board most end within
 * that, and so appear in the same frame as their cause. */
int64_t explorer_patience(const Explorer *explorer);

/* For use by a command: runs the script next, as part of the one that is running. */
bool explorer_include(Explorer *explorer, const Script *script, GError **error);

/* Moves everything on for a few milliseconds at most, and returns when to call again, or NEVER.
 * The failure of a command that had been waiting becomes the message. */
int64_t explorer_tick(Explorer *explorer, int64_t now);

/* Blocks until every command has run and every analysis is done. Playback does not move. It
 * fails soon after the explorer's `progress` is cancelled. */
bool explorer_settle(Explorer *explorer, GError **error);

/* Stops the commands that are waiting, and whatever they are waiting for. */
void explorer_interrupt(Explorer *explorer);

/* Brings everything that follows from the position and the settings into line with them. */
void explorer_refresh(Explorer *explorer);

/* Parts of that. The first two take place after every command, and the first begins by making the
 * settings fit the position. */
void explorer_align_players(Explorer *explorer);
void explorer_update_tour_attempt(Explorer *explorer);
void explorer_update_board_status(Explorer *explorer);

void explorer_say(Explorer *explorer, Tone tone, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Shows the question. A yes will run the command. */
void explorer_ask(Explorer *explorer, const char *question, const char *command);

/* Marks the square as a hint, and puts the cursor on it. */
void explorer_point_at(Explorer *explorer, Square square);

/* Shows the error as a sentence. */
void explorer_complain(Explorer *explorer, const GError *error);

/* The search in the present view, or NULL. */
Search *explorer_search(const Explorer *explorer);

/* The analysis's result, or NULL if it is not done or the running script has put it out of date. */
const AnalysisResult *explorer_analysis(const Explorer *explorer, AnalysisKind kind);

/* The hint that is being given in stages, or NULL if the position or the view has since changed. */
const StagedHint *explorer_staged_hint(const Explorer *explorer);

/* The size of the grid in the present view: the table has one row fewer than the board. */
BoardSize explorer_grid_size(const Explorer *explorer);

/* Whether the search's tree, or a knight search's tree of parents, is to be drawn. */
bool explorer_shows_tree(const Explorer *explorer);

/* Whether the present view is of a tour: one that is the task, or that a search is making. */
bool explorer_shows_tour(const Explorer *explorer);

/* Whether the search is playing, or stands part of the way through. A click leaves it alone. */
bool explorer_is_mid_search(const Explorer *explorer);

/* The move steps that the whole timeline stands for: at least 1, and no fewer than taken so far. */
uint64_t explorer_timeline_length(const Explorer *explorer);

/* The verdict on the position's board. Under the position's rule, it knows any optimum found. */
Verdict explorer_judge(const Explorer *explorer, const Rule *rule);

/* Whether the task is accomplished. For a path, this waits on the analysis of routes. */
bool explorer_task_done(const Explorer *explorer);

Activity explorer_activity(const Explorer *explorer);
