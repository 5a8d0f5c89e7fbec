/* Commands that take back moves made by hand, and give a trace to replay. */
#include "commands.h"

#include <string.h>

static bool unhop(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    Square square;
    if (!call_square(call, &square, error)) {
        return false;
    }
    guint kept = position->route->len;
    while (kept > 0 && !square_equal(squares_at(position->route, kept - 1), square)) {
        kept--;
    }
    if (kept == 0 && !square_equal(square, position->start)) {
        return error_set(error, "the knight has not been on %s", square_name(square).text);
    }
    position_replace(&position->route, g_array_set_size(squares_copy(position->route), kept));
    call->explorer->settings.view = VIEW_KNIGHT;
    call->explorer->settings.mode = MODE_HAND;
    return true;
}

/* A faulty search may leave the board, where a square is written as FILE,RANK from 0. */
static bool parse_step(const char *word, BoardSize size, Square *square, GError **error)
{
    const char *comma = strchr(word, ',');
    if (comma == NULL) {
        return square_parse_on_board(word, size, square, error);
    }
    g_autofree char *first = g_strndup(word, (gsize)(comma - word));
    int64_t file = 0;
    int64_t rank = 0;
    const bool parsed = number_parse(first, "a file", -INT32_MAX, INT32_MAX, &file, error) &&
                        number_parse(comma + 1, "a rank", -INT32_MAX, INT32_MAX, &rank, error);
    *square = (Square){(int32_t)file, (int32_t)rank};
    return parsed;
}

static bool set_trace(const Call *call, GError **error)
{
    Position *position = &call->explorer->position;
    g_autoptr(Squares) trace = squares_new();
    const bool off = call->count == 1 && word_is(call->words[0], "off");
    for (uint32_t i = 0; i < call->count && !off; i++) {
        Square square;
        if (!parse_step(call->words[i], position->board.size, &square, error)) {
            return false;
        }
        squares_append(trace, square);
    }
    position_replace(&position->trace, g_steal_pointer(&trace));
    return off || call_then(call, error, "search %s", SEARCH_TRACE.name);
}

const Command ROUTE_COMMANDS[] = {
    {"unhop", "[SQ]", "Take back the moves made by hand since a square", unhop, ORIGINS_SETUP,
     SCHEDULE_INTERRUPTS},
    {"trace", "SQ|off...", "Replay a search that took these squares from its queue", set_trace,
     ORIGINS_SETUP, SCHEDULE_INTERRUPTS},
    {0},
};
