/* A search in words. Its stepper has the pseudocode and the sentences. */
#include "stepper.h"

enum { MILLION = 1000000 };

const char *const GRAIN_NAMES[GRAIN_KINDS + 1] = {"move", "square", "layer", NULL};

Pseudocode narration_pseudocode(const Search *search, Grain grain)
{
    Pseudocode code = search->stepper->code(search, grain);
    code.ran |= 1U << code.current;
    return code;
}

LineRuns narration_lines(const Search *search)
{
    return search->stepper->lines != NULL ? search->stepper->lines(search) : (LineRuns){0};
}

char *narration_sentence(const Search *search, Grain grain)
{
    return search->stepper->sentence(search, grain);
}

uint32_t narration_agenda_count(const Search *search)
{
    return search_kind(search)->agendas[1] != NULL ? 2 : 1;
}

static bool fits(const GString *text, uint32_t width)
{
    return g_utf8_strlen(text->str, -1) <= width;
}

static void append_item(GString *text, const Agenda *agenda, uint32_t index, bool with_key)
{
    const int32_t key = agenda->items[index].key;
    g_string_append(text, index > 0 && key != agenda->items[index - 1].key ? " │ " : " ");
    g_string_append(text, square_name(agenda->items[index].square).text);
    if (with_key) {
        g_string_append_printf(text, ":%d", key);
    }
}

static void append_rest(GString *text, uint32_t count)
{
    if (count > 0) {
        g_string_append_printf(text, " +%s", number_name(count).text);
    }
}

/* Lists as many as leave room to count the rest. */
static void append_items(GString *text, const Agenda *agenda, bool with_keys, uint32_t width)
{
    uint32_t shown = 0;
    gsize shown_end = text->len;
    for (uint32_t i = 0; i < agenda->listed && fits(text, width); i++) {
        append_item(text, agenda, i, with_keys);
        const gsize end = text->len;
        append_rest(text, agenda->length - i - 1);
        if (fits(text, width)) {
            shown = i + 1;
            shown_end = end;
        }
        g_string_truncate(text, end);
    }
    append_rest(g_string_truncate(text, shown_end), agenda->length - shown);
}

char *narration_agenda(const Search *search, uint32_t index, uint32_t width)
{
    g_assert(index < narration_agenda_count(search));
    const Agenda agenda = search_agenda(search, index == 1);
    g_autoptr(GString) text = g_string_new(search_kind(search)->agendas[index]);
    g_string_append(text, agenda.length == 0 ? "  none" : " ");
    append_items(text, &agenda, search->stepper->estimate != NULL, width);
    return g_utf8_substring(text->str, 0, MIN(width, g_utf8_strlen(text->str, -1)));
}

/* A number that takes at most nine cells for as long as anyone will watch. */
static Word short_number(uint64_t number)
{
    if (number < UINT64_C(10) * MILLION) {
        return number_name(number);
    }
    Word word = number_name(number / MILLION);
    g_strlcat(word.text, "M", sizeof word.text);
    return word;
}

char *narration_counters(const Search *search, StepPhase phase)
{
    const SearchState *now = &search->now;
    const bool knight = search_kind(search)->moves_knight;
    const uint64_t tried = now->counters.steps[GRAIN_MOVE] - (phase == PHASE_SQUARE_TAKEN);
    const uint64_t visited =
        now->counters.visited - (phase != PHASE_COMPLETE && now->step.event == EVENT_LABELLED);
    GString *text = g_string_new(NULL);
    if (knight) {
        const Journey *journey = &search->problem.journey;
        g_string_printf(text, "Seen %s of %s, tried %s", number_name(visited).text,
                        number_name(size_area(journey->size) - journey->walls->len).text,
                        number_name(tried).text);
    }
    Word (*const names[])(uint64_t) = {number_name, short_number};
    for (size_t i = 0;
         i < G_N_ELEMENTS(names) && (text->len == 0 || text->len > NARRATION_PANEL_WIDTH); i++) {
        g_string_printf(text, knight ? "Seen %s, tried %s" : "Tried %s, placed %s",
                        names[i](knight ? visited : tried).text,
                        names[i](knight ? tried : visited).text);
    }
    return g_string_free(text, FALSE);
}

Judgement judgement(AnswerGrade grade, const char *format, ...)
{
    Judgement result = {.grade = grade};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(result.reason, sizeof result.reason, format, arguments);
    va_end(arguments);
    return result;
}
