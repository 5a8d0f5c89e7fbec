/* Reads the samples in samples/. Each starts with "@@ TITLE :: FINDINGS [:: OPTIONS]", and has C's
 * escapes. A finding is YES8 or NO8 with the size, and /3 for the queens if they are not as many;
 * then #2 for any blocked squares; maze9x6:b5-h3 with its ends; misfit; a route; or ! and part of a
 * refusal, with _ for a space. */
#include "engine/error.h"
#include "engine/words.h"
#include "support/reading.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

TestSuite(reader, .timeout = SUITE_TIMEOUT);

static void summarise(const FoundBoard *found, GPtrArray *findings)
{
    GString *text = g_string_new(NULL);
    if (found->maze) {
        g_string_printf(text, "maze%s", size_argument(found->size).text);
        if (square_exists(found->start) && square_exists(found->goal)) {
            g_string_append_printf(text, ":%s-%s", square_name(found->start).text,
                                   square_name(found->goal).text);
        }
    } else if (found->board != NULL) {
        const Verdict verdict = verdict_judge(found->board, &RULE_QUEENS);
        g_string_printf(text, "%s%s", verdict_passes(&verdict) ? "YES" : "NO",
                        size_argument(found->size).text);
        if (verdict.pieces != verdict.target) {
            g_string_append_printf(text, "/%u", verdict.pieces);
        }
    } else if (found->route != NULL) {
        squares_append_names(text, found->route);
        g_strdelimit(text->str, " ", '-');
    } else {
        g_string_assign(text, found->misfit != NULL ? "misfit" : "!");
        g_string_append(text, found->misfit != NULL ? "" : found->refusal);
        g_strdelimit(text->str, " ", '_');
    }
    if (found->board != NULL && board_blocked_count(found->board) > 0) {
        g_string_append_printf(text, "#%u", board_blocked_count(found->board));
    }
    g_ptr_array_add(findings, g_string_free(text, FALSE));
}

static ReadOptions parse_options(const char *text)
{
    ReadOptions options = {0};
    g_auto(GStrv) words = g_strsplit(text != NULL ? text : "", " ", -1);
    for (char **word = words; *word != NULL; word++) {
        if (g_ascii_isdigit(**word)) {
            cr_assert(size_parse(*word, G_MAXINT32, &options.size, NULL));
        }
        piece_parse(*word, "", &options.piece, NULL);
        options.blocked |= g_str_equal(*word, "blocked");
        options.maze |= g_str_equal(*word, "maze");
        options.exact = options.givens |= g_str_equal(*word, "givens");
        options.routes |= g_str_equal(*word, "routes");
        options.base = g_str_equal(*word, "one") ? BASE_ONE : options.base;
        uint32_t form = options.form;
        choice_parse(*word, "", FORM_NAMES, &form, NULL);
        options.form = form;
    }
    return options;
}

static bool agrees(const char *found, const char *expected)
{
    return *expected == '!' ? *found == '!' && strstr(found, expected + 1) != NULL
                            : g_str_equal(found, expected);
}

static void expect_findings(char **heading, const char *variant, const char *text, size_t piece)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    Trickle trickle = {text, strlen(text), piece, 0};
    g_autoptr(Reader) reader = reader_create(trickle_read, &trickle, parse_options(heading[2]));
    for (const FoundBoard *next; (next = reader_next(reader)) != NULL;) {
        summarise(next, found);
    }

    g_auto(GStrv) expected = g_strsplit(heading[1], " ", -1);
    bool same = g_strv_length(expected) == found->len;
    for (guint i = 0; same && i < found->len; i++) {
        same = agrees(found->pdata[i], expected[i]);
    }
    g_ptr_array_add(found, NULL);
    g_autofree char *all = g_strjoinv(" ", (char **)found->pdata);
    cr_expect(same, "%s (%s): %s", heading[0], variant, all);
}

