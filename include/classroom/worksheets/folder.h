/* A worksheet's folder: sheets.pdf, key.pdf, and 01.board and so on for the exercises. */
#pragma once

#include "classroom/worksheets/sheets.h"

/* The paths of the folder's exercises, by sheet number, with NULL for 0 and for any that is
 * missing. Empty if there is none. Beside the sheets of a worksheet, other numbered boards are
 * left out. In a folder made by hand, which has no such sheets, they are the exercises. */
GPtrArray *folder_list_exercises(const char *folder, GError **error);

/* Fails if writing would replace anything. */
bool folder_check_vacant(const char *folder, GError **error);

/* Creates the folder if need be. The sheets of an earlier worksheet go, and nothing else. If
 * any file cannot be written, none changes. */
bool folder_write(const char *folder, const Worksheet *worksheet, SheetStyle style, GError **error);
