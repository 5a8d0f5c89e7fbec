#include "panel.h"

#include "spot_text.h"
#include "views/wrap.h"

#include <string.h>

enum { GUTTER = 2, LABEL_WIDTH = 13, SAMPLE_WIDTH = 3, HISTOGRAM_ROWS = 2 };

/* The area is what is left of the panel, from the note being drawn downwards. */
typedef struct {
    Canvas *canvas;
    const Scene *scene;
    Rect area;
} Pen;

static int32_t write_at(const Pen *pen, int32_t column, int32_t row, const char *text, Style style)
{
    return canvas_text(pen->canvas, pen->area.x + column, pen->area.y + row,
                       pen->area.width - column, text, style) -
           pen->area.x;
}

/* Returns the column for what the label names. */
static int32_t write_label(const Pen *pen, const Note *note)
{
    if (note->label == NULL) {
        return 0;
    }
    const bool lit = note->kind == NOTE_VERDICT;
    const int32_t end =
        write_at(pen, 0, 0, note->label, style_on_paper(lit ? INK_TEXT : INK_FAINT, note->active));
    return MAX(end + 1, LABEL_WIDTH - lit);
}

static void draw_prose(const Pen *pen, const Note *note)
{
    g_autoptr(GPtrArray) lines = text_wrap(note->text, (uint32_t)pen->area.width);
    for (guint i = 0; i < lines->len && (int32_t)i < pen->area.height; i++) {
        write_at(pen, 0, (int32_t)i, g_ptr_array_index(lines, i),
                 style_on_paper(ink_of_tone(note->tone), false));
    }
}

static void draw_key(const Pen *pen, const Note *note)
{
    const int32_t width = SAMPLE_WIDTH + note->sample.primed;
    for (int32_t i = 0; i < width; i++) {
        canvas_put(pen->canvas, pen->area.x + i, pen->area.y, ' ', spot_style(&note->sample));
    }
    spot_write(pen->canvas, pen->area.x, pen->area.y, width, &note->sample);
    write_at(pen, width + 1, 0, note->text, style_on_paper(INK_FAINT, false));
}

static void draw_heat(const Pen *pen, const Note *note)
{
    const Style plain = style_on_paper(INK_TEXT, false);
    const Word coolest = number_name(pen->scene->coolest);
    const Word hottest = number_name(pen->scene->hottest);
    const int32_t ends = (int32_t)(strlen(coolest.text) + strlen(hottest.text)) + 2;
    int32_t column = write_label(pen, note);
    const int32_t swatch = pen->area.width - column - ends >= 2 * HEAT_LEVELS ? 2 : 1;
    column =
        write_at(pen, MIN(column, pen->area.width - ends - HEAT_LEVELS), 0, coolest.text, plain) +
        1;
    if (theme_depth(&pen->canvas->theme) == DEPTH_256) {
        for (int32_t i = 0; i < swatch * HEAT_LEVELS; i++) {
            const Ink ground =
                ink_of_square(TINT_HEAT + (Tint)(i / swatch), swatch == 1 || i % 2 == 1);
            canvas_put(pen->canvas, pen->area.x + column++, pen->area.y, ' ',
                       (Style){INK_TEXT, ground, false});
        }
    } else {
        column = write_at(pen, column, 0, "to", plain);
    }
    write_at(pen, column + 1, 0, hottest.text, plain);
}

/* A bar for each value if they fit, and otherwise for the greatest of each run. */
static void draw_bars(const Pen *pen, const Note *note, Rect area, uint32_t pitch,
                      uint32_t greatest)
{
    const uint32_t bars = MIN(note->count, (uint32_t)area.width);
    for (uint32_t bar = 0, next = 0; bar < bars; bar++) {
        uint64_t value = 0;
        for (; (uint64_t)next * bars < (uint64_t)(bar + 1) * note->count; next++) {
            value = MAX(value, note->values[next]);
        }
        const int32_t eighths = (int32_t)((value * 8 * HISTOGRAM_ROWS + greatest - 1) / greatest);
        for (uint32_t i = 0; i < HISTOGRAM_ROWS * MAX(pitch - 1, 1); i++) {
            const int32_t level = (int32_t)(i % HISTOGRAM_ROWS);
            const int32_t part = MIN(eighths - 8 * level, 8);
            canvas_put(pen->canvas, area.x + (int32_t)(bar * pitch + i / HISTOGRAM_ROWS),
                       area.y + HISTOGRAM_ROWS - 1 - level,
                       part <= 0 ? ' ' : U'▁' + (gunichar)part - 1,
                       style_on_paper(INK_ACCENT, false));
        }
    }
}

/* Each value stands under its bar, or if they cannot all, a summary does. */
static void draw_histogram(const Pen *pen, const Note *note)
{
    g_assert(note->count > 0);
    write_label(pen, note);
    const int32_t column = (int32_t)strlen(note->label) + 1;
    const Rect area = {pen->area.x + column, pen->area.y, pen->area.width - column, HISTOGRAM_ROWS};
    uint32_t greatest = 1;
    for (uint32_t i = 0; i < note->count; i++) {
        greatest = MAX(greatest, note->values[i]);
    }
    const uint32_t room = (uint32_t)(area.width + 1) / note->count;
    const uint32_t digits = (uint32_t)strlen(number_name(greatest).text);
    const uint32_t pitch = CLAMP(room, 1, MAX(digits + 1, 3));
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (uint32_t i = 0; pitch > digits && i < note->count; i++) {
        g_string_append_printf(sizes, "%*s ", (int)pitch - 1, number_name(note->values[i]).text);
    }
    if (pitch <= digits) {
        g_string_printf(sizes, "%s layers, up to %s", number_name(note->count).text,
                        number_name(greatest).text);
    }
    draw_bars(pen, note, area, pitch, greatest);
    write_at(pen, column, HISTOGRAM_ROWS, g_strchomp(sizes->str), style_on_paper(INK_TEXT, false));
}

