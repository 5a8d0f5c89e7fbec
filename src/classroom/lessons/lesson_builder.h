/* Builds a lesson as its file is read. Whatever is added goes at the end. */
#pragma once

#include "classroom/lessons/lesson.h"

/* It has no slide yet. */
Lesson *lesson_create(const char *source);

/* Takes the title over. */
void lesson_add_slide(Lesson *lesson, char *title, uint32_t line);
void lesson_add_stage(Lesson *lesson, StageKind kind);

/* A fenced block that opens on that line. `tags` are the words after "queenside", in lower case. */
bool lesson_add_commands(Lesson *lesson, char **tags, const char *body, uint32_t line,
                         GError **error);
