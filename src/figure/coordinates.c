#include "coordinates.h"

#include "figure/lettering.h"

#include <math.h>

DiagramMargins diagram_margins(const Scene *scene, double type_size)
{
    const double line = ceil(1.7 * type_size);
    const double loads = scene->margins ? line : 1;
    const bool matrix = VIEW_TYPES[scene->view]->matrix_axes;
    const Word longest = scene_rank_name(scene, matrix ? 0 : scene->size.height - 1);
    const Font font = {.size = type_size, .bold = true};
    return (DiagramMargins){ceil(lettering_width(font, longest.text) + 0.7 * type_size), loads,
                            matrix ? line : loads, matrix ? 1 : line};
}

/* Returns a round number n such that, if every nth rank or file is named, each name has this much
 * room. */
static int32_t stride_for(const Diagram *diagram, double room)
{
    static const int32_t STEPS[] = {1, 2, 5};
    for (int32_t power = 1;; power *= 10) {
        for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
            const int32_t stride = STEPS[i] * power;
            /* Names that skip lines stand further apart, so that each is seen to have its own. */
            if (stride * diagram->side >= MIN(0.5 + 0.5 * stride, 2.2) * room) {
                return stride;
            }
        }
    }
}

static Font font_of(const Diagram *diagram, Ink ink, bool bold, Align align)
{
    return (Font){diagram->type_size, diagram_colour(diagram, ink), align, .bold = bold};
}

/* Whether a line is named. The cursor's line always is, and its neighbours make way for it. */
static bool is_named(const Diagram *diagram, int32_t number, int32_t from_cursor, double room)
{
    const int32_t stride = stride_for(diagram, room);
    if (diagram->scene->cursor_shown && ABS(from_cursor) * diagram->side < room) {
        return from_cursor == 0;
    }
    return number % stride == 0 || (number == 1 && (stride - 1) * diagram->side >= room);
}

static Font name_font(const Diagram *diagram, int32_t from_cursor, Align align)
{
    const bool lit = diagram->scene->cursor_shown && from_cursor == 0;
    return font_of(diagram, lit ? INK_ACCENT : INK_FAINT, lit, align);
}

static void draw_count(Pen *pen, const Diagram *diagram, Point middle, uint32_t load)
{
    static const Ink INKS[] = {INK_FAINT, INK_ACCENT, INK_GOOD, INK_BAD};
    Font font = font_of(diagram, INKS[MIN(load, G_N_ELEMENTS(INKS) - 1)], load > 1, ALIGN_CENTRE);
    font.size = MIN(font.size, 1.1 * diagram->side);
    lettering_line(pen, middle, font, number_name(load).text);
}

void coordinates_draw(Pen *pen, const Diagram *diagram)
{
    const Scene *scene = diagram->scene;
    const Box box = diagram_box(diagram);
    const double gap = 0.95 * diagram->type_size;
    const bool matrix = VIEW_TYPES[scene->view]->matrix_axes;
    const bool loads = scene->margins && !diagram->plain && diagram->side >= 0.5 * gap;
    const Square end = {diagram->origin.file + diagram->shown.width,
                        diagram->origin.rank + diagram->shown.height};

    const Font usual = font_of(diagram, INK_FAINT, false, ALIGN_CENTRE);
    const double widest = lettering_width(usual, scene_file_name(scene, end.file - 1).text);
    const double room = MAX(1.15 * widest, 0.65 * usual.size) + 0.3 * usual.size;
    for (int32_t file = diagram->origin.file; file < end.file; file++) {
        const double x = diagram_centre(diagram, (Square){file, 0}).x;
        if (is_named(diagram, file + 1, file - scene->cursor.file, room)) {
            const Font font = name_font(diagram, file - scene->cursor.file, ALIGN_CENTRE);
            const Word name = scene_file_name(scene, file);
            const double last = box.x + box.width - lettering_width(font, name.text) / 2;
            lettering_line(
                pen, (Point){MIN(x, last), matrix ? box.y - gap : box.y + box.height + 0.85 * gap},
                font, name.text);
        }
        if (loads) {
            draw_count(pen, diagram, (Point){x, box.y - gap}, scene_load(scene, LINE_FILE, file));
        }
    }
    for (int32_t rank = diagram->origin.rank; rank < end.rank; rank++) {
        const double y = diagram_centre(diagram, (Square){0, rank}).y;
        const int32_t number = matrix ? scene->size.height - rank : rank + 1;
        if (is_named(diagram, number, rank - scene->cursor.rank, 1.05 * usual.size)) {
            const Point middle = {box.x - 0.55 * gap,
                                  CLAMP(y, box.y + 0.4 * gap, box.y + box.height - 0.4 * gap)};
            lettering_line(pen, middle, name_font(diagram, rank - scene->cursor.rank, ALIGN_RIGHT),
                           scene_rank_name(scene, rank).text);
        }
        if (loads) {
            draw_count(pen, diagram, (Point){box.x + box.width + gap, y},
                       scene_load(scene, LINE_RANK, rank));
        }
    }
}
