#include "formats/form.h"

#include "engine/words.h"

const char *const FORM_NAMES[FORM_KINDS + 1] = {"any",     "grid", "list", "pat", "pairs",
                                                "squares", "fen",  "json", NULL};

bool form_parse(const char *text, const char *what, Form *form, GError **error)
{
    uint32_t index = 0;
    if (!choice_parse(text, what, FORM_NAMES + FORM_GRID, &index, error)) {
        return false;
    }
    *form = (Form)(FORM_GRID + index);
    return true;
}
