#include "figure/slide_layout.h"

#include "caption.h"
#include "figure/lettering.h"
#include "figure/note_drawing.h"
#include "layout.h"
#include "printed_board.h"
#include "views/versus.h"

/* In points. */
static const double TITLE_SIZE = 19, SENTENCE_SIZE = 13, SMALL_SIZE = 11;
static const double LEAST_NOTES_SIZE = 8, LEAST_CODE_SIZE = 6.5, LEAST_TREE_HEIGHT = 60;
static const double HEADING_MIDDLE = 32, SENTENCE_MIDDLE = 386, GUTTER = 24;

/* In points. Most steps' notes fit at this size, so the pseudocode stays still from page to page.
 */
static const double NOTES_SIZE = 11;

/* The most of the body's width that one board takes, and that two do. */
static const double BOARD_SHARE = 0.54, RACE_SHARE = 0.68;

void slide_draw_heading(Pen *pen, const char *title, const char *corner)
{
    const Box body = SLIDE_BODY;
    const Font small = {SMALL_SIZE, print_colour(INK_FAINT), .align = ALIGN_RIGHT};
    const Font large = {TITLE_SIZE, print_colour(INK_TEXT), .bold = true,
                        .direction = lettering_direction(title)};
    const double room = body.width - lettering_width(small, corner) - GUTTER;
    lettering_line(pen, (Point){body.x, HEADING_MIDDLE}, lettering_fit(large, title, room), title);
    lettering_line(pen, (Point){body.x + body.width, HEADING_MIDDLE}, small, corner);
}

void slide_draw_sentence(Pen *pen, const Scene *scene)
{
    g_autofree char *sentence = scene_sentence(scene);
    const Font font = {.size = SENTENCE_SIZE, .colour = print_colour(INK_TEXT)};
    lettering_line(pen, (Point){SLIDE_BODY.x, SENTENCE_MIDDLE},
                   lettering_fit(font, sentence, SLIDE_BODY.width), sentence);
}

Box slide_draw_boards(Pen *pen, const Scene *scene)
{
    const Box body = SLIDE_BODY;
    Box boards = {body.x, body.y, body.height, body.height};
    if (scene_has_rival(scene)) {
        boards.width = RACE_SHARE * body.width;
        layout_draw_race(pen, boards, scene, LEAST_NOTES_SIZE + 1);
    } else if (scene->size.width > 0) {
        const double wanted = body.height * scene->size.width / scene->size.height;
        boards.width = CLAMP(wanted, body.height, BOARD_SHARE * body.width);
        printed_board_draw(pen, boards, scene, false);
    }
    const double taken = boards.width + GUTTER;
    return (Box){body.x + taken, body.y, body.width - taken, body.height};
}

/* Draws the notes at the largest size down to `least` at which they fit, if there is one. */
static bool fit_caption(Pen *pen, Box box, Caption caption, double least)
{
    while (caption.size >= least) {
        const double height = caption_draw(NULL, box, caption);
        if (height <= box.height) {
            caption_draw(pen, box, caption);
            return height > 0;
        }
        caption.size -= 0.5;
    }
    return false;
}

bool slide_draw_notes(Pen *pen, Box box, double size, const Scene *scene, Omissions omit)
{
    if (layout_shows_tree(scene) && box.height >= LEAST_TREE_HEIGHT) {
        tree_paint(pen, box, size, scene, PALETTE_PRINT);
        return true;
    }
    return fit_caption(pen, box, (Caption){scene, size, 1, omit}, LEAST_NOTES_SIZE) ||
           fit_caption(pen, box, (Caption){scene, size, 1, omit | OMIT_LEGEND}, LEAST_NOTES_SIZE) ||
           fit_caption(pen, box, (Caption){scene, size, 1, omit | OMIT_ALL_BUT_CODE},
                       LEAST_CODE_SIZE);
}

/* The board and the pseudocode share the left of the body, and the tree has the right. */
static void draw_with_tree(Pen *pen, const Scene *scene)
{
    const Box body = SLIDE_BODY;
    const Box board = {body.x, body.y, 0.31 * body.width, 0.6 * body.height};
    const Box code = {body.x, body.y + board.height, board.width, body.height - board.height};
    const double beside = board.width + SMALL_SIZE;
    printed_board_draw(pen, board, scene, false);
    fit_caption(pen, code, (Caption){scene, NOTES_SIZE, 1, OMIT_ALL_BUT_CODE}, LEAST_CODE_SIZE);

    g_autofree char *counters = narration_counters(scene->search, PHASE_COMPLETE);
    lettering_line(pen, (Point){body.x + body.width, body.y + 0.3 * SMALL_SIZE},
                   (Font){SMALL_SIZE, print_colour(INK_FAINT), .align = ALIGN_RIGHT}, counters);
    tree_paint(pen, (Box){body.x + beside, body.y, body.width - beside, body.height}, SMALL_SIZE,
               scene, PALETTE_PRINT);
}

void slide_draw_step(Pen *pen, const Scene *scene, uint64_t step)
{
    g_autofree char *title = layout_title(scene);
    g_autofree char *corner = g_strconcat("Step ", number_name(step).text, NULL);
    const bool has_small_tree = scene_has_tree(scene) && size_longer_side(scene->size) <= 4;
    slide_draw_heading(pen, title, corner);
    if (scene_has_rival(scene)) {
        layout_draw_race(pen, SLIDE_BODY, scene, SMALL_SIZE);
    } else if (layout_shows_tree(scene) || has_small_tree) {
        draw_with_tree(pen, scene);
    } else {
        slide_draw_notes(pen, slide_draw_boards(pen, scene), NOTES_SIZE, scene, OMIT_NOTHING);
    }
    slide_draw_sentence(pen, scene);
}
