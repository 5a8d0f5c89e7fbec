/* Turns events into commands. */
#include "state.h"

#include "classroom/examples.h"
#include "explorer/load.h"
#include "pictures/picture.h"
#include "ui/keys.h"

Ui *ui_create(Explorer *explorer)
{
    Ui *ui = g_new0(Ui, 1);
    ui->explorer = explorer;
    ui->theme.depth = DEPTH_256;
    ui->bindings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    ui->buttons = g_array_new(FALSE, FALSE, sizeof(Button));
    prompt_init(&ui->prompt);
    ui->before = position_copy(&explorer->position);
    command_table_add(explorer->commands, EXAMPLE_COMMANDS, NULL);
    command_table_add(explorer->commands, UI_COMMANDS, ui);
    command_table_add(explorer->commands, GRAPHICS_COMMANDS, ui);
    return ui;
}

void ui_destroy(Ui *ui)
{
    prompt_finish(&ui->prompt);
    chooser_close(&ui->chooser);
    position_finish(&ui->before);
    g_hash_table_unref(ui->bindings);
    g_array_unref(ui->buttons);
    canvas_finish(&ui->canvas);
    raster_finish(&ui->pictures.raster);
    motion_reset(&ui->motion);
    sprites_finish(&ui->sprites);
    g_free(ui);
}

Explorer *ui_explorer(const Ui *ui)
{
    return ui->explorer;
}

Theme *ui_theme(Ui *ui)
{
    return &ui->theme;
}

static void run(Ui *ui, const char *text)
{
    ui_run(ui, &(Script){.text = text});
}

/* Runs the command of a key or a list's entry, which the user has not read. */
static void run_unseen(Ui *ui, const char *command, bool replaces)
{
    const bool in_lesson = ui->explorer->slide.lesson != NULL;
    position_assign(&ui->before, &ui->explorer->position);
    run(ui, command);
    ui->warns = replaces && !in_lesson;
}

static void handle_in_chooser(Ui *ui, const Event *event)
{
    const Entry *entry = chooser_handle(ui, event);
    if (entry != NULL) {
        g_autofree char *command = g_strdup(entry->command);
        const bool replaces = entry->replaces;
        chooser_close(&ui->chooser);
        run_unseen(ui, command, replaces);
    }
}

/* Anything but y is a no. */
static void answer_question(Ui *ui, const char *key)
{
    g_autofree char *command = g_steal_pointer(&ui->explorer->confirmation);
    if (g_ascii_strcasecmp(key, "y") == 0) {
        run(ui, command);
    } else {
        explorer_say(ui->explorer, TONE_PLAIN, "Nothing was changed.");
    }
}

static void press(Ui *ui, const char *key)
{
    const char *own = g_hash_table_lookup(ui->bindings, key);
    const Binding *binding = keys_find(key, keys_situation(ui->explorer));
    if (ui->prompt.open) {
        g_autofree char *line = prompt_press(&ui->prompt, key, ui->explorer->commands);
        if (line != NULL && *line != '\0') {
            run(ui, line);
        }
    } else if (ui->helping) {
        /* Any key closes the help, and the one that it names at its foot also works. */
        ui->helping = false;
        if (g_str_equal(key, "M")) {
            run(ui, "choose menu");
        }
    } else if (ui->explorer->confirmation != NULL) {
        answer_question(ui, key);
    } else if (ui->alone && g_str_equal(key, "Esc") &&
               explorer_activity(ui->explorer).title == NULL) {
        ui->alone = false;
    } else if (own != NULL) {
        run(ui, own);
    } else if (binding != NULL && !slide_scroll_before(&ui->slide_scroll, binding->command)) {
        run_unseen(ui, binding->command, binding->replaces);
    }
}

static bool is_board_covered(const Ui *ui)
{
    return ui->helping || ui->prompt.open || ui->explorer->confirmation != NULL;
}

static void click(Ui *ui, const Event *event)
{
    if (is_board_covered(ui)) {
        ui->helping = false;
        return;
    }
    for (guint i = 0; i < ui->buttons->len && event->button == MOUSE_LEFT; i++) {
        const Button *button = &g_array_index(ui->buttons, Button, i);
        if (!rect_contains(button->area, event->x, event->y)) {
            continue;
        }
        if (*button->key != '\0') {
            press(ui, button->key);
        } else {
            run(ui, button->command);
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
    ui->helping = false;
    ui->warns = false;
    if (!load_paste(ui->explorer, event->text, event->length, &error)) {
        explorer_complain(ui->explorer, error);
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
    } else if (event->kind != EVENT_WHEEL) {
        pointer_handle(ui, event);
    } else if (rect_contains(ui->slide_scroll.area, event->x, event->y)) {
        slide_scroll_by(&ui->slide_scroll, event->scroll_y);
    } else if (!pointer_turn_wheel(ui, event) && event->scroll_y != 0 &&
               (keys_situation(ui->explorer) & WHEN_CLICKER) == 0) {
        press(ui, event->scroll_y < 0 ? "Up" : "Down");
    }
}
