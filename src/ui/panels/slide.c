#include "slide.h"

#include "../box.h"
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

static int32_t rows_on_show(const SlideScroll *scroll)
{
    return scroll->area.height - BOX_ROWS;
}

bool slide_has_more_below(const SlideScroll *scroll)
{
    return scroll->area.height > 0 && scroll->top + rows_on_show(scroll) < scroll->lines;
}

bool slide_scroll_by(SlideScroll *scroll, int32_t lines)
{
    const int32_t before = scroll->top;
    scroll->top = MAX(0, MIN(before + lines, scroll->lines - rows_on_show(scroll)));
    return scroll->top != before;
}

bool slide_scroll_before(SlideScroll *scroll, const char *command)
{
    /* One line stays in sight, for the reader to go on from. */
    const int32_t page = MAX(rows_on_show(scroll) - 1, 1);
    if (scroll->area.height == 0) {
        return false;
    }
    if (g_str_equal(command, "slide next")) {
        return slide_scroll_by(scroll, page);
    }
    return g_str_equal(command, "slide previous") && slide_scroll_by(scroll, -page);
}

/* A new slide starts at its top, and text that has just been revealed comes into sight. */
static void follow_slide(SlideScroll *scroll, Rect area, const Slide *slide, int32_t lines)
{
    int32_t top = scroll->top;
    if (slide->number != scroll->number) {
        top = 0;
    } else if (slide->stage > scroll->stage && lines > scroll->lines) {
        top = scroll->lines;
    }
    *scroll = (SlideScroll){area, top, lines, slide->number, slide->stage};
    slide_scroll_by(scroll, 0);
}

static void draw_scroll_signs(Canvas *canvas, const SlideScroll *scroll)
{
    const Rect box = scroll->area;
    const bool above = scroll->top > 0;
    const bool below = slide_has_more_below(scroll);
    if (above || below) {
        g_autofree char *sign = g_strdup_printf(" %s%s more ", above ? "↑" : "", below ? "↓" : "");
        canvas_text(canvas, box.x + 1, box.y + box.height - 1, box.width - 2, sign,
                    style_on_paper(INK_ACCENT, true));
    }
}

int32_t slide_draw(Canvas *canvas, Rect area, const Slide *slide, bool fills, SlideScroll *scroll)
{
    const uint32_t width = (uint32_t)box_inside(area).width;
    g_autoptr(GPtrArray) title = text_wrap(slide->title, width);
    g_autoptr(GPtrArray) text = text_wrap(slide->text, width);
    /* The border holds the first line of the title, and any others follow inside. */
    const int32_t overflow = (int32_t)MAX(title->len, 1) - 1;
    const int32_t lines = overflow + (int32_t)text->len;
    area.height = fills ? area.height : MIN(area.height, lines + BOX_ROWS);
    const Rect inside = box_draw(canvas, area, title->len > 0 ? title->pdata[0] : "", INK_ACCENT);
    g_autofree char *place = g_strdup_printf("%u/%u", slide->number, slide->total);
    box_footer(canvas, area, place);
    follow_slide(scroll, area, slide, lines);
    draw_scroll_signs(canvas, scroll);

    Emphasis emphasis = {0};
    for (int32_t i = 0; i < MIN(lines, scroll->top + inside.height); i++) {
        /* A line above the box has no room, but its emphasis carries on. */
        const Rect row = {inside.x, inside.y + i - scroll->top, i < scroll->top ? 0 : inside.width,
                          1};
        if (i < overflow) {
            canvas_text(canvas, row.x, row.y, row.width, title->pdata[i + 1],
                        style_on_paper(INK_ACCENT, true));
        } else {
            draw_line(canvas, row, text->pdata[i - overflow], &emphasis);
        }
    }
    return area.height;
}
