/* Every exercise starts from its answer. A placement is a random solution with some pieces taken
 * away, and a journey gets its walls one at a time. The order of the calls for random numbers must
 * not change, because a teacher's seed has to give the same sheets in every release. */
#include "exercise.h"

#include "engine/path/paths.h"
#include "engine/solve/solve.h"
#include "explorer/deal.h"

/* Up to this size, all the solutions are listed, and one is chosen from the list. */
enum { LARGEST_LISTED = 10 };

/* These keep an exercise to what can be done with a pencil, and is worth doing. */
enum {
    FEWEST_TO_PLACE = 2,
    MOST_QUEENS_TO_PLACE = 12,
    MOST_TO_PLACE_FOR_OPTIMUM = 8,
    MOST_MOVES_WITHOUT_WALLS = 8,
    FEWEST_BEFORE_GOAL = 8, /* squares, in a written task */
    NEAREST_GOAL = 3,       /* moves, in the same */
};

enum { SQUARES_PER_WALL = 5, TRIES_ON_ROUTES = 24 };

static uint32_t random_below(GRand *random, uint32_t bound)
{
    return (uint32_t)g_rand_int_range(random, 0, (gint32)bound);
}

static int compare_by_file(const void *a, const void *b)
{
    const Square *first = a;
    const Square *second = b;
    return first->file != second->file ? first->file - second->file : first->rank - second->rank;
}

static int compare_solutions(const void *a, const void *b)
{
    const Squares *first = *(Squares *const *)a;
    const Squares *second = *(Squares *const *)b;
    int order = 0;
    for (guint i = 0; i < first->len && order == 0; i++) {
        order = compare_by_file(squares_data(first) + i, squares_data(second) + i);
    }
    return order;
}

static bool list_solution(const Board *solution, void *listed)
{
    Squares *queens = squares_copy(solution->pieces);
    g_array_sort(queens, compare_by_file);
    g_ptr_array_add(listed, queens);
    return true;
}

GPtrArray *exercise_list_solutions(const Board *empty, const Rule *rule)
{
    if (!board_is_classic(empty) || empty->size.width > LARGEST_LISTED || rule->covers) {
        return NULL;
    }
    GPtrArray *listed = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    solve_all(empty, rule, false, list_solution, listed, NULL);
    g_ptr_array_sort(listed, compare_solutions);
    return listed;
}

Squares *exercise_choose_solution(const Board *empty, const Rule *rule, const GPtrArray *listed,
                                  GRand *random)
{
    if (listed != NULL) {
        return listed->len == 0 ? NULL
                                : squares_copy(listed->pdata[random_below(random, listed->len)]);
    }
    g_autoptr(Board) solution = NULL;
    const SolveOptions options = {.rule = rule, .seeded = true, .seed = g_rand_int(random)};
    if (solve_board(empty, options, NULL, &solution) != OUTCOME_FOUND) {
        return NULL;
    }
    Symmetry symmetry = random_below(random, SYMMETRY_KINDS);
    while (!symmetry_keeps_size(symmetry, empty->size)) {
        symmetry = random_below(random, SYMMETRY_KINDS);
    }
    Squares *pieces = symmetry_apply_all(symmetry, solution->pieces, empty->size);
    g_array_sort(pieces, compare_by_file);
    return pieces;
}

static void shuffle(Squares *squares, GRand *random)
{
    Square *data = squares_data(squares);
    for (guint left = squares->len; left > 1; left--) {
        const uint32_t drawn = random_below(random, left);
        const Square last = data[left - 1];
        data[left - 1] = data[drawn];
        data[drawn] = last;
    }
}

static bool count_to_two(G_GNUC_UNUSED const Board *solution, void *count)
{
    return ++*(uint32_t *)count < 2;
}

static bool has_one_completion(const Board *given, const Rule *rule)
{
    uint32_t count = 0;
    solve_all(given, rule, false, count_to_two, &count, NULL);
    return count == 1;
}

/* Moves the queens that can be spared to the end, and returns how many cannot. */
static guint partition_needed(Squares *queens, const Position *position)
{
    g_autoptr(Board) given = board_create_like(&position->board);
    guint needed = queens->len;
    for (guint i = needed; i-- > 0 && queens->len - needed < MOST_QUEENS_TO_PLACE;) {
        Square *data = squares_data(queens);
        const Square candidate = data[i];
        data[i] = data[needed - 1];
        data[needed - 1] = candidate;
        g_array_append_vals(g_array_set_size(given->pieces, 0), data, needed - 1);
        needed -= has_one_completion(given, position->rule);
    }
    return needed;
}

void exercise_choose_givens(Exercise *exercise, uint32_t extra, GRand *random)
{
    Position *position = &exercise->position;
    Squares *givens = squares_copy(exercise->answer);
    shuffle(givens, random);
    const guint half = MIN((givens->len + 1) / 2, MOST_TO_PLACE_FOR_OPTIMUM);
    const guint least = rule_seeks_optimum(position->rule) ? givens->len - half
                                                           : partition_needed(givens, position);
    g_array_set_size(givens, MAX(least, MIN(least + extra, givens->len - FEWEST_TO_PLACE)));
    g_array_sort(givens, compare_by_file);
    position_replace(&position->board.pieces, squares_copy(givens));
    squares_make_set(givens);
    position_replace(&position->locks, givens);
}

static Square random_square(BoardSize size, GRand *random)
{
    const int32_t index = g_rand_int_range(random, 0, (int32_t)size_area(size));
    return (Square){index % size.width, index / size.width};
}

static Distances *measure_distances(const Position *position)
{
    const Journey journey = position_journey(position);
    return distances_create(&journey, NULL);
}

