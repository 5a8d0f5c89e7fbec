/* The one table of keys, from which come the bindings, the key bar, the help and the manual. */
#pragma once

#include "explorer/explorer.h"

/* What a binding can require. */
typedef enum {
    WHEN_QUEENS = 1 << VIEW_QUEENS,
    WHEN_KNIGHT = 1 << VIEW_KNIGHT,
    WHEN_TABLE = 1 << VIEW_TABLE,
    WHEN_SEARCH = 1 << 3,
    WHEN_NO_SEARCH = 1 << 4,
    WHEN_PLAYING = 1 << 5,
    WHEN_FOUND = 1 << 6,
    WHEN_LESSON = 1 << 7,
    WHEN_BOARD_LIST = 1 << 8,
    WHEN_HAND = 1 << 9,
    WHEN_WALLS = 1 << 10,
    WHEN_QUIZ = 1 << 11,
    WHEN_NO_TASK = 1 << 12, /* the bar offers no key that would end a task */
} When;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that a row is read */
typedef struct {
    const char *keys; /* names, separated by spaces. With no command, this is a heading instead */
    unsigned when;    /* the first binding of a key whose needs are all met is the one in force */
    const char *command;
    const char *help; /* NULL to share the line of the binding before; "" to go unlisted */
    const char *hint; /* "KEYS label" for the key bar, or NULL */
    unsigned urgency; /* the bar shows the most urgent hints that fit */
} Binding;

/* It ends with a binding that has no keys. */
extern const Binding BINDINGS[];

unsigned keys_situation(const Explorer *explorer);

/* The binding in force, or NULL. */
const Binding *keys_find(const char *key, unsigned situation);

/* The name as the table spells it: one character, or Enter, Left, F5, Ctrl-X, Alt-B and so on.
 * Fails if no key has that name, or if the key can never reach a binding. */
char *keys_parse_name(const char *text, GError **error);

/* The name of that key with Alt held: Alt-B for b, Alt-Shift-B for B, Alt-Left for Left. */
char *keys_name_with_alt(const char *key);

/* A line of the key reference: a heading if it has no keys. */
typedef struct {
    char *keys;
    const char *help;
} KeyLine;

/* A new GArray of KeyLine. */
GArray *keys_reference(void);
