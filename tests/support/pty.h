/* The real program on a pseudo-terminal, seen through libvterm. Nothing here waits for a fixed
 * time: a wait ends when it is satisfied, or fails after a deadline that a loaded machine can meet.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct Pty Pty;

/* A cell, counted from 0. */
typedef struct {
    int x;
    int y;
} PtyPlace;

/* A terminal, and an empty folder that is HOME, holds the XDG folders, and is where scripts run. */
Pty *pty_create(int width, int height);
void pty_destroy(Pty *pty);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pty, pty_destroy)

/* What the terminal says that it can show. All but the silent one answer queries, and the kitty one
 * can report the mouse in pixels. The wide one says that ▄ takes two cells. The background is
 * 0x14283C, except in the white one. */
typedef enum { PTY_TEXT, PTY_SILENT, PTY_KITTY, PTY_SIXEL, PTY_WIDE, PTY_WHITE } PtyKind;
void pty_set_kind(Pty *pty, PtyKind kind);

#define PTY_CELL_WIDTH 10
#define PTY_CELL_HEIGHT 20

/* Keeps the answers back, as a slow link would, or lets them go. */
void pty_hold_replies(Pty *pty, bool hold);

/* Ends any script before it, and starts this one in sh on a blank screen, with `queenside` on the
 * PATH, TERM=xterm-256color and a UTF-8 locale. After `exec`, the process is the program's own. */
void pty_run(Pty *pty, const char *format, ...) G_GNUC_PRINTF(2, 3);

pid_t pty_process(const Pty *pty);
const char *pty_folder(const Pty *pty);

/* A file in the folder, or NULL. */
char *pty_read_file(const Pty *pty, const char *name);

/* These go on reading output while the program is not ready for more. */
void pty_send(Pty *pty, const char *bytes, size_t length);
void pty_type(Pty *pty, const char *text);
void pty_paste(Pty *pty, const char *bytes, size_t length);
void pty_click(Pty *pty, PtyPlace place);
void pty_right_click(Pty *pty, PtyPlace place);
void pty_drag(Pty *pty, PtyPlace from, PtyPlace to);
void pty_wheel(Pty *pty, PtyPlace place, bool down);
void pty_resize(Pty *pty, int width, int height);

/* Closes the terminal, as a dropped connection does. */
void pty_hang_up(Pty *pty);

/* Conditions are tried between frames, where the terminal is one that is told of them. */
typedef bool PtyCondition(Pty *pty, const void *data);
bool pty_wait(Pty *pty, PtyCondition *condition, const void *data);
bool pty_wait_for(Pty *pty, const char *text);
bool pty_wait_until_gone(Pty *pty, const char *text);

/* Until so many have been drawn since the script began. It leaves the screen to be worked out
 * later, and so is fit for timing. */
bool pty_wait_for_frames(Pty *pty, uint64_t count);
uint64_t pty_frames(const Pty *pty);

/* Until nothing has been written for so many milliseconds. */
bool pty_wait_for_quiet(Pty *pty, int milliseconds);

enum { PTY_SIGNALLED = 256, PTY_STILL_RUNNING = -1 };

/* The exit status, or PTY_SIGNALLED plus the signal that ended it. */
int pty_wait_for_exit(Pty *pty);

/* Every byte since the script began. */
const GString *pty_output(const Pty *pty);

/* The screen, a line a row. It lasts until more output is read. */
const char *pty_text(Pty *pty);

/* The cell that a pointer into pty_text stands for. */
PtyPlace pty_place_of(Pty *pty, const char *at);
PtyPlace pty_cursor(Pty *pty);

enum { PTY_OWN_COLOUR = -1, PTY_OWN_GROUND = -2 };

/* Colours are 0xRRGGBB or one of the terminal's own two, as they appear after any reversal. */
typedef struct {
    gunichar glyph;
    int32_t colour;
    int32_t ground;
} PtyCell;

PtyCell pty_cell(Pty *pty, int x, int y);

/* The colour of a pixel of the screen, or -1 where there is no image. */
int32_t pty_pixel(Pty *pty, int x, int y);

typedef struct {
    int cells;     /* that show an image */
    int misplaced; /* that show one over text, or show none where the program left room for one */
} PtyImages;

PtyImages pty_images(Pty *pty);

/* The first thing about the terminal that is not as the script found it, or NULL. */
const char *pty_disorder(Pty *pty);
