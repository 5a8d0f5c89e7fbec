/* The board zoomed out, and the small map of one that scrolls. */
#include "board_view.h"

#include "pixels.h"
#include "spot_text.h"

static Ink dot_ink(const Theme *theme, const Spot *spot, bool chequered)
{
    const bool rich = theme_depth(theme) == DEPTH_256;
    if (spot->icon != ICON_NONE && spot->icon != ICON_WALL) {
        const bool alarm = spot->badge == BADGE_CONFLICT && rich;
        return alarm ? INK_LINK + LINK_CONFLICT : INK_PIECE;
    }
    if (!rich) {
        return ink_of_square(spot->tint, false);
    }
    if (spot->tint == TINT_PATH) {
        return INK_LINK + LINK_PATH;
    }
    const bool dark = chequered && spot->dark;
    return ink_of_square(spot->tint, dark);
}

/* Each dot shows the square in the middle of those that it stands for. */
static void paint_samples(Pixels *pixels, const Theme *theme, const Scene *scene,
                          const Viewport *viewport)
{
    const int32_t span = viewport->scale.span;
    for (int32_t row = 0; row < viewport->rows; row++) {
        for (int32_t column = 0; column < viewport->columns; column++) {
            const Square square =
                square_clamp((Square){viewport->origin.file + column * span + span / 2,
                                      viewport->origin.rank + row * span + span / 2},
                             scene->size);
            const Spot spot = scene_spot(scene, square);
            pixels_fill(pixels, viewport_pixels(viewport, square),
                        dot_ink(theme, &spot, span == 1));
        }
    }
}

/* Where a cell cannot be split, a piece is still told by its letter. */
static void paint_landmarks(Pixels *pixels, Canvas *letters, const Theme *theme, const Scene *scene,
                            const Viewport *viewport)
{
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    g_autofree bool *taken = g_new0(bool, (size_t)viewport->columns *(size_t)viewport->rows);
    for (guint i = landmarks->len; i-- > 0;) {
        const Square square = squares_at(landmarks, i);
        const Rect dot = viewport_pixels(viewport, square);
        if (!viewport_shows(viewport, square) || taken[dot.y * viewport->columns + dot.x]) {
            continue;
        }
        taken[dot.y * viewport->columns + dot.x] = true;
        const Spot spot = scene_spot(scene, square);
        if (letters == NULL) {
            pixels_fill(pixels, dot, dot_ink(theme, &spot, false));
        } else {
            const Rect cell = viewport_cells(viewport, square);
            canvas_put(letters, cell.x, cell.y,
                       spot.icon != ICON_NONE ? piece_glyph(spot.icon) : '*', spot_style(&spot));
        }
    }
}

static void paint_window(Pixels *pixels, const Viewport *map, const Viewport *window)
{
    const int32_t span = window->scale.span;
    const Square far = square_clamp((Square){window->origin.file + window->columns * span - 1,
                                             window->origin.rank + window->rows * span - 1},
                                    window->size);
    const Rect low = viewport_pixels(map, window->origin);
    const Rect high = viewport_pixels(map, far);
    const Rect box = {low.x, high.y, high.x - low.x + 1, low.y - high.y + 1};
    pixels_fill(pixels, (Rect){box.x, box.y, box.width, 1}, INK_CURSOR);
    pixels_fill(pixels, (Rect){box.x, low.y, box.width, 1}, INK_CURSOR);
    pixels_fill(pixels, (Rect){box.x, box.y, 1, box.height}, INK_CURSOR);
    pixels_fill(pixels, (Rect){high.x, box.y, 1, box.height}, INK_CURSOR);
}

void dots_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport, const Viewport *window)
{
    const Theme *theme = &canvas->theme;
    const bool cursor_shown =
        window == NULL && scene->cursor_shown && viewport_shows(viewport, scene->cursor);
    const bool lettered_cursor = theme->ascii || theme_depth(theme) == DEPTH_NONE;
    g_auto(Pixels) pixels = pixels_create(viewport->cells.width, viewport->cells.height);
    paint_samples(&pixels, theme, scene, viewport);
    if (!theme->ascii) {
        paint_landmarks(&pixels, NULL, theme, scene, viewport);
    }
    if (window != NULL) {
        paint_window(&pixels, viewport, window);
    } else if (cursor_shown && !lettered_cursor) {
        pixels_fill(&pixels, viewport_pixels(viewport, scene->cursor), INK_CURSOR);
    }
    pixels_copy_out(&pixels, canvas, viewport->cells.x, viewport->cells.y);
    if (theme->ascii && window == NULL) {
        paint_landmarks(&pixels, canvas, theme, scene, viewport);
    }
    if (cursor_shown && lettered_cursor) {
        const Rect cell = viewport_cells(viewport, scene->cursor);
        canvas_put(canvas, cell.x, cell.y, '+', (Style){INK_ON_CHIP, INK_CURSOR, true});
    }
}
