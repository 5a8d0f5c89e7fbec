#include "box.h"

enum { LOW_WINDOW = 12 };

static void draw_edge(Canvas *canvas, Rect box, int32_t y, gunichar left, gunichar right, Ink ink)
{
    const Style style = style_on_paper(ink, false);
    canvas_fill(canvas, (Rect){box.x, y, box.width, 1}, U'─', style);
    canvas_put(canvas, box.x, y, left, style);
    canvas_put(canvas, box.x + box.width - 1, y, right, style);
}

static void draw_title(Canvas *canvas, Rect box, int32_t y, const char *title)
{
    if (*title != '\0') {
        g_autofree char *padded = g_strdup_printf(" %s ", title);
        canvas_text(canvas, box.x + 1, y, box.width - 2, padded, style_on_paper(INK_ACCENT, true));
    }
}

Rect box_centred(const Canvas *canvas, int32_t width, int32_t height)
{
    width = MIN(width, canvas->width);
    /* The header and the key bar stay in sight, unless the window is very low. */
    height = MIN(height, canvas->height - (canvas->height > LOW_WINDOW ? 2 : 0));
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

Rect box_draw(Canvas *canvas, Rect box, const char *title, Ink border)
{
    const int32_t bottom = box.y + box.height - 1;
    canvas_clear(canvas, box, INK_PAPER);
    for (int32_t y = box.y + 1; y < bottom; y++) {
        canvas_put(canvas, box.x, y, U'│', style_on_paper(border, false));
        canvas_put(canvas, box.x + box.width - 1, y, U'│', style_on_paper(border, false));
    }
    draw_edge(canvas, box, box.y, U'╭', U'╮', border);
    draw_edge(canvas, box, bottom, U'╰', U'╯', border);
    draw_title(canvas, box, box.y, title);
    return box_inside(box);
}

void box_divide(Canvas *canvas, Rect box, int32_t y, const char *title)
{
    draw_edge(canvas, box, y, U'├', U'┤', INK_BORDER);
    draw_title(canvas, box, y, title);
}

void box_footer(Canvas *canvas, Rect box, const char *text)
{
    g_autofree char *padded = g_strdup_printf(" %s ", text);
    const int32_t width = canvas_measure(canvas, padded);
    if (width <= box.width - BOX_COLUMNS) {
        canvas_text(canvas, box.x + box.width - 2 - width, box.y + box.height - 1, width, padded,
                    style_on_paper(INK_FAINT, false));
    }
}
