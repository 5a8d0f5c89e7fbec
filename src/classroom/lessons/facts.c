#include "facts.h"

#include "engine/big_number.h"
#include "engine/search/step.h"
#include "engine/words.h"
#include "formats/journey_text.h"
#include "formats/tour_text.h"
#include "formats/verdict_text.h"

#include <gmp.h>
#include <string.h>

static char *number(uint64_t value)
{
    return g_strdup(number_name(value).text);
}

static char *moves_or_not(int32_t moves)
{
    return moves < 0 ? g_strdup("unreachable") : number((uint64_t)moves);
}

static char *names_of(const Squares *squares)
{
    return squares->len == 0 ? g_strdup("none") : squares_names(squares);
}

static const BoardStatus *board_status_of(const FactInputs *inputs)
{
    return &inputs->explorer->board_status;
}

static const Verdict *verdict_of(const FactInputs *inputs)
{
    return &board_status_of(inputs)->verdict;
}

static char *tell_size(const FactInputs *inputs)
{
    const BoardSize size = board_status_of(inputs)->board->size;
    return size_is_square(size) ? number((uint64_t)size.width) : g_strdup(size_argument(size).text);
}

static char *tell_verdict(const FactInputs *inputs)
{
    char *headline = verdict_headline(verdict_of(inputs));
    headline[0] = g_ascii_tolower(headline[0]);
    headline[strcspn(headline, ",")] = '\0';
    return headline;
}

static char *tell_reason(const FactInputs *inputs)
{
    return verdict_reason(verdict_of(inputs), board_status_of(inputs)->board);
}

static char *tell_pieces(const FactInputs *inputs)
{
    return number(verdict_of(inputs)->pieces);
}

static char *tell_target(const FactInputs *inputs)
{
    return number(verdict_of(inputs)->target);
}

static char *tell_board(const FactInputs *inputs)
{
    g_autoptr(Squares) queens = squares_copy(board_status_of(inputs)->board->pieces);
    squares_make_set(queens);
    return names_of(queens);
}

static char *tell_free(const FactInputs *inputs)
{
    return number(attacks_count_free(board_status_of(inputs)->attacks));
}

static char *tell_uncovered(const FactInputs *inputs)
{
    Square first;
    return number(attacks_count_uncovered(board_status_of(inputs)->attacks, &first));
}

static char *tell_attackers(const FactInputs *inputs)
{
    return number(attacks_sight(board_status_of(inputs)->attacks, inputs->square).attackers);
}

static char *tell_lines(const FactInputs *inputs)
{
    const LineCounts census = attacks_line_counts(board_status_of(inputs)->attacks);
    const BoardSize size = board_status_of(inputs)->board->size;
    return number((uint32_t)(size.width + size.height) - census.ranks[0] - census.files[0]);
}

/* Whether the pieces would be safe if the board were a torus. */
static char *tell_torus(const FactInputs *inputs)
{
    Board torus = *board_status_of(inputs)->board;
    torus.torus = true;
    const Verdict verdict = verdict_judge(&torus, rule_default(board_piece(&torus)));
    return g_strdup(verdict.standing != STANDING_BROKEN ? "safe" : "conflict");
}

/* Under one threat, each queen uses up at least one and a half of the ranks and files. */
static char *tell_bound(const FactInputs *inputs)
{
    const BoardSize size = board_status_of(inputs)->board->size;
    return number(2 * (uint64_t)(size.width + size.height) / 3);
}

/* The ways to put as many queens as the shorter side anywhere, one in each of that side's lines, or
 * so that no two share a rank or a file. */
static char *tell_candidates(const FactInputs *inputs)
{
    const BoardSize size = board_status_of(inputs)->board->size;
    const unsigned long queens = (unsigned long)size_shorter_side(size);
    const unsigned long length = (unsigned long)size_longer_side(size);
    mpz_t ways;
    mpz_init(ways);
    if (inputs->candidates == CANDIDATES_ANYWHERE) {
        mpz_bin_uiui(ways, queens * length, queens);
    } else if (inputs->candidates == CANDIDATES_BY_RANK) {
        mpz_ui_pow_ui(ways, length, queens);
    } else {
        mpz_set_ui(ways, 1);
        for (unsigned long i = 0; i < queens; i++) {
            mpz_mul_ui(ways, ways, length - i);
        }
    }
    char *digits = big_number_digits(ways);
    mpz_clear(ways);
    return digits;
}

