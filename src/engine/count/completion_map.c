/* The fast counter for queens can add up each square as it goes. Otherwise the completions are
 * listed, or if they are too many, counted once more with a piece on each square in turn. */
#include "engine/count/completion_map.h"

#include "../solve/queens/enumerate.h"
#include "../solve/queens/queens.h"
#include "engine/solve/optimum.h"
#include "queens/count_queens.h"

/* With more completions than this, it is quicker to count those through each square. */
enum { MOST_TO_LIST = 20000 };

typedef struct {
    Square square;
    uint64_t completions;
} Entry;

struct CompletionMap {
    GHashTable *entries; /* a set of Entry, for the squares that some completion passes through */
};

static void add_to_square(Square square, uint64_t completions, void *context)
{
    CompletionMap *map = context;
    if (completions == 0) {
        return;
    }
    Entry *entry = g_hash_table_lookup(map->entries, &square);
    if (entry == NULL) {
        entry = g_new0(Entry, 1);
        entry->square = square;
        g_hash_table_add(map->entries, entry);
    }
    entry->completions += completions;
}

typedef struct {
    CompletionMap *map;
    guint given;
    uint64_t room; /* how many more completions may be listed */
} Listing;

static bool add_completion(const Board *solution, void *context)
{
    Listing *listing = context;
    for (guint i = listing->given; i < solution->pieces->len; i++) {
        add_to_square(squares_at(solution->pieces, i), 1, listing->map);
    }
    return --listing->room > 0;
}

/* The lowest of the squares that these symmetries map the square to. */
static Square lowest_image(Square square, SymmetrySet symmetries, BoardSize size)
{
    Square lowest = square;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_KINDS; symmetry++) {
        const Square image = symmetry_apply(symmetry, square, size);
        if (symmetries_contain(symmetries, symmetry) && square_compare(&image, &lowest) < 0) {
            lowest = image;
        }
    }
    return lowest;
}

/* Squares that the board's symmetries map to each other have one count, which is made once. */
static bool count_each_square(CompletionMap *map, const Board *given, const Rule *rule,
                              Progress *progress)
{
    const SymmetrySet symmetries = board_symmetries(given);
    const CountOptions options = {.rule = rule, .threads = 1, .shards = 1};
    for (size_t index = 0; index < size_area(given->size); index++) {
        const Square square = square_at_index(index, given->size);
        const Square lowest = lowest_image(square, symmetries, given->size);
        uint64_t completions = completion_map_at(map, lowest);
        if (square_equal(lowest, square) && !squares_contain(given->pieces, square)) {
            g_autoptr(Board) board = board_copy(given);
            squares_append(board->pieces, square);
            if (!count_completions(board, options, progress, &completions)) {
                return false;
            }
        }
        add_to_square(square, completions, map);
    }
    return true;
}

static bool fill_map(CompletionMap *map, const Board *given, const Rule *rule, Progress *progress)
{
    Listing listing = {map, given->pieces->len, UINT64_MAX};
    const Rule *fast = queens_rule_for(given, rule);
    if (fast != NULL) {
        return count_queens_by_square(given, fast, add_to_square, map, progress) ||
               enumerate_completions(given, fast, SHARE_ALL, add_completion, &listing, progress);
    }
    listing.room = MOST_TO_LIST;
    if (solve_all(given, rule, false, add_completion, &listing, progress) == OUTCOME_GAVE_UP) {
        return false;
    }
    if (listing.room > 0) {
        return true;
    }
    g_hash_table_remove_all(map->entries);
    return count_each_square(map, given, rule, progress);
}

CompletionMap *completion_map_create(const Board *given, const Rule *rule, Progress *progress)
{
    g_autoptr(CompletionMap) map = g_new0(CompletionMap, 1);
    map->entries = g_hash_table_new_full(square_hash, square_key_equal, g_free, NULL);
    rule = rule_with_target(given, rule, 1, progress);
    if (rule == NULL || !fill_map(map, given, rule, progress) || progress_cancelled(progress)) {
        return NULL;
    }
    for (guint i = 0; i < given->pieces->len; i++) {
        g_hash_table_remove(map->entries, &squares_data(given->pieces)[i]);
    }
    return g_steal_pointer(&map);
}

void completion_map_destroy(CompletionMap *map)
{
    if (map != NULL) {
        g_hash_table_unref(map->entries);
        g_free(map);
    }
}

uint64_t completion_map_at(const CompletionMap *map, Square square)
{
    const Entry *entry = g_hash_table_lookup(map->entries, &square);
    return entry == NULL ? 0 : entry->completions;
}

void completion_map_range(const CompletionMap *map, uint64_t *least, uint64_t *greatest)
{
    *least = g_hash_table_size(map->entries) == 0 ? 0 : UINT64_MAX;
    *greatest = 0;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, map->entries);
    for (gpointer key; g_hash_table_iter_next(&entries, &key, NULL);) {
        const Entry *entry = key;
        *least = MIN(*least, entry->completions);
        *greatest = MAX(*greatest, entry->completions);
    }
}
