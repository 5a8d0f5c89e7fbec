/* The table of keys, from which come the menu and the manual, and the names of keys. */
#pragma once

#include "engine/words.h"
#include "explorer/explorer.h"

/* What a binding or a hint can require. */
typedef enum {
    WHEN_SEARCH = 1 << 0,
    WHEN_NO_SEARCH = 1 << 1,
    WHEN_PLAYING = 1 << 2,
    WHEN_FOUND = 1 << 3,
    WHEN_LESSON = 1 << 4,
    WHEN_NO_LESSON = 1 << 5,
    WHEN_BOARD_LIST = 1 << 6,
    WHEN_HAND = 1 << 7,
    WHEN_WALLS = 1 << 8,
    WHEN_QUIZ = 1 << 9,
    WHEN_NO_TASK = 1 << 10,    /* no key that would end a task is taught during one */
    WHEN_SEARCHABLE = 1 << 11, /* the view has a board that a search can run on */
    WHEN_IN_PLAY = 1 << 12,    /* a dealt puzzle is on show, and is not yet solved */
    WHEN_WON = 1 << 13,
    WHEN_TOUR = 1 << 14,
    WHEN_PATH = 1 << 15,    /* the knight is making for a goal, and not on a tour */
    WHEN_CLICKER = 1 << 16, /* a slide that gives the class nothing to do on the board */
    WHEN_NO_CLICKER = 1 << 17,
    WHEN_RACE = 1 << 18,           /* two searches are side by side */
    WHEN_TREE = 1 << 19,           /* the search tree has been asked for */
    WHEN_NO_KNIGHT_TASK = 1 << 20, /* there is no task, or it is to place pieces */

    /* Each view has a bit of its own, from here upwards. */
    WHEN_FIRST_VIEW = 1 << 24,
    WHEN_QUEENS = WHEN_FIRST_VIEW << VIEW_QUEENS,
    WHEN_KNIGHT = WHEN_FIRST_VIEW << VIEW_KNIGHT,
    WHEN_TABLE = WHEN_FIRST_VIEW << VIEW_TABLE,
} When;

/* A set of When bits: those that hold now, or those that something needs. */
typedef uint32_t Situation;

static inline bool situation_meets(Situation situation, Situation needs)
{
    return (needs & ~situation) == 0;
}

typedef struct {
    const char *keys;    /* names, separated by spaces. Empty if only the menu reaches it */
    const char *command; /* NULL for a heading */
    const char *label;
    Situation when; /* the first binding of a key whose needs are all met is the one in force */
    bool replaces;  /* if it replaces the user's board, the screen says how to go back */
} Binding;

/* It ends with a binding that has no label. */
extern const Binding BINDINGS[];

enum { URGENCY_ALWAYS = 10 };

/* One of the common keys, which the key bar, the panel of keys and the help teach. */
typedef struct {
    const char *keys;     /* of the hints for the same keys, the first that applies is shown */
    const char *word;     /* for the key bar */
    const char *sentence; /* of at most 25 characters */
    Situation when;
    unsigned urgency; /* the most urgent hints that fit are shown */
} KeyHint;

/* It ends with a hint that has no keys. */
extern const KeyHint KEY_HINTS[];

Situation keys_situation(const Explorer *explorer);

/* The first of several names that are separated by spaces. */
Word keys_first(const char *keys);

/* Whether its needs are met, and no earlier binding takes its key. */
bool binding_in_force(const Binding *binding, Situation situation);

/* The binding in force, or NULL. */
const Binding *keys_find(const char *key, Situation situation);

/* The name as the table spells it: one character, or Enter, Left, F5, Ctrl-X, Alt-B and so on.
 * Fails if no key has that name, or if the key can never reach a binding. */
char *keys_parse_name(const char *text, GError **error);

/* The name of that key with Alt held: Alt-B for b, Alt-Shift-B for B, Alt-Left for Left. */
char *keys_name_with_alt(const char *key);
