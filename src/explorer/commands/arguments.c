/* The ways of reading a command's arguments that commands.h declares. */
#include "commands.h"

bool call_square(const Call *call, Square *square, GError **error)
{
    const Explorer *explorer = call->explorer;
    if (call->count == 0) {
        *square = explorer->settings.cursors[explorer->settings.view];
        return true;
    }
    return square_parse_on_board(call->words[0], explorer->position.board.size, square, error);
}

Squares *call_squares(const Call *call, GError **error)
{
    g_autoptr(Squares) squares = squares_new();
    Square square;
    if (call->count == 0 && call_square(call, &square, error)) {
        squares_append(squares, square);
    }
    for (uint32_t i = 0; i < call->count; i++) {
        g_auto(GStrv) names = g_strsplit_set(call->words[i], ", ", -1);
        for (char **name = names; *name != NULL; name++) {
            if (**name == '\0') {
                continue;
            }
            if (!square_parse_on_board(*name, call->explorer->position.board.size, &square,
                                       error)) {
                return NULL;
            }
            squares_append(squares, square);
        }
    }
    return g_steal_pointer(&squares);
}

bool call_each_square(const Call *call, SquareFunction *function, GError **error)
{
    g_autoptr(Squares) squares = call_squares(call, error);
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        if (!function(call->explorer, squares_at(squares, i), error)) {
            return false;
        }
    }
    return squares != NULL;
}

char *call_text(const Call *call, uint32_t first)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (uint32_t i = first; i < call->count; i++) {
        g_string_append_printf(words, "%s%s", i == first ? "" : " ", call->words[i]);
    }
    return text_printable(words->str);
}

bool word_adjust(const char *word, const char *what, int32_t most, int32_t *value, GError **error)
{
    gint64 change = 0;
    if ((*word == '+' || *word == '-') &&
        g_ascii_string_to_signed(word, 10, INT32_MIN, INT32_MAX, &change, NULL)) {
        *value = (int32_t)MAX(1, MIN(*value + change, most));
        return true;
    }
    int64_t number = 0;
    if (!number_parse(word, what, 1, most, &number, error)) {
        return false;
    }
    *value = (int32_t)number;
    return true;
}

bool word_is(const char *word, const char *keyword)
{
    return word != NULL && g_ascii_strcasecmp(word, keyword) == 0;
}

bool call_then(const Call *call, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return explorer_include(call->explorer, &(Script){.text = text, .origin = call->origin}, error);
}
