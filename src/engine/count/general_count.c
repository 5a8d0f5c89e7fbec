/* Two methods take turns, and the first to finish gives the count. Backtracking counts what it
 * finds. A sweep builds a decision diagram, whose paths can be counted without listing them. */
#include "general_count.h"

#include "../solve/classes.h"
#include "../solve/general/scheduler.h"

enum {
    /* Every shard must choose the same method, so they try one sweep, before any backtracking. */
    WIDTH_FOR_SHARDS = 1 << 16,
    LOCAL_SEARCH_STEPS = 1 << 18,
    MOST_THREADS = 256,
};

/* What one thread has found. */
typedef struct {
    const BitGraph *graph;
    const Board *given;
    const Progress *progress;
    Board *board; /* the last placement, if classes are counted */
    Histogram *counts;
} Tally;

static bool tally_class(const Bits *placement, void *context)
{
    const Tally *tally = context;
    Squares *pieces = g_array_set_size(tally->board->pieces, 0);
    placement_extend(tally->graph, placement, pieces);
    if (solution_represents_class(tally->given, tally->board)) {
        mpz_add_ui(histogram_at(tally->counts, pieces->len),
                   histogram_at(tally->counts, pieces->len), 1);
    }
    return !progress_cancelled(tally->progress);
}

/* A leaf stands for every way to add its numbers of pieces on its spare squares. */
static bool tally_leaf(const Leaf *leaf, void *context)
{
    const Tally *tally = context;
    if (tally->board != NULL) {
        return leaf_expand(tally->graph, leaf, tally_class, context);
    }
    const uint32_t spare = leaf->most > 0 ? bits_count(leaf->spare, tally->graph->words) : 0;
    for (uint32_t added = leaf->least; added <= leaf->most; added++) {
        mpz_ptr count = histogram_at(tally->counts, leaf->count + added);
        if (added <= 1) {
            mpz_add_ui(count, count, added == 0 ? 1 : spare);
        } else {
            mpz_t ways;
            mpz_init(ways);
            mpz_bin_uiui(ways, spare, added);
            mpz_add(count, count, ways);
            mpz_clear(ways);
        }
    }
    return true;
}

/* Adds to the counts only if backtracking came to the end. */
static bool count_by_backtracking(Scheduler *scheduler, const Board *given, CountOptions options,
                                  Histogram *counts)
{
    const uint32_t threads = MIN(options.threads, MOST_THREADS);
    g_autofree Tally *tallies = g_new(Tally, threads);
    g_autofree TreeSearch *searches = g_new(TreeSearch, threads);
    for (uint32_t i = 0; i < threads; i++) {
        tallies[i] = (Tally){scheduler->problem->graph, given, scheduler->progress,
                             options.unique ? board_create_like(given) : NULL,
                             histogram_create(counts->least, counts->most)};
        searches[i] =
            (TreeSearch){tally_leaf, &tallies[i], .share = {options.shard, options.shards, NULL}};
    }
    const bool ended = scheduler_run(scheduler, searches, threads);
    for (uint32_t i = 0; i < threads; i++) {
        if (ended) {
            histogram_add(counts, tallies[i].counts);
        }
        board_destroy(tallies[i].board);
        histogram_destroy(tallies[i].counts);
    }
    return ended;
}

/* Burnside's lemma: the classes number the mean of the placements that each symmetry leaves as they
 * are. False, with the counts untouched, if a sweep gives up. */
static bool count_classes_by_sweeps(const Scheduler *scheduler, Histogram *counts)
{
    const Bits symmetries = board_shape_symmetries(scheduler->problem->graph->board);
    g_autoptr(Histogram) sum = histogram_create(counts->least, counts->most);
    g_autoptr(Histogram) fixed = histogram_create(counts->least, counts->most);
    FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
        Sweep sweep = {symmetry, .width = SWEEP_WIDEST};
        g_autoptr(Bdd) own = symmetry == SYMMETRY_IDENTITY
                                 ? NULL
                                 : sweep_run(scheduler->problem, &sweep, scheduler->progress);
        const Bdd *bdd = symmetry == SYMMETRY_IDENTITY ? scheduler->bdd : own;
        if (bdd == NULL ||
            !bdd_count(bdd, fixed->least, fixed->most, fixed->values, scheduler->progress)) {
            return false;
        }
        histogram_add(sum, fixed);
    }
    for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
        mpz_divexact_ui(histogram_at(counts, pieces), histogram_at(sum, pieces),
                        word_count(symmetries));
    }
    return true;
}

static bool count_by_bdd(const Scheduler *scheduler, const Board *given, bool unique,
                         Histogram *counts)
{
    if (!unique) {
        return bdd_count(scheduler->bdd, counts->least, counts->most, counts->values,
                         scheduler->progress);
    }
    if (given->pieces->len == 0 && count_classes_by_sweeps(scheduler, counts)) {
        return true;
    }
    g_autoptr(Board) board = board_create_like(given);
    Tally tally = {scheduler->problem->graph, given, scheduler->progress, board, counts};
    return bdd_visit(scheduler->bdd, counts->least, counts->most, NULL, tally_class, &tally,
                     scheduler->progress);
}

/* Whether a cover has so few pieces that a quick local search finds none with fewer. */
static bool are_covers_rare(const Problem *problem)
{
    if (!problem->rule->covers || problem->least != problem->most || problem->most == 0) {
        return false;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    g_autoptr(LocalSearch) local = local_search_create(problem, random, false);
    return !local_search_run(local, problem->most - 1, LOCAL_SEARCH_STEPS);
}

bool general_count(const Board *given, CountOptions options, Progress *progress, Histogram *counts)
{
    g_autoptr(BitGraph) graph = bit_graph_create(given);
    if (graph == NULL) {
        return false;
    }
    g_autoptr(Problem) problem = problem_create(graph, options.rule, given->pieces);
    problem->least = counts->least;
    problem->most = counts->most;
    /* On a torus every square is in equally many placements, so it is enough to count those through
     * one square and scale up. */
    const bool shifts =
        !options.unique && options.shards == 1 && problem->least > 0 && problem_can_shift(problem);
    if (shifts) {
        problem_give(problem, problem_centre(problem));
    }
    g_auto(Scheduler) scheduler = scheduler_new(problem, progress);
    scheduler.by_symmetry = options.unique || are_covers_rare(problem);
    if (options.shards > 1) {
        scheduler_sweep(&scheduler, WIDTH_FOR_SHARDS);
        scheduler.next_sweep = STEP_LIMIT_UNLIMITED;
        if (scheduler.sweep.no_memory) {
            return false;
        }
        if (scheduler.bdd != NULL && options.shard > 0) {
            return true; /* A diagram cannot be shared out, so the first shard counts it all. */
        }
    }
    const bool ended =
        count_by_backtracking(&scheduler, given, options, counts) ||
        (scheduler.bdd != NULL && count_by_bdd(&scheduler, given, options.unique, counts));
    for (uint32_t pieces = counts->least; ended && shifts && pieces <= counts->most; pieces++) {
        mpz_mul_ui(histogram_at(counts, pieces), histogram_at(counts, pieces), graph->vertices);
        mpz_divexact_ui(histogram_at(counts, pieces), histogram_at(counts, pieces), pieces);
    }
    return ended && !progress_cancelled(progress);
}
