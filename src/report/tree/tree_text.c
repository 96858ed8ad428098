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

#include "report/format/board.h"
#include "report/format/paragraph.h"

enum { GRID_GAP = 3, LABEL_GAP = 1 };

/* One level of a band, and the line being written across it. */
typedef struct {
    const Tree *tree;
    const Band *band;
    int pitch;
    int count;
    const Box *boxes[LAYOUT_MAX_ACROSS];
    NodeView nodes[LAYOUT_MAX_ACROSS];
    int column;
} Level;

static int pitch_for(const Tree *tree) {
    size_t widest = LONGEST_NOTE;
    for (uint32_t index = 0; index < tree->recording->count; index++) {
        NodeView shown;
        tree_view_node(tree, index, &shown);
        const size_t widths[] = {strlen(format_head(&shown, false).text),
                                 strlen(format_head(&shown, true).text),
                                 strlen(shown.cost.text) + 1, strlen(shown.step.text),
                                 grid_width(&shown.board) + GRID_GAP - LABEL_GAP};
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            widest = widths[i] > widest ? widths[i] : widest;
        }
    }
    return (int)widest + LABEL_GAP;
}

static int middle_of(const Level *level, const Box *box) {
    return box->left + (level->pitch - LABEL_GAP) / 2;
}

/* Pads the line to where something `width` wide is centred in `box`, and counts it as written. */
static void make_way(Level *level, const Box *box, size_t width) {
    const int left = middle_of(level, box) - (int)width / 2;
    text_repeat(level->tree->view->out, ' ', (size_t)(left - level->column));
    level->column = left + (int)width;
}

static void put_centred(Level *level, const Box *box, Ink ink, const char *string) {
    make_way(level, box, strlen(string));
    text_paint(level->tree->view->out, level->tree->view->style, ink, string);
}

static void end_line(Level *level) {
    text_end_line(level->tree->view->out);
    level->column = 0;
}

static bool is_on_path(const Level *level, const Box *box) {
    return recording_node(level->tree->recording, box->node)->on_path;
}

/* The child that the solution goes through, or NULL. */
static const Box *child_on_path(const Level *level, const Box *box) {
    for (int i = 0; i < box->child_count; i++) {
        if (is_on_path(level, &level->band->boxes[box->first_child + i])) {
            return &level->band->boxes[box->first_child + i];
        }
    }
    return NULL;
}

/* The line from a box across the tops of its children. */
static void put_branches(Level *level, const Box *box) {
    const ViewContext *view = level->tree->view;
    const Box *child = &level->band->boxes[box->first_child];
    const Box *chosen = child_on_path(level, box);
    const int stem = middle_of(level, box);
    const int last = middle_of(level, child + box->child_count - 1);
    make_way(level, child, 0);
    for (; level->column <= last; level->column++) {
        const int column = level->column;
        const bool at_child = column == middle_of(level, child);
        child += at_child;
        if (chosen != NULL && (column - stem) * (column - middle_of(level, chosen)) <= 0) {
            text_paint(view->out, view->style, INK_GOOD, "*");
        } else {
            text_put(view->out, box->child_count == 1        ? "|"
                                : at_child || column == stem ? "+"
                                                             : "-");
        }
    }
}

static Ink ink_for(const NodeView *shown) {
    return shown->node->on_path ? INK_GOOD : shown->node->step > 0 ? INK_BOLD : INK_FAINT;
}

static void put_nodes(Level *level) {
    const ViewContext *view = level->tree->view;
    for (int i = 0; i < level->count; i++) {
        put_centred(level, level->boxes[i], ink_for(&level->nodes[i]),
                    format_head(&level->nodes[i], level->boxes[i]->repeated).text);
    }
    end_line(level);
    for (unsigned row = 0; row < level->tree->recording->boards.rows; row++) {
        for (int i = 0; i < level->count; i++) {
            const EpBoard *board = &level->nodes[i].board;
            make_way(level, level->boxes[i], grid_width(board));
            text_grid_row(view->out, view->style, board, row, 0);
        }
        end_line(level);
    }
    for (int i = 0; i < level->count; i++) {
        put_centred(level, level->boxes[i], ink_for(&level->nodes[i]), level->nodes[i].cost.text);
    }
    end_line(level);
    for (int i = 0; i < level->count; i++) {
        const NodeView *shown = &level->nodes[i];
        put_centred(level, level->boxes[i], ink_for(shown),
                    shown->node->step > 0 ? shown->step.text : shown->note);
    }
    end_line(level);
}

static void put_what_follows(Level *level) {
    for (int i = 0; i < level->count; i++) {
        const Box *box = level->boxes[i];
        if (box->child_count == 0) {
            const char *note = level->nodes[i].node->step > 0 ? level->nodes[i].note : "";
            put_centred(level, box, ink_for(&level->nodes[i]), box->continues ? CONTINUED : note);
        } else if (child_on_path(level, box) != NULL) {
            put_centred(level, box, INK_GOOD, "*");
        } else {
            put_centred(level, box, INK_PLAIN, "|");
        }
    }
    end_line(level);
    for (int i = 0; i < level->count; i++) {
        if (level->boxes[i]->child_count > 0) {
            put_branches(level, level->boxes[i]);
        }
    }
    end_line(level);
}

/* Returns whether any part of the band carries on from another. */
static bool put_band(const Tree *tree, const Band *band, int pitch) {
    Level level = {.tree = tree, .band = band, .pitch = pitch};
    bool carries_on = false;
    for (int depth = 0; depth < band->levels; depth++) {
        level.count = 0;
        for (const Box *box = band->boxes; box < band->boxes + band->count; box++) {
            if (box->level == depth) {
                carries_on |= box->repeated;
                level.boxes[level.count] = box;
                tree_view_node(tree, box->node, &level.nodes[level.count++]);
            }
        }
        put_nodes(&level);
        put_what_follows(&level);
    }
    return carries_on;
}

void tree_put_text(const Tree *tree) {
    const ViewContext *view = tree->view;
    TreeLayout layout;
    if (!layout_open(&layout, tree->recording, pitch_for(tree), (int)view->style->width)) {
        view->out->failed = true;
        return;
    }
    Text words = view_heading(view);
    text_notes(view->out, view->style, &words, true);
    text_char(view->out, '\n');

    bool in_parts = false;
    Band band;
    for (bool first = true; view_flush_if_full(view) && layout_next_band(&layout, &band);
         first = false) {
        if (!first) {
            text_repeat(view->out, '~', (size_t)layout.page_width - LABEL_GAP);
            text_put(view->out, "\n\n");
        }
        in_parts |= put_band(tree, &band, layout.pitch);
    }
    layout_close(&layout);

    const Recording *recording = tree->recording;
    const bool solved = recording->count > 0 && recording_node(recording, recording->goal)->on_path;
    text_put(&words, solved ? "* marks the solution.\n" : "");
    text_tree_ending(&words, tree, in_parts);
    text_notes(view->out, view->style, &words, false);
}
