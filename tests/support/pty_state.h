/* Shared by pty.c, which runs the script, and pty_screen.c, which works out what it has drawn. */
#pragma once

#include "support/pty.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <vterm.h>

struct Pty {
    char *folder;
    struct winsize size;
    int master; /* or -1 */
    pid_t process;
    int status;
    struct termios modes; /* as they began */

    GString *output;
    size_t scanned; /* for frame marks */
    uint64_t frames;
    bool in_frame;

    VTerm *vterm;
    size_t fed;
    GString *text; /* empty when out of date */
};

/* Starts a blank screen, for output that has yet to come. */
void pty_screen_reset(Pty *pty);

/* Shows the output so far, and then takes up `size`. */
void pty_screen_resize(Pty *pty);
