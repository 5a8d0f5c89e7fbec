/* This layer's commands, by subject, and the ways of reading arguments that they share. */
#pragma once

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/explorer.h"

extern const Command BOARD_COMMANDS[];
extern const Command RULE_COMMANDS[];
extern const Command KNIGHT_COMMANDS[];
extern const Command ROUTE_COMMANDS[];
extern const Command SEARCH_COMMANDS[];
extern const Command SOLVER_COMMANDS[];
extern const Command GAME_COMMANDS[];
extern const Command VIEW_COMMANDS[];
extern const Command ANNOTATION_COMMANDS[];
extern const Command FILE_COMMANDS[];

/* The squares named, in order, or the cursor's if none is. NULL on failure. */
Squares *call_squares(const Call *call, GError **error);

/* Calls the function for each of those squares, and stops at a failure. */
typedef bool SquareFunction(Explorer *explorer, Square square, GError **error);
bool call_each_square(const Call *call, SquareFunction *function, GError **error);

/* The one square named, or the cursor's. */
bool call_square(const Call *call, Square *square, GError **error);

/* The words from this one on, as one printable text. */
char *call_text(const Call *call, uint32_t first);

/* A number from 1 to `most`. With a sign, it is added to `*value` and stops at those ends. */
bool word_adjust(const char *word, const char *what, int32_t most, int32_t *value, GError **error);

bool word_is(const char *word, const char *keyword);

/* Carries on as if the same source had given this command next. */
bool call_then(const Call *call, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
