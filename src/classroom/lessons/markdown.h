/* Markdown, as far as a slide can show it. */
#pragma once

#include "classroom/lessons/lesson.h"

/* Fills an empty lesson from the lines of its file, which are UTF-8 and end with NULL. */
bool markdown_read(Lesson *lesson, char **lines, GError **error);

/* A printable paragraph as a Slide's text: emphasis and code become styles, and links their text.
 */
char *markdown_inline(const char *paragraph);

/* The same with no styles. */
char *markdown_plain(const char *paragraph);
