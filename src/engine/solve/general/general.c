/* Each function here sets up a Problem and lets the Scheduler run the methods on it. An optimum is
 * found by asking for a placement that beats the best so far, until there is none. */
#include "general.h"

#include "../bounds.h"
#include "packing.h"
#include "scheduler.h"

enum {
    /* Most searches end within this many steps on one thread, and so always find the same
     * placement. */
    STEPS_ON_ONE_THREAD = 1 << 28,
    QUICK_TRY_STEPS = 1 << 16,
    /* The first local search ends when it has not improved for this many steps for each square. */
    PATIENCE_PER_SQUARE = 64,
    FIRST_WIDTH_TO_LIST = 1 << 14, /* of the sweep that is tried before any solution is listed */
};

bool general_can_search(const Board *board)
{
    return bit_graph_fits(board);
}

/* A search for one placement, which may be run again with other numbers of pieces. */
typedef struct {
    Problem *problem;
    Scheduler scheduler;
    SolveOptions options;
    GRand *random;
    Bits *found;
    atomic_bool has_found;
} Finder;

static Finder finder_new(const BitGraph *graph, const Squares *given, SolveOptions options,
                         Progress *progress)
{
    Problem *problem = problem_create(graph, options.rule, given);
    return (Finder){
        .problem = problem,
        .scheduler = scheduler_new(problem, progress),
        .options = options,
        .random = g_rand_new_with_seed(options.seeded ? options.seed : 0),
        .found = g_new0(Bits, graph->words),
    };
}

/* For a problem whose numbers have been set. */
static void finder_start(Finder *finder)
{
    if (!finder->options.seeded && problem_can_shift(finder->problem)) {
        problem_give(finder->problem, problem_centre(finder->problem));
    }
    finder->scheduler.by_symmetry = !finder->options.seeded;
    finder->scheduler.local =
        local_search_create(finder->problem, finder->random, finder->options.seeded);
}

static void finder_clear(Finder *finder)
{
    scheduler_clear(&finder->scheduler);
    problem_destroy(finder->problem);
    g_rand_free(finder->random);
    g_free(finder->found);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finder, finder_clear)

static bool keep_placement(const Bits *placement, void *context)
{
    Finder *finder = context;
    if (!atomic_exchange(&finder->has_found, true)) {
        bits_copy(finder->found, placement, finder->problem->graph->words);
    }
    return false;
}

static bool keep_leaf(const Leaf *leaf, void *context)
{
    const Finder *finder = context;
    return leaf_expand(finder->problem->graph, leaf, keep_placement, context);
}

/* Keeps the local search's best placement if it has the right number of pieces, or if the rule lets
 * pieces be lifted or added until it has. */
static void take_local_best(Finder *finder)
{
    const Problem *problem = finder->problem;
    const uint32_t words = problem->graph->words;
    const Bits *best = local_search_best(finder->scheduler.local);
    if (best == NULL) {
        return;
    }
    g_autofree Bits *placement = g_memdup2(best, words * sizeof(Bits));
    uint32_t count = bits_count(placement, words);
    FOR_EACH_MEMBER (vertex, problem->allowed, words) {
        if (!bits_have(placement, vertex)) {
            if (count < problem->least && problem->rule->threats_allowed == THREATS_UNLIMITED) {
                bits_add(placement, vertex);
                count++;
            }
        } else if (count > problem->most && !problem->rule->covers) {
            bits_remove(placement, vertex);
            count--;
        }
    }
    if (count >= problem->least && count <= problem->most) {
        keep_placement(placement, finder);
    }
}

/* True if backtracking came to the end. */
static bool run_methods(Finder *finder, uint32_t threads, int64_t most_steps)
{
    const bool restarts = packing_restarts(finder->problem);
    g_autofree TreeSearch *searches = g_new(TreeSearch, threads);
    g_autoptr(GPtrArray) randoms = g_ptr_array_new_with_free_func((GDestroyNotify)g_rand_free);
    for (uint32_t i = 0; i < threads; i++) {
        searches[i] = (TreeSearch){keep_leaf, finder, .share = SHARE_ALL, .any = true};
        if (restarts || finder->options.seeded) {
            searches[i].random = g_rand_new_with_seed(g_rand_int(finder->random));
            g_ptr_array_add(randoms, searches[i].random);
        }
    }
    finder->scheduler.most_steps = most_steps;
    const bool ended = scheduler_run(&finder->scheduler, searches, threads);
    if (finder->scheduler.local != NULL) {
        take_local_best(finder);
    }
    return ended;
}

