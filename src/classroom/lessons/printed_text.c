#include "classroom/lessons/printed_text.h"

#include "figure/lettering.h"
#include "views/wrap.h"

#include <string.h>

/* In points. */
static const double LEAST_SIZE = 10;

/* In sizes of the type. An indent is counted in the characters that it has on the screen. */
static const double BLANK_LINE = 0.6, ITEM_GAP = 0.25, RULE_HEIGHT = 0.4, COLUMN_GAP = 1.3,
                    INDENT_STEP = 0.5;

#define NO_BREAK_SPACE "\u00A0"

/* The text so far, and where its next line goes. */
typedef struct {
    PrintedText text;
    Box box;
    double size;
    double middle; /* of the line that is being filled */
} Flow;

static Font font_of(double size, Direction direction)
{
    return (Font){size, print_colour(INK_TEXT), .direction = direction};
}

static void start_line(Flow *flow, double height)
{
    if (flow->text.height + height > flow->box.height) {
        flow->text.pages++;
        flow->text.height = 0;
    }
    flow->middle = flow->box.y + flow->text.height + height / 2;
    flow->text.height += height;
}

/* Adds text to the present line. `offset` and the font's alignment are given as for text that runs
 * from the left, and are mirrored if it does not. */
static void place(Flow *flow, double offset, Font font, const char *text)
{
    static const Align MIRRORED[] = {
        [ALIGN_LEFT] = ALIGN_RIGHT, [ALIGN_CENTRE] = ALIGN_CENTRE, [ALIGN_RIGHT] = ALIGN_LEFT};
    if (font.direction == DIRECTION_RIGHT_TO_LEFT) {
        offset = flow->box.width - offset;
        font.align = MIRRORED[font.align];
    }
    const PlacedText part = {
        flow->text.pages - 1, {flow->box.x + offset, flow->middle}, font, .text = g_strdup(text)};
    g_array_append_val(flow->text.parts, part);
}

static double indent_of(const Flow *flow, const Paragraph *paragraph)
{
    g_autofree char *margin = g_strndup(paragraph->text, paragraph->margin);
    const double indent = text_width(margin) * INDENT_STEP * flow->size;
    return MIN(indent, flow->box.width / 2);
}

/* A list's bullet or number ends where the indent does. */
static void place_bullet(Flow *flow, const Paragraph *paragraph, Direction direction)
{
    g_autofree char *bullet = g_strchug(g_strndup(paragraph->text, paragraph->margin));
    Font font = font_of(flow->size, direction);
    font.align = ALIGN_RIGHT;
    if (*bullet != '\0') {
        place(flow, indent_of(flow, paragraph), font, bullet);
    }
}

/* Makes the spaces of a short sum such as 7 × 7 = 49 unbreakable. */
static char *bind_sums(const char *text)
{
    enum { LONGEST_SUM = 24 };
    static const char *const OPERATORS[] = {"+", "−", "×", "÷", "=", "≤", "≥"};
    g_autoptr(GString) bound = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(OPERATORS); i++) {
        g_autofree char *loose = g_strconcat(" ", OPERATORS[i], " ", NULL);
        g_autofree char *tight = g_strconcat(NO_BREAK_SPACE, OPERATORS[i], NO_BREAK_SPACE, NULL);
        g_auto(GStrv) parts = g_strsplit(bound->str, loose, -1);
        g_autofree char *joined = g_strjoinv(tight, parts);
        g_string_assign(bound, joined);
    }
    g_auto(GStrv) words = g_strsplit(bound->str, " ", -1);
    for (char **word = words; *word != NULL; word++) {
        if (text_width(*word) > LONGEST_SUM) {
            g_auto(GStrv) terms = g_strsplit(*word, NO_BREAK_SPACE, -1);
            g_free(*word);
            *word = g_strjoinv(" ", terms);
        }
    }
    return g_strjoinv(" ", words);
}

static void add_prose(Flow *flow, const Paragraph *paragraph)
{
    if (*paragraph->text == '\0') {
        flow->text.height += BLANK_LINE * flow->size;
        return;
    }
    g_autofree char *words = bind_sums(paragraph->text + paragraph->margin);
    const Font font = font_of(flow->size, lettering_direction(words));
    const double indent = indent_of(flow, paragraph);
    g_autoptr(GPtrArray) lines = lettering_wrap(font, words, flow->box.width - indent);
    const bool has_bullet = strspn(paragraph->text, " ") < paragraph->margin;
    if (has_bullet && flow->text.height > 0) {
        flow->text.height += ITEM_GAP * flow->size;
    }
    for (guint i = 0; i < lines->len; i++) {
        start_line(flow, LEADING * font.size);
        if (i == 0) {
            place_bullet(flow, paragraph, font.direction);
        }
        place(flow, indent, font, lines->pdata[i]);
    }
}

/* Code is never wrapped. The whole block shrinks until its longest line fits. */
static void add_code(Flow *flow, const Paragraph *lines, guint count)
{
    Font font = font_of(flow->size, DIRECTION_LEFT_TO_RIGHT);
    font.fixed = true;
    for (const Paragraph *line = lines; line < lines + count; line++) {
        const double room = flow->box.width - indent_of(flow, line);
        font = lettering_fit(font, line->text + line->margin, room);
    }
    for (const Paragraph *line = lines; line < lines + count; line++) {
        start_line(flow, LEADING * font.size);
        place_bullet(flow, line, font.direction);
        place(flow, indent_of(flow, line), font, line->text + line->margin);
    }
}

