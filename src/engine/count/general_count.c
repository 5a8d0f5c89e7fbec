/* Backtracking counts what it finds, and races a sweep, whose diagram counts without listing. */
#include "general_count.h"

#include "../solve/classes.h"
#include "../solve/general/race.h"

enum {
    /* Every shard must choose the same method, so they try one sweep, before any backtracking. */
    WIDTH_FOR_SHARDS = 1 << 16,
    GLANCE = 1 << 18, /* in steps */
    MOST_THREADS = 256,
};

/* What one thread has found. */
typedef struct {
    const Graph *graph;
    const Board *given;
    const Progress *progress;
    Board *board; /* the last placement, if classes are counted */
    Counts *counts;
} Tally;

static bool tally_class(const Bits *placement, void *context)
{
    const Tally *tally = context;
    Squares *pieces = g_array_set_size(tally->board->pieces, 0);
    placement_extend(tally->graph, placement, pieces);
    if (solution_represents_class(tally->given, tally->board)) {
        mpz_add_ui(counts_at(tally->counts, pieces->len), counts_at(tally->counts, pieces->len), 1);
    }
    return !progress_cancelled(tally->progress);
}

static bool tally_leaf(const Leaf *leaf, void *context)
{
    const Tally *tally = context;
    if (tally->board != NULL) {
        return leaf_expand(tally->graph, leaf, tally_class, context);
    }
    const uint32_t spare = leaf->most > 0 ? bits_count(leaf->spare, tally->graph->words) : 0;
    for (uint32_t added = leaf->least; added <= leaf->most; added++) {
        mpz_ptr count = counts_at(tally->counts, leaf->count + added);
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

static void add_counts(Counts *sum, const Counts *counts)
{
    for (uint32_t pieces = sum->least; pieces <= sum->most; pieces++) {
        mpz_add(counts_at(sum, pieces), counts_at(sum, pieces), counts_at(counts, pieces));
    }
}

/* Adds to the counts only if backtracking came to the end. */
static bool count_by_backtracking(Race *race, const Board *given, CountOptions options,
                                  Counts *counts)
{
    const uint32_t threads = MIN(options.threads, MOST_THREADS);
    g_autofree Tally *tallies = g_new(Tally, threads);
    g_autofree TreeSearch *searches = g_new(TreeSearch, threads);
    for (uint32_t i = 0; i < threads; i++) {
        tallies[i] = (Tally){race->problem->graph, given, race->progress,
                             options.unique ? board_create_like(given) : NULL,
                             counts_create(counts->least, counts->most)};
        searches[i] =
            (TreeSearch){tally_leaf, &tallies[i], .share = {options.shard, options.shards, NULL}};
    }
    const bool ended = race_run(race, searches, threads);
    for (uint32_t i = 0; i < threads; i++) {
        if (ended) {
            add_counts(counts, tallies[i].counts);
        }
        board_destroy(tallies[i].board);
        counts_destroy(tallies[i].counts);
    }
    return ended;
}

/* Burnside's lemma: the classes number the mean of the placements that each symmetry leaves as they
 * are. False, with the counts untouched, if a sweep gives up. */
static bool count_classes_by_sweeps(const Race *race, Counts *counts)
{
    const Bits symmetries = board_shape_symmetries(race->problem->graph->board);
    g_autoptr(Counts) sum = counts_create(counts->least, counts->most);
    g_autoptr(Counts) fixed = counts_create(counts->least, counts->most);
    FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
        Sweep sweep = {symmetry, .width = SWEEP_WIDEST};
        g_autoptr(Diagram) own =
            symmetry == SYMMETRY_IDENTITY ? NULL : sweep_run(race->problem, &sweep, race->progress);
        const Diagram *diagram = symmetry == SYMMETRY_IDENTITY ? race->diagram : own;
        if (diagram == NULL ||
            !diagram_count(diagram, fixed->least, fixed->most, fixed->values, race->progress)) {
            return false;
        }
        add_counts(sum, fixed);
    }
    for (uint32_t pieces = counts->least; pieces <= counts->most; pieces++) {
        mpz_divexact_ui(counts_at(counts, pieces), counts_at(sum, pieces), word_count(symmetries));
    }
    return true;
}

static bool count_by_diagram(const Race *race, const Board *given, bool unique, Counts *counts)
{
    if (!unique) {
        return diagram_count(race->diagram, counts->least, counts->most, counts->values,
                             race->progress);
    }
    if (given->pieces->len == 0 && count_classes_by_sweeps(race, counts)) {
        return true;
    }
    g_autoptr(Board) board = board_create_like(given);
    Tally tally = {race->problem->graph, given, race->progress, board, counts};
    return diagram_visit(race->diagram, counts->least, counts->most, NULL, tally_class, &tally,
                         race->progress);
}

/* Whether a cover has so few pieces that a quick local search finds none with fewer. */
static bool are_covers_rare(const Problem *problem)
{
    if (!problem->rule->covers || problem->least != problem->most || problem->most == 0) {
        return false;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    g_autoptr(LocalSearch) local = local_search_create(problem, random, false);
    return !local_search_run(local, problem->most - 1, GLANCE);
}

bool general_count(const Board *given, CountOptions options, Progress *progress, Counts *counts)
{
    g_autoptr(Graph) graph = graph_create(given);
    if (graph == NULL) {
        return false;
    }
    g_autoptr(Problem) problem = problem_create(graph, options.rule, given->pieces);
    problem->least = counts->least;
    problem->most = counts->most;
    /* On a torus every square is in equally many placements. */
    const bool shifts =
        !options.unique && options.shards == 1 && problem->least > 0 && problem_can_shift(problem);
    if (shifts) {
        problem_give(problem, problem_centre(problem));
    }
    g_auto(Race) race = race_new(problem, progress);
    race.by_symmetry = options.unique || are_covers_rare(problem);
    if (options.shards > 1) {
        race_sweep(&race, WIDTH_FOR_SHARDS);
        race.next_sweep = RACE_NEVER;
        if (race.sweep.no_memory || (race.diagram != NULL && options.shard > 0)) {
            return !race.sweep.no_memory;
        }
    }
    const bool ended =
        count_by_backtracking(&race, given, options, counts) ||
        (race.diagram != NULL && count_by_diagram(&race, given, options.unique, counts));
    for (uint32_t pieces = counts->least; ended && shifts && pieces <= counts->most; pieces++) {
        mpz_mul_ui(counts_at(counts, pieces), counts_at(counts, pieces), graph->vertices);
        mpz_divexact_ui(counts_at(counts, pieces), counts_at(counts, pieces), pieces);
    }
    return ended && !progress_cancelled(progress);
}
