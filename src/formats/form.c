#include "formats/form.h"

#include <stddef.h>

#define FORMS "grid", "list", "pat", "pairs", "squares", "fen", "json"

const char *const FORM_NAMES[FORM_KINDS + 1] = {"any", FORMS, NULL};
const char *const READING_NAMES[FORM_KINDS + 1] = {FORMS, "blocked", NULL};
