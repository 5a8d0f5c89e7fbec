#include "note.h"

#include "../board/squares.h"
#include "../pictures/notes.h"
#include "../state.h"
#include "search.h"
#include "views/wrap.h"

#include <string.h>

enum { LABEL_WIDTH = 13, SAMPLE_WIDTH = 3, HISTOGRAM_ROWS = 3, LEAST_RAMP = 5 };

/* Where one note is drawn. */
typedef struct {
    Ui *ui;
    Canvas *canvas;
    const Scene *scene;
    Rect area;
} Slot;

/* Returns the column after the text. */
static int32_t write_at(const Slot *slot, int32_t column, int32_t row, const char *text,
                        Style style)
{
    return canvas_text(slot->canvas, slot->area.x + column, slot->area.y + row,
                       slot->area.width - column, text, style) -
           slot->area.x;
}

/* Returns the column for what the label names. */
static int32_t write_label(const Slot *slot, const Note *note)
{
    if (note->label == NULL) {
        return 0;
    }
    const int32_t end = write_at(slot, 0, 0, note->label, style_on_paper(INK_FAINT, false));
    return MAX(end + 1, LABEL_WIDTH);
}

static int32_t prose_rows(const Note *note, int32_t width)
{
    g_autoptr(GPtrArray) lines = text_wrap(note->text, (uint32_t)width);
    return (int32_t)lines->len;
}

static void draw_prose(const Slot *slot, const Note *note)
{
    g_autoptr(GPtrArray) lines = text_wrap(note->text, (uint32_t)slot->area.width);
    for (guint i = 0; i < lines->len && (int32_t)i < slot->area.height; i++) {
        write_at(slot, 0, (int32_t)i, g_ptr_array_index(lines, i),
                 style_on_paper(ink_of_tone(note->tone), false));
    }
}

static void draw_fact(const Slot *slot, const Note *note)
{
    write_at(slot, write_label(slot, note), 0, note->text,
             style_on_paper(ink_of_tone(note->tone), false));
}

static void draw_code(const Slot *slot, const Note *note)
{
    Style style = style_on_paper(note->quiet ? INK_FAINT : INK_TEXT, false);
    if (note->active) {
        style = (Style){INK_ON_SELECTED, INK_SELECTED, false};
        canvas_clear(slot->canvas, (Rect){slot->area.x - 1, slot->area.y, slot->area.width + 2, 1},
                     INK_SELECTED);
        canvas_put(slot->canvas, slot->area.x - 1, slot->area.y, U'▸', style);
    }
    write_at(slot, 0, 0, note->text, style);
}

/* A quiet verdict has no chip around it, and so needs no padding. */
static int32_t chip_width(const Note *note)
{
    return (int32_t)text_width(note->text) + (note->quiet ? 0 : 2);
}

/* The column at which a verdict's chip starts. Its text lines up with the values of facts, if there
 * is room. */
static int32_t chip_column(const Note *note, int32_t width)
{
    const int32_t after_label = (int32_t)text_width(note->label) + !note->quiet;
    return MAX(after_label, MIN(LABEL_WIDTH - 1, width - chip_width(note) - note->quiet));
}

/* A verdict that is too long to stand beside its label goes under it. */
static int32_t verdict_rows(const Note *note, int32_t width)
{
    return (int32_t)text_width(note->label) + 1 + chip_width(note) > width ? 2 : 1;
}

static bool is_under_chip(const Canvas *canvas, int32_t x, int32_t y)
{
    const Ink above =
        canvas_contains(canvas, x, y - 1) ? canvas_cell(canvas, x, y - 1)->ground : INK_PAPER;
    return above >= INK_CHIP && above <= INK_CHIP + TONE_BAD;
}

/* A chip right under another would run into it, so that verdict is only written in its colour. */
static void draw_verdict(const Slot *slot, const Note *note)
{
    const Rect area = slot->area;
    const int32_t row = area.height - 1;
    const int32_t column = row == 0 ? chip_column(note, area.width) : 0;
    const Style style = style_on_paper(note->quiet ? INK_FAINT : INK_TEXT, !note->quiet);
    write_at(slot, 0, 0, note->label, style);
    if (note->quiet) {
        write_at(slot, column + 1, row, note->text, style);
    } else if (is_under_chip(slot->canvas, area.x + LABEL_WIDTH, area.y + row)) {
        write_at(slot, column + 1, row, note->text, style_on_paper(ink_of_tone(note->tone), true));
    } else {
        canvas_chip(slot->canvas, area.x + column, area.y + row, area.width - column, note->text,
                    note->tone);
    }
}

int32_t note_key_width(const Note *note)
{
    return SAMPLE_WIDTH + note->sample.primed + 1 + (int32_t)text_width(note->text);
}

static void draw_key(const Slot *slot, const Note *note)
{
    const Rect sample = {slot->area.x, slot->area.y, SAMPLE_WIDTH + note->sample.primed, 1};
    if (note->sample.mark == MARK_RANK) {
        canvas_fill(slot->canvas, sample, U'━',
                    (Style){INK_LINK + note->link, ink_of_square(note->sample.tint, false), false});
    } else {
        squares_draw_sample(slot->canvas, slot->scene, &slot->ui->viewport, sample, note->sample);
    }
    note_picture_swatch(slot->ui, sample, note);
    write_at(slot, sample.width + 1, 0, note->text, style_on_paper(INK_TEXT, false));
}

