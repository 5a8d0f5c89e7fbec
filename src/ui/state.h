/* What the files of this layer share. */
#pragma once

#include "prompt.h"
#include "sprite.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* A part of the screen that runs a command when it is clicked. */
typedef struct {
    Rect area;
    char command[48];
} Button;

struct Ui {
    Explorer *explorer;
    Theme theme;
    Zoom zoom;
    bool alone; /* the board with no panel */
    bool helping;
    int32_t help_scroll;
    Prompt prompt;
    GHashTable *bindings; /* the user's own: from a key's name to a script */

    /* The last frame. */
    Canvas canvas;
    Viewport viewport; /* its size is 0×0 if no squares were drawn */
    View view;
    GArray *buttons;
    Sprites sprites;
};

extern const Command UI_COMMANDS[];

void ui_add_button(Ui *ui, Rect area, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The rows around the board. */
void header_draw(Ui *ui, Rect row, const Scene *scene);
void timeline_draw(Ui *ui, Rect row);
void message_draw(Ui *ui, Rect row, const Scene *scene, bool panelled);
void key_bar_draw(Ui *ui, Rect row);

void help_draw(Ui *ui);

/* Scrolls the help, or closes it. */
void help_press(Ui *ui, const char *key);
