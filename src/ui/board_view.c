#include "board_view.h"

#include "pixels.h"
#include "spot_text.h"

/* In pixels: from these heights a square has room for drawn lines, and for drawn digits. */
enum { FINE_HEIGHT = 6, LARGE_DIGIT_HEIGHT = 8 };

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Viewport *viewport;
    Spot *spots; /* those on show, rank by rank from the origin */
    int32_t count;
    bool fine; /* lines and digits are drawn in pixels */
} Drawing;

static Square square_of(const Drawing *drawing, int32_t index)
{
    const Viewport *viewport = drawing->viewport;
    return (Square){viewport->origin.file + index % viewport->columns,
                    viewport->origin.rank + index / viewport->columns};
}

static Ink ground_of(const Spot *spot)
{
    return ink_of_square(spot->tint, spot->dark);
}

static bool has_large_label(const Drawing *drawing, const Spot *spot, Word *label)
{
    const Scale scale = drawing->viewport->scale;
    if (!drawing->fine || scale.height < LARGE_DIGIT_HEIGHT || !spot->labelled ||
        spot->icon != ICON_NONE) {
        return false;
    }
    *label = spot_label(spot, sizeof label->text - 1);
    return pixels_measure_number(label->text, (Rect){0, 0, scale.width, scale.height}).width <
           scale.width;
}

/* A long leaper's path crosses itself again and again, and on small squares its lines would bury
 * the numbers that already show it. */
static bool would_tangle(const Drawing *drawing, const Link *link)
{
    const int32_t reach =
        MAX(ABS(link->to.file - link->from.file), ABS(link->to.rank - link->from.rank));
    return (link->kind == LINK_PATH || link->kind == LINK_ROUTE) && reach > 2 &&
           drawing->viewport->scale.height < LARGE_DIGIT_HEIGHT;
}

static void paint_links(const Drawing *drawing, Pixels *pixels)
{
    g_autoptr(GArray) links = scene_links(drawing->scene);
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        if (!would_tangle(drawing, link)) {
            pixels_join(pixels, viewport_pixels(drawing->viewport, link->from),
                        viewport_pixels(drawing->viewport, link->to), INK_LINK + link->kind);
        }
    }
}

static void paint_label(const Drawing *drawing, Pixels *pixels, int32_t index)
{
    const Spot *spot = &drawing->spots[index];
    const Rect box = viewport_pixels(drawing->viewport, square_of(drawing, index));
    Word label;
    if (has_large_label(drawing, spot, &label)) {
        const Rect place = pixels_measure_number(label.text, box);
        if (spot->badge != BADGE_NONE) {
            pixels_fill(pixels, (Rect){place.x - 1, place.y - 1, place.width + 2, place.height + 2},
                        ground_of(spot));
        }
        pixels_number(pixels, box, label.text,
                      palette_ink_on(theme_palette(&drawing->canvas->theme), ground_of(spot)));
    }
}

static void paint(const Drawing *drawing)
{
    const Viewport *viewport = drawing->viewport;
    g_auto(Pixels) pixels = pixels_create(viewport->cells.width, viewport->cells.height);
    for (int32_t i = 0; i < drawing->count; i++) {
        pixels_fill(&pixels, viewport_pixels(viewport, square_of(drawing, i)),
                    ground_of(&drawing->spots[i]));
    }
    if (drawing->fine) {
        paint_links(drawing, &pixels);
        for (int32_t i = 0; i < drawing->count; i++) {
            paint_label(drawing, &pixels, i);
        }
    }
    pixels_copy_out(&pixels, drawing->canvas, viewport->cells.x, viewport->cells.y);
}

/* Lets each square rise into the bottom of the row above it. */
static void sew_seams(Canvas *canvas, Rect cells)
{
    for (int32_t y = cells.y - 1; y < cells.y + cells.height; y += 2) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            const bool last = y + 1 == cells.y + cells.height;
            canvas_split(canvas, x, y, U'▃', canvas_cell(canvas, x, y)->ground,
                         last ? INK_PAPER : canvas_cell(canvas, x, y + 1)->ground);
        }
    }
}

static void draw_art(const Drawing *drawing, Sprites *sprites, Rect square, const Spot *spot)
{
    const Style style = spot_style(spot);
    const int32_t right = square.x + square.width - 1;
    sprite_draw(sprites, drawing->canvas, square, spot->icon, style);
    if (spot->labelled) {
        /* Above the knight's muzzle, or below the flag. */
        const bool high = spot->icon == ICON_KNIGHT;
        const Word label = spot_label(spot, 3);
        const int32_t width = canvas_measure(drawing->canvas, label.text);
        canvas_text(drawing->canvas,
                    high ? square.x + (square.height > 3 && width < 3) : right - width,
                    high ? square.y : square.y + square.height - 1, width, label.text, style);
    } else if (spot->badge != BADGE_NONE) {
        canvas_put(drawing->canvas, right - 1, square.y + square.height / 2,
                   badge_after(spot->badge), style);
    }
}

