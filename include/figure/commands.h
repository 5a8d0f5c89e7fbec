/* The commands `export` and `export!`. They need no context. */
#pragma once

#include "explorer/command.h"

extern const Command FIGURE_COMMANDS[];