/* The ramp, sampled to the width that is left between the values at its two ends. */
static void draw_heat(const Slot *slot, const Note *note)
{
    const Style plain = style_on_paper(INK_TEXT, false);
    const Word coolest = number_name(slot->scene->coolest);
    const Word hottest = number_name(slot->scene->hottest);
    const int32_t ends = (int32_t)(strlen(coolest.text) + strlen(hottest.text)) + 2;
    int32_t column = MIN(write_label(slot, note), MAX(0, slot->area.width - ends - LEAST_RAMP));
    const int32_t length = MIN(slot->area.width - column - ends, 2 * HEAT_LEVELS);
    column = write_at(slot, column, 0, coolest.text, plain) + 1;
    if (theme_depth(&slot->canvas->theme) > DEPTH_8) {
        for (int32_t i = 0; i < length; i++) {
            const Tint tint = TINT_HEAT + (Tint)(i * HEAT_LEVELS / length);
            canvas_put(slot->canvas, slot->area.x + column++, slot->area.y, ' ',
                       (Style){INK_TEXT, ink_of_square(tint, false), false});
        }
        note_picture_ramp(slot->ui,
                          (Rect){slot->area.x + column - length, slot->area.y, length, 1});
    } else {
        column = write_at(slot, column, 0, "to", plain);
    }
    write_at(slot, column + 1, 0, hottest.text, plain);
}

/* A bar for each value if they fit, and otherwise for the greatest of each run. */
static void draw_bars(const Slot *slot, const Note *note, Rect area, uint32_t pitch,
                      uint32_t greatest)
{
    const uint32_t bars = MIN(note->count, (uint32_t)area.width);
    const uint32_t thickness = MAX(pitch - 1, 1);
    for (uint32_t bar = 0, next = 0; bar < bars; bar++) {
        uint64_t value = 0;
        for (; (uint64_t)next * bars < (uint64_t)(bar + 1) * note->count; next++) {
            value = MAX(value, note->values[next]);
        }
        int32_t eighths = (int32_t)((value * 8 * (uint64_t)area.height + greatest - 1) / greatest);
        for (int32_t y = area.y + area.height - 1; eighths > 0; y--, eighths -= 8) {
            for (uint32_t i = 0; i < thickness; i++) {
                canvas_put(slot->canvas, area.x + (int32_t)(bar * pitch + i), y,
                           U'▁' + (gunichar)MIN(eighths, 8) - 1, style_on_paper(INK_ACCENT, false));
            }
        }
    }
}

static int32_t histogram_rows(G_GNUC_UNUSED const Note *note, G_GNUC_UNUSED int32_t width)
{
    return HISTOGRAM_ROWS;
}

/* Each value stands under its bar, or if they cannot all, a summary does. */
static void draw_histogram(const Slot *slot, const Note *note)
{
    g_assert(note->count > 0);
    write_label(slot, note);
    const int32_t column = (int32_t)strlen(note->label) + 1;
    const Rect area = {slot->area.x + column, slot->area.y, slot->area.width - column,
                       slot->area.height - 1};
    uint32_t greatest = 1;
    for (uint32_t i = 0; i < note->count; i++) {
        greatest = MAX(greatest, note->values[i]);
    }
    const uint32_t room = (uint32_t)(area.width + 1) / note->count;
    const uint32_t digits = (uint32_t)strlen(number_name(greatest).text);
    const uint32_t pitch = CLAMP(room, 1, MAX(digits + 1, 4));
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (uint32_t i = 0; pitch > digits && i < note->count; i++) {
        g_string_append_printf(sizes, "%*s ", (int)pitch - 1, number_name(note->values[i]).text);
    }
    if (pitch <= digits) {
        g_string_printf(sizes, "%s layers, up to %s", number_name(note->count).text,
                        number_name(greatest).text);
    }
    draw_bars(slot, note, area, pitch, greatest);
    write_at(slot, column, area.height, g_strchomp(sizes->str), style_on_paper(INK_TEXT, false));
}

static void draw_meter(const Slot *slot, const Note *note)
{
    const int32_t end =
        write_at(slot, write_label(slot, note), 0, note->text, style_on_paper(INK_TEXT, false));
    canvas_bar(slot->canvas, slot->area.x + end + 1, slot->area.y, slot->area.width - end - 1,
               note->fraction);
}

static void draw_agenda(const Slot *slot, const Note *note)
{
    chips_draw(slot->ui, slot->area, slot->scene, note->from_goal);
}

static void draw_tree(const Slot *slot, G_GNUC_UNUSED const Note *note)
{
    tree_draw(slot->ui, slot->area, slot->scene);
}

static int32_t least_rows(const Note *note, G_GNUC_UNUSED int32_t width)
{
    return note->least_rows;
}

/* Titles and gaps are not here, since the panel draws them. */
static const struct {
    void (*draw)(const Slot *slot, const Note *note);
    int32_t (*rows)(const Note *note, int32_t width); /* NULL for one row */
} KINDS[] = {
    [NOTE_VERDICT] = {draw_verdict, verdict_rows},
    [NOTE_TEXT] = {draw_prose, prose_rows},
    [NOTE_FACT] = {draw_fact, NULL},
    [NOTE_CODE] = {draw_code, NULL},
    [NOTE_KEY] = {draw_key, NULL},
    [NOTE_HEAT] = {draw_heat, NULL},
    [NOTE_HISTOGRAM] = {draw_histogram, histogram_rows},
    [NOTE_AGENDA] = {draw_agenda, least_rows},
    [NOTE_TREE] = {draw_tree, least_rows},
    [NOTE_METER] = {draw_meter, NULL},
};

int32_t note_rows(const Note *note, int32_t width)
{
    return KINDS[note->kind].rows == NULL ? 1 : KINDS[note->kind].rows(note, width);
}

void note_draw(Ui *ui, Rect area, const Scene *scene, const Note *note)
{
    KINDS[note->kind].draw(&(Slot){ui, &ui->canvas, scene, area}, note);
}
