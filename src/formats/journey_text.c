#include "formats/journey_text.h"

#include "engine/words.h"

char *obstacle_sentence(Obstacle obstacle, const Journey *journey)
{
    const Leaper leaper = journey->leaper;
    const int32_t factor = leaper_factor(leaper);
    const Word goal = square_name(journey->goal);
    switch (obstacle) {
    case OBSTACLE_FACTOR:
        return g_strdup_printf("(%d,%d) keeps to multiples of its common factor %d, which miss %s",
                               leaper.a, leaper.b, factor, goal.text);
    case OBSTACLE_COLOUR:
        return factor == 1
                   ? g_strdup_printf("(%d,%d) keeps to one colour, and %s is on the other",
                                     leaper.a, leaper.b, goal.text)
                   : g_strdup_printf("(%d,%d) is (%d,%d) on a grid %d times as coarse, where it "
                                     "keeps to one colour and %s is on the other",
                                     leaper.a, leaper.b, leaper.a / factor, leaper.b / factor,
                                     factor, goal.text);
    case OBSTACLE_ROOM:
        return g_strdup_printf("(%d,%d) lacks room on this board to get to %s", leaper.a, leaper.b,
                               goal.text);
    default:
        return g_strdup_printf("walls block every route to %s", goal.text);
    }
}

const char *obstacle_name(Obstacle obstacle)
{
    static const char *const NAMES[] = {"factor", "colour", "room", "walls"};
    return NAMES[obstacle];
}
