/* A lesson's slide, at the top of the panel. */
#include "panel.h"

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
    g_autoptr(GPtrArray) title = text_wrap(slide->title, (uint32_t)area.width);
    g_autoptr(GPtrArray) text = text_wrap(slide->text, (uint32_t)area.width);
    int32_t rows = 0;
    for (guint i = 0; i < title->len && rows < area.height; i++) {
        canvas_text(canvas, area.x, area.y + rows++, area.width, g_ptr_array_index(title, i),
                    style_on_paper(INK_ACCENT, true));
    }
    rows += rows > 0 && text->len > 0;
    Emphasis emphasis = {0};
    for (guint i = 0; i < text->len && rows < area.height; i++) {
        draw_line(canvas, (Rect){area.x, area.y + rows++, area.width, 1},
                  g_ptr_array_index(text, i), &emphasis);
    }
    return rows;
}
