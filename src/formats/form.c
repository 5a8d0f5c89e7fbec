#include "formats/form.h"

#include "engine/words.h"

#define FORMS "grid", "list", "pat", "pairs", "squares", "fen", "json"

const char *const FORM_NAMES[FORM_KINDS + 1] = {"any", FORMS, NULL};
const char *const READING_NAMES[FORM_KINDS + 1] = {FORMS, "blocked", NULL};

bool form_parse(const char *text, const char *what, Form *form, GError **error)
{
    uint32_t index = 0;
    if (!choice_parse(text, what, FORM_NAMES + FORM_GRID, &index, error)) {
        return false;
    }
    *form = (Form)(FORM_GRID + index);
    return true;
}
