/* What the files of this layer share. */
#pragma once

#include "chooser.h"
#include "motion.h"
#include "prompt.h"
#include "sprite.h"
#include "ui/pictures.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* A part of the screen that runs a command, or else presses a key, when it is clicked. */
typedef struct {
    Rect area;
    char command[48];
    char key[12];
} Button;

struct Ui {
    Explorer *explorer;
    Theme theme;
    Pictures pictures;
    Zoom zoom;
    bool alone; /* the board with no panel */
    bool helping;
    Chooser chooser;
    Prompt prompt;
    GHashTable *bindings; /* the user's own: from a key's name to a script */

    /* Until the next command: the position before a key that may replace the board, if `warns`. */
    bool warns;
    Position before;

    /* The last frame. */
    Canvas canvas;
    Viewport viewport; /* its size is 0×0 if no squares were drawn */
    View view;
    GArray *buttons;
    Sprites sprites;
    Motion motion;
};

extern const Command UI_COMMANDS[];

void ui_add_button(Ui *ui, Rect area, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Whether the user has bound the first of these keys to something else. */
bool ui_rebinds(const Ui *ui, const char *keys);

/* The rows around the board. */
void header_draw(Ui *ui, Rect row, const Scene *scene);
void timeline_draw(Ui *ui, Rect row);
void message_draw(Ui *ui, Rect row, const Scene *scene, bool panelled);

/* While the prompt is open, these take the message's row, the key bar's, and part of the board. */
void prompt_draw_line(Ui *ui, Rect row);
void prompt_draw_advice(Ui *ui, Rect row);
void prompt_draw_completions(Ui *ui, Rect above);

void help_draw(Ui *ui);
