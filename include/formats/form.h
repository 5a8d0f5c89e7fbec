/* The forms that a board is written in. */
#pragma once

typedef enum {
    FORM_ANY,
    FORM_GRID,
    FORM_LIST,
    FORM_PAT,
    FORM_PAIRS,
    FORM_SQUARES,
    FORM_FEN,
    FORM_JSON,
    FORM_KINDS,
} Form;

/* By Form, ending with NULL. */
extern const char *const FORM_NAMES[FORM_KINDS + 1];

/* What --from takes: the forms from FORM_GRID on, and then "blocked". It ends with NULL. */
extern const char *const READING_NAMES[FORM_KINDS + 1];
