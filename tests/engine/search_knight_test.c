/* The knight searches against docs/searches.md, written out as plainly as possible. */
#include "engine/search/step.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>
#include <stdlib.h>

TestSuite(search_knight, .timeout = SUITE_TIMEOUT);

enum { MOST = 40, UNSEEN = -1 };

typedef struct {
    const Journey *journey;
    int32_t labels[MOST][MOST];
    int32_t halves[MOST][MOST];
    Squares *tried;
    bool found;
} Model;

static int32_t *label_at(Model *model, Square square)
{
    return &model->labels[square.file][square.rank];
}

static void model_start(Model *model, const Journey *journey)
{
    *model = (Model){.journey = journey, .tried = squares_new()};
    memset(model->labels, UNSEEN, sizeof model->labels);
    *label_at(model, journey->start) = 0;
    model->found = square_equal(journey->start, journey->goal);
}

static Squares *moves_from(const Journey *journey, Square from)
{
    Square moves[LEAPER_MOST_MOVES];
    Squares *landings = squares_new();
    for (uint32_t i = 0, count = leaper_moves(journey->leaper, moves); i < count; i++) {
        const Square to = {from.file + moves[i].file, from.rank + moves[i].rank};
        if (square_on_board(to, journey->size)) {
            squares_append(landings, to);
        }
    }
    return landings;
}

/* Labels the square if it is new, or if it may be relabelled and is nearer this way. */
static bool model_try(Model *model, Square from, Square to, bool relabels)
{
    const int32_t label = *label_at(model, from) + 1;
    const int32_t old = *label_at(model, to);
    const int32_t half = model->halves[from.file][from.rank];
    squares_append(model->tried, to);
    model->found = old != UNSEEN && model->halves[to.file][to.rank] != half;
    if (squares_set_contains(model->journey->walls, to) ||
        (old != UNSEEN && !(relabels && label < old))) {
        return false;
    }
    *label_at(model, to) = label;
    model->halves[to.file][to.rank] = half;
    model->found = square_equal(to, model->journey->goal);
    return true;
}

static void model_expand(Model *model, Square from, Squares *agenda, bool relabels)
{
    g_autoptr(Squares) landings = moves_from(model->journey, from);
    for (guint i = 0; i < landings->len && !model->found; i++) {
        const Square to = squares_at(landings, i);
        if (!model_try(model, from, to, relabels)) {
            continue;
        }
        for (guint j = agenda->len; j-- > 0;) {
            if (square_equal(squares_at(agenda, j), to)) {
                g_array_remove_index(agenda, j);
            }
        }
        squares_append(agenda, to);
    }
}

static void model_breadth(Model *model, guint halves)
{
    Squares *layers[2] = {squares_new(), squares_new()};
    squares_append(layers[0], model->journey->start);
    squares_append(layers[1], model->journey->goal);
    if (halves == 2 && !model->found) {
        *label_at(model, model->journey->goal) = 0;
        model->halves[model->journey->goal.file][model->journey->goal.rank] = 1;
    }
    for (guint turn = 0; layers[0]->len > 0 && layers[1]->len > 0; turn = (turn + 1) % halves) {
        g_autoptr(Squares) layer = layers[turn];
        layers[turn] = squares_new();
        for (guint i = 0; i < layer->len; i++) {
            model_expand(model, squares_at(layer, i), layers[turn], false);
        }
    }
    g_array_unref(layers[0]);
    g_array_unref(layers[1]);
}

static void model_depth(Model *model, Square from)
{
    g_autoptr(Squares) landings = moves_from(model->journey, from);
    for (guint i = 0; i < landings->len && !model->found; i++) {
        if (model_try(model, from, squares_at(landings, i), false)) {
            model_depth(model, squares_at(landings, i));
        }
    }
}

static int32_t model_key(Model *model, Square square)
{
    const Journey *journey = model->journey;
    Leaper legs = journey->leaper;
    Square whole = {abs(journey->goal.file - journey->start.file),
                    abs(journey->goal.rank - journey->start.rank)};
    while (legs.a % 2 == 0 && legs.b % 2 == 0) {
        legs = (Leaper){legs.a / 2, legs.b / 2};
        whole = (Square){whole.file / 2, whole.rank / 2};
    }
    const int32_t parity = (whole.file + (legs.a + legs.b) % 2 * whole.rank) % 2;
    const int32_t across = abs(journey->goal.file - square.file);
    const int32_t up = abs(journey->goal.rank - square.rank);
    int32_t estimate = 0;
    while (estimate * MAX(journey->leaper.a, journey->leaper.b) < MAX(across, up) ||
           estimate * (journey->leaper.a + journey->leaper.b) < across + up ||
           (*label_at(model, square) + estimate) % 2 != parity) {
        estimate++;
    }
    return *label_at(model, square) + estimate;
}

static void model_astar(Model *model)
{
    g_autoptr(Squares) heap = squares_new();
    squares_append(heap, model->journey->start);
    while (heap->len > 0 && !model->found) {
        guint best = 0;
        for (guint i = 0; i < heap->len; i++) {
            if (model_key(model, squares_at(heap, i)) <= model_key(model, squares_at(heap, best))) {
                best = i;
            }
        }
        const Square from = squares_at(heap, best);
        g_array_remove_index(heap, best);
        model_expand(model, from, heap, true);
    }
}

