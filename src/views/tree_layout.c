/* Lays the tree out in three stages.
 *
 * 1. Each level is filled with its newest nodes, for as long as they fit. The children of one node
 *    form a family, and stand side by side. In the top level, each node is a family of its own.
 * 2. In a few rounds of relaxation, each family moves towards its parent and its children, and the
 *    families of a level are then pushed apart, keeping their order.
 * 3. If branches would meet or the tree does not fit, that is done again with fewer families, or in
 *    a tighter style. */
#include "views/tree_layout.h"

#include "engine/search/step.h"

#include <string.h>

enum {
    /* On a board of up to this many squares, a search that ends within this many square steps has
     * its whole tree laid out from the start, so that the nodes hold still as it grows. */
    STILL_AREA = 25,
    STILL_STEPS = 200,
    RELAXATIONS = 6,
    /* How much harder a family is drawn to each family of its children than to its parent. The top
     * level has no parent, and is only faintly drawn to the middle. */
    CHILD_WEIGHT = 2,
    TOP_CHILD_WEIGHT = 50,
    RANK_COLUMNS = 2,            /* for the number of each level's rank, in the tight style */
    ROOMY_COLUMNS_PER_FILE = 10, /* with this much room, a tree is cut short and not tightened */
};

typedef struct {
    bool named;       /* a piece has its square's name, and not only its file */
    int32_t spacing;  /* between the members of a family */
    uint32_t crosses; /* more refusals in a row than this are written as a number */
} Style;

static const Style ROOMY = {.named = true, .spacing = 1, .crosses = 4};
static const Style TIGHT = {.named = false, .spacing = 0, .crosses = 8};

typedef struct {
    int32_t parent; /* an index into the tree's nodes */
    int32_t width;
    double column;
    double pull;   /* the sum of the columns at which its children's families would have it */
    int32_t pulls; /* the number of those families */
} Family;

/* One attempt at a layout. */
typedef struct {
    const GArray *tree;
    Style style;
    int32_t width;
    int32_t budget; /* the part of the width that families after the newest may fill */
    uint32_t top_depth;
    int32_t levels;
    GArray *rows[TREE_MOST_LEVELS]; /* of Family, from right to left */
    int32_t *offsets;  /* by node: the columns from it to its family's right end, or -1 if hidden */
    int32_t *families; /* by node: its family's place in its row */
    bool whole;        /* no node is left out */
} Plan;

