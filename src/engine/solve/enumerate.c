#include "engine/solve/enumerate.h"

#include "cover.h"

enum { ENOUGH_UNITS = 2000, DEEPEST_CUT = 12 };

static bool walk_all(GPtrArray *covers, const Walk *walk)
{
    bool go_on = true;
    for (guint i = 0; go_on && i < covers->len; i++) {
        go_on = cover_walk(covers->pdata[i], walk);
    }
    return go_on;
}

/* Finds the shallowest cut that gives enough units, and leaves them ready to be searched. */
static void cut_into_units(GPtrArray *covers, const Walk *walk, Share share, Progress *progress)
{
    Units *units = walk->units;
    *units = (Units){0};
    while (units->met < ENOUGH_UNITS && units->depth < DEEPEST_CUT) {
        *units = (Units){.depth = units->depth + 1, .counting = true};
        walk_all(covers, walk);
    }
    if (progress != NULL) {
        /* Not progress_expect, which would forget what other threads have done. */
        progress->total = (units->met + share.shards - 1 - share.shard) / share.shards;
    }
    *units = (Units){.depth = units->depth, .share = share, .progress = progress};
    units_claim(units);
}

bool enumerate_completions(const Board *given, Rule rule, Share share, SolutionVisitor visit,
                           void *context, Progress *progress)
{
    if (verdict_judge(given, rule).standing == STANDING_BROKEN) {
        return true;
    }
    g_autoptr(Remainder) remainder = remainder_create(given, rule, progress);
    if (remainder == NULL) {
        return false;
    }
    Effort effort = {EFFORT_UNLIMITED, progress};
    g_autoptr(GPtrArray) covers = g_ptr_array_new_with_free_func((GDestroyNotify)cover_destroy);
    for (guint i = 0; i < remainder->mixes->len; i++) {
        Cover *cover = cover_create(remainder, remainder_mix(remainder, i), UINT32_MAX, &effort);
        if (cover == NULL) {
            return false;
        }
        g_ptr_array_add(covers, cover);
    }
    Units units;
    const Walk walk = {visit, context, &effort, .units = &units};
    cut_into_units(covers, &walk, share, progress);
    return walk_all(covers, &walk) || !progress_cancelled(progress);
}
