#include "engine/count/heat.h"

#include "engine/attacks.h"
#include "walk.h"

typedef struct {
    Square square;
    uint64_t completions;
} Spot;

struct Heat {
    uint64_t total;
    uint64_t free_squares;
    GHashTable *spots; /* a set of Spot, for the squares that some completion passes through */
};

static guint square_hash(gconstpointer key)
{
    const Square *square = key;
    return (guint)square->rank * 40503U + (guint)square->file;
}

static gboolean squares_match(gconstpointer a, gconstpointer b)
{
    return square_compare(a, b) == 0;
}

static void heat_add(Heat *heat, Square square, uint64_t completions)
{
    Spot *spot = g_hash_table_lookup(heat->spots, &square);
    if (spot == NULL) {
        spot = g_new0(Spot, 1);
        spot->square = square;
        g_hash_table_add(heat->spots, spot);
    }
    spot->completions += completions;
}

typedef struct {
    Heat *heat;
    guint given;
} Warming;

static bool warm_by_solution(const Board *solution, void *context)
{
    const Warming *warming = context;
    warming->heat->total++;
    for (guint i = warming->given; i < solution->queens->len; i++) {
        heat_add(warming->heat, squares_at(solution->queens, i), 1);
    }
    return true;
}

Heat *heat_create(const Board *given, Rule rule, Progress *progress)
{
    g_autoptr(Heat) heat = g_new0(Heat, 1);
    heat->spots = g_hash_table_new_full(square_hash, squares_match, g_free, NULL);
    if (!walk_completions(given, rule, warm_by_solution, &(Warming){heat, given->queens->len},
                          progress)) {
        return NULL;
    }
    g_autoptr(Attacks) attacks = attacks_create(given, rule);
    heat->free_squares = attacks_count_free(attacks);
    return g_steal_pointer(&heat);
}

void heat_destroy(Heat *heat)
{
    if (heat != NULL) {
        g_hash_table_unref(heat->spots);
        g_free(heat);
    }
}

uint64_t heat_total(const Heat *heat)
{
    return heat->total;
}

uint64_t heat_at(const Heat *heat, Square square)
{
    const Spot *spot = g_hash_table_lookup(heat->spots, &square);
    return spot == NULL ? 0 : spot->completions;
}

void heat_range(const Heat *heat, uint64_t *least, uint64_t *greatest)
{
    const guint warm = g_hash_table_size(heat->spots);
    *least = warm == 0 || warm < heat->free_squares ? 0 : UINT64_MAX;
    *greatest = 0;
    GHashTableIter spots;
    g_hash_table_iter_init(&spots, heat->spots);
    for (gpointer key; g_hash_table_iter_next(&spots, &key, NULL);) {
        const Spot *spot = key;
        *least = MIN(*least, spot->completions);
        *greatest = MAX(*greatest, spot->completions);
    }
}
