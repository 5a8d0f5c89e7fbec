#include "views/notes.h"

#include "views.h"

Note *notes_add(GArray *notes, NoteKind kind, NotePriority priority, const char *label,
                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Note note = {.kind = kind,
                       .priority = priority,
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

Note *notes_clause(GArray *notes, NotePriority priority, const char *clause)
{
    return notes_add(notes, NOTE_TEXT, priority, NULL, "%c%s.", g_ascii_toupper(clause[0]),
                     clause + 1);
}

Note *notes_key(GArray *notes, Spot sample, const char *meaning)
{
    Note *note = notes_add(notes, NOTE_KEY, PRIORITY_MIDDLE, NULL, "%s", meaning);
    note->sample = sample;
    return note;
}

void notes_heat(const Scene *scene, GArray *notes, const char *label, const char *noun)
{
    if (scene->coolest == scene->hottest) {
        const Spot sample = {.tint = scene_heat_tint(scene, scene->hottest)};
        g_autofree char *meaning =
            g_strconcat(count_name(scene->hottest, noun).text, " each", NULL);
        notes_key(notes, sample, meaning)->priority = PRIORITY_HIGH;
    } else {
        notes_add(notes, NOTE_HEAT, PRIORITY_HIGH, label, "%s", "");
    }
}

void notes_moves(GArray *notes, const char *label, int64_t moves, Tone tone)
{
    if (moves < 0) {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, label, "Unreachable")->tone = TONE_BAD;
    } else {
        notes_add(notes, NOTE_VERDICT, PRIORITY_ALWAYS, label, "%s",
                  count_name((uint64_t)moves, "move").text)
            ->tone = tone;
    }
}
