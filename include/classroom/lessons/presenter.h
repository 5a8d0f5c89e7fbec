/* Shows a lesson in the explorer, through the commands `lesson` and `slide`. */
#pragma once

#include "explorer/explorer.h"

typedef struct Presenter Presenter;

/* Adds its commands to the explorer, which must run none after the presenter is destroyed. */
Presenter *presenter_create(Explorer *explorer);
void presenter_destroy(Presenter *presenter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Presenter, presenter_destroy)

/* Whether a lesson from a file is on show. */
bool presenter_has_file(const Explorer *explorer);

/* Returns whether that file has changed since it was last looked at, and if so reloads it at the
 * same slide. A fault in it becomes the message, and the old lesson stays. */
bool presenter_reload_if_edited(Explorer *explorer);
