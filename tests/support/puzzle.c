#include "support/puzzle.h"

#include "support/oracle.h"

Puzzle *puzzle_create(const SearchKind *kind, int32_t size, const Rule *rule)
{
    Puzzle *puzzle = g_new(Puzzle, 1);
    puzzle->walls = squares_new();
    puzzle->given = board_create(square_size(size));
    puzzle->problem = (SearchProblem){
        .kind = kind,
        .journey = {square_size(size), {1, 2}, {0, 0}, {size - 1, size - 1}, puzzle->walls},
        .given = puzzle->given,
        .rule = rule,
        .seed = 1,
    };
    return puzzle;
}

static Square random_square(GRand *random, int32_t size)
{
    return puzzle_square(g_rand_int_range(random, 0, size * size), size);
}

static void draw_journey(GRand *random, Puzzle *puzzle)
{
    Journey *journey = &puzzle->problem.journey;
    const int32_t size = journey->size.width;
    journey->leaper.a = g_rand_int_range(random, 1, 2 + size / 4);
    journey->leaper.b = g_rand_int_range(random, 1, 3 + size / 3);
    journey->start = random_square(random, size);
    journey->goal = random_square(random, size);
    for (int32_t i = g_rand_int_range(random, 0, 1 + size * size / 2); i > 0; i--) {
        const Square wall = random_square(random, size);
        if (!square_equal(wall, journey->start) && !square_equal(wall, journey->goal)) {
            squares_append(puzzle->walls, wall);
        }
    }
    squares_make_set(puzzle->walls);
}

Puzzle *puzzle_random(GRand *random, const SearchKind *kind, int32_t size)
{
    Puzzle *puzzle = puzzle_create(kind, size, &RULE_ONE_THREAT);
    const bool one_threat = search_supports(&puzzle->problem) && g_rand_boolean(random);
    puzzle->problem.rule = one_threat ? &RULE_ONE_THREAT : &RULE_QUEENS;
    if (kind->moves_knight) {
        draw_journey(random, puzzle);
        return puzzle;
    }
    const int32_t queens = g_rand_int_range(random, 0, one_threat ? 5 : 3);
    board_destroy(puzzle->given);
    puzzle->problem.given = puzzle->given = oracle_random_board(random, size, queens);
    puzzle->problem.seed = g_rand_int(random);
    return puzzle;
}

void puzzle_destroy(Puzzle *puzzle)
{
    g_array_unref(puzzle->walls);
    board_destroy(puzzle->given);
    g_free(puzzle);
}

uint32_t settle(Search *search)
{
    uint32_t calls = 1;
    while (!search_advance(search)) {
        calls++;
    }
    return calls;
}

void take_steps(Search *search, Grain grain, int64_t count)
{
    search_aim_steps(search, grain, count);
    settle(search);
}

void run_to_end(Search *search)
{
    search_aim_end(search);
    settle(search);
}
