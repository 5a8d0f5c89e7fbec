/* Runs scripts without ever blocking. A script's statements wait in a queue, and run in order for
 * as long as none has to wait for a job or a search. explorer_tick takes the queue up again later.
 * A script is one undo step, and if a statement fails, the document from before it is put back. */
#include "runner.h"

#include "consequences.h"
#include "edits.h"
#include "engine/error.h"
#include "explorer/game.h"

/* How many microseconds pass between looks at a job, on a screen and in explorer_settle. */
enum { POLL_INTERVAL = G_USEC_PER_SEC / 60, CANCEL_INTERVAL = 2000 };

struct Runner {
    GQueue waiting;
    bool open;      /* a script has begun and not ended */
    Document start; /* what a failure of that script returns to */
    bool amendable; /* the last script made an undo step, which is still the latest */
};

Runner *runner_create(void)
{
    return g_new0(Runner, 1);
}

static void close_script(Runner *runner)
{
    g_queue_clear_full(&runner->waiting, statement_destroy);
    document_finish(&runner->start);
    runner->open = false;
}

void runner_destroy(Runner *runner)
{
    close_script(runner);
    g_free(runner);
}

static void open_script(Explorer *explorer, bool amends)
{
    Runner *runner = explorer->runner;
    runner->open = true;
    runner->start = explorer_document(explorer);
    undo_begin_step(&explorer->undo, &runner->start, amends && runner->amendable);
}

/* Ends the running script, if there is one, as one undo step. */
static void commit(Explorer *explorer)
{
    Runner *runner = explorer->runner;
    if (runner->open) {
        g_auto(Document) present = explorer_document(explorer);
        runner->amendable |= undo_end_step(&explorer->undo, &present);
        close_script(runner);
    }
}

static void roll_back(Explorer *explorer)
{
    /* What the failed script has made is not kept among the recent positions. */
    Recent *recent = g_steal_pointer(&explorer->recent);
    explorer_restore(explorer, &explorer->runner->start);
    explorer->recent = recent;
    commit(explorer);
}

/* Leaves the explorer ready for any command, after one command or after a run of edits. After a
 * failure the position may be unsound, and is left for the caller to roll back. */
static void finish_command(Explorer *explorer, bool succeeded)
{
    edits_apply(explorer);
    if (!succeeded) {
        consequences_discard(explorer);
        return;
    }
    consequences_apply(explorer);
    explorer_align_players(explorer);
    explorer_update_tour_attempt(explorer);
}

static Scheduling scheduling_of(const Statement *statement)
{
    const Command *command = statement->entry.command;
    return command != NULL ? command->scheduling : SCHEDULE_INTERRUPTS;
}

/* Whether the statement can run while edits are pending. What a board file may do aside, such as
 * moving the cursor, looks at no array of squares. */
static bool is_edit(const Statement *statement)
{
    return statement != NULL &&
           (scheduling_of(statement) == SCHEDULE_EDITS ||
            (scheduling_of(statement) == SCHEDULE_ASIDE && statement->origin == ORIGIN_BOARD));
}

/* Calls the statement's function, and destroys the statement. */
static bool execute(Explorer *explorer, Statement *statement, GError **error)
{
    Call call = {
        .explorer = explorer, .context = statement->entry.context, .origin = statement->origin};
    CommandFunction *function = statement->continuation;
    if (function == NULL) {
        function = statement->entry.command->run;
        call.words = statement->words + 1;
        call.count = g_strv_length(statement->words) - 1;
    }
    consequences_begin(explorer, statement->origin == ORIGIN_USER);
    const bool succeeded =
        function(&call, error) || error_locate(error, statement->source, statement->line);
    statement_destroy(statement);
    return succeeded;
}

/* Runs the first statement of the queue. An edit is left pending if another follows it. */
static bool run_next(Explorer *explorer, GError **error)
{
    GQueue *waiting = &explorer->runner->waiting;
    const bool edits = is_edit(g_queue_peek_head(waiting));
    progress_add(explorer->progress, 1);
    bool succeeded = execute(explorer, g_queue_pop_head(waiting), error);
    if (succeeded && progress_cancelled(explorer->progress)) {
        succeeded = error_set(error, "cancelled");
    }
    if (!succeeded || !edits || !is_edit(g_queue_peek_head(waiting))) {
        finish_command(explorer, succeeded);
    }
    return succeeded;
}