static void draw_meter(const Pen *pen, const Note *note)
{
    const int32_t end =
        write_at(pen, write_label(pen, note), 0, note->text, style_on_paper(INK_TEXT, false));
    canvas_bar(pen->canvas, pen->area.x + end + 1, pen->area.y, pen->area.width - end - 2,
               note->fraction);
}

static bool needs_own_row(const Note *note, int32_t width)
{
    return note->kind == NOTE_VERDICT && LABEL_WIDTH + (int32_t)text_width(note->text) + 1 > width;
}

static void draw_note(const Pen *pen, const Note *note)
{
    if (note->active) {
        canvas_put(pen->canvas, pen->area.x - GUTTER, pen->area.y, U'▸',
                   style_on_paper(INK_ACCENT, true));
    }
    switch (note->kind) {
    case NOTE_HEADING:
        write_at(pen, 0, 0, note->text, style_on_paper(INK_TEXT, true));
        break;
    case NOTE_VERDICT: {
        const bool below = needs_own_row(note, pen->area.width);
        const int32_t column = write_label(pen, note) * !below;
        canvas_chip(pen->canvas, pen->area.x + column, pen->area.y + below,
                    pen->area.width - column, note->text, note->tone);
        break;
    }
    case NOTE_FACT:
        write_at(pen, write_label(pen, note), 0, note->text,
                 style_on_paper(ink_of_tone(note->tone), false));
        break;
    case NOTE_CODE:
        write_at(pen, 0, 0, note->text,
                 style_on_paper(note->active ? INK_ACCENT : INK_TEXT, note->active));
        break;
    case NOTE_KEY:
        draw_key(pen, note);
        break;
    case NOTE_HEAT:
        draw_heat(pen, note);
        break;
    case NOTE_HISTOGRAM:
        draw_histogram(pen, note);
        break;
    case NOTE_METER:
        draw_meter(pen, note);
        break;
    default:
        draw_prose(pen, note);
    }
}

static int32_t rows_of(const Note *note, int32_t width)
{
    if (note->kind == NOTE_TEXT) {
        g_autoptr(GPtrArray) lines = text_wrap(note->text, (uint32_t)width);
        return (int32_t)lines->len;
    }
    return note->kind == NOTE_HISTOGRAM ? HISTOGRAM_ROWS + 1 : 1 + needs_own_row(note, width);
}

/* Gives each note its rows, or none. A gap counts only between two notes that are kept. */
static int32_t allot(const GArray *notes, NotePriority least, bool gaps, int32_t width,
                     int32_t *rows)
{
    int32_t total = 0;
    int32_t *open_gap = NULL;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        rows[i] = note->kind == NOTE_GAP || note->priority > least ? 0 : rows_of(note, width);
        if (note->kind == NOTE_GAP && note->priority <= least && gaps && total > 0) {
            open_gap = &rows[i];
        } else if (rows[i] > 0 && open_gap != NULL) {
            total += *open_gap = 1;
            open_gap = NULL;
        }
        total += rows[i];
    }
    return total;
}

void panel_draw(Canvas *canvas, Rect area, const Scene *scene)
{
    Pen pen = {canvas, scene, {area.x + GUTTER, area.y, area.width - GUTTER, area.height}};
    g_autoptr(GArray) notes = scene_notes(scene, (uint32_t)pen.area.width);
    g_autofree int32_t *rows = g_new(int32_t, notes->len);
    /* The least needed go first, then the gaps, and only then anything that matters. */
    static const struct {
        NotePriority least;
        bool gaps;
    } TRIES[] = {{PRIORITY_LOW, true},  {PRIORITY_MIDDLE, true}, {PRIORITY_MIDDLE, false},
                 {PRIORITY_HIGH, true}, {PRIORITY_HIGH, false},  {PRIORITY_ALWAYS, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(TRIES); i++) {
        if (allot(notes, TRIES[i].least, TRIES[i].gaps, pen.area.width, rows) <= area.height) {
            break;
        }
    }
    for (guint i = 0; i < notes->len; i++) {
        if (rows[i] > 0 && rows[i] <= pen.area.height) {
            draw_note(&pen, &g_array_index(notes, Note, i));
        }
        pen.area.y += rows[i];
        pen.area.height -= rows[i];
    }
}

void panel_draw_summary(Canvas *canvas, Rect row, const Scene *scene)
{
    g_autoptr(GArray) notes = scene_notes(scene, NOTES_LEAST_WIDTH);
    int32_t wanted = 0;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_VERDICT) {
            wanted += canvas_measure(canvas, note->label) + canvas_measure(canvas, note->text) + 5;
        }
    }
    const bool labelled = wanted <= row.width;
    int32_t x = row.x + (labelled ? (row.width - wanted) / 2 + 1 : -1);
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_VERDICT && labelled) {
            x = canvas_text(canvas, x, row.y, row.width, note->label,
                            style_on_paper(INK_TEXT, note->active)) +
                1;
        }
        if (note->kind == NOTE_VERDICT) {
            x = canvas_chip(canvas, x, row.y, row.x + row.width + 1 - x, note->text, note->tone) +
                2 * labelled;
        }
    }
}
