/* A Markdown table as lines of text with aligned columns. */
#pragma once

#include "inline.h"

/* A new array of the heading, a rule below it, and the rows. `line` is for warnings. */
GPtrArray *table_lines(cmark_node *table, Lesson *lesson, uint32_t line);
