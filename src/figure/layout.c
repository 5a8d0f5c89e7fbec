#include "layout.h"

#include "caption.h"
#include "figure/lettering.h"
#include "print_colours.h"
#include "printed_board.h"
#include "search_drawing.h"
#include "views/versus.h"

#include <math.h>

/* In points. */
static const double TEXT_STYLE_SIZE = 9, PANEL_TYPE_SIZE = 10.5, MARGIN = 14, BARE_MARGIN = 10;
static const double BARE_TREE_WIDTH = 500;
static const double SLIDE_TYPE_SIZE = 11, SLIDE_MARGIN = 22, SLIDE_FOOT = 34;

char *layout_title(const Scene *scene)
{
    const char *title = scene->explorer->position.title;
    return *title != '\0' ? g_strdup(title) : scene_subject(scene);
}

/* Under a title of the user's comes the subject. Returns the height that they took. */
static double draw_heading(Pen *pen, Box box, const Scene *scene, double size)
{
    g_autofree char *title = layout_title(scene);
    g_autofree char *subject = scene_subject(scene);
    double height = lettering_paragraph(
        pen, box, (Font){1.5 * size, print_colour(INK_TEXT), .bold = true}, title);
    if (!g_str_equal(title, subject)) {
        box.y += height;
        height += lettering_paragraph(
            pen, box, (Font){.size = size, .colour = print_colour(INK_FAINT)}, subject);
    }
    return height + 0.9 * size;
}

static double draw_sentence(Pen *pen, Box box, const Scene *scene, double size)
{
    g_autofree char *sentence = scene_sentence(scene);
    const double height = lettering_paragraph(
        pen, box, (Font){.size = size, .colour = print_colour(INK_TEXT)}, sentence);
    return height > 0 ? height + 0.6 * size : 0;
}

bool layout_shows_tree(const Scene *scene)
{
    return scene_has_tree(scene) && scene->explorer->settings.overlays[OVERLAY_TREE];
}

/* Long notes stand beside the board, and short ones make a caption below it. */
static bool needs_panel(const Scene *scene)
{
    return scene->margins || layout_shows_tree(scene) ||
           (view_has_searches(VIEW_TYPES[scene->view]) &&
            scene->explorer->settings.overlays[OVERLAY_COMPARISON]) ||
           (scene->search != NULL && search_status(scene->search) == SEARCH_RUNNING);
}

/* One of two searches: its title and result, its counters and its board. Returns the height. */
static double draw_contender(Pen *pen, Box box, const Scene *scene, double size)
{
    const Font title = {1.15 * size, print_colour(INK_TEXT), .bold = true};
    const Font result = {1.15 * size, print_colour(INK_GOOD), ALIGN_RIGHT, .bold = true};
    const Font faint = {.size = size, .colour = print_colour(INK_FAINT)};
    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    lettering_line(pen, (Point){box.x, box.y + 0.6 * size}, title,
                   search_kind(scene->search)->title);
    lettering_line(pen, (Point){box.x + box.width, box.y + 0.6 * size},
                   search_status(scene->search) == SEARCH_FOUND
                       ? result
                       : (Font){result.size, faint.colour, .align = ALIGN_RIGHT},
                   versus_result(scene).text);
    lettering_line(pen, (Point){box.x, box.y + 2.1 * size}, faint, counters);
    const double words = 3.2 * size;
    return words + printed_board_draw(pen,
                                      (Box){box.x, box.y + words, box.width, box.height - words},
                                      scene, false);
}

static double draw_versus(Pen *pen, Box box, const Scene *scene, double size)
{
    g_autoptr(RivalScene) rival = rival_scene_create(scene);
    const double gap = 3 * size;
    const double width = MIN((box.width - gap) / 2, MAX(box.height, 20 * size));
    const double middle = box.x + box.width / 2;
    draw_contender(pen, (Box){middle - gap / 2 - width, box.y, width, box.height}, scene, size);
    return draw_contender(pen, (Box){middle + gap / 2, box.y, width, box.height}, rival->scene,
                          size);
}

static Point layout_versus(Pen *pen, const Scene *scene)
{
    const Point board = printed_board_size(scene);
    const double size = PANEL_TYPE_SIZE * MAX(1, board.x / 480);
    Box rest = {MARGIN, MARGIN, ceil(2 * MAX(board.x, 20 * size) + 3 * size), board.y + 3.2 * size};
    rest.y += draw_heading(pen, rest, scene, size);
    rest.y += draw_versus(pen, rest, scene, size) + size;
    rest.y += draw_sentence(pen, rest, scene, 1.1 * size);
    return (Point){rest.width + 2 * MARGIN, ceil(rest.y + MARGIN)};
}

static Point layout_bare(Pen *pen, const Scene *scene)
{
    if (layout_shows_tree(scene)) {
        const Box box = {BARE_MARGIN, BARE_MARGIN, BARE_TREE_WIDTH, 0};
        const double height = tree_print(pen, box, TEXT_STYLE_SIZE, scene);
        return (Point){box.width + 2 * BARE_MARGIN, ceil(height) + 2 * BARE_MARGIN};
    }
    const Point board = printed_board_size(scene);
    printed_board_draw(pen, (Box){BARE_MARGIN, BARE_MARGIN, board.x, board.y}, scene, false);
    return (Point){board.x + 2 * BARE_MARGIN, board.y + 2 * BARE_MARGIN};
}

