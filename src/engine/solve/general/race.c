#include "race.h"

#include "backtrack.h"
#include "engine/workers.h"
#include "packing.h"

enum {
    TURN = 1 << 16, /* in steps */
    FIRST_SWEEP = 4 * TURN,
    /* Beyond this many squares backtracking seldom finishes, so local search gets half the time. */
    SMALL_BOARD = 256,
};

typedef struct {
    Race *race;
    TreeSearch *searches;
    _Atomic uint32_t started;
    _Atomic uint32_t ended;
    _Atomic uint64_t claimed;
    atomic_bool over;
    atomic_bool is_complete; /* one thread has searched the whole tree */
} Run;

Race race_new(const Problem *problem, Progress *progress)
{
    return (Race){
        .problem = problem,
        .progress = progress,
        .most_steps = RACE_NEVER,
        .sweep.width = SWEEP_NARROWEST,
        .next_sweep = FIRST_SWEEP,
    };
}

void race_clear(Race *race)
{
    g_clear_pointer(&race->diagram, diagram_destroy);
    g_clear_pointer(&race->local, local_search_destroy);
}

void race_sweep(Race *race, uint32_t width)
{
    race->sweep.width = width;
    race->diagram = sweep_run(race->problem, &race->sweep, race->progress);
    race->sweep.width *= 4;
    race->next_sweep = race->sweep.too_wide ? race->steps + race->sweep.steps : RACE_NEVER;
}

static int64_t next_turn(void *context)
{
    const Run *run = context;
    return run->over ? 0 : TURN;
}

static int64_t let_rivals_run(void *context)
{
    Run *run = context;
    Race *race = run->race;
    race->steps += TURN;
    if (race->steps >= race->next_sweep) {
        race_sweep(race, race->sweep.width);
    }
    bool is_over = race->diagram != NULL || race->steps > race->most_steps;
    if (race->local != NULL && !is_over) {
        const bool is_minor =
            race->problem->graph->vertices <= SMALL_BOARD || packing_restarts(race->problem);
        is_over = local_search_run(race->local, race->goal, is_minor ? TURN / 16 : TURN);
    }
    if (is_over) {
        run->over = true;
    }
    return next_turn(run);
}

static void run_thread(void *context)
{
    Run *run = context;
    const Race *race = run->race;
    const uint32_t thread = run->started++;
    StepLimit limit = {TURN, race->progress, thread == 0 ? let_rivals_run : next_turn, run};
    TreeSearch search = run->searches[thread];
    search.limit = &limit;
    search.progress = race->progress;
    search.share.claimed = &run->claimed;
    if (!backtrack_search(race->problem, &search, race->by_symmetry)) {
        run->over = true;
    } else if (search.any && packing_restarts(race->problem)) {
        run->is_complete = run->over = true;
    } else {
        run->ended++;
    }
}

bool race_run(Race *race, TreeSearch *searches, uint32_t threads)
{
    if (race->diagram != NULL) {
        return false;
    }
    Run run = {.race = race, .searches = searches};
    workers_run(threads, run_thread, &run);
    return run.is_complete || run.ended == run.started;
}
