#include "paper_notes.h"

static bool is_wanted(const Note *note, bool brief)
{
    const bool workings =
        note->kind == NOTE_CODE || note->kind == NOTE_FACT || note->kind == NOTE_AGENDA;
    return !note->about_keys && note->kind != NOTE_TREE &&
           !(brief && workings && note->priority == PRIORITY_LOW);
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
    return notes;
}
