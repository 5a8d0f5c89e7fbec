/* Several boards to page through. A board list is shared by reference and never changes. */
#pragma once

#include "engine/puzzle/verdict.h"

typedef enum { BOARD_LIST_FILE, BOARD_LIST_CLASSES, BOARD_LIST_PRODUCT } BoardListKind;

typedef struct {
    BoardListKind kind;
    GPtrArray *boards; /* of Board, at least one */
    size_t bytes;      /* roughly the memory that they take */
    /* For classes: what they complete, and whether more of them follow. */
    Board *given;
    const Rule *rule;
    bool partial;
} BoardList;

/* Empty, for the caller to fill before sharing it. */
BoardList *board_list_create(BoardListKind kind);
void board_list_add(BoardList *board_list, Board *board); /* takes the board over */
BoardList *board_list_ref(BoardList *board_list);         /* takes NULL too */
void board_list_unref(BoardList *board_list);             /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoardList, board_list_unref)
