#include "engine/deduce/deduction.h"

#include "engine/error.h"
#include "engine/words.h"

const char *const LEVEL_NAMES[LEVEL_KINDS + 1] = {"easy", "medium", "hard", NULL};

bool deduction_check_size(BoardSize size, GError **error)
{
    return size_area(size) <= DEDUCTION_MOST_SQUARES ||
           error_set(error, "a puzzle can have %s squares at most, as on %s",
                     number_name(DEDUCTION_MOST_SQUARES).text,
                     size_name(square_size(DEDUCTION_MOST_SIDE)).text);
}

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
