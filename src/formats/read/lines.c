#include "lines.h"

#include "clean.h"
#include "engine/error.h"
#include "formats/markup.h"
#include "item.h"

/* A longer line is cut after a bracket, as it may hold any number of boards. */
enum { PIECE_BYTES = 1 << 16, LONG_LINE = 1 << 20 };

void lines_init(Lines *lines, ByteSource read, void *context)
{
    *lines = (Lines){.read = read, .context = context, .number = 1, .clean_start = 1};
    lines->buffer = g_string_new(NULL);
    lines->clean = g_string_new(NULL);
}

void lines_finish(Lines *lines)
{
    g_string_free(lines->buffer, TRUE);
    g_string_free(lines->clean, TRUE);
    g_clear_error(&lines->error);
}

gssize span_read(void *span, char *buffer, size_t size, GError **error)
{
    (void)error;
    Span *rest = span;
    const size_t length = MIN(size, span_length(*rest));
    memcpy(buffer, rest->at, length);
    rest->at += length;
    return (gssize)length;
}

/* Drops the bytes that have been used, and adds more. False at the end of the text. */
static bool read_more(Lines *lines)
{
    if (lines->ended) {
        return false;
    }
    GString *buffer = g_string_erase(lines->buffer, 0, (gssize)lines->start);
    lines->start = 0;
    const size_t kept = buffer->len;
    g_string_set_size(buffer, kept + PIECE_BYTES);
    const gssize added =
        lines->read(lines->context, buffer->str + kept, PIECE_BYTES, &lines->error);
    g_string_truncate(buffer, kept + (size_t)MAX(added, 0));
    lines->ended = added <= 0;
    return !lines->ended;
}

/* Reads until the buffer holds a whole line, and returns its length. */
static size_t measure_line(Lines *lines, bool *plain)
{
    size_t length = 0;
    *plain = true;
    do {
        const char *text = lines->buffer->str + lines->start;
        length += *plain ? strspn(text + length, DIGITS " ") : 0;
        *plain = *plain && (text[length] == '\0' || char_in(text[length], "\r\n"));
        /* Looking no further than a bracket keeps the cutting of a long line linear. */
        while (!*plain) {
            length += strcspn(text + length, "\r\n])");
            if (!char_in(text[length], "])")) {
                break;
            }
            if (++length > LONG_LINE) {
                return length;
            }
        }
        if (lines->start + length < lines->buffer->len) {
            break;
        }
    } while (read_more(lines));
    return length;
}

static bool next_raw_line(Lines *lines, TextLine *line)
{
    if (lines->covered != '\0') {
        lines->buffer->str[lines->start] = lines->covered;
        lines->covered = '\0';
    }
    if (lines->error != NULL || (lines->start == lines->buffer->len && !read_more(lines))) {
        return false;
    }
    lines->start += lines->after_return && lines->buffer->str[lines->start] == '\n';
    const size_t length = measure_line(lines, &line->plain);
    char *text = lines->buffer->str + lines->start;
    const char after = text[length];
    const bool last = lines->start + length == lines->buffer->len;
    if (after == '\0' && !last) {
        lines->error_line = lines->number;
        error_set(&lines->error, NOT_UTF8);
        return false;
    }
    line->text = (Span){text, text + length};
    line->number = lines->number;
    text[length] = '\0';
    const bool cut = length > LONG_LINE && char_in(text[length - 1], "])");
    const bool line_end = !cut && !last;
    lines->covered = (char)(cut ? after : '\0');
    lines->after_return = line_end && after == '\r';
    lines->start += length + line_end;
    lines->number += line_end;
    return lines->error == NULL && (length > 0 || line_end);
}

/* A row of an HTML table becomes one line with a bar before each cell. */
static void apply_tag(Lines *lines, Span name, bool closing)
{
    if (span_is(name, " style script title ")) {
        lines->in_hidden_element = !closing;
    } else if (span_is(name, " td th ")) {
        g_string_append(lines->clean, closing ? "" : "| ");
    } else if (span_is(name, " tr table ")) {
        g_string_append(lines->clean, lines->in_table_row ? "|\n" : "\n");
        lines->in_table_row = !closing && span_is(name, " tr ");
    } else if (span_is(name, " p br div li pre hr h1 h2 h3 h4 h5 h6 blockquote body ")) {
        g_string_append_c(lines->clean, lines->in_table_row ? ' ' : '\n');
    }
}

/* Returns whether the text had markup. */
static bool append_without_markup(Lines *lines, Span text)
{
    bool marked = lines->in_hidden_element || lines->in_table_row;
    while (text.at < text.end) {
        Span name;
        bool closing = false;
        gunichar character = 0;
        size_t length = 0;
        if (*text.at == '<' && (length = html_match_tag(text, &name, &closing)) > 0) {
            apply_tag(lines, name, closing);
            marked = true;
        } else if (*text.at == '&' && (length = html_match_reference(text, &character)) > 0) {
            char bytes[6];
            const int count = lines->in_hidden_element ? 0 : g_unichar_to_utf8(character, bytes);
            clean_append(lines->clean, (Span){bytes, bytes + count});
        } else {
            length = 1 + strcspn(text.at + 1, "<&");
            clean_append(lines->clean,
                         (Span){text.at, text.at + (lines->in_hidden_element ? 0 : length)});
        }
        text.at += length;
    }
    return marked;
}

/* Hands on the next line that markup has made, passing over empty ones. */
static bool next_marked_line(Lines *lines, TextLine *line)
{
    while (lines->clean_start < lines->clean->len) {
        char *text = lines->clean->str + lines->clean_start;
        const size_t length = strcspn(text, "\n");
        text[length] = '\0';
        lines->clean_start += length + 1;
        *line = (TextLine){{text, text + length}, lines->clean_number, false};
        if (!span_has_only(line->text, SPACES)) {
            return true;
        }
    }
    return false;
}

bool lines_next(Lines *lines, TextLine *line)
{
    while (lines->in_table_row || !next_marked_line(lines, line)) {
        if (!next_raw_line(lines, line)) {
            lines->in_table_row = false;
            return next_marked_line(lines, line);
        }
        if (!lines->in_table_row) {
            g_string_truncate(lines->clean, 0);
            lines->clean_start = 0;
            lines->clean_number = line->number;
            if (line->plain && !lines->in_hidden_element) {
                return true;
            }
        }
        g_autofree char *valid = g_utf8_make_valid(line->text.at, (gssize)span_length(line->text));
        const size_t length = strlen(valid);
        lines->stray_bytes |= length != span_length(line->text);
        if (!append_without_markup(lines, (Span){valid, valid + length})) {
            lines->clean_start = lines->clean->len;
            *line = (TextLine){span_of(lines->clean), line->number, false};
            return true;
        }
    }
    return true;
}

GString *text_without_markup(const char *text, size_t length)
{
    Span rest = {text, text + length};
    Lines lines;
    lines_init(&lines, span_read, &rest);
    GString *clean = g_string_new(NULL);
    for (TextLine line; lines_next(&lines, &line);) {
        g_string_append_c(g_string_append(clean, line.text.at), '\n');
    }
    lines_finish(&lines);
    return clean;
}
