/* What presenting and checking a lesson have in common, so that both show the same boards. */
#pragma once

#include "classroom/lessons/lesson.h"
#include "explorer/explorer.h"

/* Appends the stage's Statements. On failure the queue holds those before the faulty one, and may
 * hold that too. */
bool stage_parse(const Lesson *lesson, uint32_t stage, const CommandTable *table,
                 GQueue *statements, GError **error);

bool statement_is(const Statement *statement, const char *name);

/* Ends what belongs to the stage before this one: its playback, message and hint, and on a new
 * slide also its task or quiz. */
void stage_prepare(const Stage *next, Explorer *explorer);

/* Without a terminal: pauses any playback, and waits for all the work that a command has begun. */
bool stage_settle(Explorer *explorer, GError **error);
