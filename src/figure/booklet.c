#include "figure/booklet.h"

#include "figure/figure.h"
#include "figure/lettering.h"
#include "printed_board.h"

const char *const PAPER_NAMES[PAPER_KINDS + 1] = {"a4", "letter", NULL};

static const Point PAPER_SIZES[PAPER_KINDS] = {{595.276, 841.89}, {612, 792}};
static const double MARGIN = 50;

static const Font FONTS[TEXT_STYLE_KINDS] = {
    [TEXT_STYLE_TITLE] = {.size = 17, .bold = true},
    [TEXT_STYLE_HEADING] = {.size = 12, .bold = true},
    [TEXT_STYLE_BODY] = {.size = 10.5},
    [TEXT_STYLE_SMALL] = {.size = 8.5},
};

struct Booklet {
    Pen *pen;
    Point size;
    uint32_t pages;
};

/* The same as text_printable, but for the ends of paragraphs. */
static char *printable_paragraphs(const char *text)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++) {
        g_autofree char *raw = *paragraph;
        *paragraph = text_printable(raw);
    }
    return g_strjoinv("\n", paragraphs);
}

Booklet *booklet_create(Paper paper, const char *title, GError **error)
{
    g_autofree char *printable = text_printable(title);
    Pen *pen = pen_create_pdf(PAPER_SIZES[paper], printable, error);
    return pen == NULL ? NULL : g_memdup2(&(Booklet){pen, PAPER_SIZES[paper], 0}, sizeof(Booklet));
}

void booklet_destroy(Booklet *booklet)
{
    g_clear_pointer(&booklet->pen, pen_discard);
    g_free(booklet);
}

Box booklet_add_page(Booklet *booklet)
{
    if (booklet->pages++ > 0) {
        booklet->pen->turn_page(booklet->pen);
    }
    return (Box){MARGIN, MARGIN, booklet->size.x - 2 * MARGIN, booklet->size.y - 2 * MARGIN};
}

static double set_text(Pen *pen, Box box, TextStyle type, Align align, const char *text)
{
    g_autofree char *printable = printable_paragraphs(text);
    Font font = FONTS[type];
    font.align = align;
    font.colour = print_colour(type == TEXT_STYLE_SMALL ? INK_FAINT : INK_TEXT);
    return lettering_paragraph(pen, box, font, printable);
}

double booklet_text(Booklet *booklet, Box box, TextStyle type, Align align, const char *text)
{
    return set_text(booklet->pen, box, type, align, text);
}

double booklet_text_height(double width, TextStyle type, const char *text)
{
    return set_text(NULL, (Box){.width = width}, type, ALIGN_LEFT, text);
}

void booklet_lines(Booklet *booklet, Box box, uint32_t count)
{
    for (uint32_t line = 1; line <= count; line++) {
        const double y = box.y + box.height * line / count;
        pen_line(booklet->pen, (Point){box.x, y}, (Point){box.x + box.width, y},
                 brush_line(print_colour(INK_FAINT), 0.5));
    }
}

double booklet_board(Booklet *booklet, Box box, const Scene *scene, bool plain)
{
    g_assert(scene->size.width > 0 && figure_check_size(scene->size, NULL));
    return printed_board_draw(booklet->pen, box, scene, plain);
}

GBytes *booklet_finish(Booklet *booklet, GError **error)
{
    /* Cairo would drop a last page that is blank. */
    booklet->pen->turn_page(booklet->pen);
    return pen_finish(g_steal_pointer(&booklet->pen), error);
}
