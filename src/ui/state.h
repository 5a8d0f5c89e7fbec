/* The state of the interface, which the files of this layer share. */
#pragma once

#include "board/sprite.h"
#include "dialogs/chooser.h"
#include "dialogs/prompt.h"
#include "input/pointer.h"
#include "panels/slide.h"
#include "pictures/motion.h"
#include "ui/pictures.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* A part of the screen that runs a command, or else presses a key, when it is clicked. */
typedef struct {
    Rect area;
    char command[48];
    Word key; /* empty if it runs the command */
} Button;

struct Ui {
    Explorer *explorer;
    Theme theme;
    Pictures pictures;
    Zoom zoom;
    bool alone; /* the board is shown with no panel */
    bool blank; /* nothing is shown until the next key or click */
    bool help_open;
    Chooser chooser;
    Prompt prompt;
    GHashTable *bindings; /* the user's own: from a key's name to a script */
    Drag drag;

    /* The position as it was before the last key or click. If that ran a command which can replace
     * the board, and nothing has run since, the message row says how to get the old board back. */
    Position before;
    bool may_have_replaced_board;

    /* What the last frame drew and where, so that a click lands on what the user saw. */
    Canvas canvas;
    View view;
    Viewport viewport;       /* its size is 0×0 if no squares were drawn */
    Viewport rival_viewport; /* the same for the second board of a race */
    GArray *buttons;
    Rect timeline; /* its track, or empty */
    SlideScroll slide_scroll;
    Sprites sprites;
    Motion motion;
};

extern const Command UI_COMMANDS[];

void ui_add_button(Ui *ui, Rect area, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Both run commands, and show any error as the message. They return whether there was none. */
bool ui_run(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool ui_run_script(Ui *ui, const Script *script);

/* Whether the user has bound the first of these keys to something else. */
bool ui_rebinds(const Ui *ui, const char *keys);
