#include "layout.h"

#include "caption.h"
#include "figure/lettering.h"
#include "figure/note_drawing.h"
#include "printed_board.h"
#include "views/versus.h"

#include <math.h>

/* In points. */
static const double CAPTION_SIZE = 9, PANEL_SIZE = 10.5, MARGIN = 14, BARE_MARGIN = 10;
static const double BARE_TREE_WIDTH = 500;

/* Beside a board that is wider than this, the type grows in proportion. */
static const double WIDEST_FOR_USUAL_TYPE = 480;

char *layout_title(const Scene *scene)
{
    const char *title = scene->explorer->position.title;
    return *title != '\0' ? g_strdup(title) : scene_subject(scene);
}

/* Draws the title, and below it the subject if they differ. Returns the height that they took. */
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
    const bool found = search_status(scene->search) == SEARCH_FOUND;
    const Font result = {title.size, print_colour(found ? INK_GOOD : INK_FAINT), ALIGN_RIGHT,
                         .bold = found};
    const Font faint = {.size = size, .colour = print_colour(INK_FAINT)};
    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    lettering_line(pen, (Point){box.x, box.y + 0.6 * size}, title,
                   search_kind(scene->search)->title);
    /* A slide that hides its panel must not give the result of a race away. */
    if (slide_shows_panel(&scene->explorer->slide)) {
        lettering_line(pen, (Point){box.x + box.width, box.y + 0.6 * size}, result,
                       versus_result(scene).text);
        lettering_line(pen, (Point){box.x, box.y + 2.1 * size}, faint, counters);
    }
    const double words = 3.2 * size;
    return words + printed_board_draw(pen,
                                      (Box){box.x, box.y + words, box.width, box.height - words},
                                      scene, false);
}

double layout_draw_race(Pen *pen, Box box, const Scene *scene, double size)
{
    g_autoptr(RivalScene) rival = rival_scene_create(scene);
    const double gap = 3 * size;
    const double width = MIN((box.width - gap) / 2, MAX(box.height, 20 * size));
    const double middle = box.x + box.width / 2;
    draw_contender(pen, (Box){middle - gap / 2 - width, box.y, width, box.height}, scene, size);
    return draw_contender(pen, (Box){middle + gap / 2, box.y, width, box.height}, rival->scene,
                          size);
}

static Point layout_race(Pen *pen, const Scene *scene)
{
    const Point board = printed_board_size(scene);
    const double size = PANEL_SIZE * MAX(1, board.x / WIDEST_FOR_USUAL_TYPE);
    Box rest = {MARGIN, MARGIN, ceil(2 * MAX(board.x, 20 * size) + 3 * size), board.y + 3.2 * size};
    rest.y += draw_heading(pen, rest, scene, size);
    rest.y += layout_draw_race(pen, rest, scene, size) + size;
    rest.y += draw_sentence(pen, rest, scene, 1.1 * size);
    return (Point){rest.width + 2 * MARGIN, ceil(rest.y + MARGIN)};
}

static Point layout_bare(Pen *pen, const Scene *scene)
{
    if (layout_shows_tree(scene)) {
        const Box box = {BARE_MARGIN, BARE_MARGIN, BARE_TREE_WIDTH, 0};
        const double height = tree_paint(pen, box, CAPTION_SIZE, scene, PALETTE_PRINT);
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
        return layout_race(pen, scene);
    }
    const Point board = printed_board_size(scene);
    const bool panel = needs_panel(scene);
    const double size =
        (panel ? PANEL_SIZE : CAPTION_SIZE) * MAX(1, board.x / WIDEST_FOR_USUAL_TYPE);
    const double column = CAPTION_COLUMN * size;
    const double width =
        ceil(panel ? board.x + 2.4 * size + 1.1 * column : MAX(board.x, 2.05 * column));
    const Caption caption = {scene, size, panel ? 1 : 2, OMIT_OLD_WORKINGS};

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
        rest.y += tree_paint(pen, rest, size, scene, PALETTE_PRINT) + size;
    }
    rest.y += draw_sentence(pen, rest, scene, 1.1 * size);
    rest.y += panel ? -0.6 * size : caption_draw(pen, rest, caption);
    return (Point){width + 2 * MARGIN, ceil(rest.y + MARGIN)};
}
