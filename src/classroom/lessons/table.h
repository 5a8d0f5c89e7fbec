/* A Markdown table as rows of cells, and as lines of text with aligned columns. */
#pragma once

#include "inline.h"

typedef struct {
    GPtrArray *rows; /* each a GArray of TableCell, with the heading first */
    uint32_t columns;
    uint32_t *widths; /* of each column, in characters */
} TextTable;

/* `line` is for warnings. */
TextTable table_read(cmark_node *node, Lesson *lesson, uint32_t line);
void table_finish(TextTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextTable, table_finish)

/* Each returns a new string. The rule is the line that goes below the heading. */
char *table_row_text(const TextTable *table, uint32_t row);
char *table_rule_text(const TextTable *table);
