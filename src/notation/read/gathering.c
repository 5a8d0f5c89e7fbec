/* Gathers names of squares, and pairs, until their board or route ends. The latest ones, from one
 * line or one pair of brackets, either carry on from the earlier ones or start afresh. */
#include "reading.h"

enum { USUAL_FILES = 8, TWO_LETTER_FILES = 26 * 27, FEW = 2 };

struct Gathering {
    Sketch sketch;
    guint earlier;   /* how many of its squares are not the latest */
    guint ungrouped; /* how many came before the brackets being read */
    bool enclosed;   /* they filled a pair of brackets or a line, so nothing can be added */
    bool doubtful;   /* if no more follow, the one square is chatter: "Version (3, 9)" */
    Squares *names;  /* room to scan into */
};

Gathering *gathering_create(void)
{
    Gathering *gathering = g_new0(Gathering, 1);
    sketch_init(&gathering->sketch);
    gathering->names = squares_new();
    return gathering;
}

void gathering_destroy(Gathering *gathering)
{
    sketch_finish(&gathering->sketch);
    g_array_unref(gathering->names);
    g_free(gathering);
}

bool gathering_is_open(const Gathering *gathering)
{
    return gathering->sketch.squares->len > 0 && !gathering->enclosed;
}

void gathering_discard(Gathering *gathering)
{
    sketch_restart(&gathering->sketch, FORM_ANY, 0);
    gathering->earlier = gathering->ungrouped = 0;
    gathering->enclosed = gathering->doubtful = false;
}

void gathering_end(Reader *reader)
{
    Gathering *gathering = reader->gathering;
    const guint count = gathering->sketch.squares->len;
    if (count == 0) {
        return;
    }
    if (count > 1 || !gathering->doubtful) {
        settle_sketch(reader, &gathering->sketch);
        reader->last_list = 0;
    }
    gathering_discard(gathering);
}

void gathering_end_if_enclosed(Reader *reader)
{
    if (reader->gathering->enclosed) {
        gathering_end(reader);
    }
}

static Sketch *make_way(Reader *reader, Form form, uint32_t line)
{
    Gathering *gathering = reader->gathering;
    if (gathering->enclosed || gathering->sketch.form != form) {
        gathering_end(reader);
    }
    if (gathering->sketch.squares->len == 0) {
        grid_end(reader, 0);
        pat_interrupt(reader);
    }
    if (gathering->sketch.form != form) {
        gathering_end(reader);
        sketch_restart(&gathering->sketch, form, line);
    }
    return &gathering->sketch;
}

void gathering_add_pair(Reader *reader, Cell first, Cell second, bool bare, uint32_t line)
{
    Sketch *sketch = make_way(reader, FORM_PAIRS, line);
    sketch->bare = bare && (sketch->bare || sketch->squares->len == 0);
    sketch_add(sketch, (Square){first, second}, line);
}

/* Words such as python3 are also squares of enormous boards, and q1,q2,q3 heads a table. */
static bool are_words(Reader *reader, Span text, const Squares *names)
{
    const int32_t extent = squares_extent(names);
    if (reader->options.form == FORM_SQUARES || extent <= settle_stated_size(reader)) {
        return false;
    }
    return (names->len <= FEW && squares_at(names, 0).file >= TWO_LETTER_FILES) ||
           (squares_at(names, 0).file >= USUAL_FILES &&
            patterns_find(&reader->patterns, PATTERN_HEADINGS, text));
}

bool gathering_add_names(Reader *reader, Span text)
{
    Squares *names = g_array_set_size(reader->gathering->names, 0);
    if (!scan_names(text, settle_stated_size(reader), reader->options.routes, names) ||
        are_words(reader, text, names)) {
        return false;
    }
    /* ". Q1 . ." is a row with a numbered queen. */
    if (span_has_only(text, SPACES DIGITS "Q.-|,") && span_has_any(text, ".-|")) {
        return false;
    }
    Sketch *sketch = make_way(reader, FORM_SQUARES, reader->line);
    for (guint i = 0; i < names->len; i++) {
        sketch_add(sketch, squares_at(names, i), reader->line);
    }
    return true;
}

static uint32_t line_at(const Sketch *sketch, guint index)
{
    return sketch->lines->len > 0 ? g_array_index(sketch->lines, uint32_t, index) : sketch->line;
}

static void truncate_sketch(Sketch *sketch, guint count)
{
    g_array_set_size(sketch->squares, count);
    g_array_set_size(sketch->lines, MIN(sketch->lines->len, count));
}

