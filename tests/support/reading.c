#include "support/reading.h"

static void destroy_board(void *board)
{
    board_destroy(board);
}

GPtrArray *reading_all_boards(const char *text, ReadOptions options, GError **error)
{
    g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func(destroy_board);
    g_autoptr(Reader) reader = reader_create_for_text(text, strlen(text), options);
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL;) {
        if (!found_check(found, "text", error)) {
            return NULL;
        }
        g_ptr_array_add(boards, board_copy(found->board));
    }
    return g_steal_pointer(&boards);
}
