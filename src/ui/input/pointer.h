/* The mouse on the board and the timeline: clicks, drags and the wheel. */
#pragma once

#include "ui/ui.h"

/* What is being dragged, from the press of a button to its release. */
typedef struct {
    enum {
        DRAG_NOTHING,
        DRAG_SQUARE,   /* what a square holds, with the left button */
        DRAG_ARROW,    /* the head of an arrow, with the right button */
        DRAG_TIMELINE, /* the timeline's knob */
    } kind;
    Square at;        /* where the thing has got to, or where the arrow starts */
    bool click_waits; /* the thing has not moved, so releasing the button will be a click */
} Drag;

/* A press, drag or release that no button or dialog has taken. */
void pointer_handle(Ui *ui, const Event *event);

/* False if there is nothing under the pointer to scroll, zoom or step through. */
bool pointer_turn_wheel(Ui *ui, const Event *event);
