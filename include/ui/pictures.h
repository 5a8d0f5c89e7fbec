/* The parts of the screen that are pictures, on a terminal that shows images. */
#pragma once

#include "figure/raster.h"
#include "ui/ui.h"

typedef enum {
    GRAPHICS_AUTO,
    GRAPHICS_KITTY,
    GRAPHICS_SIXEL,
    GRAPHICS_OFF,
    GRAPHICS_KINDS
} Graphics;

extern const char *const GRAPHICS_NAMES[GRAPHICS_KINDS + 1];

/* Refuses a protocol in a build that cannot draw pictures. */
bool graphics_parse(const char *text, Graphics *graphics, GError **error);

/* A cell with this glyph shows its part of the raster. It is not a character, so no text has it. */
enum { PICTURE_GLYPH = 0xFDD0 };

typedef struct {
    Graphics wanted;
    bool still; /* motion is off */

    /* What the terminal can do, which the terminal layer fills in. */
    int32_t cell_width; /* in pixels, or 0 while it is not to be sent images */
    int32_t cell_height;
    Colour background;   /* its own, or COLOUR_NONE if it has not said */
    bool reports_pixels; /* a mouse event says where the pointer is within its cell */

    Raster raster; /* the whole screen, of which only the pictures are drawn */
} Pictures;

Pictures *ui_pictures(Ui *ui);

/* Sets the moment that the next ui_draw shows. A Ui that is never told the time has no motion. */
void ui_set_time(Ui *ui, int64_t now);

/* When the last frame should be followed by another, as something is moving, or NEVER. */
int64_t ui_next_frame(const Ui *ui);
