/* The markup within a paragraph, as a slide shows it. */
#pragma once

#include "classroom/lessons/lesson.h"

#include <cmark-gfm.h>

/* The node's text as a Slide holds it, with a '\n' for each hard break. Emphasis and code become
 * styles if `styled`, and links their text. What cannot be shown is warned of, for that line. */
char *inline_text(cmark_node *node, bool styled, Lesson *lesson, uint32_t line);
