/* The tree as a picture. Outline, shade and thickness carry all the meaning, so that it survives a
 * black-and-white printer. */
#include "report/tree/tree.h"

#include <math.h>

enum {
    PAGE_WIDTH = 2200,
    LEAST_WIDTH = 560,
    LABEL_SIZE = 10,
    LABEL_HEIGHT = 16, /* of a node's head, its foot, and the note below it */
    PADDING = 5,
    NODE_GAP = 10,
    STEP_HEIGHT = 12,
    LEVEL_GAP = 34
};

#define EDGE "stroke='#555'"
#define PATH_EDGE "stroke='#0b4fa8' stroke-width='3.5' stroke-linecap='round'"

static const struct {
    const char *meaning;
    const char *attributes;
} KEY[KIND_COUNT] = {
    [KIND_SOLUTION] = {"solution", "rx='4' fill='#d5e3f7' stroke='#0b4fa8' stroke-width='3'"},
    [KIND_EXPANDED] = {"expanded", "rx='4' fill='#e2e2e2' stroke='black'"},
    [KIND_WAITING] = {"waiting", "rx='4' fill='white' stroke='black' stroke-dasharray='5 3'"},
    [KIND_DROPPED] = {"dropped", "rx='4' fill='white' stroke='black' stroke-dasharray='1 2'"},
};

typedef struct {
    const Recording *tree;
    Text *out;
    int node_width;
    int node_height;
    unsigned kinds; /* a bit for each that occurs */
} Canvas;

static Canvas canvas_for(const Recording *tree) {
    const EpBoard *board = tree->view->problem->start;
    unsigned kinds = 0;
    double widest = svg_grid_width(board);
    for (uint32_t index = 0; index < tree->count; index++) {
        const NodeView shown = node_view(tree, index);
        kinds |= 1U << shown.kind;
        widest = fmax(widest, svg_text_width(shown.name.text, LABEL_SIZE) + PADDING +
                                  svg_text_width(shown.move.text, LABEL_SIZE));
        widest = fmax(widest, svg_text_width(shown.cost.text, LABEL_SIZE));
        widest = fmax(widest, svg_text_width(shown.step.text, LABEL_SIZE));
    }
    return (Canvas){.tree = tree,
                    .out = &tree->view->picture->text,
                    .kinds = kinds,
                    .node_width = (int)widest + 2 * PADDING,
                    .node_height = GRID_CELL_HEIGHT * board->rows + 2 * LABEL_HEIGHT + STEP_HEIGHT};
}

static void put_node(const Canvas *canvas, const Box *box, double y) {
    Text *out = canvas->out;
    const NodeView shown = node_view(canvas->tree, box->node);
    const double middle = canvas->node_width / 2.0;
    svg_open_group(out, box->left, y,
                   box->repeated ? "class='repeat' text-anchor='middle'"
                                 : "class='node' text-anchor='middle'");
    svg_rect(out, 0, 0, canvas->node_width, canvas->node_height, KEY[shown.kind].attributes);
    svg_text(out, PADDING, 12, "font-size='10' font-weight='bold' text-anchor='start'",
             shown.name.text);
    svg_text(out, canvas->node_width - PADDING, 12, "font-size='10' text-anchor='end'",
             shown.move.text);
    svg_grid(out, middle - svg_grid_width(&shown.board) / 2.0, LABEL_HEIGHT, &shown.board, 0);
    svg_text(out, middle, canvas->node_height - STEP_HEIGHT - 4.5, "font-size='10'",
             shown.cost.text);
    svg_text(out, middle, canvas->node_height - 5, "font-size='10'", shown.step.text);

    const char *const remark = "font-size='10' font-style='italic'";
    if (box->repeated) {
        svg_text(out, middle, -5, remark, CONTINUED);
    }
    /* The dashed outline already says that a node is waiting. */
    if (box->child_count == 0 && shown.node->state != NODE_WAITING) {
        svg_text(out, middle, canvas->node_height + 13, remark,
                 box->continues ? CONTINUED : shown.note);
    }
    svg_close_group(out);
}

static int level_height(const Canvas *canvas) {
    return canvas->node_height + LEVEL_GAP;
}

/* Each edge drops clear of the notes beside it, runs across, and drops to its child. */
static void put_edge(const Canvas *canvas, const Box *from, const Box *to, const char *attributes) {
    const int drop = LEVEL_GAP * 3 / 5;
    text_format(canvas->out, "<path d='M%d %dv%dh%dv%d' fill='none' %s/>\n",
                from->left + canvas->node_width / 2,
                from->level * level_height(canvas) + canvas->node_height, drop,
                to->left - from->left, LEVEL_GAP - drop, attributes);
}

static void put_band(const Canvas *canvas, const Band *band) {
    const Box *const end = band->boxes + band->count;
    /* The solution's edges go on top of those that they share a stretch with. */
    for (int on_path = 0; on_path < 2; on_path++) {
        for (const Box *box = band->boxes; box < end; box++) {
            if (box->parent != NO_BOX &&
                recording_node(canvas->tree, box->node)->on_path == on_path) {
                put_edge(canvas, &band->boxes[box->parent], box, on_path ? PATH_EDGE : EDGE);
            }
        }
    }
    for (const Box *box = band->boxes; box < end; box++) {
        put_node(canvas, box, box->level * level_height(canvas));
    }
}

static void put_key(const Canvas *canvas, double y) {
    enum { SAMPLE_WIDTH = 22, SAMPLE_HEIGHT = 13 };
    double x = 0;
    for (unsigned left = canvas->kinds; left != 0; left &= left - 1) {
        const unsigned i = lowest_bit(left);
        svg_rect(canvas->out, x, y - SAMPLE_HEIGHT + 2, SAMPLE_WIDTH, SAMPLE_HEIGHT,
                 KEY[i].attributes);
        x += SAMPLE_WIDTH + PADDING;
        svg_text(canvas->out, x, y, "", KEY[i].meaning);
        x += svg_text_width(KEY[i].meaning, SVG_FONT_SIZE) + NODE_GAP;
    }
}

void tree_put_svg(const Recording *tree) {
    const Canvas canvas = canvas_for(tree);
    const int pitch = canvas.node_width + NODE_GAP;
    const int page_width = (int)fmax(PAGE_WIDTH, MOVE_COUNT * pitch);
    /* Bands are centred, so the widest is found before any is drawn. */
    double width = LEAST_WIDTH;
    Band band;
    TreeLayout trial = layout_begin(tree, pitch, page_width);
    while (layout_next_band(&trial, &band)) {
        width = fmax(width, band.width - NODE_GAP);
    }
    Picture *picture = tree->view->picture;
    Text words = view_heading(tree->view);
    picture_put_heading(picture, &words);
    picture_widen(picture, width);
    TreeLayout layout = layout_begin(tree, pitch, page_width);
    while (!picture_is_full(picture) && layout_next_band(&layout, &band)) {
        const int left = (int)(width - band.width + NODE_GAP) / 2;
        svg_open_group(canvas.out, left, picture->height, "");
        put_band(&canvas, &band);
        svg_close_group(canvas.out);
        picture->height += band.levels * level_height(&canvas) + PICTURE_LINE_HEIGHT;
    }
    put_key(&canvas, picture->height - PADDING);
    text_tree_ending(&words, tree, trial.in_parts);
    picture_put_notes(picture, &words);
}
