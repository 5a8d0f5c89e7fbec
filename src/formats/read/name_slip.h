/* Tells a mistyped name of a square from a word or a number that only stands near some names. */
#pragma once

#include "tokens.h"

/* Whether a token just before or after a run of two or more names may be a mistyped one. */
bool name_slip_beside_run(const Tokens *tokens, size_t at);

/* Whether a word is a mistyped name, which takes stronger evidence, as there may be no run. It has
 * a stray letter, as in "a2 b4x", or it has lost its rank, as in "a2 b c1". */
bool name_slip_in_word(const Tokens *tokens, size_t at);
