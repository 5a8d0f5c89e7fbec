#include "scheduler.h"

#include "backtrack.h"
#include "engine/workers.h"
#include "packing.h"

enum {
    TURN = 1 << 16, /* in steps */
    FIRST_SWEEP = 4 * TURN,
    /* Beyond this many squares backtracking seldom finishes, so local search gets a whole turn for
     * each of its turns. Otherwise it gets a short one. */
    SMALL_BOARD = 256,
    SHORT_TURN = TURN / 16,
    SWEEP_GROWTH = 4, /* in width, from one sweep to the next */
};

/* What the threads of one run share. */
typedef struct {
    Scheduler *scheduler;
    TreeSearch *searches;
    _Atomic uint32_t started;
    _Atomic uint32_t ended;
    _Atomic uint64_t claimed;
    atomic_bool over;
    atomic_bool is_complete; /* one thread has searched the whole tree */
} Run;

Scheduler scheduler_new(const Problem *problem, Progress *progress)
{
    return (Scheduler){
        .problem = problem,
        .progress = progress,
        .most_steps = STEP_LIMIT_UNLIMITED,
        .sweep.width = SWEEP_NARROWEST,
        .next_sweep = FIRST_SWEEP,
    };
}

void scheduler_clear(Scheduler *scheduler)
{
    g_clear_pointer(&scheduler->bdd, bdd_destroy);
    g_clear_pointer(&scheduler->local, local_search_destroy);
}

void scheduler_sweep(Scheduler *scheduler, uint32_t width)
{
    scheduler->sweep.width = width;
    scheduler->bdd = sweep_run(scheduler->problem, &scheduler->sweep, scheduler->progress);
    scheduler->sweep.width *= SWEEP_GROWTH;
    scheduler->next_sweep = scheduler->sweep.too_wide ? scheduler->steps + scheduler->sweep.steps
                                                      : STEP_LIMIT_UNLIMITED;
}

static int64_t next_turn(void *context)
{
    const Run *run = context;
    return run->over ? 0 : TURN;
}

/* Ends each turn of the first thread. Returns its next turn, or 0 if the run is over. */
static int64_t run_other_methods(void *context)
{
    Run *run = context;
    Scheduler *scheduler = run->scheduler;
    scheduler->steps += TURN;
    if (scheduler->steps >= scheduler->next_sweep) {
        scheduler_sweep(scheduler, scheduler->sweep.width);
    }
    bool is_over = scheduler->bdd != NULL || scheduler->steps > scheduler->most_steps;
    if (scheduler->local != NULL && !is_over) {
        const bool is_short = scheduler->problem->graph->vertices <= SMALL_BOARD ||
                              packing_restarts(scheduler->problem);
        is_over = local_search_run(scheduler->local, scheduler->goal, is_short ? SHORT_TURN : TURN);
    }
    if (is_over) {
        run->over = true;
    }
    return next_turn(run);
}

static void run_thread(void *context)
{
    Run *run = context;
    const Scheduler *scheduler = run->scheduler;
    const uint32_t thread = run->started++;
    StepLimit limit = {TURN, scheduler->progress, thread == 0 ? run_other_methods : next_turn, run};
    TreeSearch search = run->searches[thread];
    search.limit = &limit;
    search.progress = scheduler->progress;
    search.share.claimed = &run->claimed;
    if (!backtrack_search(scheduler->problem, &search, scheduler->by_symmetry)) {
        run->over = true;
    } else if (search.any && packing_restarts(scheduler->problem)) {
        run->is_complete = true;
        run->over = true;
    } else {
        run->ended++;
    }
}

bool scheduler_run(Scheduler *scheduler, TreeSearch *searches, uint32_t threads)
{
    if (scheduler->bdd != NULL) {
        return false;
    }
    Run run = {.scheduler = scheduler, .searches = searches};
    workers_run(threads, run_thread, &run);
    return run.is_complete || run.ended == run.started;
}
