/* The tree as a picture. Outline, shade and thickness carry all the meaning, so that it survives a
 * black-and-white printer. */
#include "report/tree/tree.h"

#include "report/format/paragraph.h"
#include "report/format/svg.h"

enum {
    PAGE_WIDTH = 2200,
    LEAST_WIDTH = 560,
    MARGIN = 20,
    LINE_HEIGHT = 17,
    TITLE_SIZE = 16,
    LABEL_SIZE = 10,
    LABEL_HEIGHT = 16, /* of a node's head, its foot, and the note below it */
    PADDING = 5,
    NODE_GAP = 10,
    LEVEL_GAP = 34,
    CELL_HEIGHT = 16,
    WRAP_COLUMNS = 80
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
    const Tree *tree;
    Text *out;
    int cell_width;
    int node_width;
    int node_height;
    unsigned kinds; /* a bit for each that occurs */
} Canvas;

static double larger(double first, double second) {
    return first > second ? first : second;
}

static Canvas canvas_for(const Tree *tree) {
    const EpBoard *board = tree->view->problem->start;
    const unsigned cells = board_cells(board);
    const int cell_width = cells <= 10 ? 16 : cells <= 100 ? 20 : 27;
    unsigned kinds = 0;
    double widest = cell_width * board->columns;
    for (uint32_t index = 0; index < tree->recording->count; index++) {
        NodeView shown;
        tree_view_node(tree, index, &shown);
        kinds |= 1U << node_kind(shown.node);
        widest = larger(widest, svg_text_width(shown.step.text, LABEL_SIZE) + PADDING +
                                    svg_text_width(shown.move.text, LABEL_SIZE));
        widest = larger(widest, svg_text_width(shown.cost.text, LABEL_SIZE));
    }
    return (Canvas){.tree = tree,
                    .out = tree->view->out,
                    .kinds = kinds,
                    .cell_width = cell_width,
                    .node_width = (int)widest + 2 * PADDING,
                    .node_height = CELL_HEIGHT * board->rows + 2 * LABEL_HEIGHT};
}

static void put_grid(const Canvas *canvas, const EpBoard *board) {
    const int cell_width = canvas->cell_width;
    const int width = cell_width * board->columns;
    const int height = CELL_HEIGHT * board->rows;
    svg_open_group(canvas->out, (canvas->node_width - width) / 2.0, LABEL_HEIGHT, "");
    svg_rect(canvas->out, 0, 0, width, height, "fill='white' stroke='#888' stroke-width='0.6'");
    text_put(canvas->out, "<path stroke='#888' stroke-width='0.6' d='");
    for (int column = 1; column < board->columns; column++) {
        text_format(canvas->out, "M%d 0v%d", column * cell_width, height);
    }
    for (int row = 1; row < board->rows; row++) {
        text_format(canvas->out, "M0 %dh%d", row * CELL_HEIGHT, width);
    }
    text_put(canvas->out, "'/>\n");
    const uint8_t *tile = board->tiles;
    for (int y = 0; y < height; y += CELL_HEIGHT) {
        for (int x = 0; x < width; x += cell_width, tile++) {
            if (*tile == 0) {
                svg_rect(canvas->out, x, y, cell_width, CELL_HEIGHT, "fill='#888'");
            } else {
                svg_text(canvas->out, x + cell_width / 2.0, y + CELL_HEIGHT - 3.5, "",
                         short_text("%d", *tile).text);
            }
        }
    }
    svg_close_group(canvas->out);
}

static void put_node(const Canvas *canvas, const Box *box, double y) {
    Text *out = canvas->out;
    NodeView shown;
    tree_view_node(canvas->tree, box->node, &shown);
    const double middle = canvas->node_width / 2.0;
    svg_open_group(out, box->left, y,
                   box->repeated ? "class='repeat' text-anchor='middle'"
                                 : "class='node' text-anchor='middle'");
    svg_rect(out, 0, 0, canvas->node_width, canvas->node_height,
             KEY[node_kind(shown.node)].attributes);
    if (shown.step.text[0] != '\0') {
        svg_text(out, PADDING, 12, "font-size='10' font-weight='bold' text-anchor='start'",
                 shown.step.text);
    }
    svg_text(out, canvas->node_width - PADDING, 12, "font-size='10' text-anchor='end'",
             shown.move.text);
    put_grid(canvas, &shown.board);
    svg_text(out, middle, canvas->node_height - 4.5, "font-size='10'", shown.cost.text);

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
                recording_node(canvas->tree->recording, box->node)->on_path == on_path) {
                put_edge(canvas, &band->boxes[box->parent], box, on_path ? PATH_EDGE : EDGE);
            }
        }
    }
    for (const Box *box = band->boxes; box < end; box++) {
        put_node(canvas, box, box->level * level_height(canvas));
    }
}

