#include "engine/count/count.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "walk.h"

#include <inttypes.h>

bool count_check_limit(const Board *given, Rule rule, GError **error)
{
    const int64_t left = (int64_t)rule_target(rule, given->size) - given->queens->len;
    return left <= LIMIT_QUEENS_TO_COUNT ||
           error_set(error,
                     "%" PRId64 " queens are left to place, and the limit for counting is %d", left,
                     LIMIT_QUEENS_TO_COUNT);
}

typedef struct {
    const Board *given;
    CountOptions options;
    uint64_t seen;
    uint64_t count;
} Tally;

static bool represents_class(const Board *given, const Board *solution)
{
    g_autoptr(Squares) own = squares_copy(solution->queens);
    squares_make_set(own);
    for (Symmetry symmetry = 1; symmetry < SYMMETRY_KINDS; symmetry++) {
        g_autoptr(Squares) image = symmetry_apply_all(symmetry, own, given->size);
        squares_make_set(image);
        bool completes = true;
        for (guint i = 0; i < given->queens->len; i++) {
            completes &= squares_set_contains(image, squares_at(given->queens, i));
        }
        if (completes && memcmp(image->data, own->data, own->len * sizeof(Square)) < 0) {
            return false;
        }
    }
    return true;
}

static bool tally_solution(const Board *solution, void *context)
{
    Tally *tally = context;
    tally->count += tally->seen++ % tally->options.shards == tally->options.shard &&
                    (!tally->options.unique || represents_class(tally->given, solution));
    return true;
}

bool count_completions(const Board *given, CountOptions options, Progress *progress,
                       uint64_t *count)
{
    Tally tally = {.given = given, .options = options};
    const bool finished = walk_completions(given, options.rule, tally_solution, &tally, progress);
    *count = tally.count;
    return finished;
}
