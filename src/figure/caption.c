/* The notes come in subjects, with a gap between one and the next. The subjects fill the columns
 * from left to right, row by row, and each kind of note has a function that draws it. */
#include "caption.h"

#include "figure/lettering.h"
#include "figure/note_drawing.h"
#include "paper_notes.h"
#include "printed_board.h"
#include "search_drawing.h"
#include "tile.h"

#include <string.h>

/* In sizes of the type. */
static const double TAB = 8, GUTTER = 1.6, GAP = 0.8, CODE_SIZE = 0.92, KEY_SIDE = 1.9;

enum { MOST_BARS = 60 };

/* Where a note goes. */
typedef struct {
    Pen *pen;
    const Scene *scene;
    Box box;
    double size;
} Slot;

/* Draws one note, and returns the height that it took. */
typedef double NoteDrawer(Slot slot, const Note *note);

static Font font_of(Slot slot, Ink ink, bool bold)
{
    return (Font){.size = slot.size, .colour = print_colour(ink), .bold = bold};
}

/* The left end of the slot's first line, halfway up it. */
static Point line_start(Slot slot)
{
    return (Point){slot.box.x, slot.box.y + LEADING * slot.size / 2};
}

static Slot indent(Slot slot, double width)
{
    slot.box.x += width;
    slot.box.width -= width;
    return slot;
}

/* Draws the note's label, and returns the part of the slot to its right. */
static Slot draw_label(Slot slot, const Note *note)
{
    const Font font = font_of(slot, note->active ? INK_TEXT : INK_FAINT, note->active);
    lettering_line(slot.pen, line_start(slot), font, note->label);
    return indent(slot, MAX(TAB * slot.size, lettering_width(font, note->label) + 0.8 * slot.size));
}

static double draw_fixed(Slot slot, const char *text, Ink ink, bool bold)
{
    const Font font = {CODE_SIZE * slot.size, print_colour(ink), .bold = bold, .fixed = true};
    lettering_line(slot.pen, line_start(slot), lettering_fit(font, text, slot.box.width), text);
    return LEADING * slot.size;
}

static double draw_code(Slot slot, const Note *note)
{
    const double size = slot.size;
    if (note->active) {
        const Box band = {slot.box.x - 0.5 * size, slot.box.y, slot.box.width + 0.5 * size,
                          LEADING * size};
        pen_box(slot.pen, band, brush_fill(print_colour(INK_SELECTED)));
        pen_box(slot.pen, (Box){band.x, band.y, 0.22 * size, band.height},
                brush_fill(print_colour(INK_TEXT)));
    }
    return draw_fixed(slot, note->text, note->quiet ? INK_FAINT : INK_TEXT, note->active);
}

/* A heading with runs of spaces stands over the columns of the code below it. */
static double draw_heading(Slot slot, const Note *note)
{
    if (strstr(note->text, "  ") != NULL) {
        return draw_fixed(slot, note->text, INK_TEXT, true);
    }
    const Font font = font_of(slot, INK_TEXT, true);
    return lettering_paragraph(slot.pen, slot.box, font, note->text) + 0.15 * slot.size;
}

static double draw_fact(Slot slot, const Note *note)
{
    if (note->label == NULL) {
        return draw_fixed(slot, note->text, INK_TEXT, false);
    }
    const Font font = font_of(slot, ink_of_tone(note->tone), note->kind == NOTE_VERDICT);
    return lettering_paragraph(slot.pen, draw_label(slot, note).box, font, note->text);
}

static double draw_text(Slot slot, const Note *note)
{
    return lettering_paragraph(slot.pen, slot.box, font_of(slot, INK_FAINT, false), note->text);
}

static double key_width(Slot slot, const Note *note)
{
    return 1.25 * KEY_SIDE * slot.size +
           lettering_width(font_of(slot, INK_FAINT, false), note->text);
}

static void draw_key(Slot slot, const Note *note)
{
    const double side = KEY_SIDE * slot.size;
    const Point centre = {slot.box.x + side / 2, slot.box.y + side / 2};
    const Box box = box_around(centre, side);
    const Spot *sample = &note->sample;
    swatch_paint_ground(slot.pen, box, note, PALETTE_PRINT);
    pen_box(slot.pen, box, brush_line(print_colour(INK_BORDER), 0.4));
    if (printed_board_is_detailed(slot.scene) || sample->icon != ICON_NONE) {
        tile_draw(slot.pen, centre,
                  &(Tile){*sample, outline_of(sample), side, PAGE_PIXEL, PALETTE_PRINT, 1});
    }
    lettering_line(slot.pen, (Point){box.x + 1.25 * side, centre.y},
                   font_of(slot, INK_FAINT, false), note->text);
}

/* Draws as many of the legend's keys as fit side by side, and returns their height. */
static double draw_keys(Slot slot, const GArray *notes, guint *next)
{
    slot.box.y += 0.15 * slot.size;
    for (bool first = true; *next < notes->len; first = false, ++*next) {
        const Note *note = &g_array_index(notes, Note, *next);
        if (note->kind != NOTE_KEY || (!first && key_width(slot, note) > slot.box.width)) {
            break;
        }
        draw_key(slot, note);
        slot = indent(slot, key_width(slot, note) + slot.size);
    }
    return (KEY_SIDE + 0.3) * slot.size;
}

/* A strip as high as a line's letters. */
static Box strip_of(Slot slot)
{
    return (Box){slot.box.x, slot.box.y + 0.2 * slot.size, MIN(slot.box.width, 14 * slot.size),
                 slot.size};
}

