/* A search in words. Its stepper has the pseudocode and the sentences. */
#include "stepper.h"

#include <string.h>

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
    return search_kind_has_halves(search_kind(search)) ? 2 : 1;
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

/* Lists as many squares from the front as leave room for a count of the rest. */
static void append_items(GString *text, const Agenda *agenda, bool with_keys, uint32_t width)
{
    uint32_t shown = 0;
    gsize shown_end = text->len;
    /* The list stops where the agenda leaves out the middle of a long layer. */
    for (uint32_t i = 0; i < agenda->listed && agenda->items[i].place == i && fits(text, width);
         i++) {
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

/* From ten million up, the number in whole millions, as "25M". */
static Word short_number(uint64_t number)
{
    if (number < UINT64_C(10) * MILLION) {
        return number_name(number);
    }
    Word word = number_name(number / MILLION);
    g_strlcat(word.text, "M", sizeof word.text);
    return word;
}

static char *say_counters(bool knight, Word tried, Word visited)
{
    return knight ? g_strdup_printf("Seen %s, tried %s", visited.text, tried.text)
                  : g_strdup_printf("Tried %s, placed %s", tried.text, visited.text);
}

/* Gives the fullest of three wordings that fits the panel. */
char *narration_counters(const Search *search, StepPhase phase)
{
    const SearchState *now = &search->now;
    const bool knight = search_kind(search)->moves_knight;
    /* Part-way through a step, the counters leave out what its later lines will do. */
    const uint64_t tried = now->counters.steps[GRAIN_MOVE] - (phase == PHASE_SQUARE_TAKEN);
    const uint64_t visited =
        now->counters.visited - (phase != PHASE_COMPLETE && now->step.event == EVENT_LABELLED);
    if (knight) {
        const Journey *journey = &search->problem.journey;
        const uint64_t squares = size_area(journey->size) - journey->walls->len;
        g_autofree char *full =
            g_strdup_printf("Seen %s of %s, tried %s", number_name(visited).text,
                            number_name(squares).text, number_name(tried).text);
        if (strlen(full) <= NARRATION_PANEL_WIDTH) {
            return g_steal_pointer(&full);
        }
    }
    g_autofree char *exact = say_counters(knight, number_name(tried), number_name(visited));
    if (strlen(exact) <= NARRATION_PANEL_WIDTH) {
        return g_steal_pointer(&exact);
    }
    return say_counters(knight, short_number(tried), short_number(visited));
}
