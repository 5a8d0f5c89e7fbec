#include "expect.h"

#include "engine/count/count.h"
#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"
#include "engine/workers.h"
#include "facts.h"

#include <stdlib.h>
#include <string.h>

/* Returns the words of the value, which follow the arguments. */
static char *const *read_arguments(Inquiry *inquiry, const Fact *fact, char *const *words,
                                   GError **error)
{
    const BoardSize size = inquiry->explorer->position.board.size;
    if (fact->needs & NEEDS_SQUARE) {
        return square_parse_on_board(words[0], size, &inquiry->square, error) ? words + 1 : NULL;
    }
    if (fact->needs & NEEDS_SPREAD) {
        static const char *const SPREADS[] = {"anywhere", "ranks", "permutations", NULL};
        return choice_parse(words[0], "the kind", SPREADS, &inquiry->spread, error) ? words + 1
                                                                                    : NULL;
    }
    if (!(fact->needs & NEEDS_LEAPER)) {
        return words;
    }
    int64_t a = 0;
    int64_t b = 0;
    const bool read =
        number_parse(words[0], "A", 1, size.width - 1, &a, error) &&
        number_parse(words[1] == NULL ? "" : words[1], "B", 1, size.width - 1, &b, error);
    inquiry->leaper = (Leaper){(int32_t)a, (int32_t)b};
    return read ? words + 2 : NULL;
}

static bool prepare_tour(Inquiry *inquiry, bool counts, GError **error)
{
    const TourProblem problem = position_tour(&inquiry->explorer->position);
    g_autoptr(Squares) tour = NULL;
    bool known = size_area(problem.size) <= LIMIT_TOUR_SQUARES;
    if (known && counts) {
        inquiry->tours = tour_count(&problem, inquiry->progress);
        known = inquiry->tours != NULL;
    } else if (known) {
        inquiry->tour_outcome = tour_find(&problem, inquiry->progress, &tour, &inquiry->tour_proof);
        known = inquiry->tour_outcome != OUTCOME_GAVE_UP;
    }
    return known || error_set(error, "the board is too large to settle that");
}

/* False with no error if it was cancelled. */
static bool prepare(Inquiry *inquiry, unsigned needs, GError **error)
{
    const Position *position = &inquiry->explorer->position;
    if (needs & NEEDS_SEARCH) {
        inquiry->search = explorer_search(inquiry->explorer);
        return inquiry->search != NULL || error_set(error, "no search is open");
    }
    if (needs & NEEDS_DISTANCES) {
        const Journey journey = position_journey(position);
        inquiry->distances = distances_create(&journey, inquiry->progress);
        return inquiry->distances != NULL;
    }
    if (needs & NEEDS_REGIONS) {
        g_autoptr(MoveGraph) graph =
            move_graph_create(position->board.size, position->leaper, position->walls);
        inquiry->regions = regions_create(graph, inquiry->progress);
        return inquiry->regions != NULL;
    }
    if (needs & (NEEDS_TOUR | NEEDS_TOURS)) {
        return prepare_tour(inquiry, needs & NEEDS_TOURS, error);
    }
    if (needs & NEEDS_TABLE) {
        if (!size_is_square(position->board.size) ||
            position->board.size.width > LIMIT_TABLE_SIZE) {
            return error_set(error, "the table is for N×N boards, with N up to %d",
                             LIMIT_TABLE_SIZE);
        }
        inquiry->table = table_create(position->board.size.width);
        return table_fill(inquiry->table, workers_available(), inquiry->progress);
    }
    const Board *board = inquiry->explorer->board_status.board;
    const CountOptions options = {.rule = position->rule,
                                  .unique = needs & NEEDS_CLASSES,
                                  .threads = workers_available(),
                                  .shards = 1};
    return !(needs & (NEEDS_COUNT | NEEDS_CLASSES)) ||
           (count_check_limit(board, options, error) &&
            count_completions(board, options, inquiry->progress, &inquiry->count));
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Case and commas do not matter, nor does the order of a board's queens. */
static char *normalise(const char *value, const Fact *fact)
{
    g_autoptr(GString) text = g_string_ascii_down(g_string_new(value));
    g_string_replace(text, ",", "", 0);
    g_auto(GStrv) words = g_strsplit(text->str, " ", -1);
    if (g_str_equal(fact->name, "board")) {
        qsort(words, g_strv_length(words), sizeof *words, compare_words);
    }
    return g_strjoinv(" ", words);
}

static bool compare(const Inquiry *inquiry, const Fact *fact, char *const *value, GError **error)
{
    g_autoptr(GString) claim = g_string_new(NULL);
    for (; *value != NULL; value++) {
        g_string_append_printf(claim, "%s%s", *value, value[1] == NULL ? "" : " ");
    }
    g_autofree char *truth = fact->tell(inquiry);
    g_autofree char *bare_claim = normalise(claim->str, fact);
    g_autofree char *bare_truth = normalise(truth, fact);
    return g_str_equal(bare_claim, bare_truth) ||
           error_set(error, "%s: the lesson says %s, but it is %s", fact->name,
                     claim->len == 0 ? "nothing" : claim->str, truth);
}

bool expect_check(const Explorer *explorer, char *const *words, Progress *progress, GError **error)
{
    Inquiry inquiry = {explorer, progress, .square = explorer->position.goal};
    const Fact *fact = fact_find(words[0], error);
    char *const *value = fact == NULL ? NULL : read_arguments(&inquiry, fact, words + 1, error);
    const bool holds = value != NULL && prepare(&inquiry, fact->needs, error) &&
                       compare(&inquiry, fact, value, error);
    g_clear_pointer(&inquiry.distances, distances_destroy);
    g_clear_pointer(&inquiry.table, table_destroy);
    regions_destroy(inquiry.regions);
    g_free(inquiry.tours);
    return holds;
}
