/* Reads the one board or route that a student has handed in. */
#pragma once

#include "classroom/grading/marking.h"

typedef struct {
    Squares
        *squares; /* the pieces or the route, which may be off the board; NULL if `misfit` is set */
    char *misfit; /* why its numbers name no squares of the board, or NULL */
    Form form;    /* FORM_ANY for a saved board */
} Answer;

/* The file's options give the exercise's size, and whether a route is wanted. The error does
 * not name the source. */
bool answer_read(Answer *answer, const Question *question, const SourceText *file, GError **error);
void answer_finish(Answer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answer, answer_finish)

/* The file's text without any markup. Fails, saying what to do, for an archive, a picture or the
 * like. */
GString *answer_text(const SourceText *file, GError **error);

/* Turns a sheet's number into spaces, so that it is not taken for a size or a rank. */
void answer_blank_heading(GString *text);

/* Finds "Sheet 3", "sheet_03" or the like in the first few lines. Returns the number, or -1, and
 * the span of the words. */
int64_t answer_find_label(const char *text, size_t *start, size_t *end);

/* The first line that is not blank, after any byte order mark, and its length. */
const char *answer_first_line(const char *text, size_t *length);
