#include "stage.h"

#include "explorer/game.h"

bool stage_parse(const Lesson *lesson, uint32_t stage, const CommandTable *table,
                 GQueue *statements, GError **error)
{
    const Stage *self = lesson_stage(lesson, stage);
    for (uint32_t i = 0; i < self->blocks->len; i++) {
        const Script script = lesson_script(lesson, self, i);
        if (!script_parse(&script, table, statements, error)) {
            return false;
        }
    }
    return true;
}

bool statement_is(const Statement *statement, const char *name)
{
    return g_str_equal(statement->entry.command->name, name);
}

static StageEffect effect_of(const GQueue *statements)
{
    for (const GList *link = statements->head; link != NULL; link = link->next) {
        if (!statement_is(link->data, "expect")) {
            return statement_is(link->data, "reset") ? STAGE_RESETS_BOARD : STAGE_CHANGES_BOARD;
        }
    }
    return STAGE_KEEPS_BOARD;
}

StageEffect *stage_find_effects(const Lesson *lesson, const CommandTable *table, GError **error)
{
    StageEffect *effects = g_new(StageEffect, lesson->stages->len);
    for (uint32_t i = 0; effects != NULL && i < lesson->stages->len; i++) {
        GQueue statements = G_QUEUE_INIT;
        if (stage_parse(lesson, i, table, &statements, error)) {
            effects[i] = effect_of(&statements);
        } else {
            g_clear_pointer(&effects, g_free);
        }
        g_queue_clear_full(&statements, statement_destroy);
    }
    return effects;
}

void stage_prepare(const Stage *next, Explorer *explorer)
{
    Settings *settings = &explorer->settings;
    player_pause(&explorer->players[settings->view]);
    g_clear_pointer(&explorer->message, g_free);
    explorer->hint = SQUARE_NONE;
    staged_hint_finish(&explorer->staged_hint);
    if (next->kind == STAGE_SLIDE) {
        explorer->slide.options = (SlideOptions){0};
        explorer->position.task = TASK_NONE;
        settings->mode = settings->mode == MODE_QUIZ ? MODE_NORMAL : settings->mode;
    }
}
