/* The children of one node are a family, and stand side by side, except in the top level. Families
 * are then moved, keeping their order, to stand under their parents and over their children. */
#include "views/tree_layout.h"

#include "engine/search/step.h"

#include <string.h>

/* A tree on a board this small is laid out whole from the start, so that it holds still. */
enum { STILL_AREA = 25, RELAXATIONS = 6, RANK_COLUMNS = 2 };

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
    int32_t budget; /* the part of the width that families after the newest may fill */
    uint32_t top_depth;
    int32_t levels;
    GArray *rows[TREE_MOST_LEVELS]; /* of Family, from right to left */
    int32_t *offsets;  /* by node: its column within its family, or -1 if it is not shown */
    int32_t *families; /* by node: its family's place in its row */
    bool whole;
} Draft;

static const TreeNode *node_at(const Draft *draft, int32_t index)
{
    return &g_array_index(draft->tree, TreeNode, index);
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
static void choose_level(Draft *draft, int32_t level)
{
    GArray *row = draft->rows[level] = g_array_new(FALSE, FALSE, sizeof(Family));
    int32_t used = -1;
    for (int32_t index = (int32_t)draft->tree->len - 1; index >= 0; index--) {
        const TreeNode *node = node_at(draft, index);
        if (node->depth != draft->top_depth + (uint32_t)level ||
            (level > 0 && draft->offsets[node->parent] < 0) ||
            (level == 0 && row->len > 0 && g_array_index(row, Family, 0).parent != node->parent)) {
            continue;
        }
        Family *family = row->len > 0 ? &g_array_index(row, Family, row->len - 1) : NULL;
        const bool joins = level > 0 && family != NULL && family->parent == node->parent;
        const int32_t gap = joins ? draft->style.spacing : 1 + draft->style.spacing;
        const int32_t width = describe(node, draft->style).width;
        used += width + (family == NULL ? 1 : gap);
        if (used > (row->len > 1 || (row->len == 1 && !joins) ? draft->budget : draft->width)) {
            draft->whole = false;
            if (joins && row->len > 1) {
                for (int32_t i = family->first; i <= family->last; i++) {
                    draft->offsets[i] =
                        node_at(draft, i)->depth == node->depth ? -1 : draft->offsets[i];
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
        draft->offsets[index] = family->width;
        draft->families[index] = (int32_t)row->len - 1;
    }
}

static Family *family_of(const Draft *draft, int32_t index)
{
    const GArray *row = draft->rows[node_at(draft, index)->depth - draft->top_depth];
    return &g_array_index(row, Family, draft->families[index]);
}

static double column_of(const Draft *draft, int32_t index)
{
    const Family *family = family_of(draft, index);
    return family->column + family->width - draft->offsets[index];
}

static double middle_of(const Draft *draft, int32_t index)
{
    return column_of(draft, index) + describe(node_at(draft, index), draft->style).width / 2.0;
}

/* Moves the families of a row apart, halfway between pushing them left and pushing them right. */
static void separate(const Draft *draft, GArray *row)
{
    Family *families = (Family *)(void *)row->data;
    const int32_t count = (int32_t)row->len;
    const int32_t gap = 1 + draft->style.spacing;
    g_autofree double *leftwards = g_new(double, row->len + 1);
    double edge = draft->width;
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
    edge = draft->width;
    for (int32_t i = 0; i < count; i++) {
        families[i].column = MIN(families[i].column, edge - families[i].width);
        edge = families[i].column - gap;
    }
}

static void move_under_parents(const Draft *draft)
{
    for (int32_t level = 0; level < draft->levels; level++) {
        for (guint i = 0; i < draft->rows[level]->len; i++) {
            Family *family = &g_array_index(draft->rows[level], Family, i);
            const double above = level == 0 ? draft->width / 2.0 : middle_of(draft, family->parent);
            const double wanted = above - family->width / 2.0;
            const double weight = level == 0 ? 50 : 2;
            family->column = (wanted + weight * family->pull) / (1 + weight * family->pulls);
            family->pull = family->pulls = 0;
        }
        separate(draft, draft->rows[level]);
    }
}

static void pull_parents(const Draft *draft)
{
    for (int32_t level = 1; level < draft->levels; level++) {
        for (guint i = 0; i < draft->rows[level]->len; i++) {
            const Family *family = &g_array_index(draft->rows[level], Family, i);
            Family *above = family_of(draft, family->parent);
            above->pull += above->column + family->column + family->width / 2.0 -
                           middle_of(draft, family->parent);
            above->pulls++;
        }
    }
}

static void draft_finish(Draft *draft)
{
    for (int32_t level = 0; level < draft->levels; level++) {
        g_array_unref(draft->rows[level]);
    }
    g_free(draft->offsets);
    g_free(draft->families);
}

/* Shows the levels around the present choice: mostly those above it, and up to two below. */
static Draft draft_create(const GArray *tree, Style style, TreeRoom room, int32_t budget)
{
    const int32_t levels = room.levels;
    Draft draft = {.tree = tree,
                   .style = style,
                   .width = room.width,
                   .budget = budget,
                   .levels = levels,
                   .whole = true};
    draft.offsets = g_new(int32_t, tree->len + 1);
    draft.families = g_new0(int32_t, tree->len + 1);
    uint32_t deepest = 0;
    uint32_t present = 0; /* the depth of the next choice */
    for (guint i = 0; i < tree->len; i++) {
        draft.offsets[i] = -1;
        const TreeNode *node = node_at(&draft, (int32_t)i);
        deepest = MAX(deepest, node->depth);
        present = node->kind == NODE_CURRENT ? node->depth + 1 : present;
    }
    if (tree->len > 0) {
        const uint32_t end = MIN(deepest, present + (uint32_t)MIN(2, levels / 4)) + 1;
        draft.top_depth = MAX(end - MIN(end, (uint32_t)levels), node_at(&draft, 0)->depth);
        draft.whole = draft.top_depth == 0 && deepest < (uint32_t)levels;
    }
    for (int32_t level = 0; level < levels; level++) {
        choose_level(&draft, level);
    }
    for (int32_t round = 0; round < RELAXATIONS; round++) {
        move_under_parents(&draft);
        pull_parents(&draft);
    }
    return draft;
}

/* Whether the branches to two families would share a cell of the row above them. */
static bool is_tangled(const Draft *draft)
{
    for (int32_t level = 1; level < draft->levels; level++) {
        int32_t edge = INT32_MAX;
        for (guint i = 0; i < draft->rows[level]->len; i++) {
            const Family *family = &g_array_index(draft->rows[level], Family, i);
            const int32_t parent = (int32_t)(middle_of(draft, family->parent) - 0.5);
            const int32_t left = (int32_t)family->column;
            const int32_t right = left + family->width - 1;
            /* Members that stand apart have a branch each, and members that touch share one. */
            const bool apart = draft->style.spacing > 0;
            if (MAX(parent, apart ? right : MIN(MAX(parent, left), right)) >= edge) {
                return true;
            }
            edge = MIN(parent, apart ? left : MIN(MAX(parent, left), right));
        }
    }
    return false;
}

/* Leaves out older families until no branches meet. */
static Draft draft_untangled(const GArray *tree, Style style, TreeRoom room)
{
    room.width -= style.named ? 0 : RANK_COLUMNS;
    Draft draft = draft_create(tree, style, room, room.width);
    while (room.squared && is_tangled(&draft)) {
        const int32_t budget = draft.budget * 4 / 5;
        draft_finish(&draft);
        draft = draft_create(tree, style, room, budget);
    }
    return draft;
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
static Draft draft_choose(const Search *search, const GArray *tree, TreeRoom room)
{
    Draft draft = draft_untangled(tree, STYLES[0], room);
    const bool roomy = room.width >= 10 * search_problem(search)->given->size.width &&
                       size_area(search_problem(search)->given->size) > STILL_AREA;
    if (!draft.whole && !roomy && goes_by_ranks(search)) {
        draft_finish(&draft);
        draft = draft_untangled(tree, STYLES[1], room);
    }
    return draft;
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
static GArray *list_nodes(const Draft *draft, const GArray *tree)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(PlacedNode));
    g_autofree int32_t *places = g_new0(int32_t, tree->len + 1);
    for (int32_t level = 0; level < draft->levels; level++) {
        for (int32_t i = 0; i < (int32_t)tree->len; i++) {
            const TreeNode *node = &g_array_index(tree, TreeNode, i);
            if (draft->offsets[i] < 0 || node->depth != draft->top_depth + (uint32_t)level) {
                continue;
            }
            PlacedNode placed = describe(node, draft->style);
            placed.level = level;
            placed.column = (int32_t)column_of(draft, i) + (draft->style.named ? 0 : RANK_COLUMNS);
            placed.width = MIN(placed.width, describe(node_at(draft, i), draft->style).width);
            placed.refusals = MIN(placed.refusals, (uint32_t)placed.width);
            placed.parent = level == 0 ? -1 : places[node->parent];
            places[i] = (int32_t)nodes->len;
            g_array_append_val(nodes, placed);
        }
    }
    return nodes;
}

/* Each level is the next rank that has no given piece. */
static void number_levels(const Search *search, const Draft *draft, int32_t *ranks)
{
    const Board *given = search_problem(search)->given;
    int32_t level = -(int32_t)draft->top_depth;
    for (int32_t rank = 0; rank < given->size.height && level < draft->levels; rank++) {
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
    Draft draft = draft_choose(search, final != NULL ? final : tree, room);
    if (final != NULL && !draft.whole) {
        draft_finish(&draft);
        draft = draft_choose(search, tree, room);
    }
    TreeLayout layout = {.nodes = list_nodes(&draft, tree)};
    if (!draft.style.named) {
        number_levels(search, &draft, layout.ranks);
    }
    draft_finish(&draft);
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
