#include "paper_notes.h"

static bool is_wanted(const Note *note, bool brief)
{
    const bool workings = note->kind == NOTE_CODE || note->kind == NOTE_FACT;
    return !note->about_keys && !(brief && workings && note->priority == PRIORITY_LOW);
}

static void add_key(GArray *notes, Spot sample, const char *meaning)
{
    const Note note = {.kind = NOTE_KEY, .text = g_strdup(meaning), .sample = sample};
    g_array_append_val(notes, note);
}

/* A reader cannot point at a square to ask what it means, so a figure's legend says more. */
static void add_queens_search_keys(GArray *notes, const SearchKind *kind)
{
    g_array_append_val(notes, ((Note){.kind = NOTE_GAP, .text = g_strdup("")}));
    add_key(notes, (Spot){.tint = TINT_ATTACKED, .mark = MARK_ATTACKED}, "attacked");
    if (kind->weighs_squares) {
        add_key(notes, (Spot){.tint = TINT_ATTACKED, .labelled = true, .label = 2}, "attackers");
    } else {
        add_key(notes, (Spot){.tint = TINT_FRONTIER, .mark = MARK_OPEN}, "to try");
        add_key(notes, (Spot){.tint = TINT_ATTACKED, .mark = MARK_REJECTED}, "given up");
    }
}

GArray *paper_notes(const Scene *scene, uint32_t width, bool brief)
{
    GArray *notes = scene_notes(scene, width);
    for (guint i = notes->len; i-- > 0;) {
        Note *note = &g_array_index(notes, Note, i);
        if (!is_wanted(note, brief)) {
            g_array_remove_index(notes, i);
        } else if (note->kind == NOTE_PANEL) {
            note->kind = NOTE_GAP;
        }
    }
    if (VIEW_TYPES[scene->view]->places_pieces && scene->search != NULL &&
        search_status(scene->search) == SEARCH_RUNNING) {
        add_queens_search_keys(notes, search_kind(scene->search));
    }
    return notes;
}