static void expect_in_every_variant(char **heading, const char *text)
{
    static const struct {
        const char *name, *before, *newline, *after;
    } VARIANTS[] = {
        {"as it is", "", "\n", ""},
        {"Windows", "\xEF\xBB\xBF", "\r\n", "\r\n"},
        {"carriage returns", "", "\r", ""},
        {"trailing spaces", "", " \n", ""},
        {"chatter", "", "\n", "\n\nElapsed time: 0.25 seconds\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(VARIANTS); i++) {
        g_autoptr(GString) variant = g_string_new(text);
        g_string_replace(variant, "\n", VARIANTS[i].newline, 0);
        g_string_append(g_string_prepend(variant, VARIANTS[i].before), VARIANTS[i].after);
        expect_findings(heading, VARIANTS[i].name, variant->str, i % 2 == 0 ? variant->len + 1 : 1);
    }
}

static void expect_samples(const char *name)
{
    g_autofree char *path =
        g_build_filename(QUEENSIDE_SOURCE_ROOT, "tests", "formats", "samples", name, NULL);
    g_autofree char *contents = NULL;
    cr_assert(g_file_get_contents(path, &contents, NULL, NULL));
    g_auto(GStrv) samples = g_strsplit(contents, "@@ ", -1);
    cr_assert_gt(g_strv_length(samples), 1);
    for (char **sample = samples + 1; *sample != NULL; sample++) {
        g_auto(GStrv) parts = g_strsplit(*sample, "\n", 2);
        g_auto(GStrv) heading = g_strsplit(parts[0], " :: ", -1);
        g_autofree char *text = g_strcompress(parts[1]);
        expect_in_every_variant(heading, text);
    }
}

Test(reader, grids)
{
    expect_samples("grids.txt");
}

Test(reader, lists)
{
    expect_samples("lists.txt");
}

Test(reader, squares)
{
    expect_samples("squares.txt");
}

Test(reader, routes)
{
    expect_samples("routes.txt");
}

Test(reader, what_once_was_misread)
{
    expect_samples("certainty.txt");
}

Test(reader, rectangles_pieces_blocked_squares_and_mazes)
{
    expect_samples("shapes.txt");
}

Test(reader, refusals)
{
    expect_samples("refusals.txt");
}

static void expect_queens(const char *text, const char *queens, const char *description)
{
    g_autoptr(Reader) reader = reader_create_for_text(text, strlen(text), (ReadOptions){0});
    const FoundBoard *found = reader_next(reader);
    cr_assert_not_null(found->board, "%s", text);
    g_autoptr(GString) names = g_string_new(NULL);
    squares_append_names(names, found->board->pieces);
    cr_expect_str_eq(names->str, queens, "%s: %s", text, names->str);
    cr_expect_str_eq(found->description, description);
}

Test(reader, each_shape_has_its_own_way_up)
{
    expect_queens("Q..\n..Q\n...", "a3 c2", "a grid");
    expect_queens("Q2/2Q/3", "a3 c2", "FEN");
    expect_queens("1 3 3", "a1 b3 c3", "a list of ranks, from 1");
    expect_queens("0 2 2", "a1 b3 c3", "a list of ranks, from 0");
    expect_queens("(1,1) (2,3)", "a3 c2", "(row, column) pairs, from 1");
    expect_queens("(0,0) (1,2)", "a3 c2", "(row, column) pairs, from 0");
    expect_queens("column 1, row 1\ncolumn 3, row 2", "a3 c2", "(row, column) pairs, from 1");
}

Test(reader, boards_are_handed_over_before_a_long_line_or_a_stack_of_them_ends)
{
    static const char *const BOARDS[] = {"[1,3,0,2],", ".Q..\n...Q\nQ...\n..Q.\n"};
    enum { COPIES = 120000 };
    for (size_t i = 0; i < G_N_ELEMENTS(BOARDS); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (size_t copy = 0; copy < COPIES; copy++) {
            g_string_append(text, BOARDS[i]);
        }
        Trickle trickle = {text->str, text->len, 4096, 0};
        g_autoptr(Reader) reader = reader_create(trickle_read, &trickle, (ReadOptions){0});
        size_t count = reader_next(reader)->board != NULL;
        cr_expect_lt(trickle.done, trickle.length);
        for (const FoundBoard *found; (found = reader_next(reader)) != NULL;) {
            count += found->board != NULL;
        }
        cr_expect_eq(count, COPIES);
    }
}

Test(reader, an_error_has_the_source_the_line_and_the_cause)
{
    g_autoptr(GError) error = NULL;
    cr_expect_null(reading_all_boards("2 4 1 3\n\na1 a1\n", (ReadOptions){0}, &error));
    cr_expect_str_eq(error->message, "text:3: a1 (line 3, entry 2) is given twice");
    g_autoptr(GError) copy = g_error_copy(error);
    cr_expect_str_eq(error_parts(copy).source, "text");
    cr_expect_eq(error_parts(copy).line, 3);
    cr_expect_str_eq(error_parts(copy).cause, "a1 (line 3, entry 2) is given twice");
}

Test(reader, a_long_line_of_names_reads_the_same_with_spaces_as_with_commas)
{
    enum { SIDE = 30000 };
    g_autoptr(Squares) squares = squares_new();
    for (int32_t file = 0; file < SIDE; file++) {
        squares_append(squares, (Square){file, file * 7 % SIDE});
    }
    g_autofree char *text = squares_names(squares);
    for (const char *separator = " ,"; *separator != '\0'; separator++) {
        g_strdelimit(text, " ", *separator);
        g_autoptr(Reader) reader = reader_create_for_text(text, strlen(text), (ReadOptions){0});
        g_autoptr(Board) board = reader_only_board(reader, "text", NULL);
        cr_assert(board != NULL && board->size.width == SIDE);
        cr_expect(squares_equal(board->pieces, squares));
    }
}
