#include "number_rows.h"

#include "engine/error.h"
#include "engine/words.h"
#include "text/lines.h"

enum { WORD_VALUES = 1 << 30 };

#define GAPS " |()\"'"
#define FIELD_ENDS ",;\t"

static int32_t parse_cell(Span word)
{
    if (g_ascii_isdigit(word.at[char_in(*word.at, "+-")])) {
        char *end = NULL;
        const double number = g_ascii_strtod(word.at, &end);
        if (end == word.end && (number < 0 || number >= INT32_MAX)) {
            return NUMBER_GRID_BLANK;
        }
        return end == word.end && number == (int32_t)number ? (int32_t)number : CELL_SLIP;
    }
    if (span_length(word) == 1 && char_in(*word.at, "SKN")) {
        return CELL_START;
    }
    if (!g_unichar_isalpha(g_utf8_get_char(word.at))) {
        return NUMBER_GRID_BLANK;
    }
    g_autofree char *text = g_strndup(word.at, span_length(word));
    return CELL_WORD - (int32_t)(g_str_hash(text) % WORD_VALUES);
}

static void add_cell(Rows *rows, int32_t cell, uint32_t line)
{
    if (rows->cells->len == rows->open.first) {
        rows->open.line = line;
    }
    g_array_append_val(rows->cells, cell);
    rows->in_field = false;
}

static void discard_row(Rows *rows)
{
    g_array_set_size(rows->cells, rows->open.first);
    rows->in_field = false;
}

static void end_row(Rows *rows)
{
    guint written = rows->open.first;
    while (written < rows->cells->len &&
           g_array_index(rows->cells, int32_t, written) == CELL_EMPTY) {
        written++;
    }
    if (written == rows->cells->len) {
        discard_row(rows);
        return;
    }
    if (rows->in_field) {
        add_cell(rows, CELL_EMPTY, rows->open.line);
    }
    rows->open.width = rows->cells->len - rows->open.first;
    g_array_append_val(rows->rows, rows->open);
    rows->open = (Row){.first = rows->cells->len};
}

static bool is_ruled_line(Span text)
{
    return span_has_only(text, "-=+:| ") && span_find(text, "---|===|[+:]|\\|-", NULL);
}

/* A row ends at a closing bracket. It also ends with its line, except in an inner list, which may
 * have been wrapped. What comes before an opening bracket or a colon is a label. Between two
 * separators or two bars there is a cell, even if it is empty. */
static void cut_line(Rows *rows, const TextLine *line)
{
    if (span_has_only(line->text, " ")) {
        end_row(rows);
        rows->open.after_blank_line = true;
        rows->depth = 0;
    }
    for (const char *at = line->text.at; *at != '\0';) {
        const Span word = {at, at + strcspn(at, GAPS FIELD_ENDS "[]{}:")};
        at = MAX(word.end, at + 1);
        if (word.at < word.end) {
            add_cell(rows, parse_cell(word), line->number);
        } else if (*word.at == '|' && *at == ' ' && at[strspn(at, " ")] == '|') {
            add_cell(rows, CELL_EMPTY, line->number);
        } else if (char_in(*word.at, FIELD_ENDS)) {
            if (rows->in_field || rows->cells->len == rows->open.first) {
                add_cell(rows, CELL_EMPTY, line->number);
            }
            rows->in_field = true;
        } else if (char_in(*word.at, "[{:")) {
            discard_row(rows);
            rows->depth += *word.at != ':';
        } else if (char_in(*word.at, "]}")) {
            end_row(rows);
            rows->depth -= rows->depth > 0;
        }
    }
    if (rows->depth < 2) {
        end_row(rows);
    }
}

bool number_rows_cut(Rows *rows, const char *text, size_t length, GError **error)
{
    Lines lines;
    lines_init_for_text(&lines, text, length);
    for (TextLine line; lines_next(&lines, &line);) {
        if (!is_ruled_line(line.text)) {
            cut_line(rows, &line);
        }
    }
    end_row(rows);
    const bool whole = lines.error == NULL || error_set(error, "%s", lines.error->message);
    lines_finish(&lines);
    return whole;
}
