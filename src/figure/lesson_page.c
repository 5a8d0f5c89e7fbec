#include "figure/lesson_page.h"

#include "caption.h"
#include "figure/figure.h"
#include "figure/lettering.h"
#include "layout.h"
#include "print_colours.h"
#include "search_drawing.h"
#include "views/versus.h"

#include <string.h>

/* In points. */
static const double MARGIN = 24, HEAD = 34, FOOT = 34, GAP = 24, WIDE_MARGIN = 56;
static const double TITLE_SIZE = 19, TEXT_SIZE = 14, WIDE_TEXT_SIZE = 18, NOTES_SIZE = 10;
static const double LEAST_NOTES_SIZE = 7, LEAST_TEXT_SIZE = 2, LEAST_TREE_HEIGHT = 60;

/* The right-to-left mark, which makes a line that starts with it run that way. */
#define RIGHT_TO_LEFT "\xE2\x80\x8F"

static bool runs_right_to_left(const char *paragraph)
{
    return g_regex_match_simple("^\\PL*[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}]",
                                paragraph, 0, 0);
}

static bool is_table_rule(const char *paragraph)
{
    return paragraph != NULL && g_str_has_prefix(paragraph + strspn(paragraph, " "), "─");
}

static bool is_all_code(const char *paragraph)
{
    const char *words = paragraph + strspn(paragraph, " ");
    const char *end = *words == SLIDE_CODE ? strchr(words + 1, SLIDE_CODE) : NULL;
    return end != NULL && end[1] == '\0';
}

static bool is_odd_count(const char *text, char mark)
{
    bool odd = false;
    for (; *text != '\0'; text++) {
        odd ^= *text == mark;
    }
    return odd;
}

/* Starts each line with the styles that the one before left on. Returns whether they all fit. */
static bool carry_styles(GPtrArray *lines, Font font, double width)
{
    bool fits = true;
    for (guint i = 1; i < lines->len; i++) {
        g_autofree char *line = lines->pdata[i];
        GString *styled = g_string_new(line);
        for (int mark = SLIDE_STRONG; mark <= SLIDE_CODE; mark++) {
            if (is_odd_count(lines->pdata[i - 1], (char)mark)) {
                g_string_prepend_c(styled, (char)mark);
            }
        }
        fits = fits && lettering_width(font, styled->str) <= width;
        lines->pdata[i] = g_string_free(styled, FALSE);
    }
    return fits;
}

static GPtrArray *wrap_styled(Font font, const char *paragraph, double width)
{
    for (double room = width;; room -= font.size) {
        GPtrArray *lines = lettering_wrap(font, paragraph, room);
        if (carry_styles(lines, font, width) || room < width / 2) {
            return lines;
        }
        g_ptr_array_unref(lines);
    }
}

/* Returns its height. The lines after the first keep the indent of a list. */
static double draw_paragraph(Pen *pen, Box box, Font font, const char *paragraph)
{
    const bool reversed = runs_right_to_left(paragraph);
    const double leading = LEADING * font.size;
    g_autoptr(GPtrArray) lines = wrap_styled(font, paragraph, box.width - font.size);
    font.align = reversed ? ALIGN_RIGHT : ALIGN_LEFT;
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *line = g_strconcat(reversed ? RIGHT_TO_LEFT : "", lines->pdata[i], NULL);
        lettering_line(pen,
                       (Point){box.x + (reversed ? box.width : 0), box.y + (i + 0.5) * leading},
                       font, line);
    }
    return lines->len > 0 ? lines->len * leading : 0.6 * font.size;
}

/* Returns its height, or more than the box's if code or a table is too wide. */
static double draw_text(Pen *pen, Box box, double size, const char *text)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    double height = 0;
    bool in_table = false;
    for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++) {
        in_table = **paragraph != '\0' && (in_table || is_table_rule(paragraph[1]));
        const Font font = {size, print_colour(INK_TEXT),
                           .fixed = in_table || is_all_code(*paragraph)};
        if (font.fixed) {
            lettering_line(pen, (Point){box.x, box.y + height + LEADING * size / 2}, font,
                           *paragraph);
            height += LEADING * size;
            height += lettering_width(font, *paragraph) > box.width ? box.height : 0;
        } else {
            height +=
                draw_paragraph(pen, (Box){box.x, box.y + height, box.width, 0}, font, *paragraph);
        }
    }
    return height;
}

