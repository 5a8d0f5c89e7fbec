/* The explorer's face, without a terminal: events go in, and a canvas comes out. */
#pragma once

#include "ui/canvas.h"

typedef enum {
    EVENT_KEY,
    EVENT_PASTE,
    EVENT_PRESS,
    EVENT_DRAG,    /* the pointer has moved with a button held, perhaps within its cell */
    EVENT_RELEASE, /* it may never come, and an old terminal does not say of which button */
    EVENT_WHEEL,
} EventKind;

typedef enum { MOUSE_LEFT, MOUSE_RIGHT } MouseButton;

typedef struct {
    EventKind kind;
    const char *text; /* a key's name, as ui/keys.h spells it, or what was pasted */
    size_t length;    /* of a paste, which also ends in a NUL */
    int32_t x;        /* the pointer's cell, from 0 */
    int32_t y;
    double offset_x; /* from the middle of that cell, in cells; 0 if the terminal does not say */
    double offset_y;
    MouseButton button;
    int32_t scroll_x; /* a notch of the wheel: -1 is left or up, and 1 is right or down */
    int32_t scroll_y;
    bool shift; /* held during a mouse event */
    bool control;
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
