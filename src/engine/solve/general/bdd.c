#include "bdd.h"

/* Counting keeps the counts of two layers at a time, and each may take this much memory. */
enum { MOST_BYTES = 1 << 28 };

void bdd_destroy(Bdd *bdd)
{
    for (uint32_t i = 0; i < bdd->layer_count; i++) {
        g_free(bdd->layers[i].nodes);
    }
    g_free(bdd->layers);
    g_free(bdd);
}

static bool has_path(const BddNode *node)
{
    return node->fewest <= node->most;
}

static void measure_node(BddNode *node, const Layer *layer)
{
    node->fewest = UINT16_MAX;
    node->most = 0;
    for (uint32_t taken = 0; taken < 2; taken++) {
        if (node->next[taken] == NO_NODE || !has_path(&layer[1].nodes[node->next[taken]])) {
            node->next[taken] = NO_NODE;
            continue;
        }
        const BddNode *next = &layer[1].nodes[node->next[taken]];
        node->fewest = (uint16_t)MIN(node->fewest, next->fewest + taken * layer->square_count);
        node->most = (uint16_t)MAX(node->most, next->most + taken * layer->square_count);
    }
}

void bdd_measure(Bdd *bdd)
{
    const Layer *last = &bdd->layers[bdd->layer_count - 1];
    if (last->width > 0) {
        last->nodes[0] = (BddNode){{NO_NODE, NO_NODE}, 0, 0};
    }
    for (uint32_t depth = bdd->layer_count - 1; depth-- > 0;) {
        const Layer *layer = &bdd->layers[depth];
        for (uint32_t i = 0; i < layer->width; i++) {
            measure_node(&layer->nodes[i], layer);
        }
    }
}

typedef struct {
    const Bdd *bdd;
    uint32_t least;
    uint32_t most;
    GRand *random;
    PlacementSetVisitor visit;
    void *context;
    const Progress *progress;
    Bits *placement;
} Visit;

/* Places the layer's pieces, or lifts them again. */
static void toggle_squares(const Layer *layer, Bits *placement)
{
    for (uint32_t i = 0; i < layer->square_count; i++) {
        bits_toggle(placement, layer->squares[i]);
    }
}

static bool visit_paths(const Visit *visit, const Layer *layer, uint32_t index, uint32_t pieces)
{
    if (index == NO_NODE) {
        return true;
    }
    const BddNode *node = &layer->nodes[index];
    if (!has_path(node) || pieces + node->fewest > visit->most ||
        pieces + node->most < visit->least) {
        return true;
    }
    if (progress_cancelled(visit->progress)) {
        return false;
    }
    if (layer->square_count == 0) {
        return visit->visit(visit->placement, visit->context);
    }
    const bool empty_first = visit->random != NULL && g_rand_boolean(visit->random);
    if (empty_first && !visit_paths(visit, layer + 1, node->next[0], pieces)) {
        return false;
    }
    toggle_squares(layer, visit->placement);
    const bool go_on = visit_paths(visit, layer + 1, node->next[1], pieces + layer->square_count);
    toggle_squares(layer, visit->placement);
    return go_on && (empty_first || visit_paths(visit, layer + 1, node->next[0], pieces));
}

bool bdd_visit(const Bdd *bdd, uint32_t least, uint32_t most, GRand *random,
               PlacementSetVisitor visit, void *context, const Progress *progress)
{
    g_autofree Bits *placement = g_new0(Bits, bdd->graph->words);
    const Visit whole = {bdd, least, most, random, visit, context, progress, placement};
    return visit_paths(&whole, bdd->layers, 0, 0);
}

/* A node's counts are of its paths with its own best number of pieces, then with one piece worse,
 * and so on. Each has the same number of limbs, enough never to carry into the next, so a node's
 * counts are added as one long number. */
typedef struct {
    bool from_most; /* whether the best number is the most, and not the fewest */
    size_t terms;
    size_t limbs;
} Layout;

static uint32_t best_of(Layout layout, const BddNode *node)
{
    return layout.from_most ? node->most : node->fewest;
}

