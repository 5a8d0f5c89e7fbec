#include "engine/deduce/deduction.h"

const char *const LEVEL_NAMES[LEVEL_KINDS + 1] = {"easy", "medium", "hard", NULL};

void deduction_destroy(Deduction *deduction)
{
    if (deduction != NULL) {
        g_array_unref(deduction->region);
        g_array_unref(deduction->marked);
        g_array_unref(deduction->squares);
        g_free(deduction->where);
        g_free(deduction->why);
        g_free(deduction);
    }
}