static char *tell_count(const FactInputs *inputs)
{
    return number(inputs->count);
}

static char *tell_status(const FactInputs *inputs)
{
    static const char *const NAMES[] = {[SEARCH_RUNNING] = "running",
                                        [SEARCH_FOUND] = "found",
                                        [SEARCH_EXHAUSTED] = "exhausted",
                                        [SEARCH_GAVE_UP] = "gave-up"};
    return g_strdup(NAMES[search_status(inputs->search)]);
}

static char *tell_tried(const FactInputs *inputs)
{
    return number(search_counters(inputs->search).steps[GRAIN_MOVE]);
}

static char *tell_visited(const FactInputs *inputs)
{
    return number(search_counters(inputs->search).visited);
}

static char *tell_backtracks(const FactInputs *inputs)
{
    return number(search_counters(inputs->search).backtracks);
}

static char *tell_solutions(const FactInputs *inputs)
{
    return number(search_counters(inputs->search).solutions);
}

static char *tell_current(const FactInputs *inputs)
{
    const Square current = search_focus(inputs->search).current;
    return g_strdup(square_exists(current) ? square_name(current).text : "none");
}

static char *tell_found(const FactInputs *inputs)
{
    const bool found =
        search_kind(inputs->search)->moves_knight && search_status(inputs->search) == SEARCH_FOUND;
    return found ? number(search_path_length(inputs->explorer->players[VIEW_KNIGHT].search))
                 : g_strdup("none");
}

static char *tell_distance(const FactInputs *inputs)
{
    return moves_or_not(distances_at(inputs->distances, inputs->square));
}

static char *tell_route(const FactInputs *inputs)
{
    g_autoptr(Squares) route = distances_route(inputs->distances, inputs->square);
    return names_of(route);
}

static char *tell_paths(const FactInputs *inputs)
{
    const Journey journey = position_journey(&inputs->explorer->position);
    if (distances_at(inputs->distances, journey.goal) == DISTANCE_UNREACHED) {
        return number(0);
    }
    g_autoptr(Paths) paths = paths_create(&journey, inputs->distances, inputs->progress);
    return g_strdup(paths == NULL ? "" : paths_count_text(paths));
}

static char *tell_layers(const FactInputs *inputs)
{
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(inputs->distances, &count);
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%s%u", i == 0 ? "" : " ", layers[i]);
    }
    return g_string_free(text, FALSE);
}

static char *tell_neighbours(const FactInputs *inputs)
{
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(inputs->distances, &count);
    return number(count > 1 ? layers[1] : 0);
}

static char *tell_reachable(const FactInputs *inputs)
{
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(inputs->distances, &count);
    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += layers[i];
    }
    return number(total);
}

static char *tell_obstacle(const FactInputs *inputs)
{
    const Journey journey = position_journey(&inputs->explorer->position);
    const bool reached = distances_at(inputs->distances, journey.goal) != DISTANCE_UNREACHED;
    return g_strdup(reached ? "none" : obstacle_name(obstacle_find(&journey, inputs->progress)));
}

static MoveGraph *create_graph(const FactInputs *inputs)
{
    const Position *position = &inputs->explorer->position;
    return move_graph_create(position->board.size, position->leaper, position->walls);
}

static char *tell_vertices(const FactInputs *inputs)
{
    g_autoptr(MoveGraph) graph = create_graph(inputs);
    return number(graph->open);
}

static char *tell_edges(const FactInputs *inputs)
{
    g_autoptr(MoveGraph) graph = create_graph(inputs);
    uint64_t ends = 0;
    for (uint32_t i = 0; i < graph->area; i++) {
        ends += move_set_size(graph->legal[i]);
    }
    return number(ends / 2);
}

static char *tell_regions(const FactInputs *inputs)
{
    return number(regions_count(inputs->regions));
}

static char *tell_region(const FactInputs *inputs)
{
    const uint32_t region = regions_at(inputs->regions, inputs->square);
    return number(region == 0 ? 0 : regions_get(inputs->regions, region).squares);
}

