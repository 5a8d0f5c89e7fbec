/* A search from the top may wander for ever on a large board before it meets a solution. So this
 * starts from one solution, the anchor, and works outwards in rings: each lifts a few more of the
 * anchor's queens, and visits the completions that the ring before did not have. */
#include "rings.h"

#include "../classes.h"
#include "enumerate.h"

enum { LIFTED_AT_FIRST = 16, LIFTED_PER_RING = 4 };

typedef struct {
    const Board *given;
    bool unique;
    SolutionVisitor visit;
    void *context;
    bool stopped;
    guint kept;           /* the queens that this ring leaves in place */
    Squares *just_lifted; /* those that the ring before kept too, or NULL in the first */
} Rings;

static bool is_in_earlier_ring(const Rings *rings, const Board *solution)
{
    if (rings->just_lifted == NULL) {
        return false;
    }
    guint back_in_place = 0;
    for (guint i = rings->kept; i < solution->pieces->len; i++) {
        back_in_place += squares_set_contains(rings->just_lifted, squares_at(solution->pieces, i));
    }
    return back_in_place == rings->just_lifted->len;
}

static bool pass_on(const Board *solution, void *context)
{
    Rings *rings = context;
    if (!is_in_earlier_ring(rings, solution) &&
        (!rings->unique || solution_represents_class(rings->given, solution))) {
        rings->stopped = !rings->visit(solution, rings->context);
    }
    return !rings->stopped;
}

/* Leaves the given queens first and the others by rank. The last are lifted first, and matter least
 * to the order of boards, so if the anchor is the first of its class, so are its neighbours. */
static void arrange_anchor(Board *anchor, const Board *given)
{
    const Symmetry leading = class_leading_symmetry(given, anchor);
    g_autoptr(Squares) images = symmetry_apply_all(leading, anchor->pieces, anchor->size);
    g_autoptr(Squares) others = squares_without(images, given->pieces);
    squares_make_set(others);
    g_array_set_size(anchor->pieces, given->pieces->len);
    g_array_append_vals(anchor->pieces, others->data, others->len);
}

bool rings_visit(const Board *given, const Rule *rule, Board *anchor, bool unique,
                 SolutionVisitor visit, void *context, Progress *progress)
{
    arrange_anchor(anchor, given);
    Rings rings = {given, unique, visit, context, .stopped = false};
    g_autoptr(Squares) lifted = squares_new();
    for (guint step = LIFTED_AT_FIRST;; step = LIFTED_PER_RING) {
        step = MIN(step, anchor->pieces->len - given->pieces->len);
        rings.kept = anchor->pieces->len - step;
        g_array_set_size(lifted, 0);
        g_array_append_vals(lifted, squares_data(anchor->pieces) + rings.kept, step);
        g_array_set_size(anchor->pieces, rings.kept);
        if (!enumerate_completions(anchor, rule, SHARE_ALL, pass_on, &rings, progress)) {
            return false;
        }
        if (rings.stopped || rings.kept == given->pieces->len) {
            return true;
        }
        rings.just_lifted = lifted;
    }
}
