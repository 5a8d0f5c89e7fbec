#include "prompt_view.h"

#include "../box.h"
#include "../state.h"
#include "argument_help.h"

#include "views/wrap.h"

#include <string.h>

enum { MOST_ROWS = 8, LEAST_WIDTH = 24 };

void prompt_draw_line(Ui *ui, Rect row)
{
    const Prompt *prompt = &ui->prompt;
    Canvas *canvas = &ui->canvas;
    /* A long line scrolls, so that the caret stays in sight. */
    const char *caret = prompt->text->str + prompt->caret;
    const char *start = caret;
    for (int32_t used = 0; start > prompt->text->str && used < row.width - 5;) {
        start = g_utf8_prev_char(start);
        used += (int32_t)character_width(g_utf8_get_char(start));
    }
    g_autofree char *before = g_strndup(start, (gsize)(caret - start));
    canvas_put(canvas, row.x, row.y, ':', style_on_paper(INK_ACCENT, true));
    canvas_text(canvas, row.x + 1, row.y, row.width - 1, start, style_on_paper(INK_TEXT, false));
    canvas->caret_x = MIN(row.x + 1 + canvas_measure(canvas, before), canvas->width - 1);
    canvas->caret_y = row.y;
}

void prompt_draw_advice(Ui *ui, Rect row)
{
    const Command *command = completion_command(ui->prompt.text->str, ui->explorer->commands);
    g_autoptr(GString) advice = g_string_new("Tab completes, ↑ recalls, Esc goes back");
    if (command != NULL) {
        /* A usage too long to leave room for the summary is a list of words, which is on show. */
        const bool spelled =
            *command->usage != '\0' && (int32_t)strlen(command->usage) < row.width / 2;
        g_string_printf(advice, "%s%s%s: %s", command->name, spelled ? " " : "",
                        spelled ? command->usage : "", command->summary);
    }
    canvas_text(&ui->canvas, row.x, row.y, row.width, advice->str,
                style_on_paper(INK_FAINT, false));
}

static Entries *completion_entries(const Ui *ui)
{
    const CommandTable *commands = ui->explorer->commands;
    g_autofree char *typed = g_strndup(ui->prompt.text->str, ui->prompt.caret);
    size_t start = 0;
    g_autoptr(GPtrArray) words = completion_find(typed, commands, &start);
    typed[start] = '\0';
    const Command *command = completion_command(typed, commands);
    const Topic *topic = command == NULL ? NULL : topic_find(argument_topic(command));
    g_autoptr(Entries) choices = entries_new();
    if (topic != NULL) {
        topic->fill(ui, choices);
    }
    Entries *entries = entries_new();
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        const CommandEntry *named = command == NULL ? command_table_find(commands, word) : NULL;
        g_autofree char *detail = named != NULL ? g_strdup(named->command->summary)
                                                : argument_describe(command, word, choices);
        entries_add(entries, word, detail, "%s", word);
    }
    return entries;
}

void prompt_draw_completions(Ui *ui, Rect above)
{
    Canvas *canvas = &ui->canvas;
    g_autoptr(Entries) entries = completion_entries(ui);
    const int32_t rows = MIN((int32_t)entries->len, MIN(MOST_ROWS, above.height - BOX_ROWS));
    if (rows <= 0 || ui->prompt.text->len == 0) {
        return;
    }
    const int32_t width = MAX(list_width(canvas, entries), LEAST_WIDTH) + BOX_COLUMNS;
    const Rect box = {above.x, above.y + above.height - rows - BOX_ROWS, MIN(width, above.width),
                      rows + BOX_ROWS};
    list_draw(canvas, box_draw(canvas, box, "Tab completes", INK_BORDER), entries, 0, G_MAXUINT);
    if ((int32_t)entries->len > rows) {
        g_autofree char *more =
            g_strdup_printf("%s more", number_name(entries->len - (guint)rows).text);
        box_footer(canvas, box, more);
    }
}
