/* Shortest routes among walls. The solver is told how many moves the route has. A move is ruled out
 * if the goal is then too far away even on an empty board, or if every move after it is ruled out.
 * How many moves ahead that must be followed is the level. */
#include "engine/deduce/generator.h"

#include "engine/error.h"
#include "engine/path/distances.h"
#include "engine/random.h"
#include "engine/words.h"

enum {
    ATTEMPTS = 3000,
    ATTEMPTS_AT_LONG_ROUTES = 300,
    FEWEST_MOVES = 4,
    NOT_RULED_OUT = INT32_MAX / 2, /* a depth that leaves room to add to it */
};

/* The moves that each level looks ahead at most. */
static const int32_t LOOK_AHEAD[LEVEL_KINDS] = {1, 2, 4};

const char *const ROUTE_LEVELS_ABOUT[LEVEL_KINDS] = {"Look one move ahead", "Look two moves ahead",
                                                     "Look up to four moves ahead"};

typedef struct {
    const Journey *journey;
    Distances *to_goal;
    Distances *without_walls; /* likewise from the goal */
} Maze;

static Maze maze_create(const Journey *journey)
{
    g_autoptr(Squares) none = squares_new();
    Journey back = {journey->size, journey->leaper, journey->goal, journey->start, journey->walls};
    Maze maze = {.journey = journey, .to_goal = distances_create(&back, NULL)};
    back.walls = none;
    maze.without_walls = distances_create(&back, NULL);
    return maze;
}

static void maze_clear(Maze *maze)
{
    distances_destroy(maze->to_goal);
    distances_destroy(maze->without_walls);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Maze, maze_clear)

static uint32_t list_hops(const Journey *journey, Square from, Square hops[LEAPER_MOST_MOVES])
{
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t move_count = leaper_moves(journey->leaper, moves);
    uint32_t count = 0;
    for (uint32_t move = 0; move < move_count; move++) {
        const Square to = leaper_land(from, moves[move]);
        if (square_on_board(to, journey->size) && !squares_set_contains(journey->walls, to)) {
            hops[count++] = to;
        }
    }
    return count;
}

/* How far ahead one must look to see that the goal is more than `moves` from the square. A shortest
 * route never goes straight back. */
static int32_t depth_to_rule_out(const Maze *maze, Square from, Square square, int32_t moves,
                                 int32_t most)
{
    if (distances_at(maze->without_walls, square) > moves) {
        return 0;
    }
    if (most == 0 || moves == 0) {
        return NOT_RULED_OUT;
    }
    Square hops[LEAPER_MOST_MOVES];
    int32_t deepest = 0;
    for (uint32_t i = list_hops(maze->journey, square, hops); i-- > 0 && deepest < NOT_RULED_OUT;) {
        const int32_t depth = square_equal(hops[i], from)
                                  ? 0
                                  : depth_to_rule_out(maze, square, hops[i], moves - 1, most - 1);
        deepest = MAX(deepest, depth);
    }
    return deepest + 1;
}

/* What it takes to see that only `next` can follow `at`. */
typedef struct {
    Square next;
    int32_t depth; /* NOT_RULED_OUT or more if there are several, or if it is too deep */
    Square decoy;  /* the other move that takes the longest look */
} Choice;

static Choice judge_choice(const Maze *maze, Square at)
{
    const int32_t left = distances_at(maze->to_goal, at) - 1;
    Choice choice = {SQUARE_NONE, 0, SQUARE_NONE};
    Square hops[LEAPER_MOST_MOVES];
    for (uint32_t i = list_hops(maze->journey, at, hops); i-- > 0;) {
        if (distances_at(maze->to_goal, hops[i]) == left && !square_exists(choice.next)) {
            choice.next = hops[i];
            continue;
        }
        const int32_t depth = depth_to_rule_out(maze, at, hops[i], left, LOOK_AHEAD[LEVEL_HARD]);
        if (depth > choice.depth) {
            choice = (Choice){choice.next, depth, hops[i]};
        }
    }
    return choice;
}

/* LEVEL_KINDS if it is beyond them all. */
static Level level_of_depth(int32_t depth)
{
    Level level = LEVEL_EASY;
    while (level < LEVEL_KINDS && depth > LOOK_AHEAD[level]) {
        level++;
    }
    return level;
}

static char *explain_choice(Choice choice, int32_t left)
{
    if (left == 1) {
        return g_strdup("The goal is one move away.");
    }
    if (choice.depth == 0) {
        return g_strdup_printf(
            "Any other move leaves the goal more than %d move%s away, even with no walls.",
            left - 1, plural((uint64_t)left - 1));
    }
    if (choice.depth == 1) {
        return g_strdup_printf("%s looks close, but the moves that would go on from it hit walls.",
                               square_name(choice.decoy).text);
    }
    return g_strdup_printf("%s looks close, but walls stop every way on from it within %d moves.",
                           square_name(choice.decoy).text, choice.depth);
}