/* Enough limbs for the number of ways to choose up to `most` of the layers. */
static size_t limbs_for_choices(uint32_t layers, uint32_t most)
{
    if (2 * most >= layers) {
        return layers / GMP_NUMB_BITS + 1;
    }
    mpz_t ways;
    mpz_init(ways);
    mpz_bin_uiui(ways, layers, most);
    const size_t limbs = mpz_size(ways);
    mpz_clear(ways);
    return limbs;
}

static void count_layer(const Layer *layer, Layout layout, const mp_limb_t *below,
                        mp_limb_t *counts)
{
    const size_t stride = layout.terms * layout.limbs;
    memset(counts, 0, layer->width * stride * sizeof(mp_limb_t));
    for (uint32_t i = 0; i < layer->width; i++) {
        const BddNode *node = &layer->nodes[i];
        for (uint32_t taken = 0; taken < 2; taken++) {
            const uint32_t next = node->next[taken];
            if (next == NO_NODE) {
                continue;
            }
            const uint32_t own = best_of(layout, node);
            const uint32_t through =
                best_of(layout, &layer[1].nodes[next]) + taken * layer->square_count;
            const size_t skipped = (MAX(own, through) - MIN(own, through)) * layout.limbs;
            if (skipped < stride) {
                mp_limb_t *sum = counts + i * stride + skipped;
                mpn_add_n(sum, sum, below + next * stride, (mp_size_t)(stride - skipped));
            }
        }
    }
}

/* The counts of the first node, for g_free. NULL if cancelled or short of memory. */
static mp_limb_t *count_paths(const Bdd *bdd, Layout layout, Progress *progress)
{
    size_t widest = 1;
    for (uint32_t depth = 0; depth < bdd->layer_count; depth++) {
        widest = MAX(widest, bdd->layers[depth].width);
    }
    const size_t bytes = widest * layout.terms * layout.limbs * sizeof(mp_limb_t);
    g_autofree mp_limb_t *below = bytes <= MOST_BYTES ? g_try_malloc0(bytes) : NULL;
    g_autofree mp_limb_t *above = below != NULL ? g_try_malloc(bytes) : NULL;
    if (above == NULL) {
        return NULL;
    }
    below[0] = 1;
    progress_expect(progress, bdd->layer_count);
    for (uint32_t depth = bdd->layer_count - 1; depth-- > 0;) {
        if (progress_cancelled(progress)) {
            return NULL;
        }
        count_layer(&bdd->layers[depth], layout, below, above);
        mp_limb_t *counted = above;
        above = below;
        below = counted;
        progress_add(progress, 1);
    }
    return g_steal_pointer(&below);
}

bool bdd_count(const Bdd *bdd, uint32_t least, uint32_t most, mpz_t *counts, Progress *progress)
{
    for (uint32_t pieces = least; pieces <= most; pieces++) {
        mpz_set_ui(counts[pieces - least], 0);
    }
    const BddNode *root = &bdd->layers[0].nodes[0];
    const uint32_t low = MAX(least, root->fewest);
    const uint32_t high = MIN(most, root->most);
    if (low > high) {
        return true;
    }
    /* Counts of more pieces than `high` may overflow, but only into counts of more again. */
    const uint32_t squares = bdd->graph->vertices;
    const Layout rising = {false, high - root->fewest + 1U, limbs_for_choices(squares, high)};
    const Layout falling = {true, root->most - low + 1U, limbs_for_choices(squares, root->most)};
    const Layout layout = falling.terms < rising.terms ? falling : rising;
    g_autofree mp_limb_t *found = count_paths(bdd, layout, progress);
    for (uint32_t pieces = low; found != NULL && pieces <= high; pieces++) {
        const size_t term = layout.from_most ? root->most - pieces : pieces - root->fewest;
        mpz_import(counts[pieces - least], layout.limbs, -1, sizeof(mp_limb_t), 0, 0,
                   found + term * layout.limbs);
    }
    return found != NULL;
}
