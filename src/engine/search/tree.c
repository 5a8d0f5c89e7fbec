/* Rebuilds the newest part of the tree from the log of piece_stack.h. */
#include "engine/search/tree.h"

#include "piece_stack.h"

/* How many pieces are shown above the shallowest that the log mentions. */
enum { ANCESTORS = 32 };

/* The tree as it grows while the log is read. */
typedef struct {
    GArray *nodes;
    int32_t top; /* the node of the last piece on the board, or -1 */
    uint32_t depth;
    uint32_t moves; /* the low 32 bits of the count of moves that the tree accounts for */
} Growth;

bool search_has_tree(const Search *search)
{
    return search->given != NULL && search->problem.kind->depth_first;
}

static const uint32_t *log_entry(const Search *search, uint64_t step)
{
    return &search->placement.log[step % LOG_ENTRIES * 2];
}

static Square entry_square(const uint32_t *entry)
{
    return square_unpack(entry[0] & ~(uint32_t)(LOG_LIFTED | LOG_SOLVED));
}

static void add_node(Growth *growth, NodeKind kind, Square square, uint32_t refused)
{
    const TreeNode node = {kind, growth->top, growth->depth, square, refused};
    g_array_append_val(growth->nodes, node);
}

/* Adds the squares that were refused before the count of moves came to that. */
static void add_refusals(Growth *growth, uint32_t moves)
{
    if (moves != growth->moves) {
        add_node(growth, NODE_REFUSED, SQUARE_NONE, moves - growth->moves);
    }
    growth->moves = moves;
}

static void place(Growth *growth, Square square)
{
    add_node(growth, NODE_CURRENT, square, 0);
    growth->top = (int32_t)growth->nodes->len - 1;
    growth->depth++;
}

/* `fruitful` is the depth down to which the present branch has led to a solution. */
static void lift(Growth *growth, bool solved, uint32_t *fruitful)
{
    TreeNode *node = &g_array_index(growth->nodes, TreeNode, growth->top);
    if (solved) {
        node->kind = NODE_SOLUTION;
        *fruitful = growth->depth;
    } else if (growth->top == (int32_t)growth->nodes->len - 1) {
        node->kind = NODE_PRUNED;
    } else {
        node->kind = growth->depth <= *fruitful ? NODE_FRUITFUL : NODE_FAILED;
    }
    growth->top = node->parent;
    growth->depth--;
    *fruitful = MIN(*fruitful, growth->depth);
}

/* Adds the pieces that stood on the board before step `first`, by undoing the steps since. */
static void add_ancestors(const Search *search, uint64_t first, Growth *growth)
{
    const uint32_t given = search->placement.given;
    g_autoptr(Squares) stack = squares_new();
    for (uint32_t piece = given + 1; piece <= search->now.placement.count; piece++) {
        squares_append(stack, piece_list_square(search, piece));
    }
    guint shallowest = stack->len;
    for (uint64_t step = search->now.counters.steps[GRAIN_SQUARE]; step-- > first;) {
        const uint32_t *entry = log_entry(search, step);
        if ((entry[0] & LOG_LIFTED) != 0) {
            squares_append(stack, entry_square(entry));
        } else {
            g_array_set_size(stack, stack->len - 1);
        }
        shallowest = MIN(shallowest, stack->len);
    }
    for (growth->depth = shallowest - MIN(shallowest, ANCESTORS); growth->depth < stack->len;) {
        add_node(growth, NODE_FORGOTTEN, SQUARE_NONE, 0);
        place(growth, squares_at(stack, growth->depth));
    }
    add_node(growth, NODE_FORGOTTEN, SQUARE_NONE, 0);
    growth->moves = log_entry(search, first - 1)[1];
}

GArray *search_tree(const Search *search)
{
    const uint64_t *steps = search->now.counters.steps;
    const uint64_t first = steps[GRAIN_SQUARE] - MIN(steps[GRAIN_SQUARE], LOG_ENTRIES - 1);
    Growth growth = {g_array_new(FALSE, FALSE, sizeof(TreeNode)), .top = -1};
    if (first > 0) {
        add_ancestors(search, first, &growth);
    }
    uint32_t fruitful = 0;
    for (uint64_t step = first; step < steps[GRAIN_SQUARE]; step++) {
        const uint32_t *entry = log_entry(search, step);
        if ((entry[0] & LOG_LIFTED) != 0) {
            add_refusals(&growth, entry[1]);
            lift(&growth, (entry[0] & LOG_SOLVED) != 0, &fruitful);
        } else {
            add_refusals(&growth, entry[1] - 1);
            place(&growth, entry_square(entry));
            growth.moves++;
        }
    }
    add_refusals(&growth, (uint32_t)steps[GRAIN_MOVE]);
    if (search->now.status == SEARCH_FOUND && growth.top >= 0) {
        g_array_index(growth.nodes, TreeNode, growth.top).kind = NODE_SOLUTION;
    }
    return growth.nodes;
}