static char *tell_tour(const FactInputs *inputs)
{
    return g_strdup(inputs->tour_outcome == OUTCOME_FOUND ? "possible" : "impossible");
}

static char *tell_tour_obstacle(const FactInputs *inputs)
{
    const bool found = inputs->tour_outcome == OUTCOME_FOUND;
    return g_strdup(found ? "none" : tour_proof_name(&inputs->tour_proof));
}

static char *tell_tours(const FactInputs *inputs)
{
    return g_strdup(inputs->tours);
}

static char *tell_hops(const FactInputs *inputs)
{
    return number(inputs->explorer->position.route->len);
}

static char *tell_entry(const FactInputs *inputs)
{
    return g_strdup_printf("%d", table_at(inputs->table, inputs->leaper));
}

static char *tell_longest(const FactInputs *inputs)
{
    const int32_t size = inputs->explorer->position.board.size.width;
    int32_t longest = DISTANCE_UNREACHED;
    for (int32_t a = 1; a < size; a++) {
        for (int32_t b = a; b < size; b++) {
            const int32_t moves = table_at(inputs->table, (Leaper){a, b});
            longest = MAX(longest, moves);
        }
    }
    return moves_or_not(longest);
}

static char *tell_task(const FactInputs *inputs)
{
    if (inputs->explorer->position.task == TASK_NONE) {
        return g_strdup("none");
    }
    return g_strdup(explorer_task_done(inputs->explorer) ? "done" : "open");
}

static const Fact FACTS[] = {
    {"size", tell_size, 0},
    {"verdict", tell_verdict, 0},
    {"reason", tell_reason, 0},
    {"pieces", tell_pieces, 0},
    {"queens", tell_pieces, 0},
    {"target", tell_target, 0},
    {"board", tell_board, 0},
    {"free", tell_free, 0},
    {"uncovered", tell_uncovered, 0},
    {"attackers", tell_attackers, NEEDS_SQUARE},
    {"lines", tell_lines, 0},
    {"bound", tell_bound, 0},
    {"candidates", tell_candidates, NEEDS_CANDIDATES},
    {"torus", tell_torus, 0},
    {"completions", tell_count, NEEDS_COUNT},
    {"classes", tell_count, NEEDS_CLASSES},
    {"status", tell_status, NEEDS_SEARCH},
    {"tried", tell_tried, NEEDS_SEARCH},
    {"placed", tell_visited, NEEDS_SEARCH},
    {"seen", tell_visited, NEEDS_SEARCH},
    {"backtracks", tell_backtracks, NEEDS_SEARCH},
    {"solutions", tell_solutions, NEEDS_SEARCH},
    {"current", tell_current, NEEDS_SEARCH},
    {"found", tell_found, NEEDS_SEARCH},
    {"moves", tell_distance, NEEDS_DISTANCES},
    {"distance", tell_distance, NEEDS_SQUARE | NEEDS_DISTANCES},
    {"route", tell_route, NEEDS_DISTANCES},
    {"paths", tell_paths, NEEDS_DISTANCES},
    {"layers", tell_layers, NEEDS_DISTANCES},
    {"neighbours", tell_neighbours, NEEDS_DISTANCES},
    {"reachable", tell_reachable, NEEDS_DISTANCES},
    {"obstacle", tell_obstacle, NEEDS_DISTANCES},
    {"vertices", tell_vertices, 0},
    {"edges", tell_edges, 0},
    {"regions", tell_regions, NEEDS_REGIONS},
    {"region", tell_region, NEEDS_SQUARE | NEEDS_REGIONS},
    {"tour", tell_tour, NEEDS_TOUR},
    {"tour-obstacle", tell_tour_obstacle, NEEDS_TOUR},
    {"tours", tell_tours, NEEDS_TOURS},
    {"hops", tell_hops, 0},
    {"entry", tell_entry, NEEDS_LEAPER | NEEDS_TABLE},
    {"longest", tell_longest, NEEDS_TABLE},
    {"task", tell_task, 0},
};

const Fact *fact_find(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(FACTS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        names[i] = FACTS[i].name;
    }
    uint32_t index = 0;
    return choice_parse(name, "the fact", names, &index, error) ? &FACTS[index] : NULL;
}