/* Ends a board before that index, and starts the next one with the rest. */
static void split_at(Reader *reader, guint index)
{
    Sketch *sketch = &reader->gathering->sketch;
    if (index == 0) {
        return;
    }
    const Sketch head = *sketch;
    const uint32_t line = line_at(sketch, index);
    g_autoptr(Squares) tail = g_array_append_vals(
        squares_new(), squares_data(sketch->squares) + index, sketch->squares->len - index);
    truncate_sketch(sketch, index);
    gathering_end(reader);
    sketch_restart(sketch, head.form, line)->bare = head.bare;
    g_array_append_vals(sketch->squares, tail->data, tail->len);
}

/* In "a1 -> b3" and then "b3 -> d4", each hop repeats where the last one landed. */
static bool join_hop(Reader *reader, guint first)
{
    Sketch *sketch = &reader->gathering->sketch;
    Square *squares = squares_data(sketch->squares);
    if (!reader->options.routes || sketch->squares->len != first + 2) {
        return false;
    }
    if (first > 0 && square_equal(squares[first - 1], squares[first])) {
        squares[first] = squares[first + 1];
        truncate_sketch(sketch, first + 1);
        return true;
    }
    return first == 0;
}

void gathering_end_group(Reader *reader, bool list)
{
    Gathering *gathering = reader->gathering;
    /* [1, 2] is one of many pairs, but ["a1"] is a whole list. */
    const guint least = list && gathering->sketch.form == FORM_SQUARES ? 1 : 2;
    if (gathering->sketch.squares->len >= gathering->ungrouped + least) {
        split_at(reader, gathering->ungrouped);
        gathering->enclosed = true;
        gathering->earlier = gathering->sketch.squares->len;
    }
    gathering->ungrouped = gathering->sketch.squares->len;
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
    return end - first > FEW + 1;
}

/* Pairs run on from line to line, unless each line is plainly an answer of its own. */
static bool starts_afresh(const Reader *reader, Span line)
{
    const Sketch *sketch = &reader->gathering->sketch;
    const guint earlier = reader->gathering->earlier;
    const guint count = sketch->squares->len;
    if (count - earlier <= FEW) {
        return false;
    }
    if (span_has_any(line, ":=") && !sketch->bare) {
        return true;
    }
    if (reader->options.routes) {
        return square_equal(squares_at(sketch->squares, 0), squares_at(sketch->squares, earlier));
    }
    return fill_a_board(sketch, earlier, count) &&
           line_at(sketch, earlier - (earlier > 0)) == sketch->line &&
           fill_a_board(sketch, 0, earlier);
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

/* Drops one or two squares that a line mentions in passing: "Start: a1", "Solutions: 14,200". */
static bool drop_aside(Reader *reader, Span line)
{
    Gathering *gathering = reader->gathering;
    Sketch *sketch = &gathering->sketch;
    const bool wordy = has_words(line);
    const bool piece = wordy && patterns_find(&reader->patterns, PATTERN_PIECE, line);
    const Square last = squares_at(sketch->squares, sketch->squares->len - 1);
    const bool far = sketch->form == FORM_SQUARES && last.file >= USUAL_FILES;
    const bool stated = square_on_board(last, settle_stated_size(reader));
    gathering->doubtful = !piece && (wordy || far) && !(stated && sketch->form == FORM_SQUARES) &&
                          reader->options.form == FORM_ANY;
    const bool aside = wordy && ((sketch->bare && !piece && !span_has_any(line, "QqXx") &&
                                  !patterns_find(&reader->patterns, PATTERN_ASSIGNMENT, line)) ||
                                 patterns_find(&reader->patterns, PATTERN_ASIDE, line));
    if (aside) {
        truncate_sketch(sketch, gathering->earlier);
        gathering->doubtful = false;
        gathering_end(reader);
        gathering_discard(gathering);
    }
    return aside;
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
    if (latest <= FEW && drop_aside(reader, line)) {
        return;
    }
    if (!join_hop(reader, gathering->earlier)) {
        const bool own_line = sketch->form == FORM_SQUARES && latest > 1;
        if (own_line || starts_afresh(reader, line)) {
            split_at(reader, gathering->earlier);
            gathering->enclosed = own_line;
        }
    }
    gathering->earlier = gathering->ungrouped = sketch->squares->len;
    gathering_end_if_enclosed(reader);
}