/* A new array with the width of each column in type of that font. */
static double *measure_columns(const Paragraph *rows, guint count, Font font)
{
    double *widths = g_new0(double, rows->cells->len);
    for (const Paragraph *row = rows; row < rows + count; row++) {
        for (guint i = 0; row->kind == PARAGRAPH_ROW && i < row->cells->len; i++) {
            const double width =
                lettering_width(font, g_array_index(row->cells, TableCell, i).text);
            widths[i] = MAX(widths[i], width);
        }
    }
    return widths;
}

/* Each cell is placed by itself, so that the columns line up in any script. A table runs the way
 * that its heading does, and shrinks until it fits. */
static void add_table(Flow *flow, const Paragraph *rows, guint count)
{
    const guint columns = rows->cells->len;
    const double indent = indent_of(flow, rows);
    const double gap = COLUMN_GAP * flow->size;
    Font font = font_of(flow->size, lettering_direction(rows->text));
    g_autofree double *widths = measure_columns(rows, count, font);
    double total = gap * (columns - 1);
    for (guint i = 0; i < columns; i++) {
        total += widths[i];
    }
    const double room = flow->box.width - indent;
    const double scale = total > room ? room / total : 1;
    font.size *= scale;

    for (const Paragraph *row = rows; row < rows + count; row++) {
        if (row->kind == PARAGRAPH_RULE) {
            start_line(flow, RULE_HEIGHT * font.size);
            const bool mirrored = font.direction == DIRECTION_RIGHT_TO_LEFT;
            const Point left = {flow->box.x + (mirrored ? room - scale * total : indent),
                                flow->middle};
            const PlacedText rule = {flow->text.pages - 1, left, .rule_width = scale * total};
            g_array_append_val(flow->text.parts, rule);
            continue;
        }
        start_line(flow, LEADING * font.size);
        place_bullet(flow, row, font.direction);
        double x = 0;
        for (guint i = 0; i < columns; i++) {
            const TableCell *cell = &g_array_index(row->cells, TableCell, i);
            font.align = cell->align;
            place(flow, indent + scale * (x + align_share(cell->align) * widths[i]), font,
                  cell->text);
            x += widths[i] + gap;
        }
    }
}

/* Whether a paragraph belongs to the same block of code, or the same table, as the one before. */
static bool continues_block(const Paragraph *paragraph, const Paragraph *end)
{
    const ParagraphKind before = paragraph[-1].kind;
    if (paragraph->kind == PARAGRAPH_ROW) {
        const bool is_heading = paragraph + 1 < end && paragraph[1].kind == PARAGRAPH_RULE;
        return !is_heading;
    }
    return paragraph->kind == PARAGRAPH_RULE ||
           (paragraph->kind == PARAGRAPH_CODE && before == PARAGRAPH_CODE);
}

static void finish_part(void *part)
{
    g_free(((PlacedText *)part)->text);
}

static PrintedText lay_out(const Paragraph *first, const Paragraph *end, Box box, double size)
{
    Flow flow = {{g_array_new(FALSE, FALSE, sizeof(PlacedText)), .pages = 1}, box, .size = size};
    g_array_set_clear_func(flow.text.parts, finish_part);
    while (first < end) {
        guint count = 1;
        while (first + count < end && continues_block(first + count, end)) {
            count++;
        }
        if (first->kind == PARAGRAPH_PROSE) {
            add_prose(&flow, first);
        } else if (first->kind == PARAGRAPH_CODE) {
            add_code(&flow, first, count);
        } else {
            add_table(&flow, first, count);
        }
        first += count;
    }
    return flow.text;
}

PrintedText printed_text_lay_out(const Lesson *lesson, uint32_t stage, Box box, double size)
{
    const GArray *all = lesson_slide(lesson, lesson_stage(lesson, stage)->slide)->paragraphs;
    guint shown = 0;
    while (shown < all->len && g_array_index(all, Paragraph, shown).stage <= stage) {
        shown++;
    }
    const Paragraph *first = (const void *)all->data;
    const Paragraph *end = shown > 0 ? first + shown : first;
    PrintedText text = lay_out(first, end, box, size);
    while (text.pages > 1 && size > LEAST_SIZE) {
        /* Text that needs several pages goes straight to the least size. */
        size = text.pages > 3 ? LEAST_SIZE : size - 1;
        printed_text_finish(&text);
        text = lay_out(first, end, box, size);
    }
    return text;
}

void printed_text_finish(PrintedText *text)
{
    g_array_unref(text->parts);
}

void printed_text_draw(Pen *pen, const PrintedText *text, uint32_t page)
{
    for (guint i = 0; i < text->parts->len; i++) {
        const PlacedText *part = &g_array_index(text->parts, PlacedText, i);
        if (part->page != page) {
            continue;
        }
        if (part->text != NULL) {
            lettering_line(pen, part->at, part->font, part->text);
        } else {
            pen_line(pen, part->at, (Point){part->at.x + part->rule_width, part->at.y},
                     brush_line(print_colour(INK_TEXT), 0.7));
        }
    }
}
