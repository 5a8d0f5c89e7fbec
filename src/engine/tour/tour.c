/* Finds and counts tours. To find one, it first tries the short proofs that there is none, and then
 * merges a cycle cover into one part. If a few rounds of merging fail, it counts the tours, which
 * may prove that there is none, before it merges for much longer. */
#include "engine/big_number.h"
#include "frontier.h"
#include "listing.h"
#include "merge.h"
#include "proof.h"

#include <inttypes.h>

/* Rounds of merging are limited by the squares that they visit in all, and never by the clock. */
enum {
    FIRST_MERGING_SQUARES = 200000,
    LAST_MERGING_SQUARES = 400000000,
    LEAST_ROUNDS = 100,
};

/* The memory that the frontier method may use for the states at one square. */
static const size_t PROVING_BYTES = (size_t)64 << 20;
static const size_t COUNTING_BYTES = (size_t)1 << 31;

/* The given start, or else a free end of the path, or else the first square of the circuit. */
static uint32_t choose_first(const TourProblem *problem, const CycleCover *cover)
{
    const MoveGraph *graph = cover->graph;
    if (square_exists(problem->start)) {
        return move_graph_index(graph, problem->start);
    }
    for (uint32_t index = 0; index < graph->area; index++) {
        if (cover->lacking[index] > 0) {
            return index;
        }
    }
    return move_graph_index(graph, regions_get(cover->regions, 1).first);
}

/* Follows a cover that is in one part. */
static Squares *trace_tour(const TourProblem *problem, const CycleCover *cover)
{
    const MoveGraph *graph = cover->graph;
    Squares *tour = g_array_set_size(squares_new(), graph->open);
    uint32_t at = choose_first(problem, cover);
    MoveSet onward = cover->chosen[at];
    for (uint32_t i = 0; i < graph->open; i++) {
        squares_data(tour)[i] = move_graph_square(graph, at);
        if (onward != 0) {
            const uint32_t move = move_set_pop(&onward);
            at = move_graph_land(graph, at, move);
            onward = cover->chosen[at] & (MoveSet) ~(1 << move_graph_reverse(graph, move));
        }
    }
    g_assert(tour_judge(problem, tour).standing == TOUR_COMPLETE);
    return tour;
}

static bool sweep_finds_none(const TourProblem *problem, Progress *progress)
{
    mpz_t count;
    mpz_init(count);
    const bool none =
        tour_count_by_frontier(problem, PROVING_BYTES, progress, count) && mpz_sgn(count) == 0;
    mpz_clear(count);
    return none;
}

Outcome tour_find(const TourProblem *problem, Progress *progress, Squares **tour, TourProof *proof)
{
    g_autoptr(MoveGraph) graph = move_graph_create(problem->size, problem->leaper, problem->walls);
    g_autoptr(Regions) regions = regions_create(graph, progress);
    if (regions == NULL) {
        return OUTCOME_GAVE_UP;
    }
    if (tour_disprove(problem, graph, regions, proof)) {
        return OUTCOME_IMPOSSIBLE;
    }
    progress_expect(progress, 0);
    g_autoptr(CycleCover) cover = cycle_cover_create(problem, graph, regions);
    if (!cycle_cover_complete(cover, progress)) {
        *proof = (TourProof){.kind = TOUR_PROOF_MATCHING};
        return progress_cancelled(progress) ? OUTCOME_GAVE_UP : OUTCOME_IMPOSSIBLE;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    if (!merge_cycles(cover, LEAST_ROUNDS + FIRST_MERGING_SQUARES / graph->area, random,
                      progress)) {
        if (sweep_finds_none(problem, progress)) {
            *proof = (TourProof){.kind = TOUR_PROOF_SEARCH};
            return OUTCOME_IMPOSSIBLE;
        }
        progress_expect(progress, 0);
        if (!merge_cycles(cover, LEAST_ROUNDS + LAST_MERGING_SQUARES / graph->area, random,
                          progress)) {
            return OUTCOME_GAVE_UP;
        }
    }
    *tour = trace_tour(problem, cover);
    return OUTCOME_FOUND;
}

char *tour_count(const TourProblem *problem, Progress *progress)
{
    g_autoptr(MoveGraph) graph = move_graph_create(problem->size, problem->leaper, problem->walls);
    g_autoptr(Regions) regions = regions_create(graph, progress);
    TourProof proof;
    if (regions == NULL) {
        return NULL;
    }
    if (tour_disprove(problem, graph, regions, &proof)) {
        return g_strdup("0");
    }
    if (!problem->closed && (graph->area <= LISTING_MOST_SQUARES || graph->open == 1)) {
        const uint64_t listed =
            graph->open == 1 ? 1 : tour_count_by_listing(problem, graph, progress);
        return progress_cancelled(progress) ? NULL : g_strdup_printf("%" PRIu64, listed);
    }
    mpz_t count;
    mpz_init(count);
    char *text = NULL;
    if (tour_count_by_frontier(problem, COUNTING_BYTES, progress, count)) {
        if (!problem->closed && !square_exists(problem->start) && !square_exists(problem->goal)) {
            mpz_mul_ui(count, count, 2); /* for the two directions */
        }
        text = big_number_digits(count);
    }
    mpz_clear(count);
    return text;
}
