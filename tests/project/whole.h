/* An explorer that knows the commands of every layer, as the one in the program does. */
#pragma once

#include "classroom/lessons/presenter.h"
#include "ui/ui.h"

typedef struct {
    Explorer *explorer;
    Ui *ui;
    Presenter *presenter;
} Whole;

Whole whole_open(void);
void whole_finish(Whole *whole);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Whole, whole_finish)
