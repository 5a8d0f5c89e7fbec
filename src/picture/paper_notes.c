#include "paper_notes.h"

static bool is_wanted(const Note *note, bool brief)
{
    const bool workings = note->kind == NOTE_CODE || note->kind == NOTE_FACT;
    return !note->about_keys && !(brief && workings && note->need == NEED_LOW);
}

static void add_key(GArray *notes, Spot sample, const char *meaning)
{
    const Note note = {.kind = NOTE_KEY, .text = g_strdup(meaning), .sample = sample};
    g_array_append_val(notes, note);
}

static bool has_key(const GArray *notes, Tint tint)
{
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_KEY && note->sample.tint == tint) {
            return true;
        }
    }
    return false;
}

/* A reader cannot point at a square to ask what it means, so a figure's legend says more. */
static void complete_legend(GArray *notes, const Scene *scene)
{
    const SearchKind kind = search_kind(scene->search);
    const bool running = search_status(scene->search) == SEARCH_RUNNING;
    if (running && !search_kind_is_knight(kind)) {
        g_array_append_val(notes, ((Note){.kind = NOTE_GAP, .text = g_strdup("")}));
        add_key(notes, (Spot){.tint = TINT_ATTACKED, .mark = MARK_ATTACKED}, "attacked");
        if (kind == SEARCH_MIN_CONFLICTS) {
            add_key(notes, (Spot){.tint = TINT_ATTACKED, .labelled = true, .label = 2},
                    "attackers");
        } else {
            add_key(notes, (Spot){.tint = TINT_FRONTIER, .mark = MARK_OPEN}, "to try");
            add_key(notes, (Spot){.tint = TINT_ATTACKED, .mark = MARK_REJECTED}, "given up");
        }
    } else if (search_kind_is_knight(kind) && scene->distances == NULL &&
               !has_key(notes, TINT_FRONTIER)) {
        add_key(
            notes,
            (Spot){.tint = TINT_FRONTIER, .badge = BADGE_FRONTIER, .labelled = true, .label = 2},
            "waiting");
        add_key(notes, (Spot){.tint = TINT_VISITED, .labelled = true, .label = 1}, "done");
    }
    if (kind == SEARCH_BIDIRECTIONAL && scene->distances == NULL &&
        !has_key(notes, TINT_BACKWARD)) {
        add_key(notes, (Spot){.tint = TINT_BACKWARD, .labelled = true, .label = 1},
                "done, from the goal");
    }
}

GArray *paper_notes(const Scene *scene, uint32_t width, bool brief)
{
    GArray *notes = scene_notes(scene, width);
    for (guint i = notes->len; i-- > 0;) {
        if (!is_wanted(&g_array_index(notes, Note, i), brief)) {
            g_array_remove_index(notes, i);
        }
    }
    if (scene->search != NULL) {
        complete_legend(notes, scene);
    }
    return notes;
}
