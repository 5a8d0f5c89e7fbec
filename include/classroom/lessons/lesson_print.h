/* A lesson as a PDF of slides. */
#pragma once

#include "classroom/lessons/lesson.h"

/* Each slide has a page for how it stands before each reveal, and one for how it ends. Long text
 * runs on to further pages. `progress` can cancel the work. */
GBytes *lesson_print(const Lesson *lesson, Progress *progress, uint32_t *pages, GError **error);
