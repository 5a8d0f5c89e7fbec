#include "explorer/board_list.h"

static void destroy_board(void *board)
{
    board_destroy(board);
}

BoardList *board_list_create(BoardListKind kind)
{
    BoardList *board_list = g_atomic_rc_box_new0(BoardList);
    board_list->kind = kind;
    board_list->boards = g_ptr_array_new_with_free_func(destroy_board);
    return board_list;
}

void board_list_add(BoardList *board_list, Board *board)
{
    enum { BYTES_OF_AN_EMPTY_BOARD = 128 };
    g_ptr_array_add(board_list->boards, board);
    board_list->bytes += BYTES_OF_AN_EMPTY_BOARD + board->pieces->len * sizeof(Square);
}

BoardList *board_list_ref(BoardList *board_list)
{
    return board_list == NULL ? NULL : g_atomic_rc_box_acquire(board_list);
}

static void finish(void *data)
{
    BoardList *board_list = data;
    g_ptr_array_unref(board_list->boards);
    board_destroy(board_list->given);
}

void board_list_unref(BoardList *board_list)
{
    if (board_list != NULL) {
        g_atomic_rc_box_release_full(board_list, finish);
    }
}
