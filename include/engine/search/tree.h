/* The tree that a backtracking search has grown. Only its newest part is remembered, along with the
 * branch that the search is on, so it takes the same memory however long the search has run. */
#pragma once

#include "engine/search/search.h"

typedef enum {
    NODE_REFUSED,   /* a run of squares that were tried and broke the rule */
    NODE_CURRENT,   /* its piece is on the board */
    NODE_PRUNED,    /* its piece was lifted at once, as nothing could follow it */
    NODE_FAILED,    /* its piece has been lifted, and led to no solution */
    NODE_FRUITFUL,  /* its piece has been lifted, and led to one */
    NODE_SOLUTION,  /* its piece finished the board */
    NODE_FORGOTTEN, /* stands for earlier branches, if there were any */
} NodeKind;

typedef struct {
    NodeKind kind;
    int32_t parent; /* an index, or -1 at the top */
    uint32_t depth; /* the pieces that the search had placed before it */
    Square square;  /* of its piece, or SQUARE_NONE */
    uint32_t refused;
} TreeNode;

/* Whether the search grows a tree. */
bool search_has_tree(const Search *search);

/* A new GArray of TreeNode, in the order in which the search made them. */
GArray *search_tree(const Search *search);
