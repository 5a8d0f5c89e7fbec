/* A lesson's slide, at the top of the panel. */
#include "panel.h"

#include "box.h"
#include "views/wrap.h"

#include <string.h>

typedef struct {
    bool strong;
    bool code;
} Emphasis;

static void draw_line(Canvas *canvas, Rect row, const char *line, Emphasis *emphasis)
{
    static const char MARKS[] = {SLIDE_STRONG, SLIDE_CODE, '\0'};
    for (int32_t x = row.x; *line != '\0';) {
        const size_t length = strcspn(line, MARKS);
        g_autofree char *run = g_strndup(line, length);
        x = canvas_text(canvas, x, row.y, row.x + row.width - x, run,
                        style_on_paper(emphasis->code ? INK_ACCENT : INK_TEXT,
                                       emphasis->strong || emphasis->code));
        line += length;
        emphasis->strong ^= *line == SLIDE_STRONG;
        emphasis->code ^= *line == SLIDE_CODE;
        line += *line != '\0';
    }
}

int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide)
{
    const uint32_t width = (uint32_t)box_inside(area).width;
    g_autoptr(GPtrArray) title = text_wrap(slide->title, width);
    g_autoptr(GPtrArray) text = text_wrap(slide->text, width);
    /* The border holds the first line of the title, and any others follow inside. */
    const guint overflow = MAX(title->len, 1) - 1;
    area.height = MIN(area.height, (int32_t)(overflow + text->len) + BOX_ROWS);
    const Rect inside = box_draw(canvas, area, title->len > 0 ? title->pdata[0] : "", INK_ACCENT);
    g_autofree char *place = g_strdup_printf("%u/%u", slide->number, slide->total);
    box_footer(canvas, area, place);

    Emphasis emphasis = {0};
    for (guint i = 0; (int32_t)i < inside.height; i++) {
        const Rect row = {inside.x, inside.y + (int32_t)i, inside.width, 1};
        if (i < overflow) {
            canvas_text(canvas, row.x, row.y, row.width, title->pdata[i + 1],
                        style_on_paper(INK_ACCENT, true));
        } else {
            draw_line(canvas, row, text->pdata[i - overflow], &emphasis);
        }
    }
    return area.height;
}
