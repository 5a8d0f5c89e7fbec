/* Rebuilds each completion that the plan holds, and adds its weight to its queens' squares. */
#include "count_queens.h"

#include "meet_in_middle.h"
#include "plan.h"

/* The completions that a plan holds, which are only some of the board's. */
typedef struct {
    Division division;
    int32_t size;
    uint64_t by_file_and_rank[SUBPROBLEM_WIDEST][SUBPROBLEM_WIDEST];
} PlanCounts;

static void add_placement(const Placement *completion, void *context)
{
    PlanCounts *counts = context;
    const uint64_t weight = counts->division.weight;
    for (int32_t file = 0; file < counts->size; file++) {
        counts->by_file_and_rank[file][completion->ranks[file]] += weight;
    }
}

/* The weight of a completion belongs in equal parts to its images. */
static uint64_t mean_over_images(const PlanCounts *counts, SymmetrySet symmetries, Square square)
{
    uint64_t sum = 0;
    for (SymmetrySet left = symmetries; left != 0; left &= left - 1) {
        const Square image = symmetry_apply(set_first(left), square, square_size(counts->size));
        sum += counts->by_file_and_rank[image.file][image.rank];
    }
    return sum / set_size(symmetries);
}

bool count_queens_by_square(const Board *given, const Rule *rule, SquareCountVisitor visit,
                            void *context, Progress *progress)
{
    if (!plan_suits(given, rule)) {
        return false;
    }
    g_autoptr(Plan) plan = plan_create(given, 0, 1, progress);
    g_autoptr(Meet) meet = meet_create((MeetOptions){
        .kernel = kernel_choose(VECTORS_AVX512),
        .memory = meet_ample_memory(given),
        .traced = true,
        .progress = progress,
    });
    g_autofree PlanCounts *counts = g_new0(PlanCounts, 1);
    counts->size = given->size.width;
    for (PlanCursor cursor = {0}; plan_next(plan, &cursor, &counts->division);) {
        meet_visit(meet, counts->division.subproblem, counts->division.lower, add_placement,
                   counts);
    }
    for (size_t index = 0; index < size_area(given->size); index++) {
        const Square square = square_at_index(index, given->size);
        visit(square, mean_over_images(counts, plan_symmetries(plan), square), context);
    }
    return true;
}
