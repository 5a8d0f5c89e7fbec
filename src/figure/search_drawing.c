#include "search_drawing.h"

#include "figure/lettering.h"
#include "print_colours.h"
#include "views/chips.h"
#include "views/tree_layout.h"

/* In sizes of the type. */
static const double CHARACTER = 0.62, CHIP_HEIGHT = 1.35, CHIP_ROW = 1.6, TREE_LEVEL = 3.1;

enum { CHIP_ROWS = 3, MOST_LEVELS = 10, SMALL_TREE_COLUMNS = 56 };

static void draw_chip(Pen *pen, Box box, double size, Tint tint, const char *text)
{
    const Ink ground = ink_of_square(tint, false);
    g_autoptr(Shape) shape = shape_new();
    shape_add_rounded_box(shape, box, 0.25 * size);
    pen_shape(pen, shape,
              (Brush){.fill = print_colour(ground),
                      .line = print_colour(INK_BORDER),
                      .width = 0.04 * size});
    const Font font = {0.85 * size, print_colour(palette_ink_on(PALETTE_PRINT, ground)),
                       .align = ALIGN_CENTRE};
    lettering_line(pen, (Point){box.x + box.width / 2, box.y + box.height / 2},
                   lettering_fit(font, text, 0.9 * box.width), text);
}

double chips_print(Pen *pen, Box box, double size, const Scene *scene, bool from_goal)
{
    const double character = CHARACTER * size;
    g_autoptr(GArray) chips =
        chips_lay_out(scene, from_goal, (int32_t)(box.width / character), CHIP_ROWS);
    int32_t rows = CHIPS_LEAST_ROWS;
    for (guint i = 0; i < chips->len; i++) {
        const Chip *chip = &g_array_index(chips, Chip, i);
        const Box place = {box.x + (chip->column - 0.35) * character,
                           box.y + (chip->row * CHIP_ROW + 0.1) * size,
                           (chip->width + 0.7) * character, CHIP_HEIGHT * size};
        if (chip->filled) {
            draw_chip(pen, place, size, chip->tint, chip->text.text);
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
    Point corner;
    double size;
    double character;
    double level; /* the distance between two */
} Sheet;

/* The middle of the node, or of one of its crosses. */
static Point middle_of(Sheet sheet, const PlacedNode *node, uint32_t cross)
{
    const double column = node->column + (node->refusals > 0 ? cross + 0.5 : node->width / 2.0);
    return (Point){sheet.corner.x + column * sheet.character,
                   sheet.corner.y + (node->level + 0.7) * sheet.level};
}

static void draw_branch(Sheet sheet, Point from, const PlacedNode *node)
{
    Brush brush = brush_line(print_colour(INK_BORDER), 0.05 * sheet.size);
    if (node->kind == NODE_FAILED || node->kind == NODE_PRUNED) {
        brush = brush_line(print_colour(INK_FAINT), 0.07 * sheet.size);
    } else if (tree_node_has_piece(node->kind)) {
        brush = brush_line(print_colour(node->kind == NODE_CURRENT ? INK_ACCENT : INK_GOOD),
                           0.16 * sheet.size);
    }
    for (uint32_t cross = 0; cross < MAX(node->refusals, 1); cross++) {
        const Point to = middle_of(sheet, node, cross);
        pen_line(sheet.pen, from, (Point){to.x, to.y - 0.55 * sheet.size}, brush);
    }
}

static void draw_node(Sheet sheet, const PlacedNode *node)
{
    const double size = sheet.size;
    const Font faint = {0.85 * size, print_colour(INK_FAINT), .align = ALIGN_CENTRE};
    const Point middle = middle_of(sheet, node, 0);
    if (!tree_node_has_piece(node->kind)) {
        for (uint32_t cross = 0; cross < MAX(node->refusals, 1); cross++) {
            lettering_line(sheet.pen, middle_of(sheet, node, cross), faint,
                           node->refusals > 0 ? "×" : node->text.text);
        }
        return;
    }
    const double width = (node->width + (node->width > 1 ? 0.7 : 0.2)) * sheet.character;
    draw_chip(
        sheet.pen,
        (Box){middle.x - width / 2, middle.y - CHIP_HEIGHT * size / 2, width, CHIP_HEIGHT * size},
        size, tree_node_tint(node->kind), node->text.text);
    if (node->kind == NODE_PRUNED) {
        lettering_line(sheet.pen, (Point){middle.x, middle.y + 1.15 * size}, faint, "×");
    } else if (node->kind == NODE_SOLUTION) {
        const Brush brush = brush_line(print_colour(INK_GOOD), 0.16 * size);
        const Point foot = {middle.x - 0.1 * size, middle.y + 1.6 * size};
        pen_line(sheet.pen, (Point){foot.x - 0.25 * size, foot.y - 0.3 * size}, foot, brush);
        pen_line(sheet.pen, foot, (Point){foot.x + 0.5 * size, foot.y - 0.65 * size}, brush);
    }
}

double tree_print(Pen *pen, Box box, double size, const Scene *scene)
{
    int32_t levels = MIN(tree_levels_wanted(scene->search), MOST_LEVELS);
    /* A small tree is drawn larger, and a tall box spreads the levels out. */
    if (size_longer_side(scene->size) <= 4) {
        size = MAX(size, box.width / (SMALL_TREE_COLUMNS * CHARACTER));
    }
    Sheet sheet = {pen, {box.x, box.y}, size, CHARACTER * size, TREE_LEVEL * size};
    if (box.height > 0) {
        levels = CLAMP((int32_t)(box.height / sheet.level - 0.3), 1, levels);
        sheet.level = MIN(box.height / (levels + 0.3), 2 * sheet.level);
    }
    const TreeRoom room = {.width = (int32_t)(box.width / sheet.character + 0.01),
                           .levels = levels};
    g_auto(TreeLayout) layout = tree_lay_out(scene->search, room);
    const GArray *nodes = layout.nodes;
    for (int32_t level = 0; level < levels && layout.ranks[level] > 0; level++) {
        lettering_line(pen, (Point){box.x, box.y + (level + 0.7) * sheet.level},
                       (Font){.size = 0.85 * size, .colour = print_colour(INK_ACCENT)},
                       number_name((uint64_t)layout.ranks[level]).text);
    }
    const Point root = {box.x + box.width / 2, box.y + 0.3 * size};
    for (guint i = 0; i < nodes->len; i++) {
        const PlacedNode *node = &g_array_index(nodes, PlacedNode, i);
        Point from = root;
        if (node->parent >= 0) {
            from = middle_of(sheet, &g_array_index(nodes, PlacedNode, node->parent), 0);
            from.y += CHIP_HEIGHT * size / 2;
        }
        draw_branch(sheet, from, node);
    }
    pen_disc(pen, root, 0.25 * size, brush_fill(print_colour(INK_TEXT)));
    for (guint i = 0; i < nodes->len; i++) {
        draw_node(sheet, &g_array_index(nodes, PlacedNode, i));
    }
    return (levels + 0.3) * sheet.level;
}
