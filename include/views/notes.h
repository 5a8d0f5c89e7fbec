/* What is written beside the board: verdicts, pseudocode, counters and legends. */
#pragma once

#include "views/scene.h"

typedef enum {
    NOTE_GAP,       /* between two subjects */
    NOTE_HEADING,   /* text that heads the notes after it, and on screen is their panel's title */
    NOTE_PANEL,     /* the same for a title that only the screen needs; a figure leaves a gap */
    NOTE_VERDICT,   /* a label, and the verdict as text, with a tone */
    NOTE_TEXT,      /* prose, to be wrapped */
    NOTE_FACT,      /* a label and its value as text */
    NOTE_CODE,      /* text whose spacing matters; active for the current line */
    NOTE_KEY,       /* text that says what a piece, mark or tint means, with a sample of it */
    NOTE_HEAT,      /* a label for the scene's heat scale */
    NOTE_HISTOGRAM, /* a label and values */
    NOTE_AGENDA,    /* the search's queue, stack or heap: as chips, or else as text */
    NOTE_TREE,      /* the search's tree, which a figure draws apart from its notes */
    NOTE_METER,     /* a label, text and a fraction */
} NoteKind;

/* When the notes do not all fit, those with the lowest priority are left out first. */
typedef enum {
    PRIORITY_ALWAYS,
    PRIORITY_HIGH,
    PRIORITY_MIDDLE,
    PRIORITY_LOW,
    PRIORITY_KINDS
} NotePriority;

typedef struct {
    NoteKind kind;
    NotePriority priority;
    Tone tone;
    bool active;
    bool quiet;      /* a verdict that is not the one being played for; code that has not run */
    bool from_goal;  /* the agenda is the second of two */
    bool about_keys; /* it speaks of the keyboard, so a figure leaves it out */
    const char *label;
    char *text; /* printable, and never NULL */
    Spot sample;
    LinkKind link; /* whose colour the sample's line has, if its mark is MARK_RANK */
    const uint32_t *values;
    uint32_t count;
    double fraction;
    int32_t least_rows; /* of an agenda or a tree */
    int32_t most_rows;  /* on screen it grows into the rows that are left over, up to this many */
} Note;

/* No NOTE_CODE is wider than this, unless the caller has offered more. */
enum { NOTES_LEAST_WIDTH = 32 };

/* A new GArray of Note, valid as long as the scene is. `width` is in characters. */
GArray *scene_notes(const Scene *scene, uint32_t width);
