/* The explorer with no terminal: real events go in, and the screen comes out as text. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Explorer *explorer;
    Ui *ui;
    int32_t width;
    int32_t height;
} Stage;

Stage stage_open(int32_t width, int32_t height);
void stage_close(Stage *stage);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_close)

/* Each of these draws first, as the terminal would have, and waits for background work after. */
void stage_send(const Stage *stage, Event event);
void stage_press(const Stage *stage, const char *key_names);
void stage_type(const Stage *stage, const char *text);
void stage_command(const Stage *stage, const char *text);

/* Clicks on the first place that shows this text. */
void stage_click_on(const Stage *stage, const char *text);

/* A line a row, without the spaces that end it. The seams between squares count as spaces. */
char *stage_screen(const Stage *stage);

void stage_expect(const Stage *stage, const char *screen);

/* The same for the board alone: what is left of the panels, without its indent or its blank rows.
 */
void stage_expect_board(const Stage *stage, const char *board);

void stage_expect_text(const Stage *stage, const char *text);
void stage_expect_no_text(const Stage *stage, const char *text);

/* The cell at which the first place that shows this text starts. */
const Cell *stage_cell_of(const Stage *stage, const char *text);
