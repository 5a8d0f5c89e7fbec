#include "help.h"

#include "../bars/key_hints.h"
#include "../box.h"
#include "../state.h"

enum { COLUMN_WIDTH = 36, COLUMN_GAP = 2, TERM_WIDTH = 13 };

typedef struct {
    const char *term; /* NULL for a heading */
    const char *text;
    Situation when;
} HelpLine;

static const HelpLine LINES[] = {
    {NULL, "Moving about", 0},
    {"Arrows", "Move the cursor", 0},
    {"Tab", "Go to the next view", 0},
    {"[ ]", "Change the board's size", 0},
    {"z Z", "Zoom in, or out", 0},
    {"f", "Show the board alone", 0},
    {"q", "Quit", 0},
    {NULL, "The mouse", 0},
    {"Click", "Place or lift a piece", WHEN_QUEENS},
    {"Drag", "Move a piece", WHEN_QUEENS},
    {"Click", "Set the goal", WHEN_KNIGHT},
    {"Drag", "Move the start or goal", WHEN_KNIGHT},
    {"Right click", "Build a wall (W: many)", WHEN_KNIGHT},
    {"Click", "Watch that knight", WHEN_TABLE},
    {"Right drag", "Draw an arrow", 0},
    {"Wheel", "Scroll, or zoom", 0},
    {"Click a ▾", "Choose from a list", 0},
    {NULL, "Saving", 0},
    {":save FILE", "Save the position", 0},
    {":load FILE", "Open one, or paste it", 0},
    {":export FILE", "Make a PNG, PDF or SVG", 0},
};

static void draw_lines(Ui *ui, Rect area)
{
    const Situation situation = keys_situation(ui->explorer);
    int32_t y = area.y;
    for (const HelpLine *line = LINES; line < LINES + G_N_ELEMENTS(LINES); line++) {
        y += line->term == NULL && line > LINES;
        if (!situation_meets(situation, line->when) || y >= area.y + area.height) {
            continue;
        }
        const int32_t indent = line->term == NULL ? 0 : TERM_WIDTH;
        if (line->term != NULL) {
            canvas_text(&ui->canvas, area.x, y, indent, line->term,
                        style_on_paper(INK_ACCENT, true));
        }
        canvas_text(&ui->canvas, area.x + indent, y++, area.width - indent, line->text,
                    style_on_paper(INK_TEXT, line->term == NULL));
    }
}

void help_draw(Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    g_autoptr(GArray) hints = key_hints_in_force(ui);
    const int32_t rows = MAX((int32_t)hints->len + 1, (int32_t)G_N_ELEMENTS(LINES));
    const Rect box =
        box_centred(canvas, 2 * COLUMN_WIDTH + COLUMN_GAP + BOX_COLUMNS, rows + BOX_ROWS);
    Rect keys = box_draw(canvas, box, "Help", INK_ACCENT);
    box_footer(canvas, box, "M opens the menu of everything   Esc closes");
    if (keys.width >= 2 * COLUMN_WIDTH) {
        const int32_t x = keys.x + COLUMN_WIDTH + COLUMN_GAP;
        draw_lines(ui, (Rect){x, keys.y, keys.x + keys.width - x, keys.height});
        keys.width = COLUMN_WIDTH;
        key_hints_drop_constant(hints);
    }
    canvas_text(canvas, keys.x, keys.y, keys.width, "Keys for this view",
                style_on_paper(INK_TEXT, true));
    key_hints_draw_list(ui, (Rect){keys.x, keys.y + 1, keys.width, keys.height - 1}, hints);
}
