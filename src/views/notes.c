#include "views/notes.h"

#include "views.h"

Note *notes_add(GArray *notes, NoteKind kind, NotePriority need, const char *label,
                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Note note = {.kind = kind,
                       .priority = need,
                       .label = label,
                       .text = g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(notes, note);
    return &g_array_index(notes, Note, notes->len - 1);
}

void notes_gap(GArray *notes)
{
    notes_add(notes, NOTE_GAP, PRIORITY_ALWAYS, NULL, "%s", "");
}

void notes_panel(GArray *notes, const char *title)
{
    notes_add(notes, NOTE_PANEL, PRIORITY_ALWAYS, NULL, "%s", title);
}

void notes_key(GArray *notes, Spot sample, const char *meaning)
{
    notes_add(notes, NOTE_KEY, PRIORITY_MIDDLE, NULL, "%s", meaning)->sample = sample;
}

void notes_heat(GArray *notes, const char *label)
{
    notes_add(notes, NOTE_HEAT, PRIORITY_HIGH, label, "%s", "");
}

void notes_moves(GArray *notes, const char *label, int64_t moves, Tone tone)
{
    if (moves < 0) {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, label, "Unreachable")->tone = TONE_BAD;
    } else {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, label, "%s move%s",
                  number_name((uint64_t)moves).text, plural((uint64_t)moves))
            ->tone = tone;
    }
}
