/* The pen for TikZ. Its file is a whole document when compiled, and one picture when input. */
#include "figure/pen.h"
#include "tex.h"

/* TeX's sans-serif is smaller for its size than the font that the layout allows for. */
static const double ENLARGEMENT = 1.12;

enum { ROWS_PER_STRIP = 50, CELLS_PER_LINE = 48 };

typedef struct {
    Pen pen;
    GString *head;
    GString *body;
    GHashTable *colours; /* those that the head has defined */
} TikzPen;

static void append_colour(TikzPen *self, const char *key, Colour colour)
{
    if (colour == COLOUR_NONE) {
        return;
    }
    if (g_hash_table_add(self->colours, GUINT_TO_POINTER(colour))) {
        g_string_append_printf(self->head, "\\definecolor{q%06X}{HTML}{%06X}\n", colour, colour);
    }
    g_string_append_printf(self->body, "%s=q%06X,", key, colour);
}

/* Each option ends with a comma, and the last comma becomes the closing bracket. */
static void close_options(GString *tex)
{
    tex->str[tex->len - 1] = ']';
}

static void append_segment(GString *tex, const Segment *segment)
{
    static const char *const FORMATS[] = {
        [SEGMENT_MOVE] = " (#,#)",
        [SEGMENT_LINE] = " -- (#,#)",
        [SEGMENT_CURVE] = " .. controls (#,#) and (#,#) .. (#,#)",
        [SEGMENT_CLOSE] = " -- cycle",
        [SEGMENT_BOX] = " (#,#) rectangle (#,#)",
        [SEGMENT_DISC] = " (#,#) circle (#bp)",
    };
    const Point *p = segment->points;
    APPEND_NUMBERS(tex, FORMATS[segment->kind], p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
}

static void draw_shape(Pen *pen, const Shape *shape, Brush brush)
{
    TikzPen *self = (TikzPen *)pen;
    GString *tex = g_string_append(self->body, "\\path[");
    append_colour(self, "fill", brush.fill);
    append_colour(self, "draw", brush.line);
    APPEND_NUMBERS(tex, brush.line != COLOUR_NONE ? "line width=#bp," : "", brush.width);
    APPEND_NUMBERS(tex, brush.dash > 0 ? "dash pattern=on #bp off #bp," : "", brush.dash,
                   brush.dash);
    APPEND_NUMBERS(tex, brush.transparency > 0 ? "opacity=#," : "", 1 - brush.transparency);
    close_options(tex);
    for (guint i = 0; i < shape->len; i++) {
        g_string_append(tex, i > 0 && i % 2 == 0 ? "\n " : "");
        append_segment(tex, &g_array_index(shape, Segment, i));
    }
    g_string_append(tex, ";\n");
}

static void draw_text(Pen *pen, Point baseline, Font font, const char *text)
{
    static const char *const ANCHORS[] = {
        [ALIGN_LEFT] = "base west", [ALIGN_CENTRE] = "base", [ALIGN_RIGHT] = "base east"};
    TikzPen *self = (TikzPen *)pen;
    GString *tex = self->body;
    g_string_append_printf(tex, "\\node[anchor=%s,", ANCHORS[font.align]);
    append_colour(self, "text", font.colour);
    APPEND_NUMBERS(tex, "scale=#] at (#,#) {", font.size * ENLARGEMENT / 10, baseline.x,
                   baseline.y);
    if (font.fixed) {
        g_string_append(tex, "\\ttfamily ");
    } else if (font.bold) {
        g_string_append(tex, "\\bfseries ");
    }
    tex_append_text(tex, text);
    g_string_append(tex, "};\n");
}

/* Appends some rows as an image in hexadecimal, with a byte for each cell that is its place in a
 * list of colours. */
static void append_strip(GString *tex, Box box, const Mosaic *mosaic, int32_t first, int32_t rows)
{
    const Colour *cells = mosaic->cells + (ptrdiff_t)first * mosaic->columns;
    g_autoptr(GString) colours = g_string_new(NULL);
    g_autoptr(GString) places = g_string_new(NULL);
    Colour known[UINT8_MAX + 1];
    uint32_t count = 0;
    for (int32_t i = 0; i < rows * mosaic->columns; i++) {
        uint32_t place = 0;
        while (place < count && known[place] != cells[i]) {
            place++;
        }
        if (place == count) {
            g_assert(count < G_N_ELEMENTS(known));
            known[count++] = cells[i];
            g_string_append_printf(colours, "%06X", cells[i]);
        }
        g_string_append(places, i % CELLS_PER_LINE == 0 ? "\n" : "");
        g_string_append_c(places, "0123456789ABCDEF"[place >> 4]);
        g_string_append_c(places, "0123456789ABCDEF"[place & 0xF]);
    }
    const double cell = box.height / mosaic->rows;
    APPEND_NUMBERS(tex, "\\csname pgfsys@invoke\\endcsname{q # 0 0 # # # cm\n", box.width,
                   rows * cell, box.x, -(box.y + (first + rows) * cell));
    g_string_append_printf(tex, "BI /W %d /H %d /BPC 8 /F /AHx /CS [/I /RGB %u <%s>] ID%s> EI Q}\n",
                           mosaic->columns, rows, count - 1, colours->str, places->str);
}

/* A million rectangles would exhaust TeX's memory, so the cells go to the PDF as inline images. */
static void draw_mosaic(Pen *pen, Box box, const Mosaic *mosaic)
{
    for (int32_t row = 0; row < mosaic->rows; row += ROWS_PER_STRIP) {
        append_strip(((TikzPen *)pen)->body, box, mosaic, row,
                     MIN(ROWS_PER_STRIP, mosaic->rows - row));
    }
}

static GBytes *finish(Pen *pen, G_GNUC_UNUSED GError **error)
{
    g_autofree TikzPen *self = (TikzPen *)pen;
    g_string_append(self->head, self->body->str);
    g_string_append(self->head, "\\end{tikzpicture}%\n\\QueensideEnd\n");
    g_string_free(self->body, TRUE);
    g_hash_table_unref(self->colours);
    return g_string_free_to_bytes(self->head);
}

Pen *pen_create_tikz(Point size, G_GNUC_UNUSED const char *title, G_GNUC_UNUSED GError **error)
{
    GString *head =
        g_string_new("% A figure from Queenside. Compile it as it is, or \\input it in a document "
                     "that uses tikz.\n"
                     "\\expandafter\\ifx\\csname @nodocument\\endcsname\\relax\n"
                     "  \\def\\QueensideBegin{}\\def\\QueensideEnd{}%\n"
                     "\\else\n"
                     "  \\def\\QueensideBegin{\\documentclass{article}\\usepackage{tikz}\n");
    APPEND_NUMBERS(head, "    \\usepackage[papersize={#bp,#bp},margin=0pt]{geometry}\n", size.x + 1,
                   size.y + 1);
    g_string_append(head, "    \\pagestyle{empty}\\begin{document}\\noindent}\n"
                          "  \\def\\QueensideEnd{\\end{document}}\n"
                          "\\fi\n"
                          "\\QueensideBegin\n");
    g_string_append(head, TEX_DEFINITIONS);
    g_string_append(
        head,
        "\\begin{tikzpicture}[x=1bp,y=-1bp,even odd rule,line cap=round,line join=round,\n"
        "  inner sep=0pt,outer "
        "sep=0pt,font=\\normalfont\\sffamily\\fontsize{10}{12}\\selectfont\\frenchspacing]\n");
    APPEND_NUMBERS(head, "\\useasboundingbox (0,0) rectangle (#,#);\n", size.x, size.y);

    TikzPen *self = g_new(TikzPen, 1);
    *self = (TikzPen){{PAGE_PIXEL, draw_shape, draw_text, draw_mosaic, .finish = finish},
                      head,
                      g_string_new(NULL),
                      g_hash_table_new(NULL, NULL)};
    return &self->pen;
}
