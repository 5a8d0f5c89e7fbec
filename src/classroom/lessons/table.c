#include "table.h"

#include "explorer/explorer.h"
#include "lesson_builder.h"
#include "views/wrap.h"

#include <cmark-gfm-core-extensions.h>

enum { COLUMN_GAP = 2 };

static void append_cell(GString *row, const char *cell, uint32_t width, uint8_t alignment)
{
    const uint32_t spare = width - text_width(cell);
    uint32_t before = alignment == 'r' ? spare : 0;
    if (alignment == 'c') {
        before = spare / 2;
    }
    g_string_append_printf(row, "%*s%s%*s", (int)before, "", cell,
                           (int)(spare - before) + COLUMN_GAP, "");
}

GPtrArray *table_lines(cmark_node *table, Lesson *lesson, uint32_t line)
{
    const uint32_t columns = cmark_gfm_extensions_get_table_columns(table);
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(table);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autofree uint32_t *widths = g_new0(uint32_t, columns);
    for (cmark_node *row = cmark_node_first_child(table); row != NULL; row = cmark_node_next(row)) {
        const bool is_heading = cells->len == 0;
        cmark_node *cell = cmark_node_first_child(row);
        for (uint32_t column = 0; column < columns; column++, cell = cmark_node_next(cell)) {
            g_autofree char *text =
                g_strdelimit(inline_text(cell, !is_heading, lesson, line), "\n", ' ');
            widths[column] = MAX(widths[column], text_width(text));
            g_ptr_array_add(cells, is_heading
                                       ? g_strdup_printf("%c%s%c", SLIDE_STRONG, text, SLIDE_STRONG)
                                       : g_strdup(text));
        }
    }
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint first = 0; first < cells->len; first += columns) {
        GString *row = g_string_new(NULL);
        for (uint32_t column = 0; column < columns; column++) {
            append_cell(row, cells->pdata[first + column], widths[column], alignments[column]);
        }
        g_ptr_array_add(lines, g_strchomp(g_string_free(row, FALSE)));
    }
    GString *rule = g_string_new(NULL);
    for (uint32_t column = 0; column < columns; column++) {
        g_string_append_printf(rule, "%*s", column > 0 ? COLUMN_GAP : 0, "");
        for (uint32_t i = 0; i < widths[column]; i++) {
            g_string_append(rule, "─");
        }
    }
    g_ptr_array_insert(lines, 1, g_string_free(rule, FALSE));
    return lines;
}
