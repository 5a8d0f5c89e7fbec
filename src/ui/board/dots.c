#include "dots.h"

#include "annotations.h"
#include "lines.h"
#include "spot_text.h"

/* Pieces are pale where they stand among attacked squares, which are dark. */
static bool has_pale_pieces(const Scene *scene)
{
    return scene_is_shaded(scene) &&
           scene->explorer->board_status.verdict.standing != STANDING_FINISHED;
}

static Ink piece_ink(const Scene *scene, const Theme *theme, const Spot *spot)
{
    /* The green of a solved square is too pale for a dot. */
    if (spot->tint == TINT_SOLVED && theme_depth(theme) == DEPTH_256) {
        return INK_CHIP + TONE_GOOD;
    }
    if (spot->tint == TINT_SOLVED || !scene_is_shaded(scene)) {
        return INK_PIECE;
    }
    return spot->badge == BADGE_CONFLICT ? INK_LINK + LINK_CONFLICT : INK_PIECE_DOT;
}

static Ink dot_ink(const Scene *scene, const Theme *theme, Spot spot, bool chequered)
{
    if (spot_has_piece(&spot)) {
        return piece_ink(scene, theme, &spot);
    }
    if (theme_depth(theme) == DEPTH_NONE) {
        const bool quiet =
            spot.tint <= TINT_BLOCK || spot.tint == TINT_UNREACHED || spot.tint >= TINT_HEAT;
        return quiet ? INK_PAPER : INK_PIECE;
    }
    /* The usual colour of a block is too close to that of pale pieces in it. */
    if (spot.tint == TINT_BLOCK && has_pale_pieces(scene)) {
        spot.tint = TINT_SIGHT;
    }
    spot.dark = spot.dark && chequered && !theme->ascii && theme_depth(theme) == DEPTH_256;
    return spot.tint == TINT_PLAIN && (spot.dark || !chequered) ? INK_FINE_CHEQUER
                                                                : spot_ground(&spot);
}

static void paint_dot(Canvas *canvas, const Viewport *viewport, Square square, Ink ink)
{
    const Rect dot = viewport_pixels(viewport, square);
    for (int32_t i = 0; i < dot.width * dot.height; i++) {
        canvas_paint_half(canvas, viewport->cells.x + dot.x + i % dot.width,
                          2 * viewport->cells.y + dot.y + i / dot.width, ink);
    }
}

/* Each dot shows a square near the middle of those that it stands for. Some leapers keep to one
 * colour, so a square that is out of reach gives way to its neighbour. */
static void paint_samples(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    const int32_t span = viewport->scale.span;
    for (int32_t row = 0; row < viewport->rows; row++) {
        for (int32_t column = 0; column < viewport->columns; column++) {
            const Square square =
                square_clamp((Square){viewport->origin.file + column * span + span / 2,
                                      viewport->origin.rank + row * span + span / 2},
                             scene->size);
            Spot spot = scene_spot(scene, square);
            if (span > 1 && spot.tint == TINT_UNREACHED && square.file > 0) {
                spot = scene_spot(scene, (Square){square.file - 1, square.rank});
            }
            paint_dot(canvas, viewport, square, dot_ink(scene, &canvas->theme, spot, span == 1));
        }
    }
}

static bool keeps_glyph(const Theme *theme, const Spot *spot)
{
    return spot->icon == ICON_KNIGHT || spot->icon == ICON_GOAL ||
           (theme->ascii && spot_has_piece(spot));
}

/* Paints the squares that must always show, over the samples. Where several share a dot, the most
 * important wins. */
static void paint_landmarks(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    g_autoptr(Squares) landmarks = scene_landmarks(scene);
    g_autofree bool *taken = g_new0(bool, (size_t)viewport->columns *(size_t)viewport->rows);
    const Scale scale = viewport->scale;
    for (guint i = landmarks->len; i-- > 0;) {
        const Square square = squares_at(landmarks, i);
        const Rect dot = viewport_pixels(viewport, square);
        const int32_t index = dot.y / scale.height * viewport->columns + dot.x / scale.width;
        if (!viewport_shows(viewport, square) || taken[index]) {
            continue;
        }
        taken[index] = true;
        const Spot spot = scene_spot(scene, square);
        const Rect cell = viewport_cells(viewport, square);
        if (keeps_glyph(&canvas->theme, &spot)) {
            canvas_put(canvas, cell.x, cell.y, glyph_of_icon(&spot, canvas->theme.ascii),
                       style_of_spot(&canvas->theme, &spot));
        } else if (canvas_cell(canvas, cell.x, cell.y)->glyph == ' ' ||
                   canvas_cell(canvas, cell.x, cell.y)->glyph == U'▄') {
            paint_dot(canvas, viewport, square, dot_ink(scene, &canvas->theme, spot, false));
        }
    }
}

static void paint_window(Canvas *canvas, const Viewport *map, const Viewport *window)
{
    const BoardSize extent = viewport_extent(window);
    const Square near = window->origin;
    const Square far = square_clamp(
        (Square){near.file + extent.width - 1, near.rank + extent.height - 1}, window->size);
    for (int32_t file = near.file; file <= far.file; file++) {
        paint_dot(canvas, map, (Square){file, near.rank}, INK_CURSOR);
        paint_dot(canvas, map, (Square){file, far.rank}, INK_CURSOR);
    }
    for (int32_t rank = near.rank; rank <= far.rank; rank++) {
        paint_dot(canvas, map, (Square){near.file, rank}, INK_CURSOR);
        paint_dot(canvas, map, (Square){far.file, rank}, INK_CURSOR);
    }
}

static void draw_cursor(Canvas *canvas, const Viewport *viewport, Square cursor)
{
    const Rect place = viewport_cells(viewport, cursor);
    const gunichar under = canvas_cell(canvas, place.x, place.y)->glyph;
    const bool lettered = under != ' ' && under != U'▄';
    canvas_put(canvas, place.x, place.y, lettered ? under : '+',
               (Style){INK_ON_CHIP, INK_CURSOR, true});
}

void dots_draw(Canvas *canvas, const Scene *scene, const Viewport *viewport)
{
    paint_samples(canvas, scene, viewport);
    if (theme_depth(&canvas->theme) != DEPTH_NONE) {
        lines_draw(canvas, scene, viewport);
    }
    paint_landmarks(canvas, scene, viewport);
    annotations_draw_in_cells(canvas, scene, viewport);
    if (scene->cursor_shown && viewport_shows(viewport, scene->cursor)) {
        draw_cursor(canvas, viewport, scene->cursor);
    }
}

void dots_draw_map(Canvas *canvas, const Scene *scene, const Viewport *map, const Viewport *window)
{
    paint_samples(canvas, scene, map);
    paint_landmarks(canvas, scene, map);
    paint_window(canvas, map, window);
}

void dots_draw_sample(Canvas *canvas, const Scene *scene, Rect row, Spot spot)
{
    if (keeps_glyph(&canvas->theme, &spot)) {
        const Style style = style_of_spot(&canvas->theme, &spot);
        canvas_clear(canvas, row, style.ground);
        canvas_put(canvas, row.x + row.width / 2, row.y, glyph_of_icon(&spot, canvas->theme.ascii),
                   style);
    } else {
        canvas_clear(canvas, row, dot_ink(scene, &canvas->theme, spot, true));
    }
}
