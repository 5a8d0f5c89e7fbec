#include "notation/reader.h"

#include "engine/error.h"
#include "notation/words.h"

#include <string.h>

static void found_destroy(void *data)
{
    FoundBoard *found = data;
    board_destroy(found->board);
    g_free(found->description);
    g_free(found);
}

Squares *reader_read_route(const char *text, size_t length, const char *source,
                           G_GNUC_UNUSED ReadOptions options, GError **error)
{
    g_autofree char *copy = g_strndup(text, length);
    g_auto(GStrv) names = g_strsplit_set(copy, " ,\r\n", -1);
    g_autoptr(Squares) squares = squares_new();
    for (char **name = names; *name != NULL; name++) {
        Square square;
        if (square_parse(*name, strlen(*name), &square)) {
            squares_append(squares, square);
        } else if (**name != '\0') {
            error_set(error, "%s: '%.40s' is not a square", source, *name);
            return NULL;
        }
    }
    return g_steal_pointer(&squares);
}

GPtrArray *reader_read_all(const char *text, size_t length, const char *source, ReadOptions options,
                           GError **error)
{
    g_autoptr(Squares) squares = reader_read_route(text, length, source, options, error);
    if (squares == NULL) {
        return NULL;
    }
    squares_make_set(squares);
    const int32_t size = MAX(squares_extent(squares), options.size ? options.size : 8);
    FoundBoard *found = g_new(FoundBoard, 1);
    *found = (FoundBoard){board_create(size), FORM_SQUARES, g_strdup("square names")};
    g_array_append_vals(found->board->queens, squares->data, squares->len);
    GPtrArray *all = g_ptr_array_new_with_free_func(found_destroy);
    g_ptr_array_add(all, found);
    return all;
}
