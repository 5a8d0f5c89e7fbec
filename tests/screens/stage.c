#include "stage.h"

#include <criterion/criterion.h>
#include <string.h>

Stage stage_open(int32_t width, int32_t height)
{
    Explorer *explorer = explorer_create(TARGET_SCREEN);
    return (Stage){explorer, ui_create(explorer), width, height};
}

void stage_close(Stage *stage)
{
    ui_destroy(stage->ui);
    explorer_destroy(stage->explorer);
}

void stage_send(const Stage *stage, Event event)
{
    ui_draw(stage->ui, stage->width, stage->height);
    ui_handle(stage->ui, &event);
    cr_assert(explorer_settle(stage->explorer, NULL));
}

void stage_press(const Stage *stage, const char *key_names)
{
    g_auto(GStrv) keys = g_strsplit(key_names, " ", -1);
    for (char **key = keys; *key != NULL; key++) {
        stage_send(stage, (Event){.kind = EVENT_KEY, .text = *key});
    }
}

void stage_type(const Stage *stage, const char *text)
{
    for (; *text != '\0'; text = g_utf8_offset_to_pointer(text, 1)) {
        g_autofree char *key = g_utf8_substring(text, 0, 1);
        stage_press(stage, *key == ' ' ? "Space" : key);
    }
}

void stage_command(const Stage *stage, const char *text)
{
    stage_press(stage, ":");
    stage_type(stage, text);
    stage_press(stage, "Enter");
}

char *stage_screen(const Stage *stage)
{
    const Canvas *canvas = ui_draw(stage->ui, stage->width, stage->height);
    GString *text = g_string_new(NULL);
    for (int32_t y = 0; y < canvas->height; y++) {
        gsize end = text->len;
        for (int32_t x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            const bool seam =
                cell->glyph == U'▄' &&
                (cell->ink >= INK_SQUARE || (cell->ink == INK_PAPER && cell->ground >= INK_SQUARE));
            if (cell->glyph != 0) {
                g_string_append_unichar(text, seam ? ' ' : cell->glyph);
            }
            for (size_t i = 0; i < CELL_MARKS && cell->marks[i] != 0; i++) {
                g_string_append_unichar(text, cell->marks[i]);
            }
            end = seam || cell->glyph == ' ' ? end : text->len;
        }
        g_string_append_c(g_string_truncate(text, end), '\n');
    }
    return g_string_free(text, FALSE);
}

static Rect find_text(const Stage *stage, const char *text)
{
    g_autofree char *screen = stage_screen(stage);
    const char *found = strstr(screen, text);
    cr_assert_not_null(found, "no '%s' in:\n%s", text, screen);
    Rect place = {0};
    for (const char *at = screen; at < found; at = g_utf8_offset_to_pointer(at, 1)) {
        place.x = *at == '\n' ? 0 : place.x + 1;
        place.y += *at == '\n';
    }
    return place;
}

const Cell *stage_cell_of(const Stage *stage, const char *text)
{
    const Rect place = find_text(stage, text);
    return canvas_cell(ui_draw(stage->ui, stage->width, stage->height), place.x, place.y);
}

void stage_click_on(const Stage *stage, const char *text)
{
    const Rect place = find_text(stage, text);
    Event click = {.kind = EVENT_PRESS, .x = place.x, .y = place.y};
    stage_send(stage, click);
    click.kind = EVENT_RELEASE;
    stage_send(stage, click);
}

void stage_expect(const Stage *stage, const char *screen)
{
    g_autofree char *actual = stage_screen(stage);
    cr_expect(g_str_equal(actual, screen), "the screen is:\n%s", actual);
}

void stage_expect_board(const Stage *stage, const char *board)
{
    g_autofree char *screen = stage_screen(stage);
    g_auto(GStrv) rows = g_strsplit(screen, "\n", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
    glong width = 0;
    size_t indent = SIZE_MAX;
    for (char **row = rows; *row != NULL && g_utf8_strlen(*row, -1) >= width; row++) {
        const char *corner = strstr(*row, "╭");
        width = corner == NULL ? width : g_utf8_pointer_to_offset(*row, corner);
        char *left = g_strchomp(g_utf8_substring(*row, 0, width));
        indent = *left == '\0' ? indent : MIN(indent, strspn(left, " "));
        g_ptr_array_add(kept, left);
        if (strstr(*row, "╯") != NULL && (row[1] == NULL || strstr(row[1], "╭") == NULL)) {
            break;
        }
    }
    g_autoptr(GString) actual = g_string_new(NULL);
    for (guint i = 0; i < kept->len; i++) {
        const char *row = kept->pdata[i];
        if (*row != '\0') {
            g_string_append_printf(actual, "%s\n", row + indent);
        }
    }
    cr_expect(g_str_equal(actual->str, board), "the board is:\n%s", actual->str);
}

void stage_expect_text(const Stage *stage, const char *text)
{
    g_autofree char *actual = stage_screen(stage);
    cr_expect_not_null(strstr(actual, text), "no '%s' in:\n%s", text, actual);
}

void stage_expect_no_text(const Stage *stage, const char *text)
{
    g_autofree char *actual = stage_screen(stage);
    cr_expect_null(strstr(actual, text), "'%s' is in:\n%s", text, actual);
}
