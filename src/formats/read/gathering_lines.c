/* The squares of a line carry on from the earlier ones, start afresh, or are only an aside. */
#include "gathering.h"

enum { USUAL_FILES = 8 };

static Pattern aside = {.source =
                            "\\b(?:start|goal|end\\b|reached|target|source|destination|from|size|"
                            "shape|dimensions?|enter|"
                            "range|walls?|knightl|knight(?=\\W{0,3}(?:\\d|$))|attack|conflict)"};
static Pattern piece = {.source = "\\b(?:q\\d{0,9}|queen|move|step|position|place|placed)\\b|"
                                  "queens ?[:=]|(?:row|col|column|q|x|y)[ _#]{0,2}\\d"};
static Pattern square_first = {.source = "^\\s*(?:[\\[(]\\d+, ?\\d|[a-z]\\d)"};
static Pattern start = {.source = "\\b(?:start|source)"};
static Pattern goal = {.source = "^\\W*(?:goal|end|reached|target|destination)"};
static Pattern trial = {.source =
                            "\\b(?:remov|backtrack(?:ing|ed)? (?:from|at)|trying|undo|checking)"};
static Pattern placing = {.source = "\\bplac"};
static Pattern empty_cell = {.source = "\\d[\\])] ?[:= ] *-?0(?:\\.0*)?\\s*$"};

bool words_are_aside(Span text)
{
    return pattern_find(&aside, text);
}

bool words_name_a_piece(Span text)
{
    return pattern_find(&piece, text);
}

static bool has_words(Span line)
{
    for (const char *at = line.at; at + 2 < line.end; at++) {
        if (g_ascii_isalpha(at[0]) && g_ascii_isalpha(at[1]) && g_ascii_isalpha(at[2])) {
            return true;
        }
    }
    return false;
}

/* A route may give its ends only as "Start: a1" and "Goal: d4", with the steps between them. */
static bool is_end_of_route(Gathering *gathering, Span line)
{
    const Squares *squares = gathering->sketch.squares;
    const guint earlier = gathering->earlier;
    if (earlier == 0 && pattern_find(&start, line)) {
        gathering->start = squares_at(squares, 0);
        gathering->start_form = gathering->sketch.form;
    }
    return earlier > 0 && gathering->start_form == gathering->sketch.form &&
           !square_equal(gathering->start, squares_at(squares, 0)) &&
           !square_equal(squares_at(squares, earlier - 1), squares_at(squares, earlier)) &&
           pattern_find(&goal, line);
}

/* Whether the line only mentions its squares in passing: "Start: a1", "Solutions: 14,200". */
static bool is_aside(Reader *reader, Span line)
{
    Gathering *gathering = reader->gathering;
    if (reader->options.routes &&
        (pattern_find(&square_first, line) || is_end_of_route(gathering, line))) {
        return false;
    }
    return words_are_aside(line) ||
           (gathering->sketch.bare && !words_name_a_piece(line) && !span_has_any(line, "QqXx"));
}

static bool is_in_trace(Reader *reader, Span line)
{
    Gathering *gathering = reader->gathering;
    const bool trying = !reader->options.routes && pattern_find(&trial, line);
    gathering->tracing |= trying;
    return trying || (gathering->tracing && pattern_find(&placing, line));
}

static bool is_doubtful(const Reader *reader, Span line)
{
    const Sketch *sketch = &reader->gathering->sketch;
    const Square last = squares_at(sketch->squares, sketch->squares->len - 1);
    const bool named = sketch->form == FORM_SQUARES;
    if (reader->options.form != FORM_ANY ||
        (named && square_on_board(last, square_size(settle_stated_size(reader))))) {
        return false;
    }
    return has_words(line) ? !words_name_a_piece(line) : named && last.file >= USUAL_FILES;
}

/* True if the few squares of this line are no part of a board, and have been dropped. */
static bool drop_few(Reader *reader, Span line)
{
    Gathering *gathering = reader->gathering;
    const bool wordy = has_words(line) && !gathering_is_plain_names(reader, line);
    if (!reader->options.routes && span_has_any(line, "])") && pattern_find(&empty_cell, line)) {
        sketch_truncate(&gathering->sketch, gathering->earlier);
        gathering->ungrouped = gathering->earlier;
    } else if (wordy && is_in_trace(reader, line)) {
        gathering_discard(gathering);
    } else if (wordy && is_aside(reader, line)) {
        sketch_truncate(&gathering->sketch, gathering->earlier);
        gathering_end(reader);
        gathering_discard(gathering);
    } else {
        gathering->doubtful = is_doubtful(reader, line);
        return false;
    }
    return true;
}

