/* The tree in characters, a level at a time:
 *
 *            n1 start
 *             2 8 3
 *             1 6 4
 *             7 . 5
 *             0+5=5
 *            step 1
 *               *
 *     ***********---------+
 *   n2 up     left      right
 */
#include "report/tree/tree.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/paragraph.h"

enum { GRID_GAP = 3, LABEL_GAP = 1 };

/* The lines of a level that follow its heads and its grids. */
enum { LINE_COST, LINE_STATUS, LINE_STEM, LINE_BRANCHES, LINES_BELOW };

/* Writes a line from left to right, across a band. */
typedef struct {
    const ViewContext *view;
    const TreeLayout *layout;
    const Band *band;
    int column;
} Pen;

static int pitch_for(const Recording *tree) {
    uint64_t widest = strlen(CONTINUED); /* no note is longer */
    for (uint32_t index = 0; index < tree->count; index++) {
        const NodeView shown = node_view(tree, index);
        widest = greater(widest, strlen(format_head(&shown, false).text));
        widest = greater(widest, strlen(format_head(&shown, true).text));
        widest = greater(widest, greater(strlen(shown.cost.text) + 1, strlen(shown.step.text)));
        widest = greater(widest, grid_width(&shown.board) + GRID_GAP - LABEL_GAP);
    }
    return (int)widest + LABEL_GAP;
}

static int middle_of(const Pen *pen, const Box *box) {
    return box->left + (pen->layout->pitch - LABEL_GAP) / 2;
}

/* Pads the line to where something `width` wide is centred in `box`, and counts it as written. */
static void make_way(Pen *pen, const Box *box, size_t width) {
    const int left = middle_of(pen, box) - (int)width / 2;
    text_repeat(pen->view->out, ' ', (size_t)(left - pen->column));
    pen->column = left + (int)width;
}

static void put_centred(Pen *pen, const Box *box, Ink ink, const char *string) {
    make_way(pen, box, strlen(string));
    text_paint(pen->view->out, pen->view->style, ink, string);
}

/* The child that the solution goes through, or NULL. */
static const Box *child_on_path(const Pen *pen, const Box *box) {
    const Box *children = &pen->band->boxes[box->first_child];
    for (int i = 0; i < box->child_count; i++) {
        if (recording_node(pen->layout->recording, children[i].node)->on_path) {
            return &children[i];
        }
    }
    return NULL;
}

/* The line from a box across the tops of its children. */
static void put_branches(Pen *pen, const Box *box) {
    const Box *child = &pen->band->boxes[box->first_child];
    const Box *chosen = child_on_path(pen, box);
    const int stem = middle_of(pen, box);
    const int last = middle_of(pen, child + box->child_count - 1);
    for (make_way(pen, child, 0); pen->column <= last; pen->column++) {
        const int column = pen->column;
        const bool is_joint = column == middle_of(pen, child) || column == stem;
        child += column == middle_of(pen, child);
        if (chosen != NULL && (column - stem) * (column - middle_of(pen, chosen)) <= 0) {
            text_paint(pen->view->out, pen->view->style, INK_GOOD, "*");
        } else {
            text_put(pen->view->out, box->child_count == 1 ? "|" : is_joint ? "+" : "-");
        }
    }
}

/* A box's share of one line of its level. */
static void put_piece(Pen *pen, const Box *box, const NodeView *shown, int line) {
    const bool taken = shown->node->step > 0;
    const Ink ink = shown->node->on_path ? INK_GOOD : taken ? INK_BOLD : INK_FAINT;
    const int below = line - 1 - shown->board.rows;
    if (line == 0) {
        put_centred(pen, box, ink, format_head(shown, box->repeated).text);
    } else if (below < 0) {
        make_way(pen, box, grid_width(&shown->board));
        text_grid_row(pen->view->out, pen->view->style, &shown->board, (unsigned)line - 1, 0);
    } else if (below == LINE_COST) {
        put_centred(pen, box, ink, shown->cost.text);
    } else if (below == LINE_STATUS) {
        put_centred(pen, box, ink, taken ? shown->step.text : shown->note);
    } else if (below == LINE_STEM && box->child_count == 0) {
        put_centred(pen, box, ink, box->continues ? CONTINUED : taken ? shown->note : "");
    } else if (below == LINE_STEM) {
        const bool leads_on = child_on_path(pen, box) != NULL;
        put_centred(pen, box, leads_on ? INK_GOOD : INK_PLAIN, leads_on ? "*" : "|");
    } else if (box->child_count > 0) {
        put_branches(pen, box);
    }
}

static void put_level(const TreeLayout *layout, const Band *band, int level) {
    const Recording *tree = layout->recording;
    const Box *boxes[LAYOUT_MAX_ACROSS];
    NodeView nodes[LAYOUT_MAX_ACROSS];
    int count = 0;
    for (const Box *box = band->boxes; box < band->boxes + band->count; box++) {
        if (box->level == level) {
            boxes[count] = box;
            nodes[count++] = node_view(tree, box->node);
        }
    }
    for (int line = 0; line < 1 + tree->boards.rows + LINES_BELOW; line++) {
        Pen pen = {.view = tree->view, .layout = layout, .band = band};
        for (int i = 0; i < count; i++) {
            put_piece(&pen, boxes[i], &nodes[i], line);
        }
        text_end_line(tree->view->out);
    }
}

void tree_put_text(const Recording *tree) {
    const ViewContext *view = tree->view;
    TreeLayout layout = layout_begin(tree, pitch_for(tree), (int)view->style->width);
    Text words = view_heading(view);
    text_notes(view->out, view->style, &words, true);
    text_char(view->out, '\n');
    Band band;
    for (bool first = true; view_flush_if_full(view) && layout_next_band(&layout, &band);
         first = false) {
        if (!first) {
            text_repeat(view->out, '~', (size_t)layout.page_width - LABEL_GAP);
            text_put(view->out, "\n\n");
        }
        for (int level = 0; level < band.levels; level++) {
            put_level(&layout, &band, level);
        }
    }
    const bool solved = tree->count > 0 && recording_node(tree, tree->goal)->on_path;
    text_put(&words, solved ? "* marks the solution.\n" : "");
    text_tree_ending(&words, tree, layout.in_parts);
    text_notes(view->out, view->style, &words, false);
}
