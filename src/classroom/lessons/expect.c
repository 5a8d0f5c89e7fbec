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
static char **read_arguments(FactInputs *inputs, const Fact *fact, char **words, GError **error)
{
    const BoardSize size = inputs->explorer->position.board.size;
    if (fact->needs & NEEDS_SQUARE) {
        return square_parse_on_board(words[0], size, &inputs->square, error) ? words + 1 : NULL;
    }
    if (fact->needs & NEEDS_CANDIDATES) {
        static const char *const KINDS[] = {"anywhere", "ranks", "permutations", NULL};
        return choice_parse(words[0], "the kind", KINDS, &inputs->candidates, error) ? words + 1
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
    inputs->leaper = (Leaper){(int32_t)a, (int32_t)b};
    return read ? words + 2 : NULL;
}

static bool prepare_tour(FactInputs *inputs, bool counts, GError **error)
{
    const TourProblem problem = position_tour(&inputs->explorer->position);
    g_autoptr(Squares) tour = NULL;
    bool known = size_area(problem.size) <= LIMIT_TOUR_SQUARES;
    if (known && counts) {
        inputs->tours = tour_count(&problem, inputs->progress);
        known = inputs->tours != NULL;
    } else if (known) {
        inputs->tour_outcome = tour_find(&problem, inputs->progress, &tour, &inputs->tour_proof);
        known = inputs->tour_outcome != OUTCOME_GAVE_UP;
    }
    return known || error_set(error, "the board is too large to settle that");
}

/* Works out what the fact needs. If it is cancelled, it returns false with no error. */
static bool prepare(FactInputs *inputs, unsigned needs, GError **error)
{
    const Position *position = &inputs->explorer->position;
    if (needs & NEEDS_SEARCH) {
        inputs->search = explorer_search(inputs->explorer);
        return inputs->search != NULL || error_set(error, "no search is open");
    }
    if (needs & NEEDS_DISTANCES) {
        const Journey journey = position_journey(position);
        inputs->distances = distances_create(&journey, inputs->progress);
        return inputs->distances != NULL;
    }
    if (needs & NEEDS_REGIONS) {
        g_autoptr(MoveGraph) graph =
            move_graph_create(position->board.size, position->leaper, position->walls);
        inputs->regions = regions_create(graph, inputs->progress);
        return inputs->regions != NULL;
    }
    if (needs & (NEEDS_TOUR | NEEDS_TOURS)) {
        return prepare_tour(inputs, needs & NEEDS_TOURS, error);
    }
    if (needs & NEEDS_TABLE) {
        if (!size_is_square(position->board.size) ||
            position->board.size.width > LIMIT_TABLE_SIZE) {
            return error_set(error, "the table is for N×N boards, with N up to %d",
                             LIMIT_TABLE_SIZE);
        }
        inputs->table = table_create(position->board.size.width);
        return table_fill(inputs->table, workers_available(), inputs->progress);
    }
    const Board *board = inputs->explorer->board_status.board;
    const CountOptions options = {.rule = position->rule,
                                  .unique = needs & NEEDS_CLASSES,
                                  .threads = workers_available(),
                                  .shards = 1};
    return !(needs & (NEEDS_COUNT | NEEDS_CLASSES)) ||
           (count_check_limit(board, options, error) &&
            count_completions(board, options, inputs->progress, &inputs->count));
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

static bool compare(const FactInputs *inputs, const Fact *fact, char **value, GError **error)
{
    g_autofree char *claim = g_strjoinv(" ", value);
    g_autofree char *truth = fact->tell(inputs);
    g_autofree char *bare_claim = normalise(claim, fact);
    g_autofree char *bare_truth = normalise(truth, fact);
    return g_str_equal(bare_claim, bare_truth) ||
           error_set(error, "%s: the lesson says %s, but it is %s", fact->name,
                     *claim == '\0' ? "nothing" : claim, truth);
}

bool expect_check(const Explorer *explorer, char **words, Progress *progress, GError **error)
{
    FactInputs inputs = {explorer, progress, .square = explorer->position.goal};
    const Fact *fact = fact_find(words[0], error);
    char **value = fact == NULL ? NULL : read_arguments(&inputs, fact, words + 1, error);
    const bool holds = value != NULL && prepare(&inputs, fact->needs, error) &&
                       compare(&inputs, fact, value, error);
    g_clear_pointer(&inputs.distances, distances_destroy);
    g_clear_pointer(&inputs.table, table_destroy);
    regions_destroy(inputs.regions);
    g_free(inputs.tours);
    return holds;
}
