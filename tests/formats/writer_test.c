#include "engine/words.h"
#include "formats/writer.h"
#include "support/oracle.h"
#include "support/reading.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(writer, .timeout = SUITE_TIMEOUT);

static Board *random_list(GRand *random, int32_t size)
{
    Board *board = board_create(square_size(size));
    for (int32_t file = 0; file < size; file++) {
        squares_append(board->pieces, (Square){file, g_rand_int_range(random, 0, size)});
    }
    return board;
}

static bool same_board(const Board *a, const Board *b)
{
    g_autoptr(Squares) first = squares_copy(a->pieces);
    g_autoptr(Squares) second = squares_copy(b->pieces);
    squares_make_set(first);
    squares_make_set(second);
    return a->size.width == b->size.width && squares_equal(first, second);
}

static void expect_round_trip(Board **boards, guint count, Form form, bool heading, int32_t stated)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (heading) {
        writer_append_heading(text, form, count);
    }
    for (guint i = 0; i < count; i++) {
        /* Lines of one square each are read as one board, even if they are double spaced. */
        const bool lone = i > 0 && boards[i]->pieces->len == 1;
        g_string_append(text, i == 0 ? "" : lone ? "\n\n" : writer_separator(form));
        cr_assert(writer_append(text, boards[i], form, NULL));
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) all =
        reading_all_boards(text->str, (ReadOptions){.size = square_size(stated)}, &error);
    cr_assert(all != NULL, "%s%s", text->str, error != NULL ? error->message : "");
    cr_assert_eq(all->len, count, "%s", text->str);
    for (guint i = 0; i < count; i++) {
        cr_assert(same_board(all->pdata[i], boards[i]), "%s", text->str);
    }
}

Test(writer, every_form_reads_back_as_the_same_boards)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int32_t round = 0; round < 7000; round++) {
        const Form form = (Form)(FORM_GRID + round % (FORM_KINDS - FORM_GRID));
        const int32_t most = round % 10 != 0 ? 12 : form == FORM_GRID ? 40 : 1000;
        const int32_t size = g_rand_int_range(random, 1, most + 1);
        Board *boards[5];
        const guint count = (guint)g_rand_int_range(random, 1, G_N_ELEMENTS(boards) + 1);
        for (guint i = 0; i < count; i++) {
            const int32_t queens = g_rand_int_range(random, 0, MIN(2 * size + 1, 20));
            boards[i] = form == FORM_LIST || form == FORM_PAT
                            ? random_list(random, size)
                            : oracle_random_board(random, size, queens);
        }
        expect_round_trip(boards, count, form, g_rand_boolean(random), size);
        if (form == FORM_FEN || form == FORM_JSON || (form == FORM_GRID && size > 2)) {
            expect_round_trip(boards, count, form, true, 0);
        }
        for (guint i = 0; i < count; i++) {
            board_destroy(boards[i]);
        }
    }
}