static const TreeNode *node_at(const Plan *plan, int32_t index)
{
    return &g_array_index(plan->tree, TreeNode, index);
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

/* Whether the node may be shown in that level: in the top one if it has the parent of the newest
 * node there, and in any other if its parent is shown. */
static bool belongs_in_level(const Plan *plan, const TreeNode *node, int32_t level)
{
    if (node->depth != plan->top_depth + (uint32_t)level) {
        return false;
    }
    if (level > 0) {
        return plan->offsets[node->parent] >= 0;
    }
    const GArray *row = plan->rows[0];
    return row->len == 0 || g_array_index(row, Family, 0).parent == node->parent;
}

/* Takes the family that was added last out of its row again. */
static void drop_last_family(Plan *plan, GArray *row)
{
    const int32_t parent = g_array_index(row, Family, row->len - 1).parent;
    for (int32_t index = 0; index < (int32_t)plan->tree->len; index++) {
        if (node_at(plan, index)->parent == parent) {
            plan->offsets[index] = -1;
        }
    }
    g_array_set_size(row, row->len - 1);
}

/* Fills a level from its newest node backwards. Only the newest family may be cut short. */
static void choose_level(Plan *plan, int32_t level)
{
    GArray *row = plan->rows[level] = g_array_new(FALSE, FALSE, sizeof(Family));
    int32_t used = 0;
    for (int32_t index = (int32_t)plan->tree->len - 1; index >= 0; index--) {
        const TreeNode *node = node_at(plan, index);
        if (!belongs_in_level(plan, node, level)) {
            continue;
        }
        const bool joins = level > 0 && row->len > 0 &&
                           g_array_index(row, Family, row->len - 1).parent == node->parent;
        const bool in_newest_family = row->len == (joins ? 1 : 0);
        const int32_t gap = joins ? plan->style.spacing : 1 + plan->style.spacing;
        const int32_t width = describe(node, plan->style).width;
        used += row->len == 0 ? width : gap + width;
        if (used > (in_newest_family ? plan->width : plan->budget)) {
            plan->whole = false;
            if (joins && !in_newest_family) {
                drop_last_family(plan, row);
            }
            return;
        }
        if (!joins) {
            g_array_append_vals(row, &(Family){.parent = node->parent}, 1);
        }
        Family *family = &g_array_index(row, Family, row->len - 1);
        family->width += joins ? gap + width : width;
        plan->offsets[index] = family->width;
        plan->families[index] = (int32_t)row->len - 1;
    }
}

static Family *family_of(const Plan *plan, int32_t index)
{
    const GArray *row = plan->rows[node_at(plan, index)->depth - plan->top_depth];
    return &g_array_index(row, Family, plan->families[index]);
}

static double column_of(const Plan *plan, int32_t index)
{
    const Family *family = family_of(plan, index);
    return family->column + family->width - plan->offsets[index];
}

static double middle_of(const Plan *plan, int32_t index)
{
    return column_of(plan, index) + describe(node_at(plan, index), plan->style).width / 2.0;
}

/* Moves the families of a row apart, halfway between pushing them left and pushing them right. */
static void separate(const Plan *plan, GArray *row)
{
    Family *families = (Family *)(void *)row->data;
    const int32_t count = (int32_t)row->len;
    const int32_t gap = 1 + plan->style.spacing;
    g_autofree double *leftwards = g_new(double, row->len + 1);
    double edge = plan->width;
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
    /* Rounding may have brought some together again, or off either edge. */
    edge = 0;
    for (int32_t i = count - 1; i >= 0; i--) {
        families[i].column = MAX((int32_t)(families[i].column + 0.5), edge);
        edge = families[i].column + families[i].width + gap;
    }
    edge = plan->width;
    for (int32_t i = 0; i < count; i++) {
        families[i].column = MIN(families[i].column, edge - families[i].width);
        edge = families[i].column - gap;
    }
}

static void move_under_parents(const Plan *plan)
{
    for (int32_t level = 0; level < plan->levels; level++) {
        for (guint i = 0; i < plan->rows[level]->len; i++) {
            Family *family = &g_array_index(plan->rows[level], Family, i);
            const double above = level == 0 ? plan->width / 2.0 : middle_of(plan, family->parent);
            const double wanted = above - family->width / 2.0;
            const double weight = level == 0 ? TOP_CHILD_WEIGHT : CHILD_WEIGHT;
            family->column = (wanted + weight * family->pull) / (1 + weight * family->pulls);
            family->pull = family->pulls = 0;
        }
        separate(plan, plan->rows[level]);
    }
}

static void pull_parents(const Plan *plan)
{
    for (int32_t level = 1; level < plan->levels; level++) {
        for (guint i = 0; i < plan->rows[level]->len; i++) {
            const Family *family = &g_array_index(plan->rows[level], Family, i);
            Family *above = family_of(plan, family->parent);
            above->pull += above->column + family->column + family->width / 2.0 -
                           middle_of(plan, family->parent);
            above->pulls++;
        }
    }
}

static void plan_finish(Plan *plan)
{
    for (int32_t level = 0; level < plan->levels; level++) {
        g_array_unref(plan->rows[level]);
    }
    g_free(plan->offsets);
    g_free(plan->families);
}

/* Shows the levels around the present choice: mostly those above it, and up to two below. */
static Plan plan_create(const GArray *tree, Style style, TreeRoom room, int32_t budget)
{
    const int32_t levels = room.levels;
    Plan plan = {.tree = tree,
                 .style = style,
                 .width = room.width,
                 .budget = budget,
                 .levels = levels,
                 .whole = true};
    plan.offsets = g_new(int32_t, tree->len + 1);
    plan.families = g_new0(int32_t, tree->len + 1);
    uint32_t deepest = 0;
    uint32_t present = 0; /* the depth of the next choice */
    for (guint i = 0; i < tree->len; i++) {
        plan.offsets[i] = -1;
        const TreeNode *node = node_at(&plan, (int32_t)i);
        deepest = MAX(deepest, node->depth);
        present = node->kind == NODE_CURRENT ? node->depth + 1 : present;
    }
    if (tree->len > 0) {
        const uint32_t end = MIN(deepest, present + (uint32_t)MIN(2, levels / 4)) + 1;
        plan.top_depth = MAX(end - MIN(end, (uint32_t)levels), node_at(&plan, 0)->depth);
        plan.whole = plan.top_depth == 0 && deepest < (uint32_t)levels;
    }
    for (int32_t level = 0; level < levels; level++) {
        choose_level(&plan, level);
    }
    for (int32_t round = 0; round < RELAXATIONS; round++) {
        move_under_parents(&plan);
        pull_parents(&plan);
    }
    return plan;
}

/* Whether the branches to two families would share a cell of the row above them. */
static bool is_tangled(const Plan *plan)
{
    for (int32_t level = 1; level < plan->levels; level++) {
        int32_t edge = INT32_MAX;
        for (guint i = 0; i < plan->rows[level]->len; i++) {
            const Family *family = &g_array_index(plan->rows[level], Family, i);
            const int32_t parent = (int32_t)(middle_of(plan, family->parent) - 0.5);
            const int32_t left = (int32_t)family->column;
            const int32_t right = left + family->width - 1;
            /* Members that stand apart have a branch each, and members that touch share one. */
            const bool apart = plan->style.spacing > 0;
            const int32_t nearest = CLAMP(parent, left, right);
            if (MAX(parent, apart ? right : nearest) >= edge) {
                return true;
            }
            edge = MIN(parent, apart ? left : nearest);
        }
    }
    return false;
}

/* Gives the older families a fifth less room each time, until no branches meet. */
static Plan plan_untangled(const GArray *tree, Style style, TreeRoom room)
{
    room.width -= style.named ? 0 : RANK_COLUMNS;
    Plan plan = plan_create(tree, style, room, room.width);
    while (room.squared && is_tangled(&plan)) {
        const int32_t budget = plan.budget * 4 / 5;
        plan_finish(&plan);
        plan = plan_create(tree, style, room, budget);
    }
    return plan;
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
static Plan plan_choose(const Search *search, const GArray *tree, TreeRoom room)
{
    Plan plan = plan_untangled(tree, ROOMY, room);
    const BoardSize size = search_problem(search)->given->size;
    const bool roomy =
        room.width >= ROOMY_COLUMNS_PER_FILE * size.width && size_area(size) > STILL_AREA;
    if (!plan.whole && !roomy && goes_by_ranks(search)) {
        plan_finish(&plan);
        plan = plan_untangled(tree, TIGHT, room);
    }
    return plan;
}

/* The tree once the search has ended, or NULL if that is far off. */
static GArray *final_tree(const Search *search)
{
    const SearchProblem *problem = search_problem(search);
    if (size_area(problem->given->size) > STILL_AREA) {
        return NULL;
    }
    g_autoptr(Search) copy = search_create(problem);
    search_aim_steps(copy, GRAIN_SQUARE, STILL_STEPS);
    search_advance(copy);
    return search_can_step(copy) ? NULL : search_tree(copy);
}

/* Places the nodes of `tree`, which is the tree that was laid out or else the start of it. */
static GArray *list_nodes(const Plan *plan, const GArray *tree)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PlacedNode));
    g_autofree int32_t *places = g_new0(int32_t, tree->len + 1);
    for (int32_t level = 0; level < plan->levels; level++) {
        for (int32_t i = 0; i < (int32_t)tree->len; i++) {
            const TreeNode *node = &g_array_index(tree, TreeNode, i);
            if (plan->offsets[i] < 0 || node->depth != plan->top_depth + (uint32_t)level) {
                continue;
            }
            PlacedNode placed = describe(node, plan->style);
            placed.level = level;
            placed.column = (int32_t)column_of(plan, i) + (plan->style.named ? 0 : RANK_COLUMNS);
            placed.width = MIN(placed.width, describe(node_at(plan, i), plan->style).width);
            placed.refusals = MIN(placed.refusals, (uint32_t)placed.width);
            placed.parent = level == 0 ? -1 : places[node->parent];
            places[i] = (int32_t)nodes->len;
            g_array_append_val(nodes, placed);
        }
    }
    return nodes;
}

