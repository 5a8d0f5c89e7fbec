/* A hint that is given in three stages: where to look, why, and then the move. */
#pragma once

#include "explorer/settings.h"

typedef enum { HINT_STAGE_WHERE, HINT_STAGE_WHY, HINT_STAGE_MOVE } HintStage;

typedef struct {
    Deduction *deduction; /* or NULL */
    HintStage stage;
    Position position; /* it is about this position, in this view */
    View view;
} StagedHint;

/* What the hint says at its present stage. */
char *staged_hint_sentence(const StagedHint *hint);

void staged_hint_finish(StagedHint *hint);
