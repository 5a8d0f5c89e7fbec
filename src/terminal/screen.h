/* The curses screen: taking it, giving it back, and copying a canvas to it. */
#pragma once

#include "images.h"

typedef struct Screen Screen;

/* Fills in what the terminal can do. NULL if it cannot show a board. */
Screen *screen_open(Theme *theme, GError **error);
void screen_close(Screen *screen);

/* Gives the terminal back until the next screen_show. */
void screen_release(Screen *screen);

/* The same for a crash, where there is no Screen to hand. */
void screen_abandon(void);

/* Makes the next screen_show draw everything. */
void screen_forget(Screen *screen);

void screen_size(int32_t *width, int32_t *height);

/* Writes what has changed, text and images, as one frame. */
void screen_show(Screen *screen, const Canvas *canvas, Images *images);
