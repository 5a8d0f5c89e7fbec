/* SVG, PNG, PDF and booklets. */
#include "figure/booklet.h"
#include "figure/fixture.h"
#include "support/scratch.h"

#include <cairo.h>
#include <criterion/criterion.h>
#include <string.h>

TestSuite(cairo, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

static void collect_text(GMarkupParseContext *context, const char *text, gsize length, void *lines,
                         G_GNUC_UNUSED GError **error)
{
    if (g_strcmp0(g_markup_parse_context_get_element(context), "text") == 0) {
        g_string_append_c(g_string_append_len(lines, text, (gssize)length), '\n');
    }
}

Test(cairo, a_title_stays_text_in_svg)
{
    g_autofree char *svg = fixture_figure("title '</text><a> & \"é中\"'", FIGURE_SVG);
    g_autoptr(GString) lines = g_string_new(NULL);
    const GMarkupParser parser = {.text = collect_text};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, lines, NULL);
    cr_assert(g_markup_parse_context_parse(context, svg, -1, NULL) &&
              g_markup_parse_context_end_parse(context, NULL));
    cr_expect(g_str_has_prefix(lines->str, "</text><a> & \"é中\"\n"), "%s", lines->str);
}

Test(cairo, a_long_hebrew_title_starts_each_line_at_the_right)
{
    g_autofree char *svg = fixture_figure(
        "title יש להציב שמונה מלכות על לוח שחמט כך שאף אחת לא מאיימת על אחרת", FIGURE_SVG);
    cr_expect_eq(fixture_count(svg, strlen(svg), "\"end\" font-weight=\"bold\">&#x202B;"), 2);
}

static bool is_ink(cairo_surface_t *image, int x, int y)
{
    const unsigned char *row =
        cairo_image_surface_get_data(image) + (ptrdiff_t)y * cairo_image_surface_get_stride(image);
    return (((const uint32_t *)(const void *)row)[x] >> 8 & 0xFF) < 85;
}

/* The frame is the first ink from the top and the right, and the last of that row and column. */
static Box find_frame(cairo_surface_t *image)
{
    const int width = cairo_image_surface_get_width(image);
    int top = 0;
    while (!is_ink(image, width / 2, top)) {
        top++;
    }
    int left = width / 2;
    int right = width / 2;
    while (is_ink(image, left, top + 1)) {
        left--;
    }
    while (is_ink(image, right, top + 1)) {
        right++;
    }
    return (Box){left + 2, top + 1, right - left - 4, right - left - 4};
}

/* In detail, as small pieces over a mosaic, and as dots. */
Test(cairo, a_png_has_ink_on_the_queens_squares_and_no_others)
{
    static const int32_t SIZES[] = {8, 60, 100};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        const int32_t size = SIZES[i];
        g_autofree char *script =
            g_strdup_printf("size %d; seed 3; solve; export! a.png bare", size);
        g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, script);
        g_autoptr(Squares) seen = squares_new();
        cairo_surface_t *image = cairo_image_surface_create_from_png("a.png");
        const Box frame = find_frame(image);
        const double cell = frame.width / size;
        for (int32_t at = 0; at < size * size; at++) {
            const Square square = {at % size, at / size};
            if (is_ink(image, (int)(frame.x + (square.file + 0.5) * cell),
                       (int)(frame.y + (size - square.rank - 0.45) * cell))) {
                squares_append(seen, square);
            }
        }
        cairo_surface_destroy(image);
        g_autoptr(Squares) queens = squares_copy(explorer->position.board.pieces);
        squares_make_set(queens);
        cr_expect(squares_equal(seen, queens), "N = %d: %u queens seen", size, seen->len);
    }
}

static GBytes *print_sheet(const char *commands, Paper paper, bool plain)
{
    g_autoptr(Explorer) explorer = fixture_explorer(TARGET_FIGURE, commands);
    g_autoptr(Scene) scene = scene_create(explorer, false);
    g_autoptr(Booklet) booklet = booklet_create(paper, "Sheets \xFF", NULL);
    for (int page = 0; page < 2; page++) {
        Box box = booklet_add_page(booklet);
        box.y += booklet_text(booklet, box, TEXT_STYLE_TITLE, ALIGN_CENTRE, "One\nTwo \x1B\xFF 中");
        box.height = 300;
        box.y += booklet_board(booklet, box, scene, plain);
        booklet_lines(booklet, box, 4);
    }
    GBytes *pdf = booklet_finish(booklet, NULL);
    cr_assert_not_null(pdf);
    return pdf;
}

static bool print_alike(const char *first, const char *second, bool plain)
{
    g_autoptr(GBytes) a = print_sheet(first, PAPER_A4, plain);
    g_autoptr(GBytes) b = print_sheet(second, PAPER_A4, plain);
    return g_bytes_equal(a, b);
}

Test(cairo, a_booklet_is_the_same_every_time)
{
    g_autoptr(GBytes) a4 = print_sheet("solve", PAPER_A4, false);
    g_autoptr(GBytes) letter = print_sheet("solve", PAPER_LETTER, false);
    cr_expect(print_alike("solve", "solve", false));
    cr_expect_not(g_bytes_equal(a4, letter));
    cr_expect_eq(fixture_count(g_bytes_get_data(a4, NULL), g_bytes_get_size(a4), "CreationDate"),
                 0);
}

Test(cairo, a_plain_board_gives_nothing_away)
{
    static const char *const PAIRS[][2] = {
        {"place b1", "place b1; show completions proof"},
        {"knight 1 2; wall c3", "knight 1 2; wall c3; step end"},
        {"size 60; knight 1 2", "size 60; knight 1 2; step end"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        cr_expect(print_alike(PAIRS[i][0], PAIRS[i][1], true), "%s", PAIRS[i][1]);
        cr_expect_not(print_alike(PAIRS[i][0], PAIRS[i][1], false), "%s", PAIRS[i][1]);
    }
    cr_expect_not(print_alike("place b1", "place c1", true));
}

Test(cairo, text_wraps_to_its_box)
{
    const char *text = "A knight leaps one square one way and two the other.";
    const double line = booklet_text_height(500, TEXT_STYLE_BODY, text);
    cr_expect_float_eq(booklet_text_height(200, TEXT_STYLE_BODY, text), 2 * line, 1e-9);
    cr_expect_float_eq(booklet_text_height(500, TEXT_STYLE_BODY, "a\n\nb"), 3 * line, 1e-9);
}
