/* The help screen, made from the tables of keys and commands. */
#include "state.h"

#include "ui/keys.h"
#include "views/wrap.h"

enum { KEYS_WIDTH = 19, COLUMN_WIDTH = 62, FOOTER_ROWS = 2 };

typedef struct {
    char *term; /* in the first column */
    char *text;
    bool heading;
} HelpLine;

static void finish_line(void *data)
{
    HelpLine *line = data;
    g_free(line->term);
    g_free(line->text);
}

static void add_line(GArray *lines, const char *term, const char *text, bool heading)
{
    const HelpLine line = {g_strdup(term), g_strdup(text), heading};
    g_array_append_val(lines, line);
}

static void add_heading(GArray *lines, const char *heading)
{
    if (lines->len > 0) {
        add_line(lines, "", "", false);
    }
    add_line(lines, heading, "", true);
}

static void add_entry(GArray *lines, const char *term, const char *text, int32_t width)
{
    g_autoptr(GPtrArray) terms = text_wrap(term, (uint32_t)width);
    g_autoptr(GPtrArray) texts = text_wrap(text, (uint32_t)(width - MIN(KEYS_WIDTH, width / 2)));
    const bool apart = (int32_t)text_width(term) >= MIN(KEYS_WIDTH, width / 2) - 1;
    for (guint i = 0; apart && i < terms->len; i++) {
        add_line(lines, g_ptr_array_index(terms, i), "", false);
    }
    for (guint i = 0; i < texts->len; i++) {
        add_line(lines, i == 0 && !apart ? term : "", g_ptr_array_index(texts, i), false);
    }
}

static GArray *compose(const Ui *ui, int32_t width)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(HelpLine));
    g_array_set_clear_func(lines, finish_line);
    g_autoptr(GArray) keys = keys_reference();
    for (guint i = 0; i < keys->len; i++) {
        const KeyLine *key = &g_array_index(keys, KeyLine, i);
        if (key->keys == NULL) {
            add_heading(lines, key->help);
        } else {
            add_entry(lines, key->keys, key->help, width);
        }
    }
    g_autoptr(GList) own =
        g_list_sort(g_hash_table_get_keys(ui->bindings), (GCompareFunc)g_strcmp0);
    if (own != NULL) {
        add_heading(lines, "Your own keys");
    }
    for (const GList *key = own; key != NULL; key = key->next) {
        g_autofree char *name = text_printable(key->data);
        g_autofree char *script = text_printable(g_hash_table_lookup(ui->bindings, key->data));
        add_entry(lines, name, script, width);
    }
    add_heading(lines, "Commands, after :");
    const CommandTable *commands = ui->explorer->commands;
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = g_array_index(commands, CommandEntry, i).command;
        g_autofree char *term = g_strdup_printf("%s %s", command->name, command->usage);
        add_entry(lines, term, command->summary, width);
    }
    return lines;
}

static int32_t columns_of(const Canvas *canvas)
{
    return MAX(1, canvas->width / (COLUMN_WIDTH + 2));
}

static int32_t rows_of(const Canvas *canvas)
{
    return canvas->height - FOOTER_ROWS;
}

void help_draw(Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    const int32_t pitch = canvas->width / columns_of(canvas);
    const int32_t width = pitch - 2;
    const int32_t indent = MIN(KEYS_WIDTH, width / 2);
    const int32_t rows = rows_of(canvas);
    const int32_t room = rows * columns_of(canvas);
    g_autoptr(GArray) lines = compose(ui, width);
    const int32_t count = (int32_t)lines->len;
    ui->help_scroll = MAX(0, MIN(ui->help_scroll, count - room));
    for (int32_t i = 0; i < MIN(room, count - ui->help_scroll); i++) {
        const HelpLine *line = &g_array_index(lines, HelpLine, ui->help_scroll + i);
        const int32_t x = 1 + i / rows * pitch;
        canvas_text(canvas, x, i % rows, width, line->term,
                    style_on_paper(line->heading ? INK_TEXT : INK_ACCENT, true));
        canvas_text(canvas, x + indent, i % rows, width - indent, line->text,
                    style_on_paper(INK_TEXT, false));
    }
    const bool more = ui->help_scroll + room < count;
    const int32_t x = canvas_chip(canvas, 1, canvas->height - 1, width, "Help", TONE_PLAIN);
    canvas_text(canvas, x + 2, canvas->height - 1, canvas->width - x - 3,
                more ? "Space or ↓ for more, Esc to go back" : "Esc to go back",
                style_on_paper(INK_FAINT, false));
}

void help_press(Ui *ui, const char *key)
{
    const int32_t page = MAX(1, rows_of(&ui->canvas) * columns_of(&ui->canvas) - 1);
    const struct {
        const char *key;
        int32_t lines;
    } MOVES[] = {{"Down", 1},        {"j", 1},        {"Up", -1},        {"k", -1},
                 {"PageDown", page}, {"Space", page}, {"PageUp", -page}, {"Home", -INT16_MAX},
                 {"End", INT16_MAX}};
    for (size_t i = 0; i < G_N_ELEMENTS(MOVES); i++) {
        if (g_str_equal(key, MOVES[i].key)) {
            ui->help_scroll = CLAMP(ui->help_scroll + MOVES[i].lines, 0, INT16_MAX);
            return;
        }
    }
    ui->helping = false;
}