static Squares *shortest_route(const Position *position)
{
    g_autoptr(Distances) distances = measure_distances(position);
    return distances_route(distances, position->goal);
}

/* Chooses a start, and a goal among the squares farthest from it. They are at least two moves
 * apart, so that a wall can come between them. */
static bool choose_ends(Position *position, uint32_t slack, GRand *random)
{
    position->start = random_square(position->board.size, random);
    g_autoptr(Distances) distances = measure_distances(position);
    uint32_t layers = 0;
    distances_layers(distances, &layers);
    const int32_t most = MIN((int32_t)layers - 1, MOST_MOVES_WITHOUT_WALLS);
    const int32_t least = MAX(most - 1 - (int32_t)slack, 2);
    if (most < least) {
        return false;
    }
    int32_t moves = 0;
    while (moves < least || moves > most) {
        position->goal = random_square(position->board.size, random);
        moves = distances_at(distances, position->goal);
    }
    return true;
}

static void add_wall(Position *position, Square square)
{
    Squares *walls = squares_copy(position->walls);
    squares_append(walls, square);
    squares_make_set(walls);
    position_replace(&position->walls, walls);
}

/* Walls off one shortest route after another until none of that length is left. NULL if that cuts
 * the goal off altogether. */
static Squares *force_detour(Position *position, GRand *random)
{
    g_autoptr(Squares) route = shortest_route(position);
    const guint direct = route->len;
    while (route->len == direct) {
        add_wall(position, squares_at(route, 1 + random_below(random, direct - 2)));
        position_replace(&route, shortest_route(position));
    }
    return route->len == 0 ? NULL : g_steal_pointer(&route);
}

static Square random_square_on_route(const Position *position, GRand *random)
{
    const Journey journey = position_journey(position);
    g_autoptr(Distances) distances = distances_create(&journey, NULL);
    g_autoptr(Paths) paths = paths_create(&journey, distances, NULL);
    const uint32_t count = MIN(paths_count_capped(paths), INT32_MAX);
    g_autoptr(Squares) route = paths_at(paths, random_below(random, count));
    return squares_at(route, random_below(random, route->len));
}

/* Adds walls that are not on the answer's route. The first block other shortest routes, so that one
 * is harder to find by luck. The rest fall anywhere, so that the walls that matter do not stand
 * out. */
static void add_more_walls(Position *position, const Squares *route, GRand *random)
{
    const BoardSize size = position->board.size;
    const guint most_walls = (guint)(size_area(size) / SQUARES_PER_WALL);
    g_autoptr(Squares) kept_clear = squares_copy(route);
    squares_make_set(kept_clear);
    for (guint i = 0; i < TRIES_ON_ROUTES + most_walls / 2 && position->walls->len < most_walls;
         i++) {
        const Square square = i < TRIES_ON_ROUTES ? random_square_on_route(position, random)
                                                  : random_square(size, random);
        if (!squares_set_contains(kept_clear, square)) {
            add_wall(position, square);
        }
    }
}

bool exercise_choose_journey(Exercise *exercise, uint32_t slack, GRand *random)
{
    Position *position = &exercise->position;
    if (choose_ends(position, slack, random)) {
        exercise->answer = force_detour(position, random);
    }
    if (exercise->answer != NULL) {
        add_more_walls(position, exercise->answer, random);
    }
    return exercise->answer != NULL;
}

bool exercise_deal(Exercise *exercise, Level level, GRand *random, GError **error)
{
    const Deal deal = {level, 1 + random_below(random, INT32_MAX)};
    exercise->answer = position_deal(&exercise->position, deal, NULL, error);
    if (exercise->answer != NULL && exercise->position.task == TASK_PLACE) {
        g_array_sort(exercise->answer, compare_by_file);
    }
    return exercise->answer != NULL;
}

/* For distances, the goal is in the last layer. For a queue, it is in the first layer that has
 * enough squares before it. Returns 0 if the knight reaches too little of the board. */
static int32_t choose_goal_distance(const Distances *distances, Task task)
{
    uint32_t count = 0;
    const uint32_t *layers = distances_layers(distances, &count);
    uint32_t before = 0;
    for (uint32_t distance = 0; distance < count; before += layers[distance++]) {
        if (before >= FEWEST_BEFORE_GOAL && distance >= NEAREST_GOAL) {
            return (int32_t)(task == TASK_QUEUE ? distance : count - 1);
        }
    }
    return 0;
}

/* The squares that breadth-first search takes, as far as the one from which it sees the goal. */
static Squares *queue_order(const Distances *distances, const Position *position)
{
    Squares *order = squares_new();
    g_autoptr(Squares) layer = squares_new();
    squares_append(layer, position->start);
    for (;;) {
        for (guint i = 0; i < layer->len; i++) {
            squares_append(order, squares_at(layer, i));
            if (leaper_reaches(position->leaper, squares_at(layer, i), position->goal)) {
                return order;
            }
        }
        position_replace(&layer, distances_next_layer(distances, layer));
    }
}

bool exercise_choose_search(Exercise *exercise, GRand *random)
{
    Position *position = &exercise->position;
    const BoardSize size = position->board.size;
    position->start = random_square(size, random);
    while (position->walls->len < size_area(size) / SQUARES_PER_WALL) {
        const Square square = random_square(size, random);
        if (!square_equal(square, position->start)) {
            add_wall(position, square);
        }
    }
    position->goal = position->start;
    g_autoptr(Distances) distances = measure_distances(position);
    const int32_t moves = choose_goal_distance(distances, position->task);
    if (moves == 0) {
        return false;
    }
    while (distances_at(distances, position->goal) != moves) {
        position->goal = random_square(size, random);
    }
    exercise->answer = queue_order(distances, position);
    return true;
}
