/* The complete search: covers every open rank and file with groups that share no line, always
 * branching on the rank or file with the fewest groups left. */
#pragma once

#include "groups.h"
#include "units.h"

typedef struct Cover Cover;

/* Lists the groups, so NULL when groups_list is. `remainder` must outlive the result. */
Cover *cover_create(const Remainder *remainder, const Mix *mix, uint32_t most, Effort *effort);
void cover_destroy(Cover *cover); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cover, cover_destroy)

typedef struct {
    SolutionVisitor visit;
    void *context;
    Effort *effort;
    GRand *random; /* tries groups in random order, and learns which lines fail; or NULL */
    Units *units;  /* searches only this thread's units; or NULL */
} Walk;

/* True if it came to the end, and false if the visitor or the effort stopped it. */
bool cover_walk(Cover *cover, const Walk *walk);