/* Whether these pairs have a queen for every row of their board. */
static bool fill_a_board(const Sketch *sketch, guint first, guint end)
{
    const Square *pairs = squares_data(sketch->squares);
    for (guint i = end; i-- > first;) {
        if (MAX(pairs[i].file, pairs[i].rank) > (int32_t)(end - first)) {
            return false;
        }
    }
    return end - first > FEW_SQUARES + 1;
}

/* Pairs run on from line to line, unless each line is plainly an answer of its own. */
static bool starts_afresh(const Reader *reader, Span line)
{
    const Sketch *sketch = &reader->gathering->sketch;
    const guint earlier = reader->gathering->earlier;
    const guint count = sketch->squares->len;
    if (count - earlier <= FEW_SQUARES) {
        return false;
    }
    if (span_has_any(line, ":=") && !sketch->bare) {
        return true;
    }
    if (reader->options.routes) {
        return square_equal(squares_at(sketch->squares, 0), squares_at(sketch->squares, earlier));
    }
    return fill_a_board(sketch, earlier, count) &&
           sketch_line(sketch, earlier - (earlier > 0)) == sketch->line &&
           fill_a_board(sketch, 0, earlier);
}

static void reverse_latest(Gathering *gathering)
{
    Square *squares = squares_data(gathering->sketch.squares);
    for (guint i = gathering->earlier, j = gathering->sketch.squares->len - 1; i < j; i++, j--) {
        const Square square = squares[i];
        squares[i] = squares[j];
        squares[j] = square;
    }
}

/* True if the line carries on a route, or leaves it to be carried on, whatever its form. */
static bool follow_route(Gathering *gathering, Span line)
{
    const guint latest = gathering->sketch.squares->len - gathering->earlier;
    gathering->hops += latest == 2 || latest == 2 * span_count(line, '-') ? latest / 2 : 0;
    if (span_has(line, "<-") && !span_has(line, "->")) {
        reverse_latest(gathering);
    }
    const bool wrapped = gathering->wrapped;
    const Span text = span_trim(line, SPACES);
    gathering->wrapped = text.at < text.end && text.end[-1] == '>';
    return wrapped || gathering->wrapped ||
           (latest == 2 && gathering_is_hops(gathering, gathering->earlier));
}

/* Likewise for names, which wrap at a comma while the board has too few of them. */
static bool follow_names(Gathering *gathering, Span line)
{
    const Squares *squares = gathering->sketch.squares;
    const Span text = span_trim(line, SPACES);
    const bool wrapped = gathering->wrapped;
    bool short_of_queens = false;
    for (guint i = gathering->earlier; i < squares->len; i++) {
        short_of_queens |=
            !square_on_board(squares_at(squares, i), square_size((int32_t)squares->len));
    }
    gathering->wrapped = short_of_queens && text.at < text.end && text.end[-1] == ',';
    return wrapped || gathering->wrapped;
}

void gathering_end_line(Reader *reader, Span line)
{
    Gathering *gathering = reader->gathering;
    const Sketch *sketch = &gathering->sketch;
    const guint latest = sketch->squares->len - gathering->earlier;
    if (latest == 0 || gathering->enclosed) {
        gathering_end_if_enclosed(reader);
        return;
    }
    if (latest <= FEW_SQUARES && drop_few(reader, line)) {
        return;
    }
    const bool runs_on = (reader->options.routes ? follow_route : follow_names)(gathering, line);
    const bool own_line = sketch->form == FORM_SQUARES && latest > 1 && !runs_on;
    if (own_line || starts_afresh(reader, line)) {
        gathering_split(reader, gathering->earlier);
        gathering->enclosed = own_line;
    } else if (sketch->squares->len > gathering->spaced + 1) {
        gathering_split(reader, gathering->spaced);
    }
    gathering->earlier = gathering->ungrouped = sketch->squares->len;
    gathering_end_if_enclosed(reader);
}

void gathering_pause(Reader *reader)
{
    Gathering *gathering = reader->gathering;
    if (gathering->sketch.squares->len == gathering->spaced + 1 && !gathering->doubtful) {
        gathering->spaced++;
    } else {
        gathering_end(reader);
    }
}