Deduction *deduce_hop(const Journey *journey, Square at)
{
    if (size_area(journey->size) > DEDUCTION_MOST_SQUARES) {
        return NULL;
    }
    g_auto(Maze) maze = maze_create(journey);
    const int32_t left = distances_at(maze.to_goal, at);
    if (left <= 0) {
        return NULL;
    }
    const Choice choice = judge_choice(&maze, at);
    if (level_of_depth(choice.depth) == LEVEL_KINDS) {
        return NULL;
    }
    Square hops[LEAPER_MOST_MOVES];
    const uint32_t count = list_hops(journey, at, hops);
    Deduction *deduction = g_new(Deduction, 1);
    *deduction = (Deduction){
        .level = level_of_depth(choice.depth),
        .region = g_array_append_vals(squares_new(), hops, count),
        .where = g_strdup_printf("Look at the moves from %s: the goal is %d move%s away.",
                                 square_name(at).text, left, plural((uint64_t)left)),
        .marked = g_array_append_vals(squares_new(), &choice.decoy, square_exists(choice.decoy)),
        .why = count == 1 ? g_strdup("There is only one move.") : explain_choice(choice, left),
        .places = true,
        .squares = g_array_append_vals(squares_new(), &choice.next, 1),
    };
    return deduction;
}

static Square random_square(GRand *random, BoardSize size)
{
    return square_at_index(random_below(random, (uint32_t)size_area(size)), size);
}

static void build_wall(const Journey *journey, Squares *walls, Square square)
{
    if (!square_equal(square, journey->start) && !square_equal(square, journey->goal)) {
        squares_append(walls, square);
        squares_make_set(walls);
    }
}

/* Follows the shortest route, and walls off the first other move that is too hard to rule out.
 * Returns the route if there is none, and sets the level that it needs. */
static Squares *follow_or_mend(const Journey *journey, Squares *walls, Level hardest, Level *needed)
{
    g_auto(Maze) maze = maze_create(journey);
    g_autoptr(Squares) route = squares_new();
    squares_append(route, journey->start);
    *needed = LEVEL_EASY;
    for (Square at = journey->start; distances_at(maze.to_goal, at) > 0;) {
        const Choice choice = judge_choice(&maze, at);
        if (level_of_depth(choice.depth) > hardest) {
            build_wall(journey, walls, choice.decoy);
            return NULL;
        }
        *needed = MAX(*needed, level_of_depth(choice.depth));
        at = choice.next;
        squares_append(route, at);
    }
    return g_steal_pointer(&route);
}

RoutePuzzle *route_puzzle_create(BoardSize size, Leaper leaper, Level level, uint32_t seed,
                                 Progress *progress, GError **error)
{
    enum { SQUARES_FOR_EACH_WALL = 4 };
    if (!deduction_check_size(size, error)) {
        return NULL;
    }
    const uint32_t area = (uint32_t)size_area(size);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Squares) walls = squares_new();
    for (uint32_t attempt = 0; attempt < ATTEMPTS && !progress_cancelled(progress); attempt++) {
        Journey journey = {size, leaper, random_square(random, size),
                           .walls = g_array_set_size(walls, 0)};
        journey.goal = random_square(random, size);
        for (uint32_t i = 0; i < area / SQUARES_FOR_EACH_WALL; i++) {
            build_wall(&journey, walls, random_square(random, size));
        }
        g_autoptr(Squares) route = NULL;
        Level needed = LEVEL_EASY;
        for (uint32_t mended = 0; route == NULL && mended < area; mended++) {
            route = follow_or_mend(&journey, walls, level, &needed);
        }
        /* Long routes are asked for first, and shorter ones as the attempts run out. */
        const uint32_t fewest =
            attempt < ATTEMPTS_AT_LONG_ROUTES ? FEWEST_MOVES + level + 1 : FEWEST_MOVES;
        if (route != NULL && needed == level && route->len > fewest) {
            RoutePuzzle *puzzle = g_new(RoutePuzzle, 1);
            *puzzle = (RoutePuzzle){g_steal_pointer(&walls), g_steal_pointer(&route)};
            return puzzle;
        }
    }
    error_set(error, "found no %s route for (%d,%d) on %s: try another size or level",
              LEVEL_NAMES[level], leaper.a, leaper.b, size_name(size).text);
    return NULL;
}

void route_puzzle_destroy(RoutePuzzle *puzzle)
{
    g_array_unref(puzzle->walls);
    g_array_unref(puzzle->answer);
    g_free(puzzle);
}
