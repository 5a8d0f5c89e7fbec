/* Text as the reader sees it. */
#pragma once

#include <glib.h>

/* A copy as valid UTF-8 with \n line ends, and with no colours, HTML or typography. It stops before
 * the first line that has a NUL. */
GString *text_without_markup(const char *text, size_t length);
