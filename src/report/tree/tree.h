/* A recorded search tree as text, SVG or DOT, and the words that the three share. */
#ifndef REPORT_TREE_TREE_H
#define REPORT_TREE_TREE_H

#include "report/tree/tree_layout.h"

/* Each writes to the view's output or its picture. */
void tree_put_text(const Recording *tree);
void tree_put_svg(const Recording *tree);
void tree_put_dot(const Recording *tree);

/* The kinds of node that a picture tells apart. */
typedef enum { KIND_SOLUTION, KIND_EXPANDED, KIND_WAITING, KIND_DROPPED, KIND_COUNT } NodeKind;

/* What is drawn for a node. A label that does not apply is empty. */
typedef struct {
    const TreeNode *node;
    const char *note; /* "waiting": why it has no children */
    NodeKind kind;
    EpBoard board;
    ShortText name; /* "n5" */
    ShortText step; /* "step 3" */
    ShortText move; /* "up"; for a root "start", "goal" or "bound 4" */
    ShortText cost;
} NodeView;

NodeView node_view(const Recording *tree, uint32_t index);

/* "n5 up", or "n5 again" when the node is `repeated`. */
ShortText format_head(const NodeView *shown, bool repeated);

/* Stands under a node whose children are drawn in a later part, and above that part. */
#define CONTINUED "continued"

/* Adds paragraphs: how to read the notes that occur in the tree, and how the search ended. */
void text_tree_ending(Text *words, const Recording *tree, bool in_parts);

#endif
