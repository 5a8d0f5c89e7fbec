/* Shows a lesson in the explorer, through the commands `lesson` and `slide`. */
#pragma once

#include "explorer/explorer.h"

typedef struct Presenter Presenter;

/* Adds its commands to the explorer, which must run none after the presenter is destroyed. */
Presenter *presenter_create(Explorer *explorer);
void presenter_destroy(Presenter *presenter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Presenter, presenter_destroy)