/* Beside a large label, a badge that no drawn line stands for. */
static void draw_badge(Canvas *canvas, Rect square, const Spot *spot, const char *label)
{
    const Rect place = pixels_measure_number(label, square);
    const int32_t y = square.y + square.height / 2;
    if (spot->primed) {
        canvas_put(canvas, place.x + place.width, y - 1, '\'', spot_style(spot));
    }
    if (spot->badge == BADGE_FRONTIER) {
        canvas_put(canvas, MAX(place.x - 2, square.x), y, badge_before(spot->badge),
                   spot_style(spot));
    }
    if (spot->badge == BADGE_FRONTIER || spot->badge == BADGE_REJECTED) {
        canvas_put(canvas, MIN(place.x + place.width + 1, square.x + square.width - 1), y,
                   badge_after(spot->badge), spot_style(spot));
    }
}

/* A file's or a diagonal's mark in every row, so that the line runs on from square to square. */
static void draw_long_mark(Canvas *canvas, Rect square, const Spot *spot)
{
    const int32_t slope = spot->mark == MARK_FILE ? 0 : spot->mark == MARK_RISING ? -1 : 1;
    for (int32_t row = 0; row < square.height; row++) {
        const int32_t shift = slope * (2 * row + 1 - square.height);
        spot_write(canvas, square.x + (square.width - 1) / 2 + shift, square.y + row, 1, spot);
    }
}

static void draw_bricks(Canvas *canvas, Rect square, const Spot *spot)
{
    static const gunichar COURSE[] = {U'┬', U'─', U'┴', U'─'};
    for (int32_t y = square.y; y < square.y + square.height; y++) {
        for (int32_t x = square.x; x < square.x + square.width; x++) {
            canvas_put(canvas, x, y, COURSE[(x + 2 * y) % 4], spot_style(spot));
        }
    }
}

static void draw_contents(const Drawing *drawing, Sprites *sprites, int32_t index)
{
    const Spot *spot = &drawing->spots[index];
    const bool lined = spot->mark >= MARK_RANK && spot->mark <= MARK_FALLING && !spot->labelled;
    Word label;
    if (spot->icon == ICON_NONE && spot->mark == MARK_NONE && !spot->labelled) {
        return;
    }
    if (lined && drawing->fine && spot->tint != TINT_SIGHT) {
        return; /* its link has been painted */
    }
    const Rect square = viewport_cells(drawing->viewport, square_of(drawing, index));
    if (spot->icon != ICON_NONE && spot->icon != ICON_WALL && sprite_fits(square)) {
        draw_art(drawing, sprites, square, spot);
    } else if (spot->icon == ICON_WALL && drawing->fine) {
        draw_bricks(drawing->canvas, square, spot);
    } else if (has_large_label(drawing, spot, &label)) {
        draw_badge(drawing->canvas, square, spot, label.text);
    } else if (lined && spot->mark != MARK_RANK && sprite_fits(square)) {
        draw_long_mark(drawing->canvas, square, spot);
    } else {
        spot_write(drawing->canvas, square.x, text_row(square), square.width, spot);
    }
}

/* With no colour, a piece in reverse would run into the squares around it. So large squares all
 * keep the paper's ground, and half of them are shaded instead. */
static void shade(const Drawing *drawing, int32_t index)
{
    const Square square = square_of(drawing, index);
    const Rect cells = viewport_cells(drawing->viewport, square);
    for (int32_t i = 0; (square.file + square.rank) % 2 == 0 && i < cells.width * cells.height;
         i++) {
        canvas_put(drawing->canvas, cells.x + i % cells.width, cells.y + i / cells.width, U'░',
                   style_on_paper(INK_TEXT, false));
    }
}

void board_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, Sprites *sprites)
{
    if (scale_is_dots(viewport->scale)) {
        dots_draw(canvas, scene, viewport, NULL);
        return;
    }
    const int32_t count = viewport->columns * viewport->rows;
    g_autofree Spot *spots = g_new(Spot, (size_t)count);
    const bool large = viewport->scale.height >= FINE_HEIGHT && !canvas->theme.ascii;
    const bool shaded = large && theme_depth(&canvas->theme) == DEPTH_NONE;
    const Drawing drawing = {canvas, scene, viewport, spots, count, large && !shaded};
    for (int32_t i = 0; i < count; i++) {
        spots[i] = scene_spot(scene, square_of(&drawing, i));
    }
    for (int32_t i = 0; shaded && i < count; i++) {
        spots[i].dark = true;
    }
    paint(&drawing);
    if (viewport->seamed) {
        sew_seams(canvas, viewport->cells);
    }
    for (int32_t i = 0; i < count; i++) {
        if (shaded) {
            shade(&drawing, i);
        }
        draw_contents(&drawing, sprites, i);
    }
    if (scene->cursor_shown && viewport_shows(viewport, scene->cursor)) {
        const Spot spot = scene_spot(scene, scene->cursor);
        cursor_draw(canvas, viewport_cells(viewport, scene->cursor),
                    shaded ? INK_PAPER : ground_of(&spot));
    }
}
