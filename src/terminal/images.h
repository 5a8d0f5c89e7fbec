/* Decides whether and how the terminal is sent images, and paces the frames that hold them. */
#pragma once

#include "image_layer.h"
#include "queries.h"

typedef struct {
    Ui *ui;
    Queries queries;
    ImageLayer layer;
    GString *bytes; /* to be written with the next frame */

    bool asked_protocols;
    bool asked_details;
    bool has_details; /* they have come once, or have been given up on */
    bool asked_for_pixels;
} Images;

void images_init(Images *images, Ui *ui);
void images_finish(Images *images);

/* Before a frame is drawn: tells the Ui what can be shown. Returns whether the screen has to be
 * drawn afresh. */
bool images_prepare(Images *images);

/* Whether any part of the screen may be an image. */
bool images_in_use(const Images *images);

/* What to write after the canvas's text. With `cleared`, that text starts by clearing the screen.
 */
const GString *images_encode(Images *images, const Canvas *canvas, bool cleared);

/* After a frame has been written: sends the queries that are due. */
void images_follow_frame(Images *images);

/* Whether the terminal has taken enough of the frames so far to be sent another. One that answers
 * the user may go while another is on its way. */
bool images_ready(const Images *images, bool answers_user);

/* The size of a cell may have changed. */
void images_resize(Images *images);

/* Removes the images, before the terminal is given back. */
void images_release(Images *images);
