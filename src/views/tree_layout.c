/* The children of one node are a family, and stand side by side. Families are then moved, keeping
 * their order, to stand under their parents and over their children. */
#include "views/tree_layout.h"

#include "engine/search/step.h"

#include <string.h>

/* A tree on a board this small is laid out whole from the start, so that it holds still. */
enum { STILL_AREA = 25, RELAXATIONS = 4, MOST_LEVELS = 24 };

/* From the most room to the least. */
typedef struct {
    bool named;       /* a piece has its square's name, and not only its file */
    int32_t spacing;  /* between the members of a family */
    uint32_t crosses; /* more refusals in a row than this are written as a number */
} Style;

static const Style STYLES[] = {{true, 1, 4}, {false, 0, 8}};

typedef struct {
    int32_t parent; /* an index into the tree's nodes */
    int32_t first;  /* the oldest member that is shown, and the newest */
    int32_t last;
    int32_t width;
    double column;
    double pull; /* where its children would have it, summed */
    int32_t pulls;
} Family;

typedef struct {
    const GArray *tree;
    Style style;
    int32_t width;
    uint32_t top_depth;
    int32_t levels;
    GArray *rows[MOST_LEVELS]; /* of Family, from right to left */
    int32_t *offsets;          /* by node: its column within its family, or -1 if it is not shown */
    int32_t *families;         /* by node: its family's place in its row */
    bool whole;
} Layout;

static const TreeNode *node_at(const Layout *layout, int32_t index)
{
    return &g_array_index(layout->tree, TreeNode, index);
}

static PlacedNode describe(const TreeNode *node, Style style)
{
    PlacedNode placed = {.kind = node->kind, .width = 1, .text = {"…"}};
    if (node->kind == NODE_REFUSED && node->refused <= style.crosses) {
        placed.refusals = node->refused;
        placed.width = (int32_t)node->refused;
    } else if (node->kind == NODE_REFUSED) {
        g_snprintf(placed.text.text, sizeof placed.text.text, "%u×", node->refused);
        placed.width = (int32_t)g_utf8_strlen(placed.text.text, -1);
    } else if (node->kind != NODE_FORGOTTEN) {
        placed.text = style.named ? square_name(node->square) : file_name(node->square.file);
        placed.width = (int32_t)strlen(placed.text.text);
    }
    return placed;
}

/* Fills a level from its newest node backwards. Only the newest family may be cut short. */
static void choose_level(Layout *layout, int32_t level)
{
    GArray *row = layout->rows[level] = g_array_new(FALSE, FALSE, sizeof(Family));
    int32_t used = -1;
    for (int32_t index = (int32_t)layout->tree->len - 1; index >= 0; index--) {
        const TreeNode *node = node_at(layout, index);
        if (node->depth != layout->top_depth + (uint32_t)level ||
            (level > 0 && layout->offsets[node->parent] < 0) ||
            (level == 0 && row->len > 0 && g_array_index(row, Family, 0).parent != node->parent)) {
            continue;
        }
        Family *family = row->len > 0 ? &g_array_index(row, Family, row->len - 1) : NULL;
        const bool joins = family != NULL && family->parent == node->parent;
        const int32_t gap = joins ? layout->style.spacing : 1 + layout->style.spacing;
        const int32_t width = describe(node, layout->style).width;
        used += width + (family == NULL ? 1 : gap);
        if (used > layout->width) {
            layout->whole = false;
            if (joins && row->len > 1) {
                for (int32_t i = family->first; i <= family->last; i++) {
                    layout->offsets[i] =
                        node_at(layout, i)->depth == node->depth ? -1 : layout->offsets[i];
                }
                g_array_set_size(row, row->len - 1);
            }
            return;
        }
        if (!joins) {
            const Family begun = {.parent = node->parent, .last = index, .width = -gap};
            g_array_append_val(row, begun);
            family = &g_array_index(row, Family, row->len - 1);
        }
        family->first = index;
        family->width += width + gap;
        /* Until the family is complete, this is measured from its right-hand end. */
        layout->offsets[index] = family->width;
        layout->families[index] = (int32_t)row->len - 1;
    }
}