/* Seeks a placement with the problem's numbers, for that many more steps. */
static Outcome find_placement(Finder *finder, int64_t steps)
{
    const Problem *problem = finder->problem;
    Scheduler *scheduler = &finder->scheduler;
    const int64_t end = scheduler->steps + MIN(steps, STEP_LIMIT_UNLIMITED - scheduler->steps);
    const uint32_t threads = finder->options.seeded ? 1 : MAX(finder->options.threads, 1);
    scheduler->goal = problem->rule->covers ? problem->most : problem->least;
    finder->has_found = false;
    bool ended = false;
    /* One thread starts, and the others join it only if the search turns out to be long. */
    for (uint32_t used = 1;; used = threads) {
        ended = run_methods(
            finder, used, used < threads ? MIN(end, scheduler->steps + STEPS_ON_ONE_THREAD) : end);
        if (ended || finder->has_found || scheduler->bdd != NULL || scheduler->steps > end) {
            break;
        }
        /* The local search may have passed the goal with a placement that cannot be made to fit. */
        if (scheduler->local != NULL && local_search_run(scheduler->local, scheduler->goal, 0)) {
            g_clear_pointer(&scheduler->local, local_search_destroy);
        } else if (used == threads) {
            break;
        }
    }
    if (!ended && !finder->has_found && scheduler->bdd != NULL) {
        ended = bdd_visit(scheduler->bdd, problem->least, problem->most,
                          finder->options.seeded ? finder->random : NULL, keep_placement, finder,
                          scheduler->progress);
    }
    if (finder->has_found) {
        return OUTCOME_FOUND;
    }
    return ended ? OUTCOME_IMPOSSIBLE : OUTCOME_GAVE_UP;
}

static Board *board_of_placement(const BitGraph *graph, const Board *given, const Bits *placement)
{
    Board *board = board_copy(given);
    placement_extend(graph, placement, board->pieces);
    return board;
}

Outcome general_solve(const Board *given, uint32_t pieces, SolveOptions options, int64_t most_steps,
                      Progress *progress, Board **solution)
{
    g_autoptr(BitGraph) graph = bit_graph_create(given);
    if (graph == NULL) {
        return OUTCOME_GAVE_UP;
    }
    g_auto(Finder) finder = finder_new(graph, given->pieces, options, progress);
    if (pieces > finder.problem->most) {
        return OUTCOME_IMPOSSIBLE;
    }
    finder.problem->least = finder.problem->most = pieces;
    finder_start(&finder);
    const Outcome outcome = find_placement(&finder, most_steps);
    if (outcome == OUTCOME_FOUND) {
        *solution = board_of_placement(graph, given, finder.found);
    }
    return outcome;
}

/* Lets the local search run for as long as it improves quickly, up to the bound. */
static void improve_locally(Finder *finder, uint32_t bound)
{
    const BitGraph *graph = finder->problem->graph;
    LocalSearch *local = finder->scheduler.local;
    const bool covers = finder->problem->rule->covers;
    const int64_t patience = QUICK_TRY_STEPS + (int64_t)PATIENCE_PER_SQUARE * graph->vertices;
    uint32_t goal = covers ? graph->vertices : 0;
    while (!progress_cancelled(finder->scheduler.progress)) {
        if (local_search_run(local, goal, patience)) {
            const uint32_t pieces = bits_count(local_search_best(local), graph->words);
            if (pieces == bound) {
                return;
            }
            goal = covers ? pieces - 1 : pieces + 1;
        } else if (local_search_best(local) != NULL) {
            return;
        }
    }
}