static bool collect_job(Explorer *explorer, GError **error)
{
    consequences_begin(explorer, false);
    const bool succeeded = job_collect(g_steal_pointer(&explorer->job), explorer, error);
    finish_command(explorer, succeeded);
    return succeeded;
}

/* The job that the next statement waits for, or else an analysis that is running, or NULL. */
static Job *running_job(const Explorer *explorer)
{
    Job *job = explorer->job;
    for (AnalysisKind kind = 0; job == NULL && kind < ANALYSIS_KINDS; kind++) {
        job = explorer->analyses[kind].job;
    }
    return job;
}

static Player *present_player(Explorer *explorer)
{
    return &explorer->players[explorer->settings.view];
}

static bool is_searching(Explorer *explorer)
{
    return explorer->output_target != TARGET_NONE && player_is_busy(present_player(explorer));
}

/* Whether the statement, or for NULL the end of the script, must wait for earlier work. */
static bool must_wait(Explorer *explorer, const Statement *next)
{
    const Player *player = present_player(explorer);
    const Scheduling scheduling = next != NULL ? scheduling_of(next) : SCHEDULE_ASIDE;
    if (player->seeking && !player->playing) {
        return true;
    }
    if (scheduling != SCHEDULE_QUEUES && scheduling != SCHEDULE_SETTLES) {
        return false;
    }
    if (scheduling == SCHEDULE_SETTLES || is_searching(explorer)) {
        explorer_refresh(explorer);
    }
    return is_searching(explorer) ||
           (scheduling == SCHEDULE_SETTLES && running_job(explorer) != NULL);
}

/* Runs statements until the script ends, fails or has to wait. */
static bool run_waiting(Explorer *explorer, GError **error)
{
    Runner *runner = explorer->runner;
    bool succeeded = true;
    int64_t patience = 0;
    while (runner->open && succeeded) {
        if (explorer->job != NULL) {
            if (!job_wait(explorer->job, patience)) {
                break;
            }
            succeeded = collect_job(explorer, error);
        } else if (must_wait(explorer, g_queue_peek_head(&runner->waiting))) {
            break;
        } else if (g_queue_is_empty(&runner->waiting)) {
            commit(explorer);
        } else {
            succeeded = run_next(explorer, error);
        }
        patience = explorer_patience(explorer);
    }
    if (!succeeded) {
        g_clear_pointer(&explorer->job, job_destroy);
        if (runner->open) {
            roll_back(explorer);
        }
    }
    explorer_refresh(explorer);
    return succeeded;
}

void explorer_interrupt(Explorer *explorer)
{
    Player *player = present_player(explorer);
    g_clear_pointer(&explorer->job, job_destroy);
    player->seeking = player->seeking && player->playing;
    commit(explorer);
}

/* Runs the statement at once, as a part of any script that is waiting. */
static bool run_aside(Explorer *explorer, Statement *statement, GError **error)
{
    const bool alone = !explorer->runner->open;
    if (alone) {
        open_script(explorer, false);
    }
    const bool succeeded = execute(explorer, statement, error);
    finish_command(explorer, succeeded);
    if (alone) {
        commit(explorer);
    }
    explorer_refresh(explorer);
    return succeeded;
}

/* Starts the statements, and empties their queue. */
static bool submit(Explorer *explorer, GQueue *statements, Scheduling scheduling, bool amends,
                   GError **error)
{
    Runner *runner = explorer->runner;
    g_clear_pointer(&explorer->message, g_free);
    g_clear_pointer(&explorer->confirmation, g_free);
    explorer->hint = SQUARE_NONE;

    if (scheduling == SCHEDULE_ASIDE) {
        return run_aside(explorer, g_queue_pop_head(statements), error);
    }
    const bool interrupts = scheduling == SCHEDULE_INTERRUPTS || scheduling == SCHEDULE_EDITS;
    const bool outlasts = explorer->job != NULL && job_type(explorer->job)->outlasts_commands;
    if (runner->open && interrupts && !outlasts) {
        explorer_interrupt(explorer);
    }
    if (!runner->open) {
        open_script(explorer, amends);
        runner->amendable = false;
    }
    while (!g_queue_is_empty(statements)) {
        g_queue_push_tail(&runner->waiting, g_queue_pop_head(statements));
    }
    return run_waiting(explorer, error);
}

