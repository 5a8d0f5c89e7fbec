#include "runner.h"

#include "engine/error.h"
#include "solver_job.h"

enum { SMALL_BOARD = 40, PATIENCE = 6000, POLL_INTERVAL = G_USEC_PER_SEC / 60 };

struct Runner {
    GQueue waiting;
    bool open; /* a script has begun, and can still be rolled back to what follows */
    Position position;
    Settings settings;
    char *file;
    SearchMark marks[VIEW_KINDS];
};

Runner *runner_create(void)
{
    return g_new0(Runner, 1);
}

static void close_script(Runner *runner)
{
    g_queue_clear_full(&runner->waiting, statement_destroy);
    position_finish(&runner->position);
    g_clear_pointer(&runner->file, g_free);
    runner->open = false;
}

void runner_destroy(Runner *runner)
{
    close_script(runner);
    g_free(runner);
}

int64_t runner_patience(const Explorer *explorer)
{
    return size_longer_side(explorer->position.board.size) <= SMALL_BOARD ? PATIENCE : 0;
}

static void begin(Explorer *explorer)
{
    Runner *runner = explorer->runner;
    runner->open = true;
    runner->position = position_copy(&explorer->position);
    runner->settings = explorer->settings;
    runner->file = g_strdup(explorer->file);
    for (View view = 0; view < VIEW_KINDS; view++) {
        const Search *search = explorer->players[view].search;
        runner->marks[view] = search == NULL ? (SearchMark){0} : search_mark(search);
    }
}

UndoContext runner_undo_context(const Explorer *explorer)
{
    const View view = explorer->settings.view;
    return (UndoContext){view, explorer->runner->settings.searches[view],
                         explorer->runner->marks[view]};
}

void runner_return_to(Explorer *explorer, SearchMark mark)
{
    explorer_align_players(explorer);
    Player *player = &explorer->players[explorer->settings.view];
    if (player->search != NULL) {
        search_aim_mark(player->search, mark);
        player_seek(player);
    }
}

static void commit(Explorer *explorer)
{
    undo_commit(&explorer->undo, &explorer->position, runner_undo_context(explorer));
    close_script(explorer->runner);
}

static void roll_back(Explorer *explorer)
{
    const Runner *runner = explorer->runner;
    position_assign(&explorer->position, &runner->position);
    explorer->settings = runner->settings;
    g_free(explorer->file);
    explorer->file = g_strdup(runner->file);
    runner_return_to(explorer, runner->marks[explorer->settings.view]);
    explorer->settings.path = runner->settings.path;
    commit(explorer);
}

/* Keeps true what depends on the problem, whichever command changed it. */
static void follow_change(Explorer *explorer, const Position *before, Origin origin)
{
    Position *position = &explorer->position;
    Square *cursors = explorer->settings.cursors;
    const BoardSize size = position->board.size;
    const BoardSize table = {size.width - 1, size.height - 1};
    cursors[VIEW_TABLE].rank += size.height - before->board.size.height;
    for (View view = 0; view < VIEW_KINDS; view++) {
        cursors[view] = square_clamp(cursors[view], view == VIEW_TABLE ? table : size);
    }
    const bool same_problem = position->task == TASK_PATH
                                  ? position_same_journey(before, position)
                                  : size_equal(size, before->board.size) &&
                                        position->rule == before->rule &&
                                        squares_equal(position->locks, before->locks);
    const bool same_task = position->task != TASK_NONE && position->task == before->task;
    if (origin == ORIGIN_USER && same_task && !same_problem) {
        position->task = TASK_NONE;
        explorer_say(explorer, TONE_BAD,
                     "That changed the problem and ended the task. u undoes it.");
    }
    explorer_align_players(explorer);
}

static bool execute(Explorer *explorer, const Statement *statement, GError **error)
{
    const Call call = {explorer, statement->entry.context, statement->origin, statement->words + 1,
                       g_strv_length(statement->words) - 1};
    g_auto(Position) before = position_copy(&explorer->position);
    if (!statement->entry.command->run(&call, error)) {
        if (statement->folded > 0) {
            g_prefix_error(error, "in these %u commands, ", statement->folded);
        }
        return error_locate(error, statement->source, statement->line);
    }
    follow_change(explorer, &before, statement->origin);
    return true;
}

static Job *running_analysis(const Explorer *explorer)
{
    for (AnalysisKind kind = 0; kind < ANALYSIS_KINDS; kind++) {
        if (explorer->analyses[kind].state == ANALYSIS_RUNNING) {
            return explorer->analyses[kind].job;
        }
    }
    return NULL;
}