/* Leaves the best placement in `found`. `known` is one to beat, or NULL. */
static RuleTarget optimize(Finder *finder, const Board *known)
{
    Problem *problem = finder->problem;
    const BitGraph *graph = problem->graph;
    const bool covers = problem->rule->covers;
    const uint32_t bound =
        covers ? 1 : MIN(packing_bound(problem), bounds_most_pieces(graph->board, problem->rule));
    improve_locally(finder, bound);
    take_local_best(finder);
    const uint32_t local = bits_count(finder->found, graph->words);
    const bool known_is_better =
        known != NULL && (covers ? known->pieces->len < local : known->pieces->len >= local);
    if (known_is_better || (known != NULL && !finder->has_found)) {
        g_autoptr(Problem) given = problem_create(graph, problem->rule, known->pieces);
        bits_copy(finder->found, given->given, graph->words);
        finder->has_found = true;
    }
    if (!finder->has_found) {
        return (RuleTarget){CERTAINTY_UNKNOWN, 0};
    }
    /* The bound is often the optimum, and with no room to spare the search is at its quickest. */
    if (!covers && bits_count(finder->found, graph->words) < bound) {
        problem->least = bound;
        find_placement(finder, QUICK_TRY_STEPS + (int64_t)graph->vertices * graph->vertices);
    }
    for (;;) {
        const uint32_t best = bits_count(finder->found, graph->words);
        progress_report_best(finder->scheduler.progress, best);
        if (covers) {
            problem->most = best - 1;
        } else {
            problem->least = best + 1;
        }
        const Outcome outcome =
            best == bound ? OUTCOME_IMPOSSIBLE : find_placement(finder, STEP_LIMIT_UNLIMITED);
        if (outcome != OUTCOME_FOUND) {
            const bool is_proved = outcome == OUTCOME_IMPOSSIBLE;
            return (RuleTarget){is_proved ? CERTAINTY_FULL : CERTAINTY_BEST_FOUND, best};
        }
    }
}

RuleTarget general_optimum(const Board *board, const Rule *rule, uint32_t threads,
                           Progress *progress, Board **best)
{
    g_autoptr(BitGraph) graph = bit_graph_create(board);
    if (graph == NULL) {
        return *best != NULL ? (RuleTarget){CERTAINTY_BEST_FOUND, (*best)->pieces->len}
                             : (RuleTarget){CERTAINTY_UNKNOWN, 0};
    }
    const SolveOptions options = {.rule = rule, .threads = threads};
    g_auto(Finder) finder = finder_new(graph, NULL, options, progress);
    RuleTarget target = {CERTAINTY_FULL, 0};
    if (finder.problem->most > 0) {
        finder.problem->least = 1;
        finder_start(&finder);
        target = optimize(&finder, *best);
    }
    if (target.certainty != CERTAINTY_UNKNOWN) {
        board_destroy(*best);
        *best = board_of_placement(graph, graph->board, finder.found);
    }
    return target;
}

typedef struct {
    Scheduler *scheduler;
    Board *board;
    guint given;
    SolutionVisitor visit;
    void *context;
    bool stopped;
} Lister;

static bool list_placement(const Bits *placement, void *context)
{
    Lister *lister = context;
    g_array_set_size(lister->board->pieces, lister->given);
    placement_extend(lister->scheduler->problem->graph, placement, lister->board->pieces);
    lister->stopped = !lister->visit(lister->board, lister->context);
    return !lister->stopped && !progress_cancelled(lister->scheduler->progress);
}

static bool list_leaf(const Leaf *leaf, void *context)
{
    const Lister *lister = context;
    /* Once backtracking has shown a placement it must finish, as a diagram would show it again. */
    lister->scheduler->next_sweep = STEP_LIMIT_UNLIMITED;
    return leaf_expand(lister->scheduler->problem->graph, leaf, list_placement, context);
}

bool general_enumerate(const Board *given, const Rule *rule, uint32_t pieces, SolutionVisitor visit,
                       void *context, Progress *progress)
{
    g_autoptr(BitGraph) graph = bit_graph_create(given);
    if (graph == NULL) {
        return false;
    }
    g_autoptr(Problem) problem = problem_create(graph, rule, given->pieces);
    problem->least = pieces;
    problem->most = MIN(pieces, problem->most);
    g_auto(Scheduler) scheduler = scheduler_new(problem, progress);
    scheduler.by_symmetry = true;
    scheduler_sweep(&scheduler, FIRST_WIDTH_TO_LIST);
    g_autoptr(Board) board = board_copy(given);
    Lister lister = {&scheduler, board, given->pieces->len, visit, context, .stopped = false};
    bool ended =
        scheduler_run(&scheduler, &(TreeSearch){list_leaf, &lister, .share = SHARE_ALL}, 1);
    if (!ended && scheduler.bdd != NULL) {
        ended = bdd_visit(scheduler.bdd, pieces, pieces, NULL, list_placement, &lister, progress);
    }
    return ended || lister.stopped;
}
