#include "explorer/album.h"

static void destroy_board(void *board)
{
    board_destroy(board);
}

Album *album_create(AlbumKind kind)
{
    Album *album = g_rc_box_new0(Album);
    album->kind = kind;
    album->boards = g_ptr_array_new_with_free_func(destroy_board);
    return album;
}

Album *album_ref(Album *album)
{
    return album == NULL ? NULL : g_rc_box_acquire(album);
}

static void finish(void *data)
{
    Album *album = data;
    g_ptr_array_unref(album->boards);
    board_destroy(album->given);
}

void album_unref(Album *album)
{
    if (album != NULL) {
        g_rc_box_release_full(album, finish);
    }
}
