/* The tree of a backtracking search, laid out in characters for any medium. A level is a row of the
 * choices for one piece. What does not fit is left out, the oldest branches first. */
#pragma once

#include "engine/search/tree.h"
#include "views/scene.h"

enum { TREE_MOST_LEVELS = 24 };

typedef struct {
    NodeKind kind;
    int32_t level; /* from 0 at the top */
    int32_t column;
    int32_t width;
    int32_t parent;    /* an index, or -1 in the top level */
    uint32_t refusals; /* the crosses that a NODE_REFUSED is drawn as, or 0 if it is a text */
    Word text;
} PlacedNode;

/* The room that a tree has. */
typedef struct {
    int32_t width;
    int32_t levels;
    bool squared; /* branches run along the row between two levels, where they must not meet */
} TreeRoom;

typedef struct {
    GArray *nodes; /* of PlacedNode, level by level and from left to right */
    /* If a node is named only by its file, the rank of each level from 1. Otherwise these are 0. */
    int32_t ranks[TREE_MOST_LEVELS];
} TreeLayout;

TreeLayout tree_lay_out(const Search *search, TreeRoom room);
void tree_layout_finish(TreeLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TreeLayout, tree_layout_finish)

/* The levels that the tree may come to have. */
int32_t tree_levels_wanted(const Search *search);

/* The colour of a node that has a piece. */
Tint tree_node_tint(NodeKind kind);

static inline bool tree_node_has_piece(NodeKind kind)
{
    return kind != NODE_REFUSED && kind != NODE_FORGOTTEN;
}
