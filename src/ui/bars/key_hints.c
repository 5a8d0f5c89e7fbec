#include "key_hints.h"

#include "../box.h"
#include "../state.h"

#include <string.h>

enum { SPACING = 2, MOST_IN_BAR = 12, NARROW_BAR = 66, KEPT_WHEN_NARROW = 3 };

static const KeyHint *hint_at(const GArray *hints, guint index)
{
    return &g_array_index(hints, KeyHint, index);
}

static bool has_hint_for(const GArray *hints, const char *keys)
{
    for (guint i = 0; i < hints->len; i++) {
        if (g_str_equal(hint_at(hints, i)->keys, keys)) {
            return true;
        }
    }
    return false;
}

GArray *key_hints_in_force(const Ui *ui)
{
    const Situation situation = keys_situation(ui->explorer);
    GArray *hints = g_array_new(FALSE, FALSE, sizeof(KeyHint));
    for (const KeyHint *hint = KEY_HINTS; hint->keys != NULL; hint++) {
        if (situation_meets(situation, hint->when) && !ui_rebinds(ui, hint->keys) &&
            !has_hint_for(hints, hint->keys)) {
            g_array_append_vals(hints, hint, 1);
        }
    }
    return hints;
}

/* Of several that are equally urgent the last goes, except among those that are always shown, where
 * the first does, so that help and quit stay longest. */
static void drop_least_urgent(GArray *hints)
{
    guint least = 0;
    for (guint i = 1; i < hints->len; i++) {
        const unsigned urgency = hint_at(hints, i)->urgency;
        const bool tie = urgency == hint_at(hints, least)->urgency && urgency != URGENCY_ALWAYS;
        least = urgency < hint_at(hints, least)->urgency || tie ? i : least;
    }
    g_array_remove_index(hints, least);
}

/* Makes a click in the area press the first of the hint's keys. */
static void add_button(Ui *ui, Rect area, const KeyHint *hint)
{
    const Button button = {.area = area, .key = keys_first(hint->keys)};
    g_array_append_val(ui->buttons, button);
}

void key_hints_draw_list(Ui *ui, Rect area, GArray *hints)
{
    while ((int32_t)hints->len > MAX(area.height, 0)) {
        drop_least_urgent(hints);
    }
    int32_t column = 0;
    for (guint i = 0; i < hints->len; i++) {
        column = MAX(column, (int32_t)strlen(hint_at(hints, i)->keys) + SPACING);
    }
    for (guint i = 0; i < hints->len; i++) {
        const KeyHint *hint = hint_at(hints, i);
        const int32_t y = area.y + (int32_t)i;
        canvas_text(&ui->canvas, area.x, y, area.width, hint->keys,
                    style_on_paper(INK_ACCENT, true));
        const int32_t end = canvas_text(&ui->canvas, area.x + column, y, area.width - column,
                                        hint->sentence, style_on_paper(INK_TEXT, false));
        add_button(ui, (Rect){area.x, y, end - area.x, 1}, hint);
    }
}

void key_hints_drop_constant(GArray *hints)
{
    for (guint i = hints->len; i-- > 0;) {
        if (hint_at(hints, i)->urgency == URGENCY_ALWAYS) {
            g_array_remove_index(hints, i);
        }
    }
}

void key_hints_draw_panel(Ui *ui, Rect box)
{
    g_autoptr(GArray) hints = key_hints_in_force(ui);
    key_hints_drop_constant(hints);
    box.height = MIN(box.height, (int32_t)hints->len + BOX_ROWS);
    key_hints_draw_list(ui, box_draw(&ui->canvas, box, "Keys", INK_BORDER), hints);
}

/* In a lesson, PageDown says what it will bring. */
static const char *word_of(const Ui *ui, const KeyHint *hint)
{
    const Slide *slide = &ui->explorer->slide;
    const bool turns = slide->lesson != NULL && g_str_equal(hint->keys, "PageDown");
    if (turns && slide_has_more_below(&ui->slide_scroll)) {
        return "more";
    }
    return turns && slide->onward != NULL ? slide->onward : hint->word;
}

static int32_t bar_width(const Ui *ui, const GArray *hints)
{
    size_t width = 0;
    for (guint i = 0; i < hints->len; i++) {
        const KeyHint *hint = hint_at(hints, i);
        width += strlen(hint->keys) + 1 + strlen(word_of(ui, hint)) + SPACING;
    }
    return (int32_t)width - SPACING;
}

void key_hints_draw_bar(Ui *ui, Rect row)
{
    g_autoptr(GArray) hints = key_hints_in_force(ui);
    /* In a narrow window, only the last few keep their places at the cost of the view's keys. */
    while (row.width < NARROW_BAR && hints->len > KEPT_WHEN_NARROW &&
           hint_at(hints, hints->len - KEPT_WHEN_NARROW - 1)->urgency == URGENCY_ALWAYS) {
        g_array_remove_index(hints, hints->len - KEPT_WHEN_NARROW - 1);
    }
    while (bar_width(ui, hints) > row.width || hints->len > MOST_IN_BAR) {
        drop_least_urgent(hints);
    }
    /* Those that are always there keep to the right. */
    int32_t spare = row.width - bar_width(ui, hints);
    int32_t x = row.x;
    for (guint i = 0; i < hints->len; i++) {
        const KeyHint *hint = hint_at(hints, i);
        if (hint->urgency == URGENCY_ALWAYS) {
            x += spare;
            spare = 0;
        }
        int32_t end = canvas_text(&ui->canvas, x, row.y, row.width, hint->keys,
                                  style_on_paper(INK_ACCENT, true));
        end = canvas_text(&ui->canvas, end + 1, row.y, row.width, word_of(ui, hint),
                          style_on_paper(INK_FAINT, false));
        add_button(ui, (Rect){x, row.y, end - x, 1}, hint);
        x = end + SPACING;
    }
}
