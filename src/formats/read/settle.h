/* The last stage: each board is given its size, and becomes what the caller sees. */
#pragma once

#include "item.h"

/* What the text has said about the boards below. */
typedef struct {
    BoardSize size;     /* or 0×0 */
    uint32_t size_line; /* 0 if the user gave the size */
    Base base;
    const Piece *piece; /* the rest is for the next board alone */
    bool torus;
} Setting;

/* A FoundBoard, and what it points into. */
typedef struct {
    FoundBoard found;
    Board board;
    Item *item;
} Finding;

void finding_destroy(Finding *finding); /* takes NULL too */

/* Puts a board as it was written on a board of the right size, or says why it does not go on one.
 * It takes over the item, which may also be a doubt. */
Finding *fit_board(Item *item, const ReadOptions *options, const Setting *setting);

/* The side of the smallest square board that could hold it. */
int32_t fit_own_side(const Item *item, Base base);

typedef struct {
    ReadOptions options;
    Setting setting;
    Item *blocked; /* for the next board */
    GQueue ready;  /* of Finding */
    uint64_t boards;

    /* A number that may be the size of the boards below, or how many they are. */
    Item *number;
    Items *held; /* those boards, until it is known which */
    size_t held_squares;
    bool dropping; /* it was neither, and has been refused */

    Item *fallback; /* a faint board, which counts if there is nothing else */
    uint32_t fallbacks;
} Settler;

void settler_add(Settler *settler, Item *item);

/* Call at the end of the text. `otherwise` is the refusal if it had no board. */
void settler_end(Settler *settler, const char *otherwise);
