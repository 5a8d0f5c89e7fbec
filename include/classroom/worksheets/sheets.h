/* A worksheet as it is handed out: on paper, and as saved boards. */
#pragma once

#include "classroom/worksheets/worksheet.h"
#include "figure/booklet.h"

enum { SHEETS_LONGEST_TITLE = 80 };

typedef struct {
    Paper paper;
    const char *title; /* printable, or NULL for the task's own */
} SheetStyle;

/* Both return a PDF, and fail in a build without cairo. The sheets are a page each. */
GBytes *sheets_print(const Worksheet *worksheet, SheetStyle style, GError **error);
GBytes *sheets_print_key(const Worksheet *worksheet, SheetStyle style, GError **error);

/* One exercise as the text of a saved board, titled with its sheet's number. */
char *sheets_write_board(const Worksheet *worksheet, uint32_t index);