static Family *family_of(const Layout *layout, int32_t index)
{
    const GArray *row = layout->rows[node_at(layout, index)->depth - layout->top_depth];
    return &g_array_index(row, Family, layout->families[index]);
}

static double column_of(const Layout *layout, int32_t index)
{
    const Family *family = family_of(layout, index);
    return family->column + family->width - layout->offsets[index];
}

static double middle_of(const Layout *layout, int32_t index)
{
    return column_of(layout, index) + describe(node_at(layout, index), layout->style).width / 2.0;
}

/* Moves the families of a row apart, halfway between pushing them left and pushing them right. */
static void separate(const Layout *layout, GArray *row)
{
    Family *families = (Family *)(void *)row->data;
    const int32_t count = (int32_t)row->len;
    const int32_t gap = 1 + layout->style.spacing;
    g_autofree double *leftwards = g_new(double, row->len + 1);
    double edge = layout->width;
    for (int32_t i = 0; i < count; i++) {
        leftwards[i] = MIN(families[i].column, edge - families[i].width);
        edge = leftwards[i] - gap;
    }
    edge = 0;
    for (int32_t i = count - 1; i >= 0; i--) {
        const double rightwards = MAX(families[i].column, edge);
        edge = rightwards + families[i].width + gap;
        families[i].column = (leftwards[i] + rightwards) / 2;
    }
    edge = 0;
    for (int32_t i = count - 1; i >= 0; i--) {
        families[i].column = MAX((int32_t)(families[i].column + 0.5), edge);
        edge = families[i].column + families[i].width + gap;
    }
    edge = layout->width;
    for (int32_t i = 0; i < count; i++) {
        families[i].column = MIN(families[i].column, edge - families[i].width);
        edge = families[i].column - gap;
    }
}

static void move_under_parents(const Layout *layout)
{
    for (int32_t level = 0; level < layout->levels; level++) {
        for (guint i = 0; i < layout->rows[level]->len; i++) {
            Family *family = &g_array_index(layout->rows[level], Family, i);
            const double above =
                level == 0 ? layout->width / 2.0 : middle_of(layout, family->parent);
            const double wanted = above - family->width / 2.0;
            family->column = (wanted + 2 * family->pull) / (1 + 2 * family->pulls);
            family->pull = family->pulls = 0;
        }
        separate(layout, layout->rows[level]);
    }
}

static void pull_parents(const Layout *layout)
{
    for (int32_t level = 2; level < layout->levels; level++) {
        for (guint i = 0; i < layout->rows[level]->len; i++) {
            const Family *family = &g_array_index(layout->rows[level], Family, i);
            Family *above = family_of(layout, family->parent);
            above->pull += above->column + family->column + family->width / 2.0 -
                           middle_of(layout, family->parent);
            above->pulls++;
        }
    }
}

static void layout_finish(Layout *layout)
{
    for (int32_t level = 0; level < layout->levels; level++) {
        g_array_unref(layout->rows[level]);
    }
    g_free(layout->offsets);
    g_free(layout->families);
}

/* Shows the levels around the newest node: mostly those above it, and up to two below. */
static Layout layout_create(const GArray *tree, Style style, int32_t width, int32_t levels)
{
    Layout layout = {.tree = tree, .style = style, .width = width, .levels = levels, .whole = true};
    layout.offsets = g_new(int32_t, tree->len + 1);
    layout.families = g_new0(int32_t, tree->len + 1);
    uint32_t deepest = 0;
    for (guint i = 0; i < tree->len; i++) {
        layout.offsets[i] = -1;
        deepest = MAX(deepest, node_at(&layout, (int32_t)i)->depth);
    }
    if (tree->len > 0) {
        const uint32_t newest = node_at(&layout, (int32_t)tree->len - 1)->depth;
        const uint32_t end = MIN(deepest, newest + (uint32_t)MIN(2, levels / 4)) + 1;
        layout.top_depth = MAX(end - MIN(end, (uint32_t)levels), node_at(&layout, 0)->depth);
        layout.whole = layout.top_depth == 0 && deepest < (uint32_t)levels;
    }
    for (int32_t level = 0; level < levels; level++) {
        choose_level(&layout, level);
    }
    for (int32_t round = 0; round < RELAXATIONS; round++) {
        move_under_parents(&layout);
        pull_parents(&layout);
    }
    return layout;
}