/* Draws the text at that size or the largest below it that fits, and returns its height. */
static double fit_text(Pen *pen, Box box, double size, const char *text)
{
    while (size > LEAST_TEXT_SIZE && draw_text(NULL, box, size, text) > box.height) {
        size *= 0.92;
    }
    return draw_text(pen, box, size, text);
}

/* Draws all the notes if they can be read in the box, or else the pseudocode, or else nothing.
 * A tree that the slide asks for takes their place. */
static void fit_notes(Pen *pen, Box box, const Scene *scene)
{
    if (layout_shows_tree(scene) && box.height >= LEAST_TREE_HEIGHT) {
        tree_print(pen, box, NOTES_SIZE, scene);
        return;
    }
    for (int only_code = 0; only_code < 2; only_code++) {
        Caption caption = {scene, NOTES_SIZE, .columns = 1, .only_code = only_code, .brief = true};
        while (caption.size >= LEAST_NOTES_SIZE) {
            if (caption_draw(NULL, box, caption) <= box.height) {
                caption_draw(pen, box, caption);
                return;
            }
            caption.size -= 0.5;
        }
    }
}

static void draw_with_board(Pen *pen, Box body, const Explorer *explorer)
{
    g_autoptr(Scene) scene = scene_create(explorer, false);
    const double width = scene_has_rival(scene) ? 0.62 * body.width : body.height;
    if (scene->size.width > 0) {
        layout_boards(pen, (Box){body.x, body.y, width, body.height}, scene);
    }
    Box column = {body.x + width + GAP, body.y, body.width - width - GAP, body.height};
    const double taken = fit_text(pen, column, TEXT_SIZE, explorer->slide.text);
    if (!slide_shows_panel(&explorer->slide)) {
        return;
    }
    const Box below = {column.x, column.y + taken, column.width, column.height - taken};
    if (!scene_has_rival(scene)) {
        fit_notes(pen, below, scene);
    }
    g_autofree char *sentence = scene_sentence(scene);
    const Font font = {.size = NOTES_SIZE + 1, .colour = print_colour(INK_FAINT)};
    lettering_line(pen, (Point){body.x, SLIDE_SIZE.y - FOOT / 2},
                   lettering_fit(font, sentence, body.width), sentence);
}

Pen *lesson_pages_create(const char *title, GError **error)
{
    return pen_create_pdf(SLIDE_SIZE, title, error);
}

bool lesson_page_add(Pen *pen, const Explorer *explorer, GError **error)
{
    const Slide *slide = &explorer->slide;
    if (!slide->options.hides_board && !figure_check_size(explorer->position.board.size, error)) {
        return false;
    }
    const Box body = {MARGIN, MARGIN + HEAD, SLIDE_SIZE.x - 2 * MARGIN,
                      SLIDE_SIZE.y - MARGIN - HEAD - FOOT};
    const Font title = {TITLE_SIZE, print_colour(INK_TEXT), .bold = true};
    const Font corner = {NOTES_SIZE, print_colour(INK_FAINT), .align = ALIGN_RIGHT};
    g_autofree char *place = g_strdup_printf("%u/%u", slide->number, slide->total);
    lettering_line(pen, (Point){body.x, MARGIN + TITLE_SIZE / 2},
                   lettering_fit(title, slide->title, 0.9 * body.width), slide->title);
    lettering_line(pen, (Point){body.x + body.width, MARGIN + TITLE_SIZE / 2}, corner, place);
    if (slide->options.hides_board) {
        fit_text(pen, (Box){WIDE_MARGIN, body.y, SLIDE_SIZE.x - 2 * WIDE_MARGIN, body.height},
                 WIDE_TEXT_SIZE, slide->text);
    } else {
        draw_with_board(pen, body, explorer);
    }
    pen->turn_page(pen);
    return true;
}