/* Each level is the next rank that has no given piece. */
static void number_levels(const Search *search, const Plan *plan, int32_t *ranks)
{
    const Board *given = search_problem(search)->given;
    int32_t level = -(int32_t)plan->top_depth;
    for (int32_t rank = 0; rank < given->size.height && level < plan->levels; rank++) {
        bool open = true;
        for (guint i = 0; i < given->pieces->len; i++) {
            open &= squares_at(given->pieces, i).rank != rank;
        }
        if (open && level++ >= 0) {
            ranks[level - 1] = rank + 1;
        }
    }
}

TreeLayout tree_lay_out(const Search *search, TreeRoom room)
{
    room.levels = CLAMP(room.levels, 1, TREE_MOST_LEVELS);
    g_autoptr(GArray) tree = search_tree(search);
    g_autoptr(GArray) final = final_tree(search);
    Plan plan = plan_choose(search, final != NULL ? final : tree, room);
    if (final != NULL && !plan.whole) {
        plan_finish(&plan);
        plan = plan_choose(search, tree, room);
    }
    TreeLayout layout = {.nodes = list_nodes(&plan, tree)};
    if (!plan.style.named) {
        number_levels(search, &plan, layout.ranks);
    }
    plan_finish(&plan);
    return layout;
}

void tree_layout_finish(TreeLayout *layout)
{
    g_array_unref(layout->nodes);
}

int32_t tree_levels_wanted(const Search *search)
{
    const SearchProblem *problem = search_problem(search);
    const RuleTarget target = rule_known_target(problem->rule, problem->given);
    if (target.certainty != CERTAINTY_FULL) {
        return MIN(size_longer_side(problem->given->size), TREE_MOST_LEVELS);
    }
    return CLAMP((int32_t)target.pieces - (int32_t)problem->given->pieces->len, 1,
                 TREE_MOST_LEVELS);
}

Tint tree_node_tint(NodeKind kind)
{
    if (kind == NODE_CURRENT) {
        return TINT_CURRENT;
    }
    return kind == NODE_FAILED || kind == NODE_PRUNED ? TINT_ATTACKED : TINT_SOLVED;
}
