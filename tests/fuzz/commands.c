/* Any text, as the commands of a saved board, is refused or sets up a sound position that can be
 * saved and loaded again. Commands that touch files are not allowed in a saved board. */
#include "fuzz.h"

#include "explorer/load.h"

#include <string.h>

/* Saving and loading a larger board would slow the fuzzer and show nothing new. */
enum { LARGEST_RELOADED = 100 };

static void check_on_board(const Squares *squares, BoardSize size)
{
    for (guint i = 0; i < squares->len; i++) {
        g_assert(square_on_board(squares_at(squares, i), size));
    }
}

static void check_position(const Position *position)
{
    const BoardSize size = position->board.size;
    check_on_board(position->board.pieces, size);
    check_on_board(position->board.blocked, size);
    check_on_board(position->locks, size);
    check_on_board(position->crosses, size);
    check_on_board(position->walls, size);
    check_on_board(position->route, size);
    g_assert(squares_find_repeat(position->board.pieces) == position->board.pieces->len);
    g_assert(square_on_board(position->start, size) && square_on_board(position->goal, size));
    g_assert(!squares_set_contains(position->walls, position->start));
    g_assert(!squares_set_contains(position->walls, position->goal));
}

static void check_reload(const SourceText *document)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_NONE);
    const bool opened = load_now(explorer, document, NULL);
    g_assert(opened);
    g_autofree char *saved = saved_write(explorer);

    g_autoptr(Explorer) again = explorer_create(TARGET_NONE);
    g_autoptr(GError) error = NULL;
    load_now(again, &(SourceText){saved, strlen(saved), "saved", {0}}, &error);
    g_assert_no_error(error);
    g_assert(position_equal(&again->position, &explorer->position));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) text = g_string_new("queenside 1\n");
    g_string_append_len(text, (const char *)data, (gssize)size);
    const SourceText document = {text->str, text->len, "fuzz", {0}};
    g_auto(Position) position = {0};
    g_autoptr(GError) error = NULL;
    if (!saved_read_position(&document, &position, &error)) {
        g_assert(error != NULL);
        return 0;
    }
    check_position(&position);
    if (size_longer_side(position.board.size) <= LARGEST_RELOADED) {
        check_reload(&document);
    }
    return 0;
}
