/* The help: one screen about the present view. */
#pragma once

#include "ui/ui.h"

void help_draw(Ui *ui);