/* With room above for a caption. */
static int band_height(const Canvas *canvas, const Band *band) {
    return LINE_HEIGHT + band->levels * level_height(canvas);
}

static void put_key(const Canvas *canvas, double y) {
    enum { SAMPLE_WIDTH = 22, SAMPLE_HEIGHT = 13 };
    double x = MARGIN;
    for (unsigned left = canvas->kinds; left != 0; left &= left - 1) {
        const unsigned i = lowest_bit(left);
        svg_rect(canvas->out, x, y - SAMPLE_HEIGHT + 2, SAMPLE_WIDTH, SAMPLE_HEIGHT,
                 KEY[i].attributes);
        x += SAMPLE_WIDTH + PADDING;
        svg_text(canvas->out, x, y, "", KEY[i].meaning);
        x += svg_text_width(KEY[i].meaning, SVG_FONT_SIZE) + NODE_GAP;
    }
    svg_text(canvas->out, x, y, "", "#N: taken at step N");
}

/* Wrapped lines of prose, cut apart. */
typedef struct {
    Text lines;
    int count;
    double width;
} Prose;

/* Takes over `words`. */
static Prose prose_of(Text *words) {
    Prose prose = {.lines = *words};
    *words = (Text){0};
    text_wrap_all(&prose.lines, WRAP_COLUMNS);
    size_t at = 0;
    for (const char *line; (line = text_next_line(&prose.lines, &at)) != NULL; prose.count++) {
        prose.width = larger(prose.width, svg_text_width(line, SVG_FONT_SIZE));
    }
    return prose;
}

/* Writes and frees the prose, and returns the baseline after it. */
static double put_prose(Text *out, Prose *prose, double y, const char *first_attributes) {
    const char *line = prose->lines.bytes;
    for (int i = 0; i < prose->count; i++, line += strlen(line) + 1) {
        svg_text(out, MARGIN, y + i * LINE_HEIGHT, i == 0 ? first_attributes : "", line);
    }
    text_free_scratch(&prose->lines, out);
    return y + prose->count * LINE_HEIGHT;
}

/* What must be known of the bands before the document can begin. */
typedef struct {
    double width;
    double height;
    bool in_parts;
} Extent;

static Extent measure_bands(const Canvas *canvas, TreeLayout *layout) {
    Extent extent = {.width = LEAST_WIDTH};
    Band band;
    while (layout_next_band(layout, &band)) {
        extent.width = larger(extent.width, band.width - NODE_GAP);
        extent.height += band_height(canvas, &band);
        for (int i = 0; i < band.count; i++) {
            extent.in_parts |= band.boxes[i].repeated;
        }
    }
    return extent;
}

void tree_put_svg(const Tree *tree) {
    const Canvas canvas = canvas_for(tree);
    const int pitch = canvas.node_width + NODE_GAP;
    TreeLayout layout;
    if (!layout_open(&layout, tree->recording, pitch,
                     (int)larger(PAGE_WIDTH, MOVE_COUNT * pitch))) {
        canvas.out->failed = true;
        return;
    }
    const Extent extent = measure_bands(&canvas, &layout);
    Text words = {0};
    text_view_heading(&words, tree->view);
    Prose heading = prose_of(&words);
    text_tree_ending(&words, tree, extent.in_parts);
    Prose ending = prose_of(&words);
    const char *title = heading.count > 0 ? heading.lines.bytes : "";
    const double width = larger(larger(extent.width, 1.1 * svg_text_width(title, TITLE_SIZE)),
                                larger(heading.width, ending.width));
    const int lines = heading.count + 1 + ending.count;
    svg_open(canvas.out, width + 2 * MARGIN, extent.height + lines * LINE_HEIGHT + 2 * MARGIN,
             title);

    double y = put_prose(canvas.out, &heading, MARGIN + SVG_FONT_SIZE,
                         "font-size='16' font-weight='bold'");
    Band band;
    while (view_flush_if_full(tree->view) && layout_next_band(&layout, &band)) {
        const int left = MARGIN + (int)(width - band.width + NODE_GAP) / 2;
        svg_open_group(canvas.out, left, y + LINE_HEIGHT - NODE_GAP, "");
        put_band(&canvas, &band);
        svg_close_group(canvas.out);
        y += band_height(&canvas, &band);
    }
    layout_close(&layout);
    put_key(&canvas, y);
    put_prose(canvas.out, &ending, y + LINE_HEIGHT + PADDING, "");
    svg_close(canvas.out);
}
