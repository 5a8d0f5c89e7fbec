#include "search.h"

#include "../board/spot_text.h"
#include "../pictures/notes.h"
#include "../state.h"
#include "views/chips.h"
#include "views/tree_layout.h"

static Style style_on_tint(const Canvas *canvas, Tint tint)
{
    return style_of_spot(&canvas->theme, &(Spot){.tint = tint, .labelled = true});
}

/* Cells leave no gap between rows, so chips that all had a colour would run together. Only those to
 * watch have one: the square that leaves next, and any that have just come. */
void chips_draw(Ui *ui, Rect area, const Scene *scene, bool from_goal)
{
    Canvas *canvas = &ui->canvas;
    g_autoptr(GArray) chips = chips_lay_out(scene, from_goal, area.width, area.height);
    const bool pictured = note_picture_chips(ui, area, chips);
    bool first = true;
    for (guint i = 0; i < chips->len; i++) {
        const Chip *chip = &g_array_index(chips, Chip, i);
        if (chip->filled && pictured) {
            continue;
        }
        Style style = style_on_paper(chip->filled ? INK_TEXT : INK_FAINT, false);
        if (chip->filled && (first || chip->tint == TINT_HINT)) {
            style = style_on_tint(canvas, chip->tint);
            first = false;
        }
        style.bold = chip->filled;
        const Rect cells = {area.x + chip->column, area.y + chip->row,
                            MIN(chip->width, area.width - chip->column), 1};
        const int32_t margin = (chip->width - canvas_measure(canvas, chip->text.text)) / 2;
        canvas_clear(canvas, cells, style.ground);
        canvas_text(canvas, cells.x + margin, cells.y, cells.width - margin, chip->text.text,
                    style);
    }
}

/* The ways in which lines leave a cell, and whether they lead from the current node. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, CURRENT = 16 };

static int32_t middle_of(const PlacedNode *node)
{
    return node->column + (node->width - 1) / 2;
}

/* Joins a node to its parent, in the row between them. */
static void join(uint8_t *row, int32_t parent, int32_t child, uint8_t flags)
{
    row[parent] |= UP | flags;
    row[child] |= DOWN | flags;
    for (int32_t x = MIN(parent, child); x < MAX(parent, child); x++) {
        row[x] |= RIGHT | flags;
        row[x + 1] |= LEFT | flags;
    }
}

/* A family whose members touch gets one line, to the member that is nearest to its parent. */
static void draw_branches(Canvas *canvas, Rect area, const GArray *nodes, int32_t level)
{
    static const gunichar JOINTS[] = U" │││─╯╮┤─╰╭├─┴┬┼";
    g_autofree uint8_t *row = g_new0(uint8_t, (gsize)area.width + 1);
    const PlacedNode *all = (const PlacedNode *)(const void *)nodes->data;
    for (guint first = 0, last = 0; first < nodes->len; first = ++last) {
        while (last + 1 < nodes->len && all[last + 1].parent == all[first].parent &&
               all[last + 1].column == all[last].column + all[last].width) {
            last++;
        }
        if (all[first].level == level) {
            const PlacedNode *parent = &all[all[first].parent];
            const int32_t end = all[last].column + all[last].width - 1;
            const int32_t from = middle_of(parent);
            join(row, from, CLAMP(from, all[first].column, end),
                 parent->kind == NODE_CURRENT ? CURRENT : 0);
        }
    }
    for (int32_t x = 0; x < area.width; x++) {
        canvas_put(canvas, area.x + x, area.y + 2 * level - 1, JOINTS[row[x] % CURRENT],
                   style_on_paper((row[x] & CURRENT) != 0 ? INK_ACCENT : INK_FAINT, false));
    }
}

void tree_draw(Ui *ui, Rect area, const Scene *scene)
{
    if (note_picture_tree(ui, area, scene)) {
        return;
    }
    Canvas *canvas = &ui->canvas;
    const int32_t levels = (area.height + 1) / 2;
    g_auto(TreeLayout) layout = tree_lay_out(scene->search, (TreeRoom){area.width, levels, true});
    const GArray *nodes = layout.nodes;
    if (nodes->len == 0) {
        canvas_text(canvas, area.x, area.y, area.width, "Nothing has been tried yet.",
                    style_on_paper(INK_FAINT, false));
        return;
    }
    for (int32_t level = 0; level < MIN(levels, TREE_MOST_LEVELS) && layout.ranks[level] > 0;
         level++) {
        canvas_text(canvas, area.x, area.y + 2 * level, 2,
                    number_name((uint64_t)layout.ranks[level]).text,
                    style_on_paper(INK_ACCENT, false));
    }
    for (int32_t level = 1; level < levels; level++) {
        draw_branches(canvas, area, nodes, level);
    }
    for (guint i = 0; i < nodes->len; i++) {
        const PlacedNode *node = &g_array_index(nodes, PlacedNode, i);
        const int32_t x = area.x + node->column;
        const int32_t y = area.y + 2 * node->level;
        Style style = style_on_paper(INK_FAINT, false);
        if (tree_node_has_piece(node->kind)) {
            style = style_on_tint(canvas, tree_node_tint(node->kind));
            style.bold = node->kind != NODE_FAILED && node->kind != NODE_PRUNED;
        }
        for (int32_t cross = 0; cross < (int32_t)node->refusals; cross++) {
            canvas_put(canvas, x + cross, y, U'×', style);
        }
        if (node->refusals == 0) {
            canvas_text(canvas, x, y, node->width, node->text.text, style);
        }
        const bool solution = node->kind == NODE_SOLUTION;
        if ((solution || node->kind == NODE_PRUNED) && 2 * node->level + 1 < area.height &&
            canvas_cell(canvas, area.x + middle_of(node), y + 1)->glyph == ' ') {
            canvas_put(canvas, area.x + middle_of(node), y + 1, solution ? U'✓' : U'×',
                       style_on_paper(solution ? INK_GOOD : INK_FAINT, solution));
        }
    }
}
