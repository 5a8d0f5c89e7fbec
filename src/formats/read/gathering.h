/* The names of squares, or the pairs, of the board or route being read. gathering.c adds to them
 * and hands them over, and gathering_lines.c decides what the end of each line means for them. */
#pragma once

#include "reading.h"

/* A line with no more squares than this may mention them only in passing. */
enum { FEW_SQUARES = 2 };

struct Gathering {
    Sketch sketch;
    guint earlier;   /* how many of its squares are not the latest: those of this line or group */
    guint ungrouped; /* how many came before the brackets being read */
    guint spaced;    /* how many, from the first, each had a blank line after them */
    guint hops;      /* how many were written as one: "a1-b3," or two squares on a line */
    bool enclosed;   /* they filled a pair of brackets or a line, so nothing can be added */
    bool doubtful;   /* if no more follow, the one square is chatter: "Version (3, 9)" */
    bool wrapped;    /* the last line broke off at an arrow or a comma */
    bool tracing;    /* the text has taken a queen back, so it is the log of a search */
    Form start_form; /* FORM_ANY unless "Start: a1" has come since the last route */
    Square start;
    Squares *names; /* room to scan into */
};

/* Ends a board before that index, and starts the next one with the rest. */
void gathering_split(Reader *reader, guint index);

/* Whether the route so far is separate hops, each from where the last one landed. */
bool gathering_is_hops(const Gathering *gathering, guint from);
