/* The squares are drawn in layers: their backgrounds, then the lines between them, then what they
 * hold, and last the annotations and the cursor. */
#include "squares.h"

#include "annotations.h"
#include "cursor.h"
#include "dots.h"
#include "large_digits.h"
#include "lines.h"
#include "spot_text.h"

#include <string.h>

typedef struct {
    Canvas *canvas;
    const Viewport *viewport;
    Sprites *sprites;
    Depth depth;
    int32_t longest_label; /* in characters; 0 if numbers would not stay apart, and are left out */
} Drawing;

static Square square_of(const Viewport *viewport, int32_t index)
{
    return (Square){viewport->origin.file + index % viewport->columns,
                    viewport->origin.rank + index / viewport->columns};
}

/* The length of the longest label, or 0 if some label is too long for a square of that width. Then
 * none is written, so that a missing one never seems to mean something. */
static int32_t measure_labels(const Spot *spots, int32_t count, int32_t width)
{
    Spot greatest = {0};
    Spot least = {0};
    for (int32_t i = 0; i < count; i++) {
        if (spots[i].labelled && spots[i].icon == ICON_NONE) {
            greatest.label = MAX(greatest.label, spots[i].label);
            least.label = MIN(least.label, spots[i].label);
        }
    }
    if (*spot_label(&greatest, width - 1).text == '\0' ||
        *spot_label(&least, width - 1).text == '\0') {
        return 0;
    }
    return (int32_t)MAX(strlen(spot_label(&greatest, INT32_MAX).text),
                        strlen(spot_label(&least, INT32_MAX).text));
}

/* With no colour, shading shows the chequer of the free squares, or stands in for numbers. */
static gunichar shade_of(const Drawing *drawing, const Spot *spot)
{
    if (drawing->depth == DEPTH_NONE && tint_is_highlight(spot->tint)) {
        return U'▓';
    }
    if (drawing->depth != DEPTH_NONE || spot->icon != ICON_NONE) {
        return ' ';
    }
    if (!spot->labelled || drawing->longest_label > 0) {
        return spot->tint == TINT_PLAIN && spot->dark ? U'░' : ' ';
    }
    if (spot->tint < TINT_HEAT) {
        return spot->tint == TINT_UNREACHED ? ' ' : U'█';
    }
    return U'░' + (spot->tint - TINT_HEAT) % HEAT_LEVELS * 3 / HEAT_LEVELS;
}

static Ink ground_of(const Drawing *drawing, const Spot *spot)
{
    const bool fine =
        drawing->viewport->scale.height == ONE_ROW && spot->tint == TINT_PLAIN && spot->dark;
    return fine ? INK_FINE_CHEQUER : spot_ground(spot);
}

static Style style_of(const Drawing *drawing, const Spot *spot)
{
    Style style = style_of_spot(&drawing->canvas->theme, spot);
    style.ground = ground_of(drawing, spot);
    return style;
}

/* With eight colours, a black piece would run into the receding squares around it, so it takes the
 * colour of its square instead. A tiny one needs a square that catches the eye. */
static Style style_of_piece(const Drawing *drawing, const Spot *spot, Rect cells, bool sprite)
{
    const Theme *theme = &drawing->canvas->theme;
    const Style style = style_of(drawing, spot);
    if (drawing->depth == DEPTH_8 && sprite && cells.height > 1 && style.ink == INK_ON_LIGHT) {
        return (Style){style.ground, ink_of_square(TINT_ATTACKED, false), false};
    }
    /* On light paper a black sprite stands out as it is. */
    const bool light =
        sprite && drawing->depth == DEPTH_256 && theme_palette(theme) == PALETTE_LIGHT;
    if (drawing->depth != DEPTH_NONE && !light && (!sprite || cells.height == 1) &&
        spot->icon == ICON_PIECE && spot->tint == TINT_PLAIN) {
        return (Style){theme_ink_on(theme, INK_PIECE_DOT), INK_PIECE_DOT, false};
    }
    return style;
}

static void paint_square(const Drawing *drawing, Square square, gunichar shade, Ink ground)
{
    const Viewport *viewport = drawing->viewport;
    const Rect inside = viewport_inside(viewport, square);
    canvas_fill(drawing->canvas, inside, shade, (Style){INK_TEXT, ground, false});
    const int32_t height = viewport->scale.height;
    if (height % 2 == 1) {
        const int32_t top = viewport_top_pixel(viewport, square);
        for (int32_t x = inside.x; x < inside.x + inside.width; x++) {
            canvas_paint_half(drawing->canvas, x, top, ground);
            canvas_paint_half(drawing->canvas, x, top + height - 1, ground);
        }
    }
}

/* Writes the text into the first corner of the square that the piece leaves empty, if any. */
static void write_in_corner(Canvas *canvas, Rect square, const char *text, Style style)
{
    const int32_t length = canvas_measure(canvas, text);
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = corner % 2 == 0 ? square.x + square.width - length : square.x;
        const int32_t y = corner < 2 ? square.y + square.height - 1 : square.y;
        bool empty = length < square.width;
        for (int32_t i = 0; i < length && empty; i++) {
            const Cell *cell = canvas_cell(canvas, x + i, y);
            empty = cell->glyph == ' ' && cell->ground == style.ground;
        }
        if (empty) {
            canvas_text(canvas, x, y, length, text, style);
            return;
        }
    }
}

