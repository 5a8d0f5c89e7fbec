/* Hands each event to whatever is in front: a chooser, the prompt, the help, a question, a button
 * or the board. In the end a key or a click runs a command. */
#include "../state.h"

#include "explorer/load.h"
#include "ui/keys.h"

#include <string.h>

/* Runs the command of a key or of an entry in a list. The user has not typed it, so if it
 * `replaces` the board, they are told how to go back. */
static void run_chosen(Ui *ui, const char *command, bool replaces)
{
    const bool in_lesson = ui->explorer->slide.lesson != NULL;
    position_assign(&ui->before, &ui->explorer->position);
    ui_run(ui, "%s", command);
    ui->may_have_replaced_board = replaces && !in_lesson;
}

static void handle_in_chooser(Ui *ui, const Event *event)
{
    const Entry *entry = chooser_handle(ui, event);
    if (entry != NULL) {
        g_autofree char *command = g_strdup(entry->command);
        const bool replaces = entry->replaces;
        chooser_close(&ui->chooser);
        run_chosen(ui, command, replaces);
    }
}

/* Anything but y is a no. */
static void answer_question(Ui *ui, const char *key)
{
    g_autofree char *command = g_steal_pointer(&ui->explorer->confirmation);
    if (g_ascii_strcasecmp(key, "y") == 0) {
        ui_run(ui, "%s", command);
    } else {
        explorer_say(ui->explorer, TONE_PLAIN, "Nothing was changed.");
    }
}

/* A word such as "compare" is no command, but it starts the label of a key that does that. Returns
 * the key's binding, or NULL. */
static const Binding *find_meant_key(const Ui *ui, const char *word)
{
    const Situation situation = keys_situation(ui->explorer);
    const size_t length = strlen(word);
    for (const Binding *binding = BINDINGS; binding->label != NULL; binding++) {
        if (binding->command != NULL && *binding->keys != '\0' &&
            g_ascii_strncasecmp(binding->label, word, length) == 0 &&
            !g_ascii_isalpha(binding->label[length]) && binding_in_force(binding, situation) &&
            !ui_rebinds(ui, binding->keys)) {
            return binding;
        }
    }
    return NULL;
}

static void run_typed(Ui *ui, const char *line)
{
    const bool unknown = command_table_find(ui->explorer->commands, line) == NULL;
    const Binding *meant = ui_run(ui, "%s", line) || !unknown ? NULL : find_meant_key(ui, line);
    if (meant != NULL) {
        explorer_say(ui->explorer, TONE_BAD, "there is no command '%s': press %s, or type '%s'",
                     line, keys_first(meant->keys).text, meant->command);
    }
}

static void press(Ui *ui, const char *key)
{
    const char *own = g_hash_table_lookup(ui->bindings, key);
    const Binding *binding = keys_find(key, keys_situation(ui->explorer));
    if (ui->prompt.open) {
        g_autofree char *line = prompt_press(&ui->prompt, key, ui->explorer->commands);
        if (line != NULL && *line != '\0') {
            run_typed(ui, line);
        }
    } else if (ui->help_open) {
        /* Any key closes the help. M, which its footer names, opens the menu as well. */
        ui->help_open = false;
        if (g_str_equal(key, "M")) {
            ui_run(ui, "choose menu");
        }
    } else if (ui->explorer->confirmation != NULL) {
        answer_question(ui, key);
    } else if (ui->alone && g_str_equal(key, "Esc") &&
               explorer_activity(ui->explorer).title == NULL) {
        ui->alone = false;
    } else if (own != NULL) {
        ui_run(ui, "%s", own);
    } else if (binding != NULL && !slide_scroll_before(&ui->slide_scroll, binding->command)) {
        run_chosen(ui, binding->command, binding->replaces);
    }
}

static bool is_board_covered(const Ui *ui)
{
    return ui->help_open || ui->prompt.open || ui->explorer->confirmation != NULL;
}

static void click(Ui *ui, const Event *event)
{
    if (is_board_covered(ui)) {
        ui->help_open = false;
        return;
    }
    for (guint i = 0; i < ui->buttons->len && event->button == MOUSE_LEFT; i++) {
        const Button *button = &g_array_index(ui->buttons, Button, i);
        if (!rect_contains(button->area, event->x, event->y)) {
            continue;
        }
        if (*button->key.text != '\0') {
            press(ui, button->key.text);
        } else {
            ui_run(ui, "%s", button->command);
        }
        return;
    }
    pointer_handle(ui, event);
}

static void paste(Ui *ui, const Event *event)
{
    if (ui->prompt.open) {
        prompt_insert(&ui->prompt, event->text);
        return;
    }
    g_autoptr(GError) error = NULL;
    ui->help_open = false;
    ui->may_have_replaced_board = false;
    if (!load_paste(ui->explorer, event->text, event->length, &error)) {
        explorer_complain(ui->explorer, error);
    }
}

/* The wheel scrolls whatever is under it. Elsewhere it acts as the arrow keys, unless those would
 * turn the slides. */
static void turn_wheel(Ui *ui, const Event *event)
{
    if (rect_contains(ui->slide_scroll.area, event->x, event->y)) {
        slide_scroll_by(&ui->slide_scroll, event->scroll_y);
    } else if (!pointer_turn_wheel(ui, event) && event->scroll_y != 0 &&
               !situation_meets(keys_situation(ui->explorer), WHEN_CLICKER)) {
        press(ui, event->scroll_y < 0 ? "Up" : "Down");
    }
}

void ui_handle(Ui *ui, const Event *event)
{
    /* A release may never come, so anything else that the user does also ends a drag. */
    if (event->kind != EVENT_DRAG && event->kind != EVENT_RELEASE) {
        ui->drag = (Drag){0};
    }
    if (ui->blank) {
        ui->blank = event->kind != EVENT_KEY && event->kind != EVENT_PRESS;
    } else if (ui->chooser.topic != NULL) {
        handle_in_chooser(ui, event);
    } else if (event->kind == EVENT_KEY) {
        press(ui, event->text);
    } else if (event->kind == EVENT_PASTE) {
        paste(ui, event);
    } else if (event->kind == EVENT_PRESS) {
        click(ui, event);
    } else if (is_board_covered(ui)) {
        return;
    } else if (event->kind == EVENT_WHEEL) {
        turn_wheel(ui, event);
    } else {
        pointer_handle(ui, event);
    }
}
