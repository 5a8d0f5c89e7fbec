/* Rewrites what a lesson may hold beyond CommonMark, so that the parser takes it as it was meant:
 * front matter, pauses, comments, speaker's notes, formulas and the notation of programs. */
#pragma once

#include "classroom/lessons/lesson.h"

/* Stands in for a pause. CommonMark takes such a line as a block of its own. */
#define DIALECT_PAUSE "<?pause?>"

typedef struct {
    GString *text;
    GArray *lines; /* of uint32_t: the file's line for each line of the text */
} CommonMark;

/* `is_code` tells, for each of the file's lines, whether it belongs to a block of code, which is
 * left alone. Sets the lesson's title if the front matter has one, and adds to its warnings. */
bool dialect_rewrite(Lesson *lesson, char **lines, const bool *is_code, CommonMark *out,
                     GError **error);
