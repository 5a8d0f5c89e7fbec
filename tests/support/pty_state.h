/* Shared by pty.c, which runs the script, and the files that work out what it has drawn. */
#pragma once

#include "support/pty.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <vterm.h>

typedef struct {
    unsigned owner; /* tells the images apart; 0 for none */
    int32_t pixels[PTY_CELL_HEIGHT][PTY_CELL_WIDTH];
} PtyImageCell;

struct Pty {
    char *folder;
    struct winsize size;
    int master; /* or -1 */
    pid_t process;
    int status;
    struct termios modes; /* as they began */

    GString *output;
    size_t scanned; /* for frame marks and queries */
    uint64_t frames;
    bool in_frame;

    PtyKind kind;
    GString *replies; /* yet to be sent */
    bool holding;
    bool sending; /* the test is in the middle of something that a reply must not interrupt */
    bool pixel_mouse;
    PtyImageCell *image_cells;

    VTerm *vterm;
    size_t fed;
    GString *text; /* empty when out of date */
};

/* Starts a blank screen, for output that has yet to come. */
void pty_screen_reset(Pty *pty);

void pty_send_replies(Pty *pty);

/* Adds the answer to the replies, if this sequence is a query. */
void pty_note_query(Pty *pty, const char *at);

/* Removes every image. */
void pty_images_reset(Pty *pty);

/* Obeys an APC, DCS or OSC string. Returns its length, or 0 if it is unfinished. */
size_t pty_take_string(Pty *pty, const char *at);

/* Takes up `size`. */
void pty_screen_resize(Pty *pty);
