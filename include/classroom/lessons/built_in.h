/* The files in assets/lessons and assets/boards, which the build copies into the program. */
#pragma once

typedef struct {
    const char *name;
    const char *const *lines; /* ending with NULL */
} BuiltIn;

/* In the order in which to take them, ending with one that has no name. */
extern const BuiltIn BUILT_IN_LESSONS[];
extern const BuiltIn BUILT_IN_BOARDS[];

/* A new copy of the text of the one with that name, or NULL if there is none. */
char *built_in_text(const BuiltIn *files, const char *name);
