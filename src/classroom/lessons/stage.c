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

bool stage_settle(Explorer *explorer, GError **error)
{
    if (explorer->players[explorer->settings.view].playing) {
        player_pause(&explorer->players[explorer->settings.view]);
    }
    return explorer_settle(explorer, error);
}
