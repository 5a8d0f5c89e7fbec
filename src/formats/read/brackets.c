/* Where a line has brackets, the data is in the innermost ones, and those around them enclose a
 * board. Brackets that hold no data are set aside, and the rest of the line is read without them.
 */
#include "reading.h"

#define OPENERS "[({"
#define CLOSERS "])}"

enum { DEEPEST = 32 };

typedef struct {
    char opener;
    uint32_t line;
    uint32_t children;
    bool aside; /* its key names something other than queens: "walls": [...] */
} Frame;

struct Brackets {
    Frame frames[DEEPEST];
    uint32_t depth;
    GString *inner; /* since the last bracket, while one is open */
    GString *outer; /* what the line has outside brackets */
    bool seen;      /* the line has, or lies within, a bracket */
    bool data;      /* found in the line's brackets, or in those still open */
    uint32_t rows;  /* of a grid, that the line has given outside any enclosing bracket */
    bool slip;      /* a pair has something other than a number in it */
    bool cut_short; /* the innermost enclosing bracket has left some of its board out */
};

Brackets *brackets_create(void)
{
    Brackets *brackets = g_new0(Brackets, 1);
    brackets->inner = g_string_new(NULL);
    brackets->outer = g_string_new(NULL);
    return brackets;
}

void brackets_destroy(Brackets *brackets)
{
    g_string_free(brackets->inner, TRUE);
    g_string_free(brackets->outer, TRUE);
    g_free(brackets);
}

bool brackets_are_open(const Brackets *brackets)
{
    return brackets->seen;
}

static void refuse_cut_short(Reader *reader, uint32_t line, const char *sign)
{
    grid_discard(reader->grid);
    gathering_discard(reader->gathering);
    pat_interrupt(reader);
    settle_refusal(reader, line, "the output is cut short: %s", sign);
    reader->brackets->data = true;
    reader->brackets->cut_short = false;
}

/* What stands between the groups of an enclosing bracket. */
static void read_between(Reader *reader, Span text)
{
    if (!span_has_only(text, SPACES ",")) {
        prose_read_size(reader, text);
        reader->brackets->cut_short |= span_has(text, "...") || prose_has_data(text);
    }
}

static bool is_aside(Span before)
{
    const char *key = before.end;
    while (key > before.at && key[-1] != ',') {
        key--;
    }
    return !span_has_only((Span){key, before.end}, SPACES) &&
           words_are_aside((Span){key, before.end});
}

static void open_bracket(Reader *reader, char opener)
{
    Brackets *brackets = reader->brackets;
    Frame frame = {.opener = opener, .line = reader->line};
    if (brackets->depth == DEEPEST) {
        brackets->cut_short = true;
        return;
    }
    if (brackets->depth > 0) {
        Frame *parent = &brackets->frames[brackets->depth - 1];
        if (parent->children++ == 0 && parent->opener == '[' && !brackets->cut_short) {
            gathering_end_above_grid(reader);
            reader_end_board(reader);
            brackets->slip = false;
        }
        gathering_end_if_enclosed(reader);
        read_between(reader, span_of(brackets->inner));
        frame.aside = parent->aside || is_aside(span_of(brackets->inner));
    } else if (!span_has_only(span_of(brackets->outer), SPACES) && !brackets->seen) {
        prose_read_size(reader, span_of(brackets->outer));
    }
    brackets->frames[brackets->depth++] = frame;
    brackets->seen = true;
    g_string_truncate(brackets->inner, 0);
}

static bool is_broken_pair(Span text)
{
    uint32_t words = 0;
    uint32_t numbers = 0;
    const bool comma = span_has(text, ",");
    Span word;
    Cell number = 0;
    while (words < 3 && span_next_word(&text, SPACES ",", &word)) {
        words++;
        numbers += scan_number(word, &number);
    }
    return comma && words == 2 && numbers == 1;
}

/* On its own, (5, x) is chatter. Among other pairs it is one of them. */
static void refuse_any_slip(Reader *reader)
{
    if (reader->brackets->slip && reader->brackets->data && gathering_is_open(reader->gathering)) {
        gathering_discard(reader->gathering);
        reader_refuse(reader, "one of these pairs is not two whole numbers");
    }
    reader->brackets->slip = false;
}

