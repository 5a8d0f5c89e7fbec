#include "search_drawing.h"

#include "figure/lettering.h"
#include "figure/note_drawing.h"
#include "views/chips.h"
#include "views/tree_layout.h"

/* In sizes of the type. */
static const double CHARACTER = 0.62, CHIP_HEIGHT = 1.35, CHIP_ROW = 1.6, TREE_LEVEL = 3.1;
static const double LEAST_TREE_LEVEL = 2.2;

/* A crowded tree's columns are widened, while enough remain for the whole tree of four queens. */
static const double WIDENING = 1.45;
enum { LEAST_WIDENED = 32 };

enum { CHIP_ROWS = 3, MOST_LEVELS = 10, SMALL_TREE_COLUMNS = 56 };

void chip_paint(Pen *pen, Box box, double size, Tint tint, const char *text, Palette palette)
{
    const Ink ground = ink_of_square(tint, false);
    g_autoptr(Shape) shape = shape_new();
    shape_add_rounded_box(shape, box, 0.25 * size);
    pen_shape(pen, shape,
              (Brush){.fill = palette_colour(palette, ground),
                      .line = palette_colour(palette, INK_BORDER),
                      .width = 0.04 * size});
    const Font font = {0.85 * size, palette_colour(palette, palette_ink_on(palette, ground)),
                       .align = ALIGN_CENTRE};
    lettering_line(pen, (Point){box.x + box.width / 2, box.y + box.height / 2},
                   lettering_fit(font, text, 0.9 * box.width), text);
}

double agenda_draw(Pen *pen, Box box, double size, const Scene *scene, const Note *agenda)
{
    const double character = CHARACTER * size;
    g_autoptr(GArray) chips =
        chips_lay_out(scene, agenda->from_goal, (int32_t)(box.width / character), CHIP_ROWS);
    int32_t rows = agenda->least_rows;
    for (guint i = 0; i < chips->len; i++) {
        const Chip *chip = &g_array_index(chips, Chip, i);
        const Box place = {box.x + (chip->column - 0.35) * character,
                           box.y + (chip->row * CHIP_ROW + 0.1) * size,
                           (chip->width + 0.7) * character, CHIP_HEIGHT * size};
        if (chip->filled) {
            chip_paint(pen, place, size, chip->tint, chip->text.text, PALETTE_PRINT);
        } else {
            const bool caption = chip->column == 0;
            const Font font = {0.85 * size, print_colour(INK_FAINT),
                               .align = caption ? ALIGN_LEFT : ALIGN_CENTRE};
            lettering_line(
                pen,
                (Point){caption ? box.x : place.x + place.width / 2, place.y + place.height / 2},
                font, chip->text.text);
        }
        rows = MAX(rows, chip->row + 1);
    }
    return rows * CHIP_ROW * size;
}

/* Where the nodes of a tree go. */
typedef struct {
    Pen *pen;
    Palette palette;
    Point corner;
    double size;      /* of the type */
    double character; /* the width of a column */
    double level;     /* the distance between two levels */
} TreeGrid;

/* The middle of the node, or of one of its crosses. */
static Point middle_of(TreeGrid grid, const PlacedNode *node, uint32_t cross)
{
    const double column = node->column + (node->refusals > 0 ? cross + 0.5 : node->width / 2.0);
    return (Point){grid.corner.x + column * grid.character,
                   grid.corner.y + (node->level + 0.7) * grid.level};
}

static void draw_branch(TreeGrid grid, Point from, const PlacedNode *node)
{
    Brush brush = brush_line(palette_colour(grid.palette, INK_BORDER), 0.06 * grid.size);
    if (node->kind == NODE_FAILED || node->kind == NODE_PRUNED) {
        brush = brush_line(palette_colour(grid.palette, INK_FAINT), 0.09 * grid.size);
    } else if (tree_node_has_piece(node->kind)) {
        brush = brush_line(
            palette_colour(grid.palette, node->kind == NODE_CURRENT ? INK_ACCENT : INK_GOOD),
            0.16 * grid.size);
    }
    for (uint32_t cross = 0; cross < MAX(node->refusals, 1); cross++) {
        const Point to = middle_of(grid, node, cross);
        pen_line(grid.pen, from, (Point){to.x, to.y - 0.55 * grid.size}, brush);
    }
}

/* A tree has hundreds of these, and lines cost far less than letters. */
static void draw_cross(TreeGrid grid, Point middle)
{
    pen_cross(grid.pen, middle, 0.2 * grid.size,
              brush_line(palette_colour(grid.palette, INK_FAINT), 0.08 * grid.size));
}