Test(writer, boards_that_look_like_something_else_read_back)
{
    static const struct {
        int32_t size;
        const char *queens;
    } BOARDS[] = {
        {17, "q1 q2 q3 q4"},
        {24, "r5 q1 x10"},
        {200000, "goal1"},
        {4, "a4 a3 a2 a1 b4 b3 b2 b1"},
        {4, "a1 b1 c1 d1 a2 b2 c2 d2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        g_autoptr(Board) board = board_create(square_size(BOARDS[i].size));
        g_auto(GStrv) names = g_strsplit(BOARDS[i].queens, " ", -1);
        for (char **name = names; *name != NULL; name++) {
            Square square;
            cr_assert(square_parse(*name, strlen(*name), &square));
            squares_append(board->pieces, square);
        }
        expect_round_trip(&board, 1, FORM_SQUARES, false, board->size.width);
        expect_round_trip(&board, 1, FORM_PAIRS, false, board->size.width);
    }
}

static void expect_text(const Board *board, Form form, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (writer_append(text, board, form, &error)) {
        cr_expect_str_eq(text->str, expected, "%s", text->str);
    } else {
        cr_expect(text->len == 0 && strstr(error->message, expected), "%s", error->message);
    }
}

Test(writer, each_form_as_it_is_documented)
{
    static const Square QUEENS[] = {{0, 0}, {1, 2}, {2, 2}};
    g_autoptr(Board) board = board_create(square_size(3));
    g_array_append_vals(board->pieces, QUEENS, G_N_ELEMENTS(QUEENS));
    expect_text(board, FORM_GRID, ". Q Q\n. . .\nQ . .\n");
    expect_text(board, FORM_LIST, "1 3 3\n");
    expect_text(board, FORM_PAT, "3 1 3 3\n");
    expect_text(board, FORM_PAIRS, "(3,1) (1,2) (1,3)\n");
    expect_text(board, FORM_SQUARES, "a1 b3 c3\n");
    expect_text(board, FORM_FEN, "1QQ/3/Q2 w - - 0 1\n");
    expect_text(board, FORM_JSON, "{\"size\": 3, \"queens\": [\"a1\", \"b3\", \"c3\"]}\n");
}

Test(writer, pairs_state_their_base_if_they_do_not_show_it)
{
    g_autoptr(Board) board = board_create(square_size(8));
    squares_append(board->pieces, (Square){1, 3});
    expect_text(board, FORM_PAIRS, "1-based: (5,2)\n");
}

Test(writer, a_form_that_cannot_hold_the_board_says_so)
{
    g_autoptr(Board) board = board_create(square_size(10001));
    squares_append(board->pieces, (Square){0, 0});
    expect_text(board, FORM_LIST, "file b has none");
    expect_text(board, FORM_GRID, "limited to N = 10,000");
    squares_append(board->pieces, (Square){0, 1});
    expect_text(board, FORM_PAT, "file a has more");
}

static void expect_same_again(const Board *board, Form form)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!writer_append(text, board, form, NULL)) {
        return;
    }
    /* JSON alone says what the board is. */
    const ReadOptions given = {.size = board->size, .piece = board->piece, .exact = true};
    g_autoptr(Reader) reader =
        reader_create_for_text(text->str, text->len, form == FORM_JSON ? (ReadOptions){0} : given);
    g_autoptr(GError) error = NULL;
    g_autoptr(Board) again = reader_only_board(reader, "text", &error);
    cr_assert_not_null(again, "%s%s", text->str, error != NULL ? error->message : "");
    cr_assert(same_board(board, again) && size_equal(board->size, again->size), "%s", text->str);
    cr_assert(form != FORM_JSON || board_is_like(board, again), "%s", text->str);
    cr_assert(form != FORM_GRID || board_blocked_count(board) == board_blocked_count(again), "%s",
              text->str);
}

Test(writer, any_piece_on_any_rectangle_reads_back)
{
    static const char *const PIECES[] = {"queen", "bishop", "king", "knight", "1,3"};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int32_t round = 0; round < 3000; round++) {
        const BoardSize size = {g_rand_int_range(random, 1, 10), g_rand_int_range(random, 1, 10)};
        g_autoptr(Board) board = board_create(size);
        cr_assert(piece_parse(PIECES[round % 5], "", &board->piece, NULL));
        board->torus = round % 7 == 0;
        g_autoptr(Squares) blocked = squares_new();
        const double crowding = g_rand_double(random) * g_rand_double(random);
        for (int32_t file = 0; file < size.width; file++) {
            const int32_t certain = g_rand_int_range(random, 0, size.height);
            for (int32_t rank = 0; rank < size.height; rank++) {
                if (rank == certain || (round % 2 == 0 && g_rand_double(random) < crowding)) {
                    squares_append(board->pieces, (Square){file, rank});
                } else if (round % 3 == 0 && g_rand_double(random) < 0.2) {
                    squares_append(blocked, (Square){file, rank});
                }
            }
        }
        board_set_blocked(board, blocked);
        for (Form form = FORM_GRID; form < FORM_KINDS; form++) {
            expect_same_again(board, form);
        }
    }
}
