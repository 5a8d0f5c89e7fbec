/* What callers do with the reader's findings: place squares in the user's text, turn a refusal into
 * an error, and take the only board of a text. */
#include "formats/reader.h"

#include "engine/error.h"
#include "engine/words.h"

enum { MOST_PLACES = 3 };

uint32_t found_line(const FoundBoard *found, uint32_t index)
{
    const bool own = found->lines != NULL && index < found->lines->len;
    return own ? g_array_index(found->lines, uint32_t, index) : found->line;
}

/* "line 3" or "lines 1, 2 and 4", in order. Returns whether they were several. */
static bool append_numbers(GString *text, const char *one, const char *several,
                           const uint32_t *numbers, size_t count)
{
    const uint32_t low = MIN(numbers[0], MIN(numbers[count / 2], numbers[count - 1]));
    const uint32_t high = MAX(numbers[0], MAX(numbers[count / 2], numbers[count - 1]));
    const uint32_t middle = numbers[0] + numbers[count / 2] + numbers[count - 1] - low - high;
    g_string_append_printf(text, "%s %u", low == high ? one : several, low);
    if (low < middle && middle < high) {
        g_string_append_printf(text, ", %u", middle);
    }
    if (low < high) {
        g_string_append_printf(text, " and %u", high);
    }
    return low < high;
}

char *found_place(const FoundBoard *found, const uint32_t *indices, size_t count)
{
    g_assert(count >= 1 && count <= MOST_PLACES);
    uint32_t lines[MOST_PLACES];
    uint32_t entries[MOST_PLACES]; /* from 1: the row of a grid, or the entry on its line */
    const bool rows = found->board != NULL && (found->form == FORM_GRID || found->form == FORM_FEN);
    for (size_t i = 0; i < count; i++) {
        lines[i] = found_line(found, indices[i]);
        uint32_t first = found->lines != NULL ? indices[i] : 0;
        while (first > 0 && found_line(found, first - 1) == lines[i]) {
            first--;
        }
        const int32_t rank = rows ? squares_at(found->board->pieces, indices[i]).rank : 0;
        entries[i] = rows ? (uint32_t)(found->size.height - rank) : indices[i] - first + 1;
    }
    GString *text = g_string_new(NULL);
    if (!append_numbers(text, "line", "lines", lines, count)) {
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

bool reader_only_finding(Reader *reader, const char *source, FoundBoard *only, GError **error)
{
    g_autoptr(Board) board = NULL;
    uint64_t count = 0;
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL; count++) {
        if (!found_check(found, source, error)) {
            return false;
        }
        if (count == 0) {
            board = board_copy(found->board);
            *only = *found;
        }
    }
    if (count > 1) {
        error_set(error, "there are %s boards, and this command takes one",
                  number_name(count).text);
        return error_locate(error, source, 0);
    }
    only->board = g_steal_pointer(&board);
    only->lines = NULL;
    return true;
}

Board *reader_only_board(Reader *reader, const char *source, GError **error)
{
    FoundBoard only = {0};
    return reader_only_finding(reader, source, &only, error) ? only.board : NULL;
}
