/* What the files of this layer share. */
#pragma once

#include "dialogs/chooser.h"
#include "pictures/motion.h"
#include "dialogs/prompt.h"
#include "panels/slide.h"
#include "board/sprite.h"
#include "ui/pictures.h"
#include "ui/ui.h"
#include "ui/viewport.h"

/* A part of the screen that runs a command, or else presses a key, when it is clicked. */
typedef struct {
    Rect area;
    char command[48];
    char key[12];
} Button;

/* What the left button took hold of when it was pressed. */
typedef struct {
    enum { DRAG_NOTHING, DRAG_SQUARE, DRAG_TIMELINE } kind;
    Square at;        /* where the thing on the square has got to */
    bool click_waits; /* it has not moved, so releasing the button will be a click */
} Drag;

struct Ui {
    Explorer *explorer;
    Theme theme;
    Pictures pictures;
    Zoom zoom;
    bool alone; /* the board with no panel */
    bool blank; /* nothing is shown until the next key or click */
    bool helping;
    Chooser chooser;
    Prompt prompt;
    GHashTable *bindings; /* the user's own: from a key's name to a script */

    Drag drag;
    Position before; /* the last key or press of a button */
    bool warns;      /* that may have replaced the board, and no command has run since */

    /* The last frame. */
    Canvas canvas;
    Viewport viewport; /* its size is 0×0 if no squares were drawn */
    View view;
    GArray *buttons;
    Rect track; /* of the timeline, or empty */
    SlideScroll slide_scroll;
    Sprites sprites;
    Motion motion;
};

extern const Command UI_COMMANDS[];

void ui_add_button(Ui *ui, Rect area, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Runs the script, and shows any error as the message. */
bool ui_run(Ui *ui, const Script *script);

/* A press, drag or release that no button or overlay has taken. */
void pointer_handle(Ui *ui, const Event *event);

/* False if there is nothing under the pointer to scroll, zoom or step through. */
bool pointer_turn_wheel(Ui *ui, const Event *event);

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
