/* Tests what a lesson states with `expect`. */
#pragma once

#include "explorer/explorer.h"

/* `words` are the fact's name, its arguments and its value, ending with NULL. Fails, saying what is
 * true, if it is false. The result means nothing if it was cancelled. */
bool expect_check(const Explorer *explorer, char **words, Progress *progress, GError **error);
