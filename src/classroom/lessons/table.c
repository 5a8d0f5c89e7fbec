#include "table.h"

#include "explorer/explorer.h"
#include "views/wrap.h"

#include <cmark-gfm-core-extensions.h>

/* In characters. A longer cell overruns its column, so that it does not lengthen every row. */
enum { COLUMN_GAP = 2, WIDEST_COLUMN = 200 };

static void finish_cell(void *cell)
{
    g_free(((TableCell *)cell)->text);
}

static Align alignment_of(uint8_t letter)
{
    switch (letter) {
    case 'c':
        return ALIGN_CENTRE;
    case 'r':
        return ALIGN_RIGHT;
    default:
        return ALIGN_LEFT;
    }
}

TextTable table_read(cmark_node *node, Lesson *lesson, uint32_t line)
{
    const uint32_t columns = cmark_gfm_extensions_get_table_columns(node);
    const uint8_t *alignments = cmark_gfm_extensions_get_table_alignments(node);
    TextTable table = {g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref), columns,
                       g_new0(uint32_t, columns)};
    for (cmark_node *row = cmark_node_first_child(node); row != NULL; row = cmark_node_next(row)) {
        const bool is_heading = table.rows->len == 0;
        const char style[] = {is_heading ? SLIDE_STRONG : '\0', '\0'};
        GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(TableCell), columns);
        g_array_set_clear_func(cells, finish_cell);
        cmark_node *part = cmark_node_first_child(row);
        for (uint32_t column = 0; column < columns; column++, part = cmark_node_next(part)) {
            g_autofree char *text =
                g_strdelimit(inline_text(part, !is_heading, lesson, line), "\n", ' ');
            const TableCell cell = {g_strconcat(style, text, style, NULL),
                                    alignment_of(alignments[column])};
            g_array_append_val(cells, cell);
            const uint32_t width = text_width(text);
            table.widths[column] = CLAMP(width, table.widths[column], WIDEST_COLUMN);
        }
        g_ptr_array_add(table.rows, cells);
    }
    return table;
}

void table_finish(TextTable *table)
{
    g_ptr_array_unref(table->rows);
    g_free(table->widths);
}

char *table_row_text(const TextTable *table, uint32_t row)
{
    const GArray *cells = table->rows->pdata[row];
    GString *text = g_string_new(NULL);
    for (uint32_t column = 0; column < table->columns; column++) {
        const TableCell *cell = &g_array_index(cells, TableCell, column);
        const int spare = MAX((int)table->widths[column] - (int)text_width(cell->text), 0);
        const int before = (int)(spare * align_share(cell->align));
        g_string_append_printf(text, "%*s%s%*s", before, "", cell->text,
                               spare - before + COLUMN_GAP, "");
    }
    return g_strchomp(g_string_free(text, FALSE));
}

char *table_rule_text(const TextTable *table)
{
    GString *rule = g_string_new(NULL);
    for (uint32_t column = 0; column < table->columns; column++) {
        g_string_append_printf(rule, "%*s", column > 0 ? COLUMN_GAP : 0, "");
        for (uint32_t i = 0; i < table->widths[column]; i++) {
            g_string_append(rule, "─");
        }
    }
    return g_string_free(rule, FALSE);
}