static void draw_piece(const Drawing *drawing, Square square, const Spot *spot)
{
    Canvas *canvas = drawing->canvas;
    const Rect cells = viewport_inside(drawing->viewport, square);
    const bool sprite = sprite_fits(&canvas->theme, cells, spot);
    const Style style = style_of_piece(drawing, spot, cells, sprite);
    if (drawing->viewport->scale.height == ROW_AND_A_HALF) {
        paint_square(drawing, square, ' ', style.ground);
    }
    canvas_clear(canvas, cells, style.ground);
    if (!sprite) {
        spot_write(canvas, cells.x, rect_text_row(cells), cells.width, spot, style);
        return;
    }
    sprite_draw(drawing->sprites, canvas, cells, spot, style);
    if (spot->labelled && cells.height > 2) {
        write_in_corner(canvas, cells, spot_label(spot, cells.width).text, style);
    } else if (!spot->labelled) {
        Word badge = {""};
        g_unichar_to_utf8(glyph_after_badged(spot->badge, canvas->theme.ascii), badge.text);
        write_in_corner(canvas, cells, badge.text, style);
    }
}

/* A wall is bricks, or # where there are none. In a square of one row its colour may be enough. */
static void draw_wall(const Drawing *drawing, Rect cells, const Spot *spot)
{
    Canvas *canvas = drawing->canvas;
    const Style style = style_of(drawing, spot);
    const bool low = drawing->viewport->scale.height < TWO_ROWS;
    const bool told_by_colour = drawing->depth == DEPTH_256 && spot->tint == TINT_WALL;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        if (canvas->theme.ascii || (low && !told_by_colour)) {
            spot_write(canvas, cells.x, y, cells.width, spot, style);
            continue;
        }
        for (int32_t x = cells.x; x < cells.x + cells.width && !low; x++) {
            if (canvas_contains(canvas, x, y) && !cell_holds_line(canvas_cell(canvas, x, y))) {
                canvas_put(canvas, x, y, U"┬─┴─"[(x + 2 * y) % 4], style);
            }
        }
    }
}

/* Returns whether the square had room for large digits. */
static bool draw_large_label(const Drawing *drawing, Rect inside, const Spot *spot)
{
    Canvas *canvas = drawing->canvas;
    if (canvas->theme.ascii || inside.height == 1 || spot->estimate > 0) {
        return false;
    }
    const Word label = spot_label(spot, INT32_MAX);
    const Rect place =
        large_digits_place(inside, (int32_t)strlen(label.text), drawing->longest_label);
    if (place.width == 0) {
        return false;
    }
    const Style style = style_of(drawing, spot);
    large_digits_draw(canvas, place, label.text, style);
    if (spot->primed) {
        canvas_put(canvas, place.x + place.width, place.y, '\'', style);
    }
    if (spot->badge == BADGE_FRONTIER) {
        large_digits_bracket(canvas, place, style);
        return true;
    }
    const gunichar before = glyph_before_badged(spot->badge, false);
    const gunichar after = glyph_after_badged(spot->badge, false);
    if (before != 0) {
        canvas_put(canvas, place.x - 1, rect_text_row(place), before, style);
    }
    if (after != 0) {
        canvas_put(canvas, place.x + place.width, rect_text_row(place), after, style);
    }
    return true;
}

/* A square of a row and a half has its middle above or below that of its text. Raised and lowered
 * digits make up the difference, so that the ranks of numbers are evenly spaced. */
static void centre_digits(const Drawing *drawing, Square square, Rect inside)
{
    const bool lowered = viewport_pixels(drawing->viewport, square).y % 2 == 0;
    const gunichar *digits = lowered ? U"₀₁₂₃₄₅₆₇₈₉₋" : U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    for (int32_t x = inside.x; x < inside.x + inside.width; x++) {
        Cell *cell = canvas_cell(drawing->canvas, x, inside.y);
        if (cell->glyph == '-' || (cell->glyph >= '0' && cell->glyph <= '9')) {
            cell->glyph = digits[cell->glyph == '-' ? 10 : cell->glyph - '0'];
            cell->bold = true;
        }
    }
}

/* Where colours are few, signs have to tell the squares apart. In full colour this drops those that
 * are needless, and those that would crowd a small square or sit off its middle. */
