/* Builds a lesson as its file is read. Whatever is added goes at the end. */
#pragma once

#include "classroom/lessons/lesson.h"

/* The new lesson has no slide yet. */
Lesson *lesson_create(const char *source);

/* Takes the title over. */
void lesson_add_slide(Lesson *lesson, char *title, uint32_t line);
void lesson_add_stage(Lesson *lesson, StageKind kind);

/* Adds a warning for that line of the file, unless it has just been given. */
void lesson_warn(Lesson *lesson, uint32_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Sets an error for that line of the file, and returns false. */
bool lesson_fail(const Lesson *lesson, uint32_t line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Adds the commands of a fenced block that opens on that line. `tags` are the words after
 * "queenside", in lower case. */
bool lesson_add_commands(Lesson *lesson, char **tags, const char *body, uint32_t line,
                         GError **error);