static void model_run(Model *model, const SearchKind *kind, const Journey *journey)
{
    model_start(model, journey);
    if (kind == &SEARCH_DFS) {
        model_depth(model, journey->start);
    } else if (kind == &SEARCH_ASTAR) {
        model_astar(model);
    } else {
        model_breadth(model, kind == &SEARCH_BFS ? 1 : 2);
    }
}

static void check_route(const Search *search, const Journey *journey, int32_t shortest)
{
    g_autoptr(Squares) route = search_route(search, journey->goal);
    cr_assert_eq(route->len, search_path_length(search) + 1);
    cr_assert(square_equal(squares_at(route, 0), journey->start));
    cr_assert(square_equal(squares_at(route, route->len - 1), journey->goal));
    for (guint i = 1; i < route->len; i++) {
        cr_assert(leaper_reaches(journey->leaper, squares_at(route, i - 1), squares_at(route, i)));
        cr_assert_not(squares_set_contains(journey->walls, squares_at(route, i)));
    }
    cr_assert(search_kind(search) == &SEARCH_DFS || route->len == (guint)shortest + 1);
}

static void check_labels(const Search *search, Model *model)
{
    const int32_t size = model->journey->size.width;
    uint64_t labelled = 0;
    bool same = true;
    for (int32_t i = 0; i < size * size; i++) {
        const Square square = puzzle_square(i, size);
        const SearchCell cell = search_cell(search, square);
        same &= cell.label == *label_at(model, square) &&
                cell.from_goal == model->halves[square.file][square.rank];
        labelled += cell.visit != VISIT_NONE;
    }
    cr_assert(same);
    cr_assert_eq(search_counters(search).visited, labelled);
}

static void check_against_model(const SearchProblem *problem)
{
    Model plain;
    Model model;
    model_run(&plain, &SEARCH_BFS, &problem->journey);
    model_run(&model, problem->kind, &problem->journey);
    g_autoptr(Search) search = search_create(problem);
    g_autoptr(Squares) tried = squares_new();
    while (tried->len < model.tried->len) {
        take_steps(search, GRAIN_MOVE, 1);
        squares_append(tried, search_focus(search).tried);
    }
    cr_assert(squares_equal(tried, model.tried));
    run_to_end(search);
    cr_assert_not(search_can_step(search));
    cr_assert_eq(search_counters(search).steps[GRAIN_MOVE], tried->len);
    cr_assert_eq(search_status(search), plain.found ? SEARCH_FOUND : SEARCH_EXHAUSTED);
    check_labels(search, &model);
    if (plain.found) {
        check_route(search, &problem->journey, *label_at(&plain, problem->journey.goal));
    }
    g_array_unref(plain.tried);
    g_array_unref(model.tried);
}

Test(search_knight, each_tries_the_documented_moves_and_agrees_with_plain_bfs)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int32_t round = 0; round < 2400; round++) {
        const int32_t size = round % 97 == 0 ? MOST : 1 + round / 4 % 14;
        g_autoptr(Puzzle) puzzle = puzzle_random(random, puzzle_kind(round % 4), size);
        check_against_model(&puzzle->problem);
    }
}

Test(search_knight, the_agenda_holds_the_frontier_in_the_order_served)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int32_t round = 0; round < 300; round++) {
        g_autoptr(Puzzle) puzzle =
            puzzle_random(random, round % 2 ? &SEARCH_BFS : &SEARCH_ASTAR, 9);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        bool sound = true;
        while (search_can_step(search)) {
            const Agenda agenda = search_agenda(search, false);
            const SearchCounters counters = search_counters(search);
            sound &= agenda.listed == agenda.length &&
                     agenda.length == counters.visited - counters.steps[GRAIN_SQUARE];
            for (uint32_t i = 0; i < agenda.listed; i++) {
                sound &= search_cell(search, agenda.items[i].square).visit == VISIT_FRONTIER &&
                         agenda.items[i].key >= agenda.items[i - (i > 0)].key;
            }
            take_steps(search, GRAIN_SQUARE, 1);
            sound &= square_equal(search_focus(search).current, agenda.items[0].square);
        }
        cr_assert(sound, "round %d", round);
    }
}

Test(search_knight, a_layer_step_ends_when_the_layer_is_expanded)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BFS, 5, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    const uint32_t layers[] = {1, 2, 9, 10};
    for (int32_t layer = 0; layer < 4; layer++) {
        cr_assert_eq(search_agenda(search, false).length, layers[layer]);
        take_steps(search, GRAIN_LAYER, 1);
    }
    cr_assert_eq(search_status(search), SEARCH_FOUND);
    cr_assert_eq(search_path_length(search), 4);
}

Test(search_knight, the_largest_board_is_crossed)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_ASTAR, 10000, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    run_to_end(search);
    cr_assert_eq(search_path_length(search), 6666);
}
