#include "enumerate.h"

#include "symmetric_cover.h"

/* Enough units to keep many threads and shards evenly busy, and the deepest to look for them. */
enum { ENOUGH_UNITS = 1000, DEEPEST_CUT = 24 };

typedef struct {
    GPtrArray *mixes; /* of SymmetricCover */
    SolutionVisitor visit;
    void *context;
    StepLimit step_limit;
    Units units;
} Enumeration;

static bool walk_all(Enumeration *all)
{
    bool go_on = true;
    for (guint i = 0; go_on && i < all->mixes->len; i++) {
        go_on = symmetric_cover_walk(all->mixes->pdata[i], all->visit, all->context,
                                     &all->step_limit, &all->units);
    }
    return go_on;
}

/* Finds the shallowest cut that gives enough units, and leaves them ready to be searched. */
static void cut_into_units(Enumeration *all, Share share, Progress *progress)
{
    Units *units = &all->units;
    do {
        *units = (Units){.depth = units->depth + 1, .counting = true};
        walk_all(all);
    } while (units->met < ENOUGH_UNITS && units->cut_short && units->depth < DEEPEST_CUT);
    if (progress != NULL) {
        /* Not progress_expect, which would forget what other threads have done. */
        progress->total = units_owned(share, units->met);
    }
    *units = (Units){.depth = units->depth, .share = share, .progress = progress};
    units_claim(units);
}

bool enumerate_completions(const Board *given, const Rule *rule, Share share, SolutionVisitor visit,
                           void *context, Progress *progress)
{
    if (verdict_judge(given, rule).standing == STANDING_BROKEN) {
        return true;
    }
    g_autoptr(Remainder) remainder = remainder_create(given, rule, progress);
    if (remainder == NULL) {
        return false;
    }
    g_autoptr(GPtrArray) mixes =
        g_ptr_array_new_with_free_func((GDestroyNotify)symmetric_cover_destroy);
    Enumeration all = {mixes, visit, context,
                       .step_limit = {.left = STEP_LIMIT_UNLIMITED, .progress = progress}};
    for (guint i = 0; i < remainder->mixes->len; i++) {
        Groups *groups =
            groups_list(remainder, remainder_mix(remainder, i), UINT32_MAX, &all.step_limit);
        if (groups == NULL) {
            return false;
        }
        g_ptr_array_add(mixes, symmetric_cover_create(remainder, groups));
    }
    cut_into_units(&all, share, progress);
    return walk_all(&all) || !progress_cancelled(progress);
}
