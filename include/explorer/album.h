/* Several boards to page through. An album is shared by reference and never changes. */
#pragma once

#include "engine/verdict.h"

typedef enum { ALBUM_FILE, ALBUM_CLASSES, ALBUM_PRODUCT } AlbumKind;

typedef struct {
    AlbumKind kind;
    GPtrArray *boards; /* of Board, at least one */
    /* For classes: what they complete, and whether more of them follow. */
    Board *given;
    Rule rule;
    bool partial;
} Album;

/* Empty, for the caller to fill before sharing it. */
Album *album_create(AlbumKind kind);
Album *album_ref(Album *album); /* takes NULL too */
void album_unref(Album *album); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Album, album_unref)
