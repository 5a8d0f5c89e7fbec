/* Symmetry divides the squares into orbits. For each orbit in turn, the search places a piece on
 * one square of it, the pivot, and bans the orbits before. Every placement is then an image of one
 * that is found. What symmetry the pivot leaves is used in the same way. */
#include "backtrack.h"

#include "domination.h"
#include "packing.h"

/* A pivot on an axis leaves a symmetry for the next pivot to use, but each gains less. */
enum { MOST_PIVOTS = 3 };

/* Turns each placement that is found into all its images, for the visitor that was there before. */
typedef struct {
    const BitGraph *graph;
    SymmetrySet symmetries;
    uint32_t pivot;
    Bits *images; /* room for a set for each symmetry */
    LeafVisitor visit;
    void *context;
} ImageVisitor;

static void draw_image(const BitGraph *graph, Symmetry symmetry, const Bits *set, Bits *image)
{
    memset(image, 0, graph->words * sizeof(Bits));
    FOR_EACH_MEMBER (vertex, set, graph->words) {
        bits_add(image, bit_graph_image(graph, symmetry, vertex));
    }
}

static int compare_sets(const BitGraph *graph, const Bits *a, const Bits *b)
{
    for (uint32_t i = 0; i < graph->words; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

/* The search finds every image that holds the pivot. So that each is shown once, only the least of
 * those leads to a visit, which shows all its different images. */
static bool show_images(const Bits *placement, void *context)
{
    const ImageVisitor *visitor = context;
    const BitGraph *graph = visitor->graph;
    const Bits symmetries = visitor->symmetries;
    uint32_t count = 0;
    FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
        Bits *image = visitor->images + (size_t)count * graph->words;
        draw_image(graph, symmetry, placement, image);
        if (bits_have(image, visitor->pivot) && compare_sets(graph, image, placement) < 0) {
            return true;
        }
        bool is_new = true;
        for (const Bits *earlier = visitor->images; earlier < image; earlier += graph->words) {
            is_new = is_new && compare_sets(graph, image, earlier) != 0;
        }
        count += is_new;
    }
    Leaf leaf = {.count = bits_count(placement, graph->words)};
    for (uint32_t i = 0; i < count; i++) {
        leaf.pieces = visitor->images + (size_t)i * graph->words;
        if (!visitor->visit(&leaf, visitor->context)) {
            return false;
        }
    }
    return true;
}

static bool show_leaf_images(const Leaf *leaf, void *context)
{
    const ImageVisitor *visitor = context;
    return leaf_expand(visitor->graph, leaf, show_images, context);
}

static SymmetrySet find_symmetries(const Problem *problem)
{
    const BitGraph *graph = problem->graph;
    const Bits possible = board_shape_symmetries(graph->board);
    g_autofree Bits *image = g_new(Bits, graph->words);
    SymmetrySet symmetries = 0;
    FOR_EACH_MEMBER (symmetry, &possible, 1) {
        draw_image(graph, symmetry, problem->given, image);
        const bool keeps_given = compare_sets(graph, image, problem->given) == 0;
        draw_image(graph, symmetry, problem->allowed, image);
        if (keeps_given && compare_sets(graph, image, problem->allowed) == 0) {
            symmetries |= 1U << symmetry;
        }
    }
    return symmetries;
}

/* The pivots of the orbits that can cover the uncovered square with the fewest candidates, those
 * with the most neighbours first. NULL if every square is covered. */
static GArray *list_pivots(const Problem *problem, Bits symmetries)
{
    const BitGraph *graph = problem->graph;
    const Bits *scarcest = NULL;
    uint32_t fewest = UINT32_MAX;
    FOR_EACH_MEMBER (square, graph->open, graph->words) {
        const Bits *reach = bit_graph_reach(graph, square);
        const uint32_t options = bits_count_common(reach, problem->allowed, graph->words);
        if (options < fewest && bits_count_common(reach, problem->given, graph->words) == 0) {
            scarcest = reach;
            fewest = options;
        }
    }
    if (scarcest == NULL) {
        return NULL;
    }
    GArray *pivots = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autofree Bits *left = g_memdup2(problem->allowed, graph->words * sizeof(Bits));
    FOR_EACH_COMMON (vertex, scarcest, problem->allowed, graph->words) {
        if (!bits_have(left, vertex)) {
            continue;
        }
        guint at = pivots->len;
        while (at > 0 && bit_graph_degree(graph, g_array_index(pivots, uint32_t, at - 1)) <
                             bit_graph_degree(graph, vertex)) {
            at--;
        }
        g_array_insert_val(pivots, at, vertex);
        FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
            bits_remove(left, bit_graph_image(graph, symmetry, vertex));
        }
    }
    return pivots;
}

static bool dominate_by_symmetry(const Problem *problem, TreeSearch *search, Portion portion,
                                 uint32_t pivots_left)
{
    const BitGraph *graph = problem->graph;
    const Bits symmetries = pivots_left > 0 ? find_symmetries(problem) : 0;
    g_autoptr(GArray) pivots = word_count(symmetries) > 1 ? list_pivots(problem, symmetries) : NULL;
    if (pivots == NULL) {
        return domination_search(problem, search, portion);
    }
    g_autofree Bits *images = g_new(Bits, (size_t)SYMMETRY_KINDS * graph->words);
    ImageVisitor visitor = {graph,  (SymmetrySet)symmetries, 0,
                            images, search->visit,           search->context};
    if (!search->any) {
        search->visit = show_leaf_images;
        search->context = &visitor;
    }
    g_autoptr(Problem) rest = problem_copy(problem);
    bool go_on = true;
    for (guint i = 0; go_on && i < pivots->len; i++) {
        visitor.pivot = g_array_index(pivots, uint32_t, i);
        g_autoptr(Problem) part = problem_copy(rest);
        problem_give(part, visitor.pivot);
        go_on = dominate_by_symmetry(part, search, portion_of_child(portion, i, pivots->len),
                                     pivots_left - 1);
        FOR_EACH_MEMBER (symmetry, &symmetries, 1) {
            bits_remove(rest->allowed, bit_graph_image(graph, symmetry, visitor.pivot));
        }
    }
    search->visit = visitor.visit;
    search->context = visitor.context;
    return go_on;
}

bool backtrack_search(const Problem *problem, TreeSearch *search, bool by_symmetry)
{
    if (problem->least > problem->most) {
        return true;
    }
    if (!problem->rule->covers) {
        return packing_search(problem, search, PORTION_WHOLE);
    }
    return dominate_by_symmetry(problem, search, PORTION_WHOLE, by_symmetry ? MOST_PIVOTS : 0);
}
