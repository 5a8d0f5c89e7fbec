/* The project's own files, as text. Paths are relative to its root. */
#pragma once

#include <glib.h>

/* Fails the test if the file cannot be read. */
char *tree_read(const char *path);
char **tree_lines(const char *path);

/* The paths of the files under `folder`, at any depth, that match a pattern such as "*.c". Fails
 * the test if there is none. */
char **tree_find(const char *folder, const char *pattern);

/* The README, and every page under docs/. */
char **tree_pages(void);

/* What the pattern's first group captures at each match. ^ and $ match at every line. */
char **text_captures(const char *text, const char *pattern);
