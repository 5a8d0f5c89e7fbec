/* Shows a lesson in the explorer, through the commands `lesson` and `slide`. */
#pragma once

#include "explorer/explorer.h"

typedef struct Presenter Presenter;

/* Adds its commands to the explorer, which must run none after the presenter is destroyed. */
Presenter *presenter_create(Explorer *explorer);
void presenter_destroy(Presenter *presenter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Presenter, presenter_destroy)

/* What `lesson off` will bring back, as the text of a saved board. NULL if no lesson is open. */
const char *presenter_kept_board(const Presenter *presenter);
