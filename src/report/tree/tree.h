/* A recorded search tree as text, SVG or DOT, and the words that the three share. */
#ifndef REPORT_TREE_TREE_H
#define REPORT_TREE_TREE_H

#include "report/tree/tree_layout.h"
#include "report/view.h"

typedef struct {
    const ViewContext *view;
    const Recording *recording;
    const EpResult *result;
} Tree;

/* Each writes to the view's output or the picture, and marks it as failed if memory is refused. */
void tree_put_text(const Tree *tree);
void tree_put_svg(const Tree *tree);
void tree_put_dot(const Tree *tree);

/* What is drawn for a node. A label that does not apply is empty. */
typedef struct {
    const TreeNode *node;
    EpBoard board;
    ShortText name; /* "n5" */
    ShortText step; /* "step 3" */
    ShortText move; /* "up"; for a root "start", "goal" or "bound 4" */
    ShortText cost;
    const char *note; /* "waiting": why it has no children */
} NodeView;

void tree_view_node(const Tree *tree, uint32_t index, NodeView *shown);

/* "n5 up", or "n5 again" when the node is `repeated`. */
ShortText format_head(const NodeView *shown, bool repeated);

/* The kinds of node that a picture tells apart. */
typedef enum { KIND_SOLUTION, KIND_EXPANDED, KIND_WAITING, KIND_DROPPED, KIND_COUNT } NodeKind;

NodeKind node_kind(const TreeNode *node);

/* Stands under a node whose children are drawn in a later part, and above that part. */
#define CONTINUED "continued"

/* The characters in the longest note. */
enum { LONGEST_NOTE = sizeof CONTINUED - 1 };

/* Adds paragraphs: how to read the notes that occur in the tree, and how the search ended. */
void text_tree_ending(Text *words, const Tree *tree, bool in_parts);

#endif