Point layout_figure(Pen *pen, const Scene *scene, bool bare)
{
    if (bare) {
        return layout_bare(pen, scene);
    }
    if (scene_has_rival(scene)) {
        return layout_versus(pen, scene);
    }
    const Point board = printed_board_size(scene);
    const bool panel = needs_panel(scene);
    const double size = (panel ? PANEL_TYPE_SIZE : TEXT_STYLE_SIZE) * MAX(1, board.x / 480);
    const double column = CAPTION_COLUMN * size;
    const double width =
        ceil(panel ? board.x + 2.4 * size + 1.1 * column : MAX(board.x, 2.05 * column));
    const Caption caption = {scene, size, panel ? 1 : 2, .brief = true};

    Box rest = {MARGIN, MARGIN, width, 0};
    rest.y += draw_heading(pen, rest, scene, size);
    double height = printed_board_draw(pen, (Box){rest.x, rest.y, panel ? board.x : width, board.y},
                                       scene, false);
    if (panel) {
        const Box beside = {rest.x + width - 1.1 * column, rest.y, 1.1 * column, 0};
        height = fmax(height, caption_draw(pen, beside, caption));
    }
    rest.y += height + size;
    if (layout_shows_tree(scene)) {
        rest.y += tree_print(pen, rest, size, scene) + size;
    }
    rest.y += draw_sentence(pen, rest, scene, 1.1 * size);
    rest.y += panel ? -0.6 * size : caption_draw(pen, rest, caption);
    return (Point){width + 2 * MARGIN, ceil(rest.y + MARGIN)};
}

static void draw_slide_notes(Pen *pen, Box box, const Scene *scene, bool only_code)
{
    Caption caption = {scene, 1.25 * SLIDE_TYPE_SIZE, .columns = 1, .only_code = only_code};
    while (caption_draw(NULL, box, caption) > box.height && caption.size > SLIDE_TYPE_SIZE / 3) {
        caption.size -= 0.5;
    }
    caption_draw(pen, box, caption);
}

static void draw_slide_heading(Pen *pen, Box box, const Scene *scene, const char *step)
{
    g_autofree char *title = layout_title(scene);
    const Font corner = {SLIDE_TYPE_SIZE, print_colour(INK_FAINT), .align = ALIGN_RIGHT};
    const Font font = {1.45 * SLIDE_TYPE_SIZE, print_colour(INK_TEXT), .bold = true};
    const double middle = box.y + 0.3 * box.height;
    lettering_line(pen, (Point){box.x, middle}, lettering_fit(font, title, 0.75 * box.width),
                   title);
    lettering_line(pen, (Point){box.x + box.width, middle}, corner, step);
}

/* The board and the pseudocode share the left of the box, and the tree has the right. */
static void draw_with_tree(Pen *pen, Box box, const Scene *scene)
{
    const double side = 0.6 * box.height;
    const double left = 0.31 * box.width;
    printed_board_draw(pen, (Box){box.x, box.y, left, side}, scene, false);
    draw_slide_notes(pen, (Box){box.x, box.y + side + 2, left, box.height - side - 2}, scene, true);
    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    lettering_line(pen, (Point){box.x + box.width, box.y + 0.3 * SLIDE_TYPE_SIZE},
                   (Font){SLIDE_TYPE_SIZE, print_colour(INK_FAINT), .align = ALIGN_RIGHT},
                   counters);
    tree_print(pen,
               (Box){box.x + left + SLIDE_TYPE_SIZE, box.y, box.width - left - SLIDE_TYPE_SIZE,
                     box.height},
               SLIDE_TYPE_SIZE, scene);
}

void layout_boards(Pen *pen, Box box, const Scene *scene)
{
    if (scene_has_rival(scene)) {
        draw_versus(pen, box, scene, box.width / 60);
    } else {
        printed_board_draw(pen, box, scene, false);
    }
}

void layout_slide(Pen *pen, const Scene *scene, const char *step)
{
    const Box head = {SLIDE_MARGIN, SLIDE_MARGIN, SLIDE_SIZE.x - 2 * SLIDE_MARGIN, 26};
    const double top = head.y + head.height;
    const double side = SLIDE_SIZE.y - SLIDE_FOOT - top - 4;
    const double beside = side + 2.5 * SLIDE_TYPE_SIZE;
    draw_slide_heading(pen, head, scene, step);
    if (scene_has_rival(scene)) {
        draw_versus(pen, (Box){head.x, top, head.width, side}, scene, SLIDE_TYPE_SIZE);
    } else if (layout_shows_tree(scene) ||
               (scene_has_tree(scene) && size_longer_side(scene->size) <= 4)) {
        draw_with_tree(pen, (Box){head.x, top, head.width, side}, scene);
    } else {
        printed_board_draw(pen, (Box){head.x, top, side, side}, scene, false);
        draw_slide_notes(pen, (Box){head.x + beside, top, head.width - beside, side}, scene, false);
    }

    g_autofree char *sentence = scene_sentence(scene);
    const Font font = {.size = 1.3 * SLIDE_TYPE_SIZE, .colour = print_colour(INK_TEXT)};
    lettering_line(pen, (Point){head.x, SLIDE_SIZE.y - 0.65 * SLIDE_FOOT},
                   lettering_fit(font, sentence, head.width), sentence);
}
