/* Cuts bytes into lines as they arrive, has each one cleaned, and joins those that a bracket spans.
 */
#include "lines.h"

#include "engine/error.h"

/* A longer line is cut after a bracket, as it may hold any number of boards. A JSON object is kept
 * whole up to the same length, as its size may come after its board. */
enum { LONG_LINE = 1 << 20, PIECE_BYTES = 1 << 16 };

void lines_init(Lines *lines, ByteSource read, void *context)
{
    *lines = (Lines){.read = read, .context = context, .number = 1};
    lines->bytes = g_string_new(NULL);
    lines->raw = g_string_new(NULL);
    lines->cleaner.text = g_string_new(NULL);
    lines->joined = g_string_new(NULL);
}

void lines_init_for_text(Lines *lines, const char *text, size_t length)
{
    lines_init(lines, NULL, NULL);
    g_string_append_len(lines->bytes, text, (gssize)length);
}

void lines_finish(Lines *lines)
{
    g_string_free(lines->bytes, TRUE);
    g_string_free(lines->raw, TRUE);
    g_string_free(lines->cleaner.text, TRUE);
    g_string_free(lines->joined, TRUE);
    g_clear_error(&lines->error);
}

/* Reads more bytes if all have been used. False at the end of the text. */
static bool has_bytes(Lines *lines)
{
    if (lines->read != NULL && lines->used == lines->bytes->len) {
        char *buffer = g_string_set_size(lines->bytes, PIECE_BYTES)->str;
        const gssize count = lines->read(lines->context, buffer, PIECE_BYTES, &lines->error);
        g_string_truncate(lines->bytes, (size_t)MAX(count, 0));
        lines->used = 0;
        lines->read = count > 0 ? lines->read : NULL;
    }
    return lines->used < lines->bytes->len;
}

static bool read_raw_line(Lines *lines)
{
    GString *raw = g_string_truncate(lines->raw, 0);
    while (has_bytes(lines)) {
        const char *at = lines->bytes->str + lines->used;
        const size_t length = strcspn(at, raw->len > LONG_LINE ? "\r\n])" : "\r\n");
        const char stop = at[length];
        g_string_append_len(raw, at, (gssize)(length + (stop == ']' || stop == ')')));
        lines->used += length + (stop != '\0');
        if (stop == '\r' && has_bytes(lines)) {
            lines->used += lines->bytes->str[lines->used] == '\n';
        }
        if (stop != '\0') {
            lines->number += stop == '\r' || stop == '\n';
            return true;
        }
        if (lines->used < lines->bytes->len) {
            error_set(&lines->error, NOT_UTF8);
            lines->error_line = lines->number;
            lines->used = lines->bytes->len;
            lines->read = NULL;
        }
    }
    return raw->len > 0 && lines->error == NULL;
}

/* Takes the first line off `rest`, which lies in `buffer`. */
static bool split_off_line(GString *buffer, TextLine *rest, TextLine *line)
{
    *line = (TextLine){.number = rest->number};
    if (!span_next_field(&rest->text, "\n", &line->text)) {
        return false;
    }
    buffer->str[line->text.end - buffer->str] = '\0';
    return true;
}

bool lines_next(Lines *lines, TextLine *line)
{
    Cleaner *cleaner = &lines->cleaner;
    for (;;) {
        /* The empty lines that markup makes are passed over. */
        while (split_off_line(cleaner->text, &lines->marked, line)) {
            if (!span_has_only(line->text, SPACES)) {
                return true;
            }
        }
        const uint32_t number = lines->number;
        if (!read_raw_line(lines)) {
            return false;
        }
        /* Plain numbers and names need no cleaning, which would copy them twice. */
        const char *rest = lines->raw->str + strspn(lines->raw->str, DIGITS " ");
        const bool plain = *rest == '\0';
        const bool clean = plain || rest[strspn(rest, SMALL_LETTERS DIGITS " ")] == '\0';
        g_string_truncate(cleaner->text, 0);
        if ((clean && !cleaner->in_hidden_element) || !clean_line(cleaner, lines->raw)) {
            *line = (TextLine){span_of(clean ? lines->raw : cleaner->text), number, plain};
            return true;
        }
        while (cleaner->in_table_row && read_raw_line(lines)) {
            clean_line(cleaner, lines->raw);
        }
        lines->marked = (TextLine){span_of(cleaner->text), number, false};
    }
}

/* Follows the brackets of a line, and returns whether its statement goes on. */
static bool goes_on(Lines *lines, const TextLine *line)
{
    for (const char *at = line->text.at; (at = strpbrk(at, OPENERS CLOSERS)) != NULL; at++) {
        /* A parenthesis before anything but a number is prose. */
        lines->open = char_in(*at, "[{") || (*at == '(' && g_ascii_isdigit(at[1]));
        lines->braces += *at == '{';
        lines->braces -= *at == '}' && lines->braces > 0;
    }
    return lines->open || (lines->braces > 0 && lines->joined->len <= LONG_LINE);
}

bool lines_next_statement(Lines *lines, TextLine *statement)
{
    if (lines->unjoined.text.at == NULL) {
        GString *joined = g_string_truncate(lines->joined, 0);
        lines->open = false;
        lines->braces = 0;
        const bool found = lines_next(lines, statement);
        if (!found || statement->plain || !goes_on(lines, statement)) {
            return found;
        }
        g_string_append(joined, statement->text.at);
        for (TextLine line = *statement;
             !span_has_only(line.text, SPACES) && lines_next(lines, &line);) {
            statement->text =
                span_of(g_string_append(g_string_append_c(joined, '\n'), line.text.at));
            if (!goes_on(lines, &line)) {
                return true;
            }
        }
        lines->unjoined = (TextLine){span_of(joined), statement->number, false};
    }
    split_off_line(lines->joined, &lines->unjoined, statement);
    lines->unjoined.number++;
    return true;
}
