/* What callers do with found boards: keep them, and point to their place in the text. */
#include "formats/reader.h"

#include "engine/error.h"

#include <stdlib.h>

enum { MOST_PLACES = 3 };

static uint32_t line_of(const FoundBoard *found, uint32_t index)
{
    return index < found->lines->len ? g_array_index(found->lines, uint32_t, index) : found->line;
}

/* From 1: the row of a grid, or the entry on its line. */
static uint32_t entry_of(const FoundBoard *found, uint32_t index)
{
    if (found->form == FORM_GRID || found->form == FORM_FEN) {
        return (uint32_t)(assume_square(found->size) -
                          squares_at(found->board->pieces, index).rank);
    }
    uint32_t first = found->lines->len > 0 ? index : 0;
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

char *found_size_misfit(int32_t size, int32_t stated, uint32_t line)
{
    g_autofree char *where = line != 0 ? g_strdup_printf(" on line %u", line) : g_strdup("");
    return g_strdup_printf("the board is %d×%d, not the %d×%d stated%s", size, size, stated, stated,
                           where);
}

char *found_complaint(const FoundBoard *found, const char *source)
{
    const char *cause = found->refusal != NULL ? found->refusal : found->misfit;
    return found->line == 0 ? g_strdup_printf("%s: %s", source, cause)
                            : g_strdup_printf("%s:%u: %s", source, found->line, cause);
}

static void found_destroy(void *data)
{
    FoundBoard *found = data;
    board_destroy(found->board);
    g_clear_pointer(&found->route, g_array_unref);
    g_array_unref(found->lines);
    g_free(found);
}

typedef struct {
    const char *source;
    GPtrArray *all;
    char *complaint; /* the first */
} Collection;

static void collect(FoundBoard *found, void *context)
{
    Collection *collection = context;
    if (collection->complaint != NULL) {
        return;
    }
    if (found->refusal != NULL || found->misfit != NULL) {
        collection->complaint = found_complaint(found, collection->source);
        return;
    }
    FoundBoard *copy = g_memdup2(found, sizeof *found);
    copy->board = found->board != NULL ? board_copy(found->board) : NULL;
    copy->route = found->route != NULL ? squares_copy(found->route) : NULL;
    copy->lines = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                                      found->lines->data, found->lines->len);
    g_ptr_array_add(collection->all, copy);
}

GPtrArray *reader_read_all(const char *text, size_t length, const char *source, ReadOptions options,
                           GError **error)
{
    Collection collection = {source, g_ptr_array_new_with_free_func(found_destroy), NULL};
    g_autoptr(Reader) reader = reader_create(options, collect, &collection);
    reader_feed(reader, text, length);
    reader_finish(reader);
    if (collection.complaint != NULL) {
        error_set(error, "%s", collection.complaint);
        g_free(collection.complaint);
        g_clear_pointer(&collection.all, g_ptr_array_unref);
    }
    return collection.all;
}
