/* Gathers names of squares, and pairs, until their board or route ends. */
#include "gathering.h"

enum { ONE_LETTER_FILES = 26, TWO_LETTER_FILES = 26 * 27, SMALLEST_SOLVED = 4 };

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
    gathering->earlier = gathering->ungrouped = gathering->spaced = gathering->hops = 0;
    gathering->enclosed = gathering->doubtful = gathering->wrapped = false;
}

bool gathering_is_hops(const Gathering *gathering, guint from)
{
    const Squares *squares = gathering->sketch.squares;
    for (guint i = MAX(from, 2); i < squares->len; i += 2) {
        if (!square_equal(squares_at(squares, i - 1), squares_at(squares, i))) {
            return false;
        }
    }
    return squares->len % 2 == 0 && 2 * gathering->hops >= squares->len;
}

static Sketch *restart_like(Sketch *sketch, const Sketch *model, guint index)
{
    sketch_restart(sketch, model->form, sketch_line(model, index))->bare = model->bare;
    return sketch;
}

static void copy_square(Sketch *to, const Sketch *from, guint index)
{
    sketch_add(to, squares_at(from->squares, index), sketch_line(from, index));
}

static void settle_route(Reader *reader)
{
    Gathering *gathering = reader->gathering;
    const Sketch *all = &gathering->sketch;
    Sketch *route = restart_like(&reader->sketch, all, 0);
    if (gathering->start_form == all->form &&
        !square_equal(gathering->start, squares_at(all->squares, 0))) {
        sketch_add(route, gathering->start, all->line);
    }
    gathering->start_form = FORM_ANY;
    const guint stride = gathering_is_hops(gathering, 0) ? 2 : 1;
    for (guint i = 0; i < all->squares->len; i += i == 0 ? 1 : stride) {
        copy_square(route, all, i);
    }
    settle_sketch(reader, route);
}

/* How many queens each board has, if the pairs go through all the rows again and again. */
static guint find_period(const Sketch *sketch)
{
    const Square *pairs = squares_data(sketch->squares);
    const guint count = sketch->squares->len;
    guint period = 1;
    while (period < count && pairs[period].file == pairs[0].file + (int32_t)period) {
        period++;
    }
    bool repeats = period >= SMALLEST_SOLVED && count % period == 0 && pairs[0].file <= 1;
    for (guint i = 0; repeats && i < count; i++) {
        repeats =
            pairs[i].file == pairs[i % period].file && pairs[i].rank <= pairs[period - 1].file;
    }
    return repeats ? period : count;
}

static void settle_boards(Reader *reader)
{
    Sketch *all = &reader->gathering->sketch;
    const guint period = find_period(all);
    const bool line_of_names = all->form == FORM_SQUARES && all->lines->len == 0;
    if (period == all->squares->len || line_of_names ||
        settle_stated_size(reader) > (int32_t)period) {
        settle_sketch(reader, all);
        return;
    }
    for (guint first = 0; first < all->squares->len; first += period) {
        Sketch *board = restart_like(&reader->sketch, all, first);
        for (guint i = first; i < first + period; i++) {
            copy_square(board, all, i);
        }
        settle_sketch(reader, board);
    }
}

void gathering_end(Reader *reader)
{
    Gathering *gathering = reader->gathering;
    const guint count = gathering->sketch.squares->len;
    if (count == 0) {
        return;
    }
    if (count > 1 || !gathering->doubtful) {
        (reader->options.routes ? settle_route : settle_boards)(reader);
        reader->last_list = 0;
    }
    gathering_discard(gathering);
}

void gathering_end_above_grid(Reader *reader)
{
    const Sketch *sketch = &reader->gathering->sketch;
    if (sketch->form == FORM_PAIRS && sketch->squares->len == 1) {
        const Square pair = squares_at(sketch->squares, 0);
        reader->gathering->doubtful |= pair.file == pair.rank && pair.file >= SMALLEST_SOLVED;
    }
    gathering_end(reader);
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

/* Words such as python3 and CS50 are also squares of enormous boards. */
static bool are_words(const Reader *reader, Span text, const Squares *names)
{
    if (names->len > FEW_SQUARES || reader->options.form == FORM_SQUARES ||
        squares_extent(names) <= settle_stated_size(reader)) {
        return false;
    }
    const bool capitals = g_ascii_isupper(*span_trim(text, SPACES).at);
    return squares_at(names, 0).file >= (capitals ? ONE_LETTER_FILES : TWO_LETTER_FILES);
}

bool gathering_is_plain_names(Reader *reader, Span text)
{
    Squares *names = g_array_set_size(reader->gathering->names, 0);
    const int32_t stated = settle_stated_size(reader);
    return stated > 0 && !span_has_any(text, DELIMITERS) &&
           scan_names(text, stated, false, names) && squares_extent(names) <= stated;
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

void gathering_split(Reader *reader, guint index)
{
    Sketch *sketch = &reader->gathering->sketch;
    if (index == 0) {
        return;
    }
    Sketch tail;
    sketch_init(&tail);
    restart_like(&tail, sketch, index);
    for (guint i = index; i < sketch->squares->len; i++) {
        copy_square(&tail, sketch, i);
    }
    const Gathering before = *reader->gathering;
    sketch_truncate(sketch, index);
    gathering_end(reader);
    sketch_finish(sketch);
    *sketch = tail;
    reader->gathering->wrapped = before.wrapped;
    reader->gathering->hops = before.hops > index / 2 ? before.hops - index / 2 : 0;
}

void gathering_end_hop(Gathering *gathering)
{
    gathering->hops++;
}

void gathering_end_group(Reader *reader, bool list)
{
    Gathering *gathering = reader->gathering;
    /* [1, 2] is one of many pairs, but ["a1"] is a whole list. */
    const guint least = list && gathering->sketch.form == FORM_SQUARES ? 1 : 2;
    if (gathering->sketch.squares->len >= gathering->ungrouped + least) {
        gathering_split(reader, gathering->ungrouped);
        gathering->enclosed = true;
        gathering->earlier = gathering->sketch.squares->len;
    }
    gathering->ungrouped = gathering->sketch.squares->len;
}