static bool parse(const Explorer *explorer, const Script *script, GQueue *statements,
                  GError **error)
{
    if (!script_parse(script, explorer->commands, statements, error)) {
        g_queue_clear_full(statements, statement_destroy);
        return false;
    }
    return true;
}

bool explorer_run(Explorer *explorer, const Script *script, GError **error)
{
    GQueue statements = G_QUEUE_INIT;
    if (!parse(explorer, script, &statements, error)) {
        return false;
    }
    Scheduling scheduling = SCHEDULE_INTERRUPTS;
    if (script->patient) {
        scheduling = SCHEDULE_QUEUES;
    } else if (statements.length == 1) {
        scheduling = scheduling_of(statements.head->data);
    }
    progress_expect(script->progress, statements.length);
    return submit(explorer, &statements, scheduling, script->amends, error);
}

static Statement *continuation_create(CommandFunction *function, void *context)
{
    Statement *statement = g_new(Statement, 1);
    *statement = (Statement){.continuation = function, .entry.context = context};
    return statement;
}

bool explorer_perform(Explorer *explorer, CommandFunction *function, void *context, GError **error)
{
    GQueue statements = G_QUEUE_INIT;
    g_queue_push_tail(&statements, continuation_create(function, context));
    return submit(explorer, &statements, SCHEDULE_INTERRUPTS, false, error);
}

void explorer_continue(Explorer *explorer, CommandFunction *function, void *context)
{
    g_queue_push_head(&explorer->runner->waiting, continuation_create(function, context));
}

bool explorer_include(Explorer *explorer, const Script *script, GError **error)
{
    GQueue statements = G_QUEUE_INIT;
    if (!parse(explorer, script, &statements, error)) {
        return false;
    }
    while (!g_queue_is_empty(&statements)) {
        g_queue_push_head(&explorer->runner->waiting, g_queue_pop_tail(&statements));
    }
    return true;
}

void explorer_start_job(Explorer *explorer, const JobType *type, void *data)
{
    g_assert(explorer->job == NULL && explorer->runner->open);
    explorer->job = job_start(type, data);
}

static int64_t keep_work_when_due(Explorer *explorer, int64_t now)
{
    if (explorer->recent == NULL) {
        return NEVER;
    }
    g_auto(Document) document = explorer_document(explorer);
    g_autoptr(GError) error = NULL;
    const int64_t due = recent_tick(explorer->recent, &document, now, &error);
    if (error != NULL && explorer->message == NULL) {
        explorer_say(explorer, TONE_BAD, "This board is not being kept for --resume: %s",
                     error->message);
    }
    return due;
}

int64_t explorer_tick(Explorer *explorer, int64_t now)
{
    int64_t due = player_tick(present_player(explorer), &explorer->settings, now);
    const bool was_open = explorer->runner->open;
    g_autoptr(GError) error = NULL;
    if (!run_waiting(explorer, &error)) {
        explorer_complain(explorer, error);
    }
    game_tick(explorer, now);
    const int64_t keeping_due = keep_work_when_due(explorer, now);
    due = MIN(due, keeping_due);
    if (running_job(explorer) != NULL) {
        return MIN(due, now + POLL_INTERVAL);
    }
    return was_open ? now : due;
}

bool explorer_settle(Explorer *explorer, GError **error)
{
    while (run_waiting(explorer, error)) {
        Job *job = running_job(explorer);
        if (job == NULL && !is_searching(explorer) && !explorer->runner->open) {
            return true;
        }
        if (progress_cancelled(explorer->progress)) {
            explorer_interrupt(explorer);
            return error_set(error, "cancelled");
        }
        if (explorer->job == NULL && is_searching(explorer)) {
            player_tick(present_player(explorer), &explorer->settings, 0);
        } else if (job != NULL) {
            job_wait(job, CANCEL_INTERVAL);
        }
    }
    return false;
}
