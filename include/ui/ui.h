/* The explorer's face, without a terminal: events go in, and a canvas comes out. */
#pragma once

#include "ui/canvas.h"

typedef enum { EVENT_KEY, EVENT_CLICK, EVENT_RIGHT_CLICK, EVENT_PASTE } EventKind;

typedef struct {
    EventKind kind;
    const char *text; /* a key's name, as ui/keys.h spells it, or what was pasted */
    size_t length;    /* of a paste, which also ends in a NUL */
    int32_t x;        /* a click's cell, from 0 */
    int32_t y;
} Event;

typedef struct Ui Ui;

/* Adds its commands to the explorer, which it borrows. */
Ui *ui_create(Explorer *explorer);
void ui_destroy(Ui *ui);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ui, ui_destroy)

Explorer *ui_explorer(const Ui *ui);

/* For the caller to fill in from the terminal and the command line. */
Theme *ui_theme(Ui *ui);

/* A click lands on what was last drawn. */
void ui_handle(Ui *ui, const Event *event);

/* The canvas is the Ui's own, and lasts until the next call. */
const Canvas *ui_draw(Ui *ui, int32_t width, int32_t height);