static void close_innermost(Reader *reader, const Frame *frame)
{
    Brackets *brackets = reader->brackets;
    const Span text = span_of(brackets->inner);
    const uint32_t line = reader->line;
    reader->line = frame->line;
    const bool data = !frame->aside && phrase_read_group(reader, text);
    reader->line = line;
    gathering_end_group(reader, frame->opener == '[');
    brackets->data |= data;
    brackets->slip |= !data && is_broken_pair(text);
    brackets->rows += data && brackets->depth == 0 && grid_open_width(reader->grid) > 0;
    if (!data && brackets->depth == 0) {
        g_string_append(brackets->outer, span_is(text, "Q") ? " Q " : " ");
    }
}

static void close_enclosing(Reader *reader, const Frame *frame)
{
    Brackets *brackets = reader->brackets;
    read_between(reader, span_of(brackets->inner));
    refuse_any_slip(reader);
    if (brackets->cut_short && brackets->data) {
        refuse_cut_short(reader, frame->line, "part of what the brackets held is left out");
    } else if (reader->options.routes && brackets->depth > 0 && frame->opener == '(' &&
               frame->children == 2) {
        gathering_end_hop(reader->gathering);
    } else if (brackets->data && (frame->opener == '[' || frame->children > 1)) {
        reader_end_board(reader);
    }
    brackets->cut_short = false;
    gathering_end_if_enclosed(reader);
}

static void close_bracket(Reader *reader, char closer)
{
    Brackets *brackets = reader->brackets;
    if (brackets->depth > 0) {
        const Frame frame = brackets->frames[--brackets->depth];
        (frame.children == 0 ? close_innermost : close_enclosing)(reader, &frame);
        g_string_truncate(brackets->inner, 0);
    } else if (closer != ')' && !brackets->seen && prose_has_data(span_of(brackets->outer))) {
        reader_end_board(reader);
        refuse_cut_short(reader, reader->line, "a bracket closes that never opened");
    } else {
        g_string_append_c(brackets->outer, ':'); /* as in "1) 2 4 1 3" */
    }
    brackets->seen = true;
}

void brackets_read(Reader *reader, Span text)
{
    Brackets *brackets = reader->brackets;
    if (!brackets->seen && !span_has_any(text, OPENERS CLOSERS)) {
        return;
    }
    while (text.at < text.end) {
        const size_t length = strcspn(text.at, OPENERS CLOSERS);
        g_string_append_len(brackets->depth > 0 ? brackets->inner : brackets->outer, text.at,
                            (gssize)length);
        text.at += length;
        if (text.at < text.end) {
            (char_in(*text.at, OPENERS) ? open_bracket : close_bracket)(reader, *text.at);
            text.at++;
        }
    }
}

/* Whether the open bracket is a stray one in chatter, which must not swallow the lines after it. */
static bool is_stray(Reader *reader)
{
    const Brackets *brackets = reader->brackets;
    const Frame *frame = &brackets->frames[brackets->depth - 1];
    const Span text = span_trim(span_of(brackets->inner), SPACES);
    if (brackets->depth > 1 || brackets->data || frame->line != reader->line) {
        return false;
    }
    if (text.at == text.end) {
        return frame->opener == '(' && span_has_any(span_of(brackets->outer), ":;");
    }
    return text.end[-1] != ',' && !span_has_only(text, DIGITS SPACES ".,;|Q") &&
           !prose_has_data(text) && !(span_has_any(text, ",|") && scan_cells(text, &reader->scan));
}

void brackets_end_line(Reader *reader)
{
    Brackets *brackets = reader->brackets;
    if (!brackets->seen) {
        phrase_read_line(reader, span_of(reader->text));
        return;
    }
    if (brackets->depth > 0 && !is_stray(reader)) {
        g_string_append_c(brackets->inner, '\n');
        return;
    }
    if (brackets->data) {
        refuse_any_slip(reader);
        gathering_end_line(reader, span_of(reader->text));
    } else if (span_has_only(span_of(brackets->outer), SPACES)) {
        reader_end_board(reader);
    } else {
        phrase_read_line(reader, span_of(brackets->outer));
    }
    if (brackets->rows > 1) {
        grid_end(reader, 0); /* or the rows of boards side by side would be shuffled together */
    }
    *brackets =
        (Brackets){.inner = brackets->inner, .outer = g_string_truncate(brackets->outer, 0)};
}

void brackets_end_text(Reader *reader)
{
    const Brackets *brackets = reader->brackets;
    if (brackets->depth == 0) {
        return;
    }
    if (brackets->frames[0].children == 0) {
        reader_end_board(reader);
    }
    refuse_cut_short(reader, brackets->frames[brackets->depth - 1].line,
                     "a bracket opens and never closes");
}
