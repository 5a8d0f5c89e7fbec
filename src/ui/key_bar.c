/* The bottom row: the keys that matter most just now, each of which can be clicked. */
#include "state.h"

#include "ui/keys.h"

#include <string.h>

enum { SPACING = 2, MOST_URGENT = 10, CLOSING_URGENCY = 7 };

static bool is_in_force(const Ui *ui, const Binding *binding, unsigned situation)
{
    if (binding->hint == NULL || (binding->when & ~situation) != 0) {
        return false;
    }
    g_autofree char *key = g_strndup(binding->keys, strcspn(binding->keys, " "));
    return keys_find(key, situation) == binding && !g_hash_table_contains(ui->bindings, key);
}

static char *hint_of(const Ui *ui, const Binding *binding)
{
    const char *onward = ui->explorer->slide.onward;
    return g_str_equal(binding->command, "slide next") && onward != NULL
               ? g_strconcat("PageDown ", onward, NULL)
               : g_strdup(binding->hint);
}

/* The first word is a key, and so is any single character that follows it. */
static size_t keys_length(const char *hint)
{
    size_t length = strcspn(hint, " ");
    while (hint[length] == ' ' && hint[length + 1] != '\0' && hint[length + 2] == ' ') {
        length += 2;
    }
    return length;
}

static int32_t draw_hint(Ui *ui, Rect row, int32_t x, const Binding *binding)
{
    g_autofree char *hint = hint_of(ui, binding);
    g_autofree char *keys = g_strndup(hint, keys_length(hint));
    int32_t end =
        canvas_text(&ui->canvas, x, row.y, row.width, keys, style_on_paper(INK_ACCENT, true));
    end = canvas_text(&ui->canvas, end, row.y, row.width, hint + strlen(keys),
                      style_on_paper(INK_FAINT, false));
    ui_add_button(ui, (Rect){x, row.y, end - x, 1}, "%s", binding->command);
    return end + SPACING;
}

/* The prompt, the help and the way out keep to the right, wherever they rank. */
static bool closes_bar(const Binding *binding)
{
    return binding->when == 0 && binding->urgency >= CLOSING_URGENCY;
}

void key_bar_draw(Ui *ui, Rect row)
{
    if (ui->prompt.open) {
        g_autofree char *advice = prompt_advice(&ui->prompt, ui->explorer->commands);
        canvas_text(&ui->canvas, row.x, row.y, row.width, advice, style_on_paper(INK_FAINT, false));
        return;
    }
    const unsigned situation = keys_situation(ui->explorer);
    g_autoptr(GArray) closers = g_array_new(FALSE, FALSE, sizeof(Binding));
    int32_t room = row.width + SPACING;
    int32_t x = row.x;
    int32_t closing = row.x + row.width + SPACING;
    for (unsigned urgency = MOST_URGENT; urgency > 0; urgency--) {
        for (const Binding *binding = BINDINGS; binding->keys != NULL; binding++) {
            if (binding->urgency != urgency || !is_in_force(ui, binding, situation)) {
                continue;
            }
            g_autofree char *hint = hint_of(ui, binding);
            const int32_t width = (int32_t)strlen(hint) + SPACING;
            if (width <= room && closes_bar(binding)) {
                g_array_insert_vals(closers, urgency == MOST_URGENT ? closers->len : 0, binding, 1);
                closing -= width;
            } else if (width <= room) {
                x = draw_hint(ui, row, x, binding);
            }
            room -= width <= room ? width : 0;
        }
    }
    for (guint i = 0; i < closers->len; i++) {
        closing = draw_hint(ui, row, closing, &g_array_index(closers, Binding, i));
    }
}
