/* Lays a recorded tree out on a page of limited width.
 *
 * A tree is drawn from the top down for as many levels as fit. A node whose children are left over
 * is drawn again later, as the top of a part of its own. Parts are set side by side in bands, and
 * the bands follow one another down the page. A band has a bounded size, so any tree takes linear
 * time and little stack. */
#ifndef REPORT_TREE_TREE_LAYOUT_H
#define REPORT_TREE_TREE_LAYOUT_H

#include "report/tree/recording.h"

enum { LAYOUT_MAX_LEVELS = 32, LAYOUT_MAX_ACROSS = 32, NO_BOX = -1 };

/* One appearance of a node. It is `pitch` wide, margins included. */
typedef struct {
    uint32_t node;
    int parent; /* a box of the same band, or NO_BOX at the top of a part */
    int first_child;
    int child_count;
    int level;
    int left;
    bool repeated;  /* the node was drawn in an earlier part */
    bool continues; /* it has children in a later part */
} Box;

/* The boxes of one level never overlap, and come in order from left to right. */
typedef struct {
    Box boxes[LAYOUT_MAX_LEVELS * LAYOUT_MAX_ACROSS];
    int count;
    int levels;
    int width;
} Band;

typedef struct {
    const Recording *recording;
    int pitch;
    int page_width;
    uint32_t next; /* all nodes before it are drawn */
    bool in_parts; /* some node has been repeated */
} TreeLayout;

/* The page is widened to one box, or narrowed to LAYOUT_MAX_ACROSS, if need be. A recording has
 * one layout at a time. */
TreeLayout layout_begin(const Recording *recording, int pitch, int page_width);

/* Fills in the next band. False after the last. */
bool layout_next_band(TreeLayout *layout, Band *band);

#endif
