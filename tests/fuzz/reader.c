/* Any text gives sound boards or reasons, however it is cut, and a board that is read can be
 * written and read again. The last byte chooses the options, and a line end leaves them to the
 * reader. */
#include "fuzz.h"

#include "../support/reading.h"
#include "engine/puzzle/verdict.h"
#include "formats/route_file.h"
#include "formats/verdict_text.h"
#include "formats/writer.h"

#include <string.h>

enum { LARGEST_REWRITTEN = 40 };

static void check_round_trip(const Board *board, Form form)
{
    g_autoptr(GString) text = g_string_new(NULL);
    /* A grid of blocked squares and no pieces reads back only with --from blocked. */
    const bool only_blocked = board->pieces->len == 0 && board_blocked_count(board) > 0;
    if (size_longer_side(board->size) > LARGEST_REWRITTEN || only_blocked ||
        !writer_append(text, board, form, NULL)) {
        return;
    }
    g_autoptr(Reader) reader = reader_create_for_text(
        text->str, text->len, (ReadOptions){.size = board->size, .piece = board->piece});
    g_autoptr(Board) read = reader_only_board(reader, "", NULL);
    if (read == NULL) {
        g_error("this does not read back as one board of size %d:\n%s", board->size.width,
                text->str);
    }
    Squares *again = read->pieces;
    g_autoptr(Squares) queens = squares_copy(board->pieces);
    squares_make_set(again);
    squares_make_set(queens);
    g_assert(squares_equal(again, queens));
}

static void check_board(const FoundBoard *found, GString *log)
{
    const Board *board = found->board;
    g_autoptr(Squares) set = squares_copy(board->pieces);
    squares_make_set(set);
    g_assert(board->size.width == found->size.width && board->size.width > 0 &&
             set->len == board->pieces->len);
    for (guint i = 0; i < set->len; i++) {
        g_assert(square_on_board(squares_at(set, i), board->size));
    }
    const Verdict verdict = verdict_judge(board, &RULE_QUEENS);
    g_autofree char *reason = verdict_reason(&verdict, board);
    g_autofree char *place =
        verdict.standing == STANDING_BROKEN ? found_place(found, &verdict.culprit, 1) : NULL;
    g_string_append_printf(log, "%s %s\n", reason, place != NULL ? place : "");
    check_round_trip(board, (Form)(FORM_GRID + (set->len + found->line) % (FORM_KINDS - 1)));
}

static void check_finding(const FoundBoard *found, GString *log)
{
    const int outcomes = (found->board != NULL) + (found->route != NULL) + (found->misfit != NULL) +
                         (found->refusal != NULL);
    g_assert(outcomes == 1);
    if (found->board != NULL) {
        check_board(found, log);
    } else if (found->route != NULL) {
        g_assert(found->route->len > 0 && found->size.width > 0);
        g_string_append_printf(log, "%u squares\n", found->route->len);
    } else {
        const char *complaint = found->misfit != NULL ? found->misfit : found->refusal;
        g_assert(g_utf8_validate(complaint, -1, NULL));
        g_string_append(log, complaint);
    }
}

static GString *read_in_pieces(const char *text, size_t length, size_t piece, ReadOptions options)
{
    GString *log = g_string_new(NULL);
    Trickle trickle = {text, length, piece, 0};
    g_autoptr(Reader) reader = reader_create(trickle_read, &trickle, options);
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL;) {
        check_finding(found, log);
    }
    return log;
}

/* The same text as a grid of numbers, and as one whole route. */
static void read_whole(const char *text, size_t length, ReadOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(NumberGrid) grid = number_grid_read(text, length, options.size, &error);
    g_assert((grid == NULL) == (error != NULL));
    g_autoptr(Squares) tour = grid != NULL ? number_grid_to_route(grid, NULL) : NULL;
    for (guint i = 0; tour != NULL && i < tour->len; i++) {
        g_assert(square_on_board(squares_at(tour, i), grid->size));
    }
    FoundBoard whole = {0};
    if (options.routes && route_file_read(text, length, options, &whole, NULL)) {
        g_assert(whole.route->len > 0 && whole.lines->len == whole.route->len);
    }
    route_file_finish(&whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const unsigned choice = size > 0 ? data[--size] ^ '\n' : 0;
    const ReadOptions options = {
        .form = (Form)(choice % FORM_KINDS),
        .size = square_size((int32_t)(1 << (choice / 8 % 4 + 1)) / 2 * (int32_t)(choice / 32 % 2)),
        .base = (Base)(choice / 64 % 3),
        .routes = choice / 64 == 3,
        .maze = choice % 16 == 8,
        .blocked = choice % 32 == 9,
        .exact = choice % 3 == 2,
        .givens = choice % 3 == 2,
    };
    g_autofree char *text = g_memdup2(data, size);
    g_autoptr(GString) whole = read_in_pieces(text != NULL ? text : "", size, size, options);
    g_autoptr(GString) cut = read_in_pieces(text != NULL ? text : "", size, 7, options);
    g_assert(whole->len > 0 && g_string_equal(whole, cut));
    read_whole(text != NULL ? text : "", size, options);
    return 0;
}
