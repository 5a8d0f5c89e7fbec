/* The formulas for rooks that do not attack each other. */
#pragma once

#include "formulas.h"

/* Like formula_for. */
Formula rooks_formula_for(const Board *given, bool unique, uint32_t least, uint32_t most);
