/* What presenting, checking and printing a lesson have in common, so that all show the same boards.
 */
#pragma once

#include "classroom/lessons/lesson.h"
#include "explorer/explorer.h"

/* Appends the stage's Statements. On failure the queue holds those before the faulty one, and may
 * hold that too. */
bool stage_parse(const Lesson *lesson, uint32_t stage, const CommandTable *table,
                 GQueue *statements, GError **error);

bool statement_is(const Statement *statement, const char *name);

/* What a stage's commands do to the board. Stating a fact does nothing to it. */
typedef enum { STAGE_KEEPS_BOARD, STAGE_CHANGES_BOARD, STAGE_RESETS_BOARD } StageEffect;

/* A new array with the effect of each stage. NULL if any command is unknown or forbidden. */
StageEffect *stage_find_effects(const Lesson *lesson, const CommandTable *table, GError **error);

/* Ends what belongs to the stage before this one: its playback, message and hint, and on a new
 * slide also its task or quiz. */
void stage_prepare(const Stage *next, Explorer *explorer);
