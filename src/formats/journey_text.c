#include "formats/journey_text.h"

#include "engine/words.h"

#include <string.h>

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

static size_t count_digits(uint32_t number)
{
    return number < 10 ? 1 : 1 + count_digits(number / 10);
}

/* By hand, as printf would take longer than the search does. */
void moves_append(GString *text, int32_t moves, size_t width)
{
    char backwards[sizeof "2147483647"];
    size_t length = 0;
    for (int32_t rest = ABS(moves); rest > 0 || length == 0; rest /= 10) {
        backwards[length++] = (char)('0' + rest % 10);
    }
    if (moves < 0) {
        backwards[length++] = '-';
    }
    for (size_t place = MAX(length, width); place > 0; place--) {
        g_string_append_c(text, place > length ? ' ' : backwards[place - 1]);
    }
}

static size_t column_width(const Distances *distances, const Journey *journey)
{
    uint32_t layer_count = 0;
    const uint32_t *layers = distances_layers(distances, &layer_count);
    uint32_t known = journey->walls->len;
    for (uint32_t i = 0; i < layer_count; i++) {
        known += layers[i];
    }
    const bool all_reached = known == size_area(journey->size);
    const size_t digits = count_digits(layer_count - 1);
    return all_reached ? digits : MAX(digits, strlen("-1"));
}

void distances_append_rank(GString *line, const Distances *distances, const Journey *journey,
                           int32_t rank)
{
    const size_t width = column_width(distances, journey);
    for (Square square = {0, rank}; square.file < journey->size.width; square.file++) {
        const size_t columns = width + (square.file > 0);
        const int32_t moves = distances_at(distances, square);
        if (moves == DISTANCE_UNREACHED && squares_set_contains(journey->walls, square)) {
            g_string_append_printf(line, "%*c", (int)columns, '#');
        } else {
            moves_append(line, moves, columns);
        }
    }
}
