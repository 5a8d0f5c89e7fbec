/* Meets in the middle where the board suits that, and otherwise lists the completions. Either way,
 * each thread takes work from what the threads share, and adds its own tally at the end. */
#include "count_queens.h"

#include "../../solve/classes.h"
#include "../../solve/queens/enumerate.h"
#include "class_count.h"
#include "engine/workers.h"
#include "meet_in_middle.h"
#include "plan.h"
#include "transpose.h"

enum {
    MEMORY_FOR_ALL_THREADS = 36 << 20,
    MEETING_THREADS_MOST = 128,
    ENUMERATING_BYTES_PER_RANK = 64, /* a generous guess at what each thread copies of the board */
};

/* What the threads of one count share. */
typedef struct {
    const Board *given;
    CountOptions options;
    Progress *progress;
    Plan *plan;
    _Atomic uint64_t claimed;
    _Atomic uint64_t count;
} Job;

/* What one of them has found. */
typedef struct {
    const Job *job;
    Division division;
    uint64_t count;
} Tally;

static bool tally_solution(const Board *solution, void *context)
{
    Tally *tally = context;
    const Job *job = tally->job;
    tally->count += !job->options.unique || solution_represents_class(job->given, solution);
    return true;
}

static void enumerate_share(void *context)
{
    Job *job = context;
    Tally tally = {.job = job};
    const Share share = {job->options.shard, job->options.shards, &job->claimed};
    enumerate_completions(job->given, job->options.rule, share, tally_solution, &tally,
                          job->progress);
    job->count += tally.count;
}

static uint64_t count_by_enumerating(const Board *given, CountOptions options, Progress *progress)
{
    Job job = {.given = given, .options = options, .progress = progress};
    const uint32_t affordable =
        MEMORY_FOR_ALL_THREADS / ENUMERATING_BYTES_PER_RANK / (uint32_t)given->size.width;
    workers_run(CLAMP(affordable, 1, options.threads), enumerate_share, &job);
    return job.count;
}

static void tally_class(const Placement *completion, void *context)
{
    Tally *tally = context;
    tally->count += class_is_led_by(completion, tally->job->given, tally->division.subproblem);
}

static void tally_division(Tally *tally, Meet *meet)
{
    const Division *division = &tally->division;
    if (!tally->job->options.unique) {
        tally->count += division->weight * meet_count(meet, division->subproblem, division->lower);
    } else if (division->weight == SYMMETRY_KINDS) {
        /* The plan holds no other image of these, so each is a class. */
        tally->count += meet_count(meet, division->subproblem, division->lower);
    } else {
        meet_visit(meet, division->subproblem, division->lower, tally_class, tally);
    }
}

static void meet_share(void *context)
{
    Job *job = context;
    const size_t allowance = MEMORY_FOR_ALL_THREADS / job->options.threads;
    g_autoptr(Meet) meet = meet_create((MeetOptions){
        .kernel = kernel_choose(job->options.vectors),
        .memory = MIN(allowance, meet_ample_memory(job->given)),
        .traced = job->options.unique,
        /* Transposing would move solutions from one shard's count to another's. */
        .transposes =
            !job->options.unique && job->options.shards == 1 && transpose_suits(job->given),
        .progress = job->progress,
    });
    Tally tally = {.job = job};
    for (PlanCursor cursor = {0}; plan_next(job->plan, &cursor, &tally.division);) {
        tally_division(&tally, meet);
    }
    job->count += tally.count;
}

static uint64_t count_by_meeting(const Board *given, CountOptions options, Progress *progress)
{
    g_autoptr(Plan) plan = plan_create(given, options.shard, options.shards, progress);
    options.threads = MIN(options.threads, MEETING_THREADS_MOST);
    Job job = {.given = given, .options = options, .progress = progress, .plan = plan};
    workers_run(options.threads, meet_share, &job);
    return job.count;
}

bool count_queens(const Board *given, CountOptions options, Progress *progress, uint64_t *count)
{
    if (!plan_suits(given, options.rule)) {
        *count = count_by_enumerating(given, options, progress);
    } else if (options.unique && options.shards == 1 && given->pieces->len == 0 &&
               given->size.width > 1) {
        /* The classes follow from the whole count, with no need to look at each solution. */
        options.unique = false;
        *count =
            classes_count(given->size.width, count_by_meeting(given, options, progress), progress);
    } else {
        *count = count_by_meeting(given, options, progress);
    }
    return !progress_cancelled(progress);
}
