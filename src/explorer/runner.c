#include "runner.h"

#include "edits.h"
#include "engine/error.h"
#include "explorer/game.h"

enum { POLL_INTERVAL = G_USEC_PER_SEC / 60, CANCEL_INTERVAL = 2000 };

struct Runner {
    GQueue waiting;
    bool open;         /* a script has begun and not ended */
    Document start;    /* what a failure of that script returns to */
    Document recorded; /* the state that undo last knew of */
    bool amendable;    /* the last script made an undo step, which is still the latest */

    /* The state before the last command, or before the last run of edits, while its consequences
     * have yet to be drawn. */
    bool changing;
    Document before;
    Origin origin;
};

Runner *runner_create(void)
{
    return g_new0(Runner, 1);
}

static void close_script(Runner *runner)
{
    g_queue_clear_full(&runner->waiting, statement_destroy);
    document_finish(&runner->start);
    document_finish(&runner->recorded);
    runner->open = false;
}

void runner_destroy(Runner *runner)
{
    close_script(runner);
    g_free(runner);
}

static void open_script(Explorer *explorer)
{
    Runner *runner = explorer->runner;
    runner->open = true;
    runner->start = explorer_document(explorer);
    runner->recorded = document_copy(&runner->start);
}

static void mark_recorded(Explorer *explorer)
{
    document_finish(&explorer->runner->recorded);
    explorer->runner->recorded = explorer_document(explorer);
}