static void draw_node(TreeGrid grid, const PlacedNode *node)
{
    const double size = grid.size;
    const Font faint = {0.85 * size, palette_colour(grid.palette, INK_FAINT),
                        .align = ALIGN_CENTRE};
    const Point middle = middle_of(grid, node, 0);
    if (!tree_node_has_piece(node->kind)) {
        for (uint32_t cross = 0; cross < node->refusals; cross++) {
            draw_cross(grid, middle_of(grid, node, cross));
        }
        if (node->refusals == 0) {
            lettering_line(grid.pen, middle, faint, node->text.text);
        }
        return;
    }
    const double width = (node->width + (node->width > 1 ? 0.7 : 0)) * grid.character;
    chip_paint(
        grid.pen,
        (Box){middle.x - width / 2, middle.y - CHIP_HEIGHT * size / 2, width, CHIP_HEIGHT * size},
        size, tree_node_tint(node->kind), node->text.text, grid.palette);
    if (node->kind == NODE_PRUNED) {
        draw_cross(grid, (Point){middle.x, middle.y + 1.15 * size});
    } else if (node->kind == NODE_SOLUTION) {
        const Brush brush = brush_line(palette_colour(grid.palette, INK_GOOD), 0.16 * size);
        const Point foot = {middle.x - 0.1 * size, middle.y + 1.6 * size};
        pen_line(grid.pen, (Point){foot.x - 0.25 * size, foot.y - 0.3 * size}, foot, brush);
        pen_line(grid.pen, foot, (Point){foot.x + 0.5 * size, foot.y - 0.65 * size}, brush);
    }
}

double tree_paint(Pen *pen, Box box, double size, const Scene *scene, Palette palette)
{
    int32_t levels = MIN(tree_levels_wanted(scene->search), MOST_LEVELS);
    /* A small tree is drawn larger, and a tall box spreads the levels out. */
    if (size_longer_side(scene->size) <= 4) {
        const double highest =
            box.height > 0 ? box.height / ((levels + 0.3) * TREE_LEVEL) : G_MAXDOUBLE;
        size = MAX(size, MIN(highest, box.width / (SMALL_TREE_COLUMNS * CHARACTER)));
    }
    TreeGrid grid = {pen, palette, {box.x, box.y}, size, CHARACTER * size, TREE_LEVEL * size};
    if (box.height > 0) {
        levels = CLAMP((int32_t)(box.height / (LEAST_TREE_LEVEL * size) - 0.3), 1, levels);
        grid.level = MIN(box.height / (levels + 0.3), 2 * grid.level);
    }
    TreeRoom room = {.width = (int32_t)(box.width / grid.character + 0.01), .levels = levels};
    g_auto(TreeLayout) layout = tree_lay_out(scene->search, room);
    /* Nodes that are named by their files alone touch, unless their columns are widened. */
    if (layout.ranks[0] > 0 && room.width > LEAST_WIDENED) {
        room.width = MAX((int32_t)(room.width / WIDENING), LEAST_WIDENED);
        grid.character = box.width / room.width;
        tree_layout_finish(&layout);
        layout = tree_lay_out(scene->search, room);
    }
    const GArray *nodes = layout.nodes;
    for (int32_t level = 0; level < levels && layout.ranks[level] > 0; level++) {
        lettering_line(pen, (Point){box.x, box.y + (level + 0.7) * grid.level},
                       (Font){.size = 0.85 * size, .colour = palette_colour(palette, INK_ACCENT)},
                       number_name((uint64_t)layout.ranks[level]).text);
    }
    const Point root = {box.x + box.width / 2, box.y + 0.3 * size};
    for (guint i = 0; i < nodes->len; i++) {
        const PlacedNode *node = &g_array_index(nodes, PlacedNode, i);
        Point from = root;
        if (node->parent >= 0) {
            from = middle_of(grid, &g_array_index(nodes, PlacedNode, node->parent), 0);
            from.y += CHIP_HEIGHT * size / 2;
        }
        draw_branch(grid, from, node);
    }
    pen_disc(pen, root, 0.25 * size, brush_fill(palette_colour(palette, INK_ACCENT)));
    for (guint i = 0; i < nodes->len; i++) {
        draw_node(grid, &g_array_index(nodes, PlacedNode, i));
    }
    return (levels + 0.3) * grid.level;
}
