/* All that a user would miss, as one value. Undo keeps documents, a failed script returns to one,
 * and a saved board is written from one and read into one. */
#pragma once

#include "explorer/files.h"
#include "explorer/player.h"

/* In a slide's text, each of these turns a style on or off and takes no room. */
enum { SLIDE_STRONG = '\x01', SLIDE_CODE = '\x02' };

/* At 80×24 a slide has this much room, counting its title and a blank line below that. */
enum { SLIDE_COLUMNS = 34, SLIDE_LINES = 15 };

/* It has this many lines with no panel below it, and this many columns with no board beside it. */
enum { SLIDE_TALL_LINES = 20, SLIDE_WIDE_COLUMNS = 72 };

typedef struct OpenLesson OpenLesson;

/* What commands have set for one slide. The next slide starts without any of it. */
typedef struct {
    bool hides_panel; /* and the sentence below the board, as either may give an answer away */
    bool hides_board; /* and its panel, so that the text stands alone */
    bool no_clicker;  /* the keys that a clicker sends act on the board */
} SlideOptions;

/* The part of a lesson on show. The presenter owns all that it points to. */
typedef struct {
    const char *lesson; /* its title, or NULL when no lesson is open */
    const char *title;
    const char *text;   /* printable, but for the two styles and a '\n' after each paragraph */
    const char *onward; /* what PageDown does next, in a word: "reveal" */
    uint32_t number;    /* from 1 */
    uint32_t total;
    SlideOptions options;

    const char *lesson_id; /* a built-in lesson's name, or a file's absolute path */
    const OpenLesson *open_lesson;
    uint32_t stage;
    bool complete; /* the stage's commands have all run */
} Slide;

static inline bool slide_shows_panel(const Slide *slide)
{
    return !slide->options.hides_panel && !slide->options.hides_board;
}

/* How play has gone on a dealt puzzle. Undo gives back neither time nor hints. */
typedef struct {
    int64_t played; /* in microseconds */
    uint32_t hints;
    bool aided; /* the solver, a search or an overlay has shown the answer */

    bool running;
    int64_t counted_until;
} GameRecord;

/* Where a document came from, and where it has been written. Opening, pasting or resetting a board
 * makes a new one. All later states of that board share it, since undo cannot take back a write. */
typedef struct {
    FileStamp file;         /* what `save` alone writes; the path is NULL if there is none */
    bool from_lesson;       /* a slide's board, which is not kept among the recent positions */
    bool has_example_title; /* and not one of the user's, so it goes when the example does */
    Position opened;        /* anything that differs from this is the user's work */

    Position kept;     /* as it was last kept among the recent positions, or else as opened */
    char *kept_path;   /* of that copy, or NULL */
    int64_t edited_at; /* in microseconds since 1970, or 0 if it has only been looked at */

    GameRecord record;
} Provenance;

Provenance *provenance_create(const Position *opened);
void provenance_set_opened(Provenance *provenance, const Position *opened);
void provenance_unref(Provenance *provenance); /* takes NULL too */

typedef struct {
    Position position;
    Settings settings;
    Itinerary *itineraries[VIEW_KINDS]; /* where each view's search stands */
    Slide slide;
    Provenance *provenance;
} Document;

/* An empty board with the default settings and a provenance of its own. */
Document document_new(void);

/* Takes constant time. */
Document document_copy(const Document *document);

/* Takes a zeroed or finished document too. */
void document_finish(Document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, document_finish)

/* Whether they differ at most in how they are looked at: in their settings and searches. */
bool document_same_content(const Document *a, const Document *b);
