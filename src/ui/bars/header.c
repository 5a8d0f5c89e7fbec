#include "header.h"

#include "../state.h"
#include "ui/keys.h"

enum {
    BRANDED_WIDTH = 100, /* of a window that has room for the program's name */
    TABBED_WIDTH = 36,   /* of one that has room for every view's tab */
    SPACING = 2,
    LONGEST_KEPT_TITLE = 30,
    SHORTEST_CUT_TITLE = 16,
};

/* Returns the column after them. */
static int32_t draw_tabs(Ui *ui, Rect row, int32_t x, View current)
{
    for (View view = 0; view < VIEW_KINDS; view++) {
        if (view == current || row.width >= TABBED_WIDTH) {
            const Style style =
                view == current ? style_of_chip(TONE_PLAIN) : style_on_paper(INK_FAINT, false);
            g_autofree char *tab = g_strdup_printf(" %s ", VIEW_TYPES[view]->title);
            const int32_t end = canvas_text(&ui->canvas, x, row.y, row.width - x, tab, style);
            ui_add_button(ui, (Rect){x, row.y, end - x, 1}, "view %s", VIEW_TYPES[view]->name);
            x = end;
        }
    }
    return x;
}

/* Draws the buttons that fit, from the right end of the area. Returns the column before them. */
static int32_t draw_topics(Ui *ui, Rect area)
{
    const Situation situation = keys_situation(ui->explorer);
    const Topic *topic = TOPICS;
    while (topic->name != NULL) {
        topic++;
    }
    int32_t right = area.x + area.width;
    while (topic-- > TOPICS) {
        if (topic->value == NULL || !situation_meets(situation, topic->when)) {
            continue;
        }
        const Word value = topic->value(ui->explorer);
        const int32_t width = canvas_measure(&ui->canvas, value.text) + 2;
        if (right - width >= area.x) {
            const Rect button = {right - width, area.y, width, 1};
            canvas_text(&ui->canvas, button.x, button.y, width, value.text,
                        style_on_paper(INK_TEXT, true));
            canvas_put(&ui->canvas, right - 1, button.y, U'▾', style_on_paper(INK_ACCENT, false));
            ui_add_button(ui, button, "choose %s", topic->name);
            right = button.x - SPACING;
        }
    }
    return right;
}

void header_draw(Ui *ui, Rect row, const Scene *scene)
{
    Canvas *canvas = &ui->canvas;
    const Slide *slide = &ui->explorer->slide;
    const char *title = slide->lesson != NULL ? slide->lesson : ui->explorer->position.title;
    const int32_t title_width = canvas_measure(canvas, title);
    int32_t x = 1;
    if (row.width >= BRANDED_WIDTH) {
        x = canvas_text(canvas, x, row.y, row.width, "queenside", style_on_paper(INK_ACCENT, true));
        x += SPACING;
    }
    x = draw_tabs(ui, row, x, scene->view) + SPACING;

    /* A board's title comes before the buttons. A lesson's gives way to them, as the class needs to
     * see which piece and rule a slide is about. */
    const int32_t kept = slide->lesson != NULL || title_width == 0
                             ? 0
                             : MIN(title_width, LONGEST_KEPT_TITLE) + SPACING;
    const int32_t room = draw_topics(ui, (Rect){x + kept, row.y, row.width - 1 - x - kept, 1}) - x;
    if (slide->lesson == NULL || room >= MIN(title_width, SHORTEST_CUT_TITLE)) {
        canvas_text(canvas, x + MAX(0, (room - title_width) / 2), row.y, room, title,
                    style_on_paper(INK_TEXT, false));
    }
}
