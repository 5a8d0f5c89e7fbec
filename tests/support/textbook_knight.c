#include "support/textbook_knight.h"

TextbookCell *textbook_at(const Textbook *textbook, Square square)
{
    return &textbook->cells[square.rank * textbook->size.width + square.file];
}

static void try_move(Textbook *textbook, const Journey *journey, Square from, Square to)
{
    if (!square_on_board(to, journey->size) || squares_set_contains(journey->walls, to)) {
        return;
    }
    const TextbookCell *before = textbook_at(textbook, from);
    TextbookCell *cell = textbook_at(textbook, to);
    if (cell->moves < 0) {
        cell->moves = before->moves + 1;
        cell->parent = from;
        squares_append(textbook->queue, to);
    }
    if (cell->moves == before->moves + 1) {
        mpz_add(cell->paths, cell->paths, before->paths);
    }
}

Textbook *textbook_search(const Journey *journey)
{
    const int32_t area = (int32_t)size_area(journey->size);
    Textbook *textbook = g_new(Textbook, 1);
    *textbook = (Textbook){journey->size, g_new(TextbookCell, area), squares_new()};
    for (int32_t i = 0; i < area; i++) {
        textbook->cells[i].moves = -1;
        mpz_init(textbook->cells[i].paths);
    }
    textbook_at(textbook, journey->start)->moves = 0;
    mpz_set_ui(textbook_at(textbook, journey->start)->paths, 1);
    squares_append(textbook->queue, journey->start);

    const int32_t a = MIN(journey->leaper.a, journey->leaper.b);
    const int32_t b = MAX(journey->leaper.a, journey->leaper.b);
    const Square moves[] = {{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}};
    for (guint head = 0; head < textbook->queue->len; head++) {
        const Square from = squares_at(textbook->queue, head);
        for (size_t m = 0; m < G_N_ELEMENTS(moves); m += a == b || a == 0 ? 2 : 1) {
            try_move(textbook, journey, from, leaper_land(from, moves[m]));
        }
    }
    return textbook;
}

void textbook_destroy(Textbook *textbook)
{
    for (int32_t i = 0; i < (int32_t)size_area(textbook->size); i++) {
        mpz_clear(textbook->cells[i].paths);
    }
    g_free(textbook->cells);
    g_array_unref(textbook->queue);
    g_free(textbook);
}

Squares *textbook_route(const Textbook *textbook, Square to)
{
    Squares *route = squares_new();
    for (int32_t moves = textbook_at(textbook, to)->moves; moves >= 0; moves--) {
        g_array_prepend_val(route, to);
        to = textbook_at(textbook, to)->parent;
    }
    return route;
}

Journey textbook_corner_journey(int32_t size, Leaper leaper, const Squares *walls)
{
    return (Journey){square_size(size), leaper, {0, 0}, {size - 1, size - 1}, walls};
}

static Square random_square(GRand *random, BoardSize size)
{
    const int32_t file = g_rand_int_range(random, 0, size.width);
    return (Square){file, g_rand_int_range(random, 0, size.height)};
}

Journey textbook_random_journey(GRand *random, int32_t size, int32_t longest_leg, Squares *walls)
{
    const Square legs = random_square(random, (BoardSize){longest_leg + 1, longest_leg});
    Journey journey = textbook_corner_journey(size, (Leaper){legs.file, legs.rank + 1}, walls);
    if (g_rand_boolean(random)) {
        journey.size.height = g_rand_int_range(random, 1, size + 3);
        journey.goal = square_far_corner(journey.size);
    }
    if (g_rand_boolean(random)) {
        journey.start = random_square(random, journey.size);
        journey.goal = g_rand_boolean(random)
                           ? random_square(random, journey.size)
                           : (Square){size - 1 - journey.start.file,
                                      journey.size.height - 1 - journey.start.rank};
    }
    g_array_set_size(walls, 0);
    const int32_t tries =
        g_rand_boolean(random) ? g_rand_int_range(random, 0, (int32_t)size_area(journey.size)) : 0;
    for (int32_t i = 0; i < tries; i++) {
        const Square wall = random_square(random, journey.size);
        if (!square_equal(wall, journey.start) && !square_equal(wall, journey.goal)) {
            squares_append(walls, wall);
        }
    }
    squares_make_set(walls);
    return journey;
}
