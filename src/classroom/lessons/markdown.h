/* Turns a lesson's Markdown, as cmark-gfm parses it, into slides and stages. */
#pragma once

#include "classroom/lessons/lesson.h"

/* Fills an empty lesson from the lines of its file, which are printable and end with NULL. */
bool markdown_read(Lesson *lesson, char **lines, GError **error);