/* Ends the running script, if there is one, as one undo step. */
static void commit(Explorer *explorer)
{
    Runner *runner = explorer->runner;
    if (runner->open) {
        g_auto(Document) present = explorer_document(explorer);
        runner->amendable |= undo_record(&explorer->undo, &runner->recorded, &present);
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

bool runner_undo(Explorer *explorer, UndoDirection direction)
{
    g_auto(Document) present = explorer_document(explorer);
    g_auto(Document) other = {0};
    View view = 0;
    undo_record(&explorer->undo, &explorer->runner->recorded, &present);
    const bool moved = undo_move(&explorer->undo, direction, &present, &other, &view);
    if (moved && other.provenance != present.provenance) {
        explorer_restore(explorer, &other);
    } else if (moved) {
        /* An edit leaves the settings alone. It restarted any search, which now goes back. */
        position_assign(&explorer->position, &other.position);
        explorer->slide = other.slide;
        /* A trace and a tour each come with a search of their own. */
        if (!squares_equal(present.position.trace, other.position.trace) ||
            (present.position.task == TASK_TOUR) != (other.position.task == TASK_TOUR)) {
            explorer->settings.searches[VIEW_KNIGHT] = other.settings.searches[VIEW_KNIGHT];
            explorer->settings.mode = other.settings.mode;
        }
        explorer->settings.view = view;
        explorer_align_players(explorer);
        if (other.itineraries[view] != NULL &&
            other.settings.searches[view] == explorer->settings.searches[view]) {
            player_follow(&explorer->players[view], other.itineraries[view]);
        }
    }
    /* Going back is no edit of the user's, so it ends no task. */
    explorer->runner->origin = ORIGIN_LESSON;
    mark_recorded(explorer);
    return moved;
}

void explorer_forget_history(Explorer *explorer)
{
    undo_clear(&explorer->undo);
    explorer->runner->amendable = false;
    if (explorer->runner->open) {
        mark_recorded(explorer);
    }
}

static bool is_same_problem(const Position *before, const Position *position)
{
    if (position->task != TASK_PLACE) {
        return position_same_journey(before, position);
    }
    return board_is_like(&position->board, &before->board) && position->rule == before->rule &&
           squares_equal(position->locks, before->locks);
}

static void end_task_if_changed(Explorer *explorer, const Position *before)
{
    Position *position = &explorer->position;
    /* Any board can be toured, so outside a lesson that task follows the board. */
    if (position->task == TASK_TOUR && explorer->slide.lesson == NULL) {
        return;
    }
    if (position->task != TASK_NONE && position->task == before->task &&
        position->task_rule == before->task_rule && !is_same_problem(before, position)) {
        position->task = TASK_NONE;
        explorer_say(explorer, TONE_BAD,
                     "That changed the problem and ended the task. u undoes it.");
    }
}

static void begin_change(Explorer *explorer, Origin origin)
{
    Runner *runner = explorer->runner;
    if (!runner->changing) {
        runner->changing = true;
        runner->before = explorer_document(explorer);
        runner->origin = origin;
    }
}

/* Updates what depends on the position, whichever command changed it. After a failure the position
 * may be unsound, and is left for the caller to roll back. */
static void end_change(Explorer *explorer, bool succeeded)
{
    Runner *runner = explorer->runner;
    if (!runner->changing) {
        return;
    }
    edits_apply(explorer);
    if (succeeded && runner->before.provenance == explorer->provenance) {
        const Position *before = &runner->before.position;
        Position *position = &explorer->position;
        if (runner->origin == ORIGIN_USER) {
            end_task_if_changed(explorer, before);
        }
        /* Its seed no longer names the position, whose answer may no longer be the only one. */
        if (before->deal.seed != 0 &&
            (position->task != before->task || !is_same_problem(before, position))) {
            position->deal = (Deal){0};
        }
    }
    if (succeeded) {
        explorer_align_players(explorer);
    }
    document_finish(&runner->before);
    runner->changing = false;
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

/* Runs the statement and destroys it. With `more_edits`, an edit is left pending. */
static bool execute(Explorer *explorer, Statement *statement, bool more_edits, GError **error)
{
    Call call = {
        .explorer = explorer, .context = statement->entry.context, .origin = statement->origin};
    CommandFunction *function = statement->continuation;
    if (function == NULL) {
        function = statement->entry.command->run;
        call.words = statement->words + 1;
        call.count = g_strv_length(statement->words) - 1;
    }
    begin_change(explorer, statement->origin);
    const bool succeeded =
        function(&call, error) || error_locate(error, statement->source, statement->line);
    if (!succeeded || !more_edits || !is_edit(statement)) {
        end_change(explorer, succeeded);
    }
    statement_destroy(statement);
    return succeeded;
}

static bool collect_job(Explorer *explorer, GError **error)
{
    /* What a solver does to the board does not end a task, as a user's edit might. */
    begin_change(explorer, ORIGIN_LESSON);
    const bool succeeded = job_collect(g_steal_pointer(&explorer->job), explorer, error);
    end_change(explorer, succeeded);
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

static bool check_not_cancelled(const Explorer *explorer, GError **error)
{
    return !progress_cancelled(explorer->progress) || error_set(error, "cancelled");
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
            Statement *statement = g_queue_pop_head(&runner->waiting);
            const bool more_edits = is_edit(g_queue_peek_head(&runner->waiting));
            progress_add(explorer->progress, 1);
            succeeded = execute(explorer, statement, more_edits, error) &&
                        check_not_cancelled(explorer, error);
        }
        patience = explorer_patience(explorer);
    }
    if (!succeeded) {
        end_change(explorer, succeeded);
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

/* Starts the statements, and empties their queue. */
static bool submit(Explorer *explorer, GQueue *statements, Scheduling scheduling, bool amends,
                   GError **error)
{
    Runner *runner = explorer->runner;
    g_clear_pointer(&explorer->message, g_free);
    g_clear_pointer(&explorer->confirmation, g_free);
    explorer->hint = SQUARE_NONE;

    if (scheduling == SCHEDULE_ASIDE) {
        const bool alone = !runner->open;
        if (alone) {
            open_script(explorer);
        }
        const bool succeeded = execute(explorer, g_queue_pop_head(statements), false, error);
        if (alone) {
            commit(explorer);
        }
        explorer_refresh(explorer);
        return succeeded;
    }
    const JobType *running = explorer->job != NULL ? job_type(explorer->job) : NULL;
    if ((scheduling == SCHEDULE_INTERRUPTS || scheduling == SCHEDULE_EDITS) && runner->open &&
        (running == NULL || !running->outlasts_commands)) {
        explorer_interrupt(explorer);
    }
    if (!runner->open) {
        open_script(explorer);
        if (amends && runner->amendable) {
            document_finish(&runner->recorded);
            runner->recorded = undo_reopen(&explorer->undo);
        }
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
        if (!check_not_cancelled(explorer, error)) {
            explorer_interrupt(explorer);
            break;
        }
        if (explorer->job == NULL && is_searching(explorer)) {
            player_tick(present_player(explorer), &explorer->settings, 0);
        } else if (job != NULL) {
            job_wait(job, CANCEL_INTERVAL);
        }
    }
    return false;
}