/* Writes the values at the two ends of a strip, below it. Returns the height of both. */
static double draw_range(Slot slot, Box strip, uint64_t least, uint64_t most)
{
    Font font = {.size = 0.85 * slot.size, .colour = print_colour(INK_FAINT)};
    const double y = strip.y + strip.height + font.size;
    font = lettering_fit(font, number_name(most).text, 0.47 * strip.width);
    lettering_line(slot.pen, (Point){strip.x, y}, font, number_name(least).text);
    font.align = ALIGN_RIGHT;
    lettering_line(slot.pen, (Point){strip.x + strip.width, y}, font, number_name(most).text);
    return y + slot.size - slot.box.y;
}

static double draw_heat(Slot slot, const Note *note)
{
    const Box strip = strip_of(draw_label(slot, note));
    ramp_paint(slot.pen, strip, PALETTE_PRINT);
    pen_box(slot.pen, strip, brush_line(print_colour(INK_BORDER), 0.4));
    if (slot.scene->logarithmic) {
        const Font font = {0.85 * slot.size, print_colour(INK_FAINT), .align = ALIGN_CENTRE};
        lettering_line(slot.pen,
                       (Point){strip.x + strip.width / 2, strip.y + strip.height + font.size}, font,
                       "log scale");
    }
    return draw_range(slot, strip, slot.scene->coolest, slot.scene->hottest);
}

static uint32_t greatest(const uint32_t *values, uint32_t from, uint32_t to)
{
    uint32_t most = 0;
    for (uint32_t i = from; i < to; i++) {
        most = MAX(most, values[i]);
    }
    return most;
}

static double draw_histogram(Slot slot, const Note *note)
{
    Box strip = strip_of(draw_label(slot, note));
    strip.height *= 2;
    const uint32_t bars = MIN(note->count, MOST_BARS);
    const uint32_t tallest = MAX(greatest(note->values, 0, note->count), 1);
    g_autoptr(Shape) shape = shape_new();
    for (uint32_t bar = 0; bar < bars; bar++) {
        const uint32_t value =
            greatest(note->values, bar * note->count / bars, (bar + 1) * note->count / bars);
        const double height = MAX(strip.height * value / tallest, 0.4);
        const double step = strip.width / bars;
        shape_add_box(shape, (Box){strip.x + (bar + 0.08) * step, strip.y + strip.height - height,
                                   0.84 * step, height});
    }
    pen_shape(slot.pen, shape, brush_fill(print_colour(INK_ACCENT)));
    return strip.height + 0.6 * slot.size;
}

static double draw_meter(Slot slot, const Note *note)
{
    const double height = draw_fact(slot, note);
    Box bar = {slot.box.x, slot.box.y + height + 0.1 * slot.size, slot.box.width, 0.5 * slot.size};
    pen_box(slot.pen, bar, brush_line(print_colour(INK_BORDER), 0.4));
    bar.width *= CLAMP(note->fraction, 0, 1);
    pen_box(slot.pen, bar, brush_fill(print_colour(INK_ACCENT)));
    return height + slot.size;
}

static double draw_agenda(Slot slot, const Note *note)
{
    lettering_line(slot.pen, line_start(slot), font_of(slot, INK_TEXT, true), note->label);
    slot.box.y += LEADING * slot.size;
    return LEADING * slot.size + agenda_draw(slot.pen, slot.box, slot.size, slot.scene, note);
}

static NoteDrawer *const DRAWERS[] = {
    [NOTE_AGENDA] = draw_agenda, [NOTE_HEADING] = draw_heading,     [NOTE_VERDICT] = draw_fact,
    [NOTE_TEXT] = draw_text,     [NOTE_FACT] = draw_fact,           [NOTE_CODE] = draw_code,
    [NOTE_HEAT] = draw_heat,     [NOTE_HISTOGRAM] = draw_histogram, [NOTE_METER] = draw_meter,
};

/* Draws notes up to the next gap that does not follow a heading, and returns their height. */
static double draw_subject(Slot slot, const GArray *notes, guint *next)
{
    const double top = slot.box.y;
    for (bool open = true; *next < notes->len;) {
        const Note *note = &g_array_index(notes, Note, *next);
        if (note->kind == NOTE_GAP && !open) {
            break;
        }
        if (note->kind == NOTE_KEY) {
            slot.box.y += draw_keys(slot, notes, next);
        } else {
            slot.box.y += note->kind == NOTE_GAP ? 0 : DRAWERS[note->kind](slot, note);
            ++*next;
        }
        open = note->kind == NOTE_GAP || note->kind == NOTE_HEADING;
    }
    return slot.box.y - top;
}

double caption_draw(Pen *pen, Box box, Caption caption)
{
    const double gutter = GUTTER * caption.size;
    const double pitch = (box.width + gutter) / caption.columns;
    const Font code = {.size = CODE_SIZE * caption.size, .fixed = true};
    const uint32_t characters = (uint32_t)((pitch - gutter) / lettering_width(code, "0"));
    g_autoptr(GArray) notes = paper_notes(caption.scene, characters, caption.omit);
    double height = 0;
    for (guint next = 0; next < notes->len;) {
        const double top = height + (height > 0 ? GAP * caption.size : 0);
        for (uint32_t column = 0; column < caption.columns; column++) {
            const Slot slot = {pen,
                               caption.scene,
                               {box.x + column * pitch, box.y + top, pitch - gutter, 0},
                               caption.size};
            const double taken = draw_subject(slot, notes, &next);
            height = taken > 0 ? MAX(height, top + taken) : height;
        }
    }
    return height;
}
