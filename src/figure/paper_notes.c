#include "paper_notes.h"

static bool is_wanted(const Note *note, Omissions omit)
{
    if (note->about_keys || note->kind == NOTE_TREE) {
        return false;
    }
    if (omit & OMIT_ALL_BUT_CODE && note->kind != NOTE_CODE && note->kind != NOTE_HEADING) {
        return false;
    }
    if (omit & OMIT_LEGEND && note->kind == NOTE_KEY) {
        return false;
    }
    const bool workings =
        note->kind == NOTE_CODE || note->kind == NOTE_FACT || note->kind == NOTE_AGENDA;
    return !(omit & OMIT_OLD_WORKINGS && workings && note->priority == PRIORITY_LOW);
}

GArray *paper_notes(const Scene *scene, uint32_t width, Omissions omit)
{
    GArray *notes = scene_notes(scene, width);
    for (guint i = notes->len; i-- > 0;) {
        Note *note = &g_array_index(notes, Note, i);
        if (!is_wanted(note, omit)) {
            g_array_remove_index(notes, i);
        } else if (note->kind == NOTE_PANEL) {
            note->kind = NOTE_GAP;
        }
    }
    return notes;
}