static void choose_signs(const Drawing *drawing, Spot *spot)
{
    spot->labelled = spot->labelled && drawing->longest_label > 0;
    if (drawing->depth != DEPTH_256) {
        if (spot->tint == TINT_UNREACHED && spot->mark == MARK_NONE) {
            spot->mark = MARK_UNREACHED;
        }
        return;
    }
    const Scale scale = drawing->viewport->scale;
    const bool faint = spot_has_faint_mark(spot);
    const bool on_line = spot->mark >= MARK_RANK && spot->mark <= MARK_FALLING;
    if (on_line || (faint && !spot_recedes(spot))) {
        spot->mark = MARK_NONE;
    }
    if (spot->badge == BADGE_PATH || spot->badge == BADGE_ROUTE) {
        spot->badge = BADGE_NONE;
    }
    spot->primed = spot->primed && drawing->longest_label + 1 < scale.width;
    if ((faint && (scale.width % 2 == 0 || scale.height == ROW_AND_A_HALF)) ||
        (spot->mark == MARK_OPEN && scale.width == 2)) {
        spot->mark = MARK_NONE;
    }
    /* A sign in the last cell would join two numbers, and read as 4×5. */
    const bool crowded = spot->labelled && spot->icon == ICON_NONE &&
                         (int32_t)strlen(spot_label(spot, INT32_MAX).text) + 1 >= scale.width;
    if (crowded || (spot->badge == BADGE_FRONTIER && scale.width < 5)) {
        spot->badge = BADGE_NONE;
    }
}

static void draw_label(const Drawing *drawing, Square square, const Spot *spot)
{
    const Rect inside = viewport_inside(drawing->viewport, square);
    if (!draw_large_label(drawing, inside, spot)) {
        spot_write(drawing->canvas, inside.x, rect_text_row(inside), inside.width, spot,
                   style_of(drawing, spot));
    }
    if (drawing->viewport->scale.height == ROW_AND_A_HALF) {
        centre_digits(drawing, square, inside);
    }
}

static void draw_contents(const Drawing *drawing, Square square, Spot spot)
{
    const Rect inside = viewport_inside(drawing->viewport, square);
    const int32_t y = rect_text_row(inside);
    const Cell *middle = canvas_cell(drawing->canvas, inside.x + (inside.width - 1) / 2, y);
    /* In low squares, numbers would leave too little of a route that only passes over them. */
    const bool route_passes_over =
        drawing->viewport->scale.height < TWO_ROWS &&
        (middle->ink == INK_LINK + LINK_PATH || middle->ink == INK_LINK + LINK_ROUTE) &&
        spot.badge != BADGE_PATH && spot.badge != BADGE_ROUTE;
    choose_signs(drawing, &spot);
    if (spot.icon == ICON_WALL) {
        draw_wall(drawing, inside, &spot);
    } else if (spot.icon != ICON_NONE) {
        draw_piece(drawing, square, &spot);
    } else if (spot.labelled) {
        if (!route_passes_over) {
            draw_label(drawing, square, &spot);
        }
    } else if (spot.mark != MARK_NONE && (!cell_holds_line(middle) || spot.mark >= MARK_MOVE)) {
        spot_write(drawing->canvas, inside.x, y, inside.width, &spot, style_of(drawing, &spot));
    }
}

void squares_draw(Canvas *canvas, const Scene *scene, Viewport *viewport, Sprites *sprites)
{
    if (scale_is_dots(viewport->scale)) {
        dots_draw(canvas, scene, viewport);
        return;
    }
    const int32_t count = viewport->columns * viewport->rows;
    g_autofree Spot *spots = g_new(Spot, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        spots[i] = scene_spot(scene, square_of(viewport, i));
    }
    const Drawing drawing = {canvas, viewport, sprites, theme_depth(&canvas->theme),
                             measure_labels(spots, count, viewport->scale.width)};
    viewport->omits_labels = drawing.longest_label == 0;
    for (int32_t i = 0; i < count; i++) {
        paint_square(&drawing, square_of(viewport, i), shade_of(&drawing, &spots[i]),
                     ground_of(&drawing, &spots[i]));
    }
    lines_draw(canvas, scene, viewport);
    for (int32_t i = 0; i < count; i++) {
        draw_contents(&drawing, square_of(viewport, i), spots[i]);
    }
    annotations_draw_in_cells(canvas, scene, viewport);
    if (scene->cursor_shown && viewport_shows(viewport, scene->cursor)) {
        cursor_draw(canvas, viewport, scene->cursor);
    }
}

void squares_draw_sample(Canvas *canvas, const Scene *scene, const Viewport *viewport, Rect row,
                         Spot spot)
{
    if (scale_is_dots(viewport->scale)) {
        dots_draw_sample(canvas, scene, row, spot);
        return;
    }
    const Drawing drawing = {canvas, viewport, NULL, theme_depth(&canvas->theme),
                             viewport->omits_labels ? 0 : 1};
    choose_signs(&drawing, &spot);
    Style style = style_of(&drawing, &spot);
    if (spot_has_piece(&spot)) {
        const Rect square = viewport_inside(viewport, viewport->origin);
        style = style_of_piece(&drawing, &spot, square, sprite_fits(&canvas->theme, square, &spot));
    }
    canvas_clear(canvas, row, style.ground);
    if (spot.icon == ICON_WALL) {
        draw_wall(&drawing, row, &spot);
    } else {
        spot_write(canvas, row.x, row.y, row.width, &spot, style);
    }
}
