/* The lessons in assets/lessons, which the build copies into the program. */
#pragma once

typedef struct {
    const char *name;
    const char *const *lines; /* ending with NULL */
} BuiltIn;

/* In the order in which to take them, ending with one that has no name. */
extern const BuiltIn BUILT_IN_LESSONS[];