/* Whether the last command is still at work. Collects its solver job if that has ended. */
static bool is_occupied(Explorer *explorer, int64_t patience)
{
    if (explorer->solver_job != NULL && solver_job_wait(explorer->solver_job, patience)) {
        g_auto(Position) before = position_copy(&explorer->position);
        solver_job_deliver(explorer->solver_job, explorer);
        g_clear_pointer(&explorer->solver_job, solver_job_destroy);
        follow_change(explorer, &before, ORIGIN_LESSON);
    }
    const Player *player = &explorer->players[explorer->settings.view];
    return explorer->solver_job != NULL || (player->seeking && !player->playing);
}

static bool is_ready_for(Explorer *explorer, const Statement *statement)
{
    if (statement->entry.command->scheduling != SCHEDULE_SETTLES) {
        return true;
    }
    explorer_refresh(explorer);
    return running_analysis(explorer) == NULL;
}

/* Runs statements until one has to wait. */
static bool pump(Explorer *explorer, GError **error)
{
    Runner *runner = explorer->runner;
    bool succeeded = true;
    for (int64_t patience = 0; runner->open && !is_occupied(explorer, patience);) {
        if (g_queue_is_empty(&runner->waiting)) {
            commit(explorer);
            break;
        }
        if (!is_ready_for(explorer, g_queue_peek_head(&runner->waiting))) {
            break;
        }
        Statement *statement = g_queue_pop_head(&runner->waiting);
        succeeded = execute(explorer, statement, error);
        statement_destroy(statement);
        if (!succeeded) {
            roll_back(explorer);
        }
        patience = runner_patience(explorer);
    }
    explorer_refresh(explorer);
    return succeeded;
}

void explorer_interrupt(Explorer *explorer)
{
    Player *player = &explorer->players[explorer->settings.view];
    g_clear_pointer(&explorer->solver_job, solver_job_destroy);
    player->seeking = player->seeking && player->playing;
    commit(explorer);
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

static Scheduling manner_of(const GQueue *statements)
{
    const Statement *first = statements->length == 1 ? statements->head->data : NULL;
    return first == NULL ? SCHEDULE_INTERRUPTS : first->entry.command->scheduling;
}

static void forget_last_command(Explorer *explorer)
{
    g_clear_pointer(&explorer->message, g_free);
    g_clear_pointer(&explorer->confirmation, g_free);
    explorer->hint = SQUARE_NONE;
}

/* Empties the queue. */
static bool submit(Explorer *explorer, GQueue *statements, Scheduling scheduling, GError **error)
{
    Runner *runner = explorer->runner;
    forget_last_command(explorer);

    if (scheduling == SCHEDULE_ASIDE) {
        const bool succeeded = execute(explorer, statements->head->data, error);
        g_queue_clear_full(statements, statement_destroy);
        explorer_refresh(explorer);
        return succeeded;
    }
    if (scheduling == SCHEDULE_INTERRUPTS && runner->open) {
        explorer_interrupt(explorer);
    }
    if (!runner->open) {
        begin(explorer);
    }
    while (!g_queue_is_empty(statements)) {
        g_queue_push_tail(&runner->waiting, g_queue_pop_head(statements));
    }
    return pump(explorer, error);
}

bool explorer_run(Explorer *explorer, const Script *script, GError **error)
{
    GQueue statements = G_QUEUE_INIT;
    return parse(explorer, script, &statements, error) &&
           submit(explorer, &statements, script->patient ? SCHEDULE_QUEUES : manner_of(&statements),
                  error);
}

bool runner_perform(Explorer *explorer, const Command *command, void *context, GError **error)
{
    Statement *statement = g_new(Statement, 1);
    *statement = (Statement){.entry = {command, context},
                             .origin = ORIGIN_USER,
                             .words = g_strsplit(command->name, " ", 1)};
    GQueue statements = G_QUEUE_INIT;
    g_queue_push_tail(&statements, statement);
    return submit(explorer, &statements, command->scheduling, error);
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

int64_t explorer_tick(Explorer *explorer, int64_t now)
{
    int64_t due =
        player_tick(&explorer->players[explorer->settings.view], &explorer->settings, now);
    const bool was_open = explorer->runner->open;
    g_autoptr(GError) error = NULL;
    if (!pump(explorer, &error)) {
        explorer_complain(explorer, error);
    }
    if (was_open && explorer->solver_job == NULL && running_analysis(explorer) == NULL) {
        return now;
    }
    const bool working = explorer->solver_job != NULL || running_analysis(explorer) != NULL;
    return working ? MIN(due, now + POLL_INTERVAL) : due;
}

bool explorer_settle(Explorer *explorer, GError **error)
{
    while (pump(explorer, error)) {
        Player *player = &explorer->players[explorer->settings.view];
        Job *analysis = running_analysis(explorer);
        if (explorer->solver_job != NULL) {
            solver_job_wait(explorer->solver_job, G_USEC_PER_SEC);
        } else if (player->seeking && !player->playing) {
            player_tick(player, &explorer->settings, 0);
        } else if (analysis != NULL) {
            job_wait(analysis, G_USEC_PER_SEC);
        } else if (!explorer->runner->open) {
            return true;
        }
    }
    return false;
}
