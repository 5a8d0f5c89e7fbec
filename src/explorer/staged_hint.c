#include "explorer/staged_hint.h"

#include "engine/words.h"
#include "explorer/view.h"

char *staged_hint_sentence(const StagedHint *hint)
{
    const Deduction *deduction = hint->deduction;
    if (hint->stage != HINT_STAGE_MOVE) {
        return g_strdup(hint->stage == HINT_STAGE_WHERE ? deduction->where : deduction->why);
    }
    g_autofree char *names = squares_names(deduction->squares);
    if (!deduction->places) {
        return g_strdup_printf("So cross out %s.", names);
    }
    if (VIEW_TYPES[hint->view]->moves_knight) {
        return g_strdup_printf("So move to %s.", names);
    }
    return g_strdup_printf("So place a %s on %s.", hint->position.board.piece->noun, names);
}

void staged_hint_finish(StagedHint *hint)
{
    g_clear_pointer(&hint->deduction, deduction_destroy);
    position_finish(&hint->position);
}
