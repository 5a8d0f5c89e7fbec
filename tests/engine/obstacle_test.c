#include "engine/path/obstacle.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(obstacle, .timeout = SUITE_TIMEOUT);

/* Whether the leaper could make the journey with no walls and with a margin round the board. */
static bool arrives(Journey journey, int32_t margin)
{
    g_autoptr(Squares) none = squares_new();
    journey.walls = none;
    journey.size = (BoardSize){journey.size.width + 2 * margin, journey.size.height + 2 * margin};
    journey.start = leaper_land(journey.start, (Square){margin, margin});
    journey.goal = leaper_land(journey.goal, (Square){margin, margin});
    g_autoptr(Textbook) textbook = textbook_search(&journey);
    return textbook_at(textbook, journey.goal)->moves >= 0;
}

static Obstacle true_obstacle(const Journey *journey)
{
    const Leaper leaper = journey->leaper;
    if (arrives(*journey, 0)) {
        return OBSTACLE_WALLS;
    }
    if (arrives(*journey, MAX(leaper.a, leaper.b))) {
        return OBSTACLE_ROOM;
    }
    for (int32_t factor = 2; factor <= leaper.b; factor++) {
        if (leaper.a % factor == 0 && leaper.b % factor == 0 &&
            (journey->goal.file % factor != journey->start.file % factor ||
             journey->goal.rank % factor != journey->start.rank % factor)) {
            return OBSTACLE_FACTOR;
        }
    }
    return OBSTACLE_COLOUR;
}

Test(obstacle, is_the_true_one_for_the_goal)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Squares) walls = squares_new();
    uint32_t met[OBSTACLE_WALLS + 1] = {0};
    for (int32_t round = 0; round < 3000; round++) {
        const Journey journey = textbook_random_journey(random, 2 + round % 14, 6, walls);
        g_autoptr(Textbook) textbook = textbook_search(&journey);
        if (textbook_at(textbook, journey.goal)->moves >= 0) {
            cr_assert_not(obstacle_is_evident(&journey), "round %d", round);
            continue;
        }
        const Obstacle obstacle = obstacle_find(&journey, NULL);
        cr_assert_eq(obstacle, true_obstacle(&journey), "round %d", round);
        cr_assert_eq(obstacle_is_evident(&journey), obstacle <= OBSTACLE_COLOUR, "round %d", round);
        met[obstacle]++;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(met); i++) {
        cr_expect_gt(met[i], 20);
    }
}