/* Whether a file alone names each piece, as it does when each level is one rank. */
static bool goes_by_ranks(const Search *search)
{
    const SearchProblem *problem = search_problem(search);
    const Board *given = problem->given;
    return board_is_classic(given) && problem->rule->aim == AIM_SHORTER_SIDE &&
           given->size.width <= 'z' - 'a' + 1;
}

/* The roomiest layout that shows the whole tree, or else the tightest. */
static Layout layout_choose(const Search *search, const GArray *tree, int32_t width, int32_t levels)
{
    Layout layout = layout_create(tree, STYLES[0], width, levels);
    const bool roomy = width >= 10 * search_problem(search)->given->size.width &&
                       size_area(search_problem(search)->given->size) > STILL_AREA;
    if (!layout.whole && !roomy && goes_by_ranks(search)) {
        layout_finish(&layout);
        layout = layout_create(tree, STYLES[1], width, levels);
    }
    return layout;
}

/* The tree once the search has ended, or NULL if that is far off. */
static GArray *final_tree(const Search *search)
{
    const SearchProblem *problem = search_problem(search);
    if (size_area(problem->given->size) > STILL_AREA) {
        return NULL;
    }
    g_autoptr(Search) copy = search_create(problem);
    search_aim_steps(copy, GRAIN_SQUARE, 200);
    search_advance(copy);
    return search_can_step(copy) ? NULL : search_tree(copy);
}

/* The present tree is the start of the one that was laid out. */
static GArray *list_nodes(const Layout *layout, const GArray *tree)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PlacedNode));
    g_autofree int32_t *places = g_new0(int32_t, tree->len + 1);
    for (int32_t level = 0; level < layout->levels; level++) {
        for (int32_t i = 0; i < (int32_t)tree->len; i++) {
            const TreeNode *node = &g_array_index(tree, TreeNode, i);
            if (layout->offsets[i] < 0 || node->depth != layout->top_depth + (uint32_t)level) {
                continue;
            }
            PlacedNode placed = describe(node, layout->style);
            placed.level = level;
            placed.column = (int32_t)column_of(layout, i);
            placed.width = MIN(placed.width, describe(node_at(layout, i), layout->style).width);
            placed.refusals = MIN(placed.refusals, (uint32_t)placed.width);
            placed.parent = level == 0 ? -1 : places[node->parent];
            places[i] = (int32_t)nodes->len;
            g_array_append_val(nodes, placed);
        }
    }
    return nodes;
}

GArray *tree_lay_out(const Search *search, int32_t width, int32_t levels)
{
    levels = CLAMP(levels, 1, MOST_LEVELS);
    g_autoptr(GArray) tree = search_tree(search);
    g_autoptr(GArray) final = final_tree(search);
    Layout layout = layout_choose(search, final != NULL ? final : tree, width, levels);
    if (final != NULL && !layout.whole) {
        layout_finish(&layout);
        layout = layout_choose(search, tree, width, levels);
    }
    GArray *nodes = list_nodes(&layout, tree);
    layout_finish(&layout);
    return nodes;
}

int32_t tree_levels_wanted(const Search *search)
{
    const SearchProblem *problem = search_problem(search);
    const RuleTarget target = rule_known_target(problem->rule, problem->given);
    if (target.certainty != CERTAINTY_FULL) {
        return MIN(size_longer_side(problem->given->size), MOST_LEVELS);
    }
    return CLAMP((int32_t)target.pieces - (int32_t)problem->given->pieces->len, 1, MOST_LEVELS);
}

Tint tree_node_tint(NodeKind kind)
{
    if (kind == NODE_CURRENT) {
        return TINT_CURRENT;
    }
    return kind == NODE_FAILED ? TINT_ATTACKED : TINT_SOLVED;
}
