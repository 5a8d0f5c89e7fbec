/* A list that is printed a number to a line. Lone numbers are usually sizes and counts, so they are
 * read as one only if the text has no other board. */
#include "reading.h"

enum { SHORTEST_LIST = 4 };

void column_add(Reader *reader, int32_t number, uint32_t line)
{
    Column *column = &reader->column;
    if (settler_has_boards(reader->settler)) {
        return;
    }
    if (line != column->line + column->cells->len) {
        column->several |= column->cells->len >= SHORTEST_LIST;
        column->line = line;
        g_array_set_size(column->cells, 0);
    }
    const Cell cell = number;
    g_array_append_val(column->cells, cell);
}

bool column_read(Reader *reader)
{
    const Column *column = &reader->column;
    const ReadOptions *options = &reader->options;
    const Row list = {cells_data(column->cells), column->cells->len, column->line, .upright = true};
    const bool asked = options->form == FORM_LIST;
    const bool likely = options->form == FORM_ANY && (options->size.width == (int32_t)list.width ||
                                                      numbers_are_permutation(&list));
    if (column->several || options->routes || list.width < SHORTEST_LIST || !(asked || likely)) {
        return false;
    }
    numbers_sketch_list(reader, &list, FORM_LIST);
    return true;
}
