#include "cli/report.h"

#include "cli/shell.h"
#include "engine/words.h"

#include <stdlib.h>
#include <string.h>

const char *const FORMAT_NAMES[] = {"text", "json", "csv", NULL};
const char *const FORMAT_NAMES_WITHOUT_CSV[] = {"text", "json", NULL};

static void append_cell(GString *row, const char *text)
{
    g_autofree char *printable = text_printable(text);
    g_autoptr(GString) cell = g_string_new(printable);
    const char first = printable[strspn(printable, " ")];
    if (first != '\0' && strchr("=+-@", first) != NULL) {
        g_string_prepend_c(cell, '\'');
    }
    /* Where the comma is a decimal point, spreadsheets split at semicolons instead. */
    const char *quote = strpbrk(printable, ",;\"") != NULL ? "\"" : "";
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(row, "%s%s%s", quote, cell->str, quote);
}

void report_csv_row(const char *const *cells)
{
    g_autoptr(GString) row = g_string_new(NULL);
    for (; *cells != NULL; cells++) {
        append_cell(row, *cells);
        g_string_append_c(row, cells[1] == NULL ? '\n' : ',');
    }
    shell_write(row->str, row->len);
}

json_t *report_json_text(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *report_json_squares(const Squares *squares)
{
    json_t *names = json_array();
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        json_array_append_new(names, json_string(square_name(squares_at(squares, i)).text));
    }
    return names;
}

json_t *report_json_count(const char *digits)
{
    gint64 number = 0;
    const bool small = g_ascii_string_to_signed(digits, 10, 0, G_MAXINT64, &number, NULL);
    return small ? json_integer(number) : json_string(digits);
}

static void print_value(const char *before, json_t *value, const char *after)
{
    char *text = json_dumps(value, JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    g_assert(text != NULL);
    g_autoptr(GString) line = g_string_append(g_string_append(g_string_new(before), text), after);
    g_string_replace(line, "\177", "\\u007F", 0); /* the one control byte that JSON lets through */
    shell_write(line->str, line->len);
    free(text);
    json_decref(value);
}

json_t *report_json_sized(BoardSize size, json_t *rest)
{
    json_t *object = size_is_square(size)
                         ? json_pack("{si}", "size", size.width)
                         : json_pack("{si si}", "width", size.width, "height", size.height);
    json_object_update_new(object, rest);
    return object;
}

void report_json_placement(json_t *object, const Board *board, const Rule *rule)
{
    if (!piece_is_default(board_piece(board))) {
        json_object_set_new(object, "piece", json_string(board_piece(board)->name));
    }
    if (board->torus) {
        json_object_set_new(object, "torus", json_true());
    }
    if (board_blocked_count(board) > 0) {
        json_object_set_new(object, "blocked", report_json_squares(board->blocked));
    }
    if (rule->aim == AIM_EXACTLY) {
        json_object_set_new(object, "exactly", json_integer(rule->exactly));
    }
}

void report_json(json_t *value)
{
    print_value("", value, "\n");
}

void report_json_element(json_t *value, size_t index)
{
    print_value(index == 0 ? "[\n  " : ",\n  ", value, "");
}

void report_json_end(size_t count)
{
    shell_print("%s]\n", count == 0 ? "[" : "\n");
}
