#include "engine/count/completion_map.h"

#include "engine/solve/enumerate.h"
#include "meet_in_middle.h"
#include "plan.h"

typedef struct {
    Square square;
    uint64_t completions;
} Spot;

struct CompletionMap {
    GHashTable *spots; /* a set of Spot, for the squares that some completion passes through */
};

static void heat_add(CompletionMap *heat, Square square, uint64_t completions)
{
    if (completions == 0) {
        return;
    }
    Spot *spot = g_hash_table_lookup(heat->spots, &square);
    if (spot == NULL) {
        spot = g_new0(Spot, 1);
        spot->square = square;
        g_hash_table_add(heat->spots, spot);
    }
    spot->completions += completions;
}

typedef struct {
    CompletionMap *heat;
    guint given;
} Warming;

static bool warm_by_solution(const Board *solution, void *context)
{
    const Warming *warming = context;
    for (guint i = warming->given; i < solution->pieces->len; i++) {
        heat_add(warming->heat, squares_at(solution->pieces, i), 1);
    }
    return true;
}

static void warm_by_enumerating(CompletionMap *heat, const Board *given, const Rule *rule,
                                Progress *progress)
{
    Warming warming = {heat, given->pieces->len};
    enumerate_completions(given, rule, SHARE_ALL, warm_by_solution, &warming, progress);
}

/* The heat of the completions that a plan holds, which are only some of the board's. */
typedef struct {
    Division division;
    int32_t size;
    uint64_t by_file_and_rank[SUBPROBLEM_WIDEST][SUBPROBLEM_WIDEST];
} PlanHeat;

static void warm_by_placement(const Placement *completion, void *context)
{
    PlanHeat *partial = context;
    const uint64_t weight = partial->division.weight;
    for (int32_t file = 0; file < partial->size; file++) {
        partial->by_file_and_rank[file][completion->ranks[file]] += weight;
    }
}

/* The weight of a completion belongs in equal parts to its images. */
static uint64_t mean_over_images(const PlanHeat *partial, uint32_t symmetries, Square square)
{
    uint64_t sum = 0;
    for (uint32_t left = symmetries; left != 0; left &= left - 1) {
        const Square image = symmetry_apply(set_first(left), square, square_size(partial->size));
        sum += partial->by_file_and_rank[image.file][image.rank];
    }
    return sum / set_size(symmetries);
}

static void warm_by_meeting(CompletionMap *heat, const Board *given, Progress *progress)
{
    g_autoptr(Plan) plan = plan_create(given, 0, 1, progress);
    g_autoptr(Meet) meet = meet_create((MeetOptions){
        .kernel = kernel_choose(VECTORS_AVX512),
        .memory = meet_ample_memory(given),
        .traced = true,
        .progress = progress,
    });
    g_autofree PlanHeat *partial = g_new0(PlanHeat, 1);
    partial->size = assume_square(given->size);
    for (PlanCursor cursor = {0}; plan_next(plan, &cursor, &partial->division);) {
        meet_visit(meet, partial->division.subproblem, partial->division.lower, warm_by_placement,
                   partial);
    }
    for (int32_t i = 0; i < assume_square(given->size) * assume_square(given->size); i++) {
        const Square square = {i % assume_square(given->size), i / assume_square(given->size)};
        heat_add(heat, square, mean_over_images(partial, plan_symmetries(plan), square));
    }
    for (guint i = 0; i < given->pieces->len; i++) {
        g_hash_table_remove(heat->spots, &squares_data(given->pieces)[i]);
    }
}

CompletionMap *completion_map_create(const Board *given, const Rule *rule, Progress *progress)
{
    g_autoptr(CompletionMap) heat = g_new0(CompletionMap, 1);
    heat->spots = g_hash_table_new_full(square_hash, square_key_equal, g_free, NULL);
    if (plan_suits(given, rule)) {
        warm_by_meeting(heat, given, progress);
    } else {
        warm_by_enumerating(heat, given, rule, progress);
    }
    return progress_cancelled(progress) ? NULL : g_steal_pointer(&heat);
}

void completion_map_destroy(CompletionMap *heat)
{
    if (heat != NULL) {
        g_hash_table_unref(heat->spots);
        g_free(heat);
    }
}

uint64_t completion_map_at(const CompletionMap *heat, Square square)
{
    const Spot *spot = g_hash_table_lookup(heat->spots, &square);
    return spot == NULL ? 0 : spot->completions;
}

void completion_map_range(const CompletionMap *heat, uint64_t *least, uint64_t *greatest)
{
    *least = g_hash_table_size(heat->spots) == 0 ? 0 : UINT64_MAX;
    *greatest = 0;
    GHashTableIter spots;
    g_hash_table_iter_init(&spots, heat->spots);
    for (gpointer key; g_hash_table_iter_next(&spots, &key, NULL);) {
        const Spot *spot = key;
        *least = MIN(*least, spot->completions);
        *greatest = MAX(*greatest, spot->completions);
    }
}
