/* The words for a found board: its place in the text, and what is wrong with it. */
#include "formats/reader.h"

#include "engine/error.h"
#include "engine/words.h"

#include <stdlib.h>

enum { MOST_PLACES = 3 };

static uint32_t line_of(const FoundBoard *found, uint32_t index)
{
    return found->lines != NULL && index < found->lines->len
               ? g_array_index(found->lines, uint32_t, index)
               : found->line;
}

/* From 1: the row of a grid, or the entry on its line. */
static uint32_t entry_of(const FoundBoard *found, uint32_t index)
{
    if (found->form == FORM_GRID || found->form == FORM_FEN) {
        return (uint32_t)(found->size.height - squares_at(found->board->pieces, index).rank);
    }
    uint32_t first = found->lines != NULL ? index : 0;
    while (first > 0 && line_of(found, first - 1) == line_of(found, index)) {
        first--;
    }
    return index - first + 1;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* "line 3" or "lines 1, 2 and 4". Returns how many different numbers there were. */
static size_t append_numbers(GString *text, const char *one, const char *several, uint32_t *numbers,
                             size_t count)
{
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    size_t different = 1;
    for (size_t i = 1; i < count; i++) {
        if (numbers[i] != numbers[different - 1]) {
            numbers[different++] = numbers[i];
        }
    }
    g_string_append_printf(text, "%s %u", different == 1 ? one : several, numbers[0]);
    for (size_t i = 1; i < different; i++) {
        g_string_append_printf(text, "%s%u", i + 1 == different ? " and " : ", ", numbers[i]);
    }
    return different;
}

char *found_place(const FoundBoard *found, const uint32_t *indices, size_t count)
{
    g_assert(count >= 1 && count <= MOST_PLACES);
    uint32_t lines[MOST_PLACES];
    uint32_t entries[MOST_PLACES];
    for (size_t i = 0; i < count; i++) {
        lines[i] = line_of(found, indices[i]);
        entries[i] = entry_of(found, indices[i]);
    }
    GString *text = g_string_new(NULL);
    if (append_numbers(text, "line", "lines", lines, count) == 1) {
        const bool rows = found->form == FORM_GRID || found->form == FORM_FEN;
        append_numbers(text, rows ? ", row" : ", entry", rows ? ", rows" : ", entries", entries,
                       count);
    }
    return g_string_free(text, FALSE);
}

char *found_size_misfit(BoardSize size, BoardSize stated, uint32_t line)
{
    g_autofree char *where = line != 0 ? g_strdup_printf(" on line %u", line) : g_strdup("");
    return g_strdup_printf("the board is %s, not the %s stated%s", size_name(size).text,
                           size_name(stated).text, where);
}

bool found_check(const FoundBoard *found, const char *source, GError **error)
{
    const char *cause = found->refusal != NULL ? found->refusal : found->misfit;
    if (cause == NULL) {
        return true;
    }
    error_set(error, "%s", cause);
    return error_locate(error, source, found->line);
}
