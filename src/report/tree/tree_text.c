/* The tree in characters, a level at a time:
 *
 *            #1 start
 *             2 8 3
 *             1 6 4
 *             7 . 5
 *             0+5=5
 *               *
 *     ***********---------+
 *   #2 up     left      right
 */
#include "report/tree/tree.h"

#include "report/format/board.h"

enum { GRID_GAP = 3, LABEL_GAP = 1 };

/* One level of a band, and the line being written across it. */
typedef struct {
    const Tree *tree;
    const Band *band;
    int pitch;
    int count;
    const Box *boxes[LAYOUT_MAX_ACROSS];
    Card cards[LAYOUT_MAX_ACROSS];
    int column;
} Level;

static int pitch_for(const Tree *tree) {
    size_t widest = LONGEST_NOTE;
    for (uint32_t index = 0; index < tree->recording->count; index++) {
        Card card;
        tree_card(tree, index, &card);
        const size_t widths[] = {strlen(label_head(&card, false).text),
                                 strlen(label_head(&card, true).text), strlen(card.cost.text) + 1,
                                 grid_width(&card.board) + GRID_GAP - LABEL_GAP};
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
    text_repeat(level->tree->scene->out, ' ', (size_t)(left - level->column));
    level->column = left + (int)width;
}

static void put_centred(Level *level, const Box *box, Ink ink, const char *string) {
    make_way(level, box, strlen(string));
    text_paint(level->tree->scene->out, level->tree->scene->style, ink, string);
}

static void end_line(Level *level) {
    text_end_line(level->tree->scene->out);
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
    const Scene *scene = level->tree->scene;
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
            text_paint(scene->out, scene->style, INK_GOOD, "*");
        } else {
            text_put(scene->out, box->child_count == 1        ? "|"
                                 : at_child || column == stem ? "+"
                                                              : "-");
        }
    }
}

static Ink ink_for(const Card *card) {
    return card->node->on_path ? INK_GOOD : card->node->step > 0 ? INK_BOLD : INK_FAINT;
}

static void put_cards(Level *level) {
    const Scene *scene = level->tree->scene;
    for (int i = 0; i < level->count; i++) {
        put_centred(level, level->boxes[i], ink_for(&level->cards[i]),
                    label_head(&level->cards[i], level->boxes[i]->repeated).text);
    }
    end_line(level);
    for (unsigned row = 0; row < level->tree->recording->rows; row++) {
        for (int i = 0; i < level->count; i++) {
            const EpBoard *board = &level->cards[i].board;
            make_way(level, level->boxes[i], grid_width(board));
            text_grid_row(scene->out, scene->style, board, row, 0);
        }
        end_line(level);
    }
    for (int i = 0; i < level->count; i++) {
        put_centred(level, level->boxes[i], ink_for(&level->cards[i]), level->cards[i].cost.text);
    }
    end_line(level);
}

static void put_what_follows(Level *level) {
    for (int i = 0; i < level->count; i++) {
        const Box *box = level->boxes[i];
        if (box->child_count == 0) {
            put_centred(level, box, ink_for(&level->cards[i]),
                        box->continues ? CONTINUED : level->cards[i].note);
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
                tree_card(tree, box->node, &level.cards[level.count++]);
            }
        }
        put_cards(&level);
        put_what_follows(&level);
    }
    return carries_on;
}

void tree_put_text(const Tree *tree) {
    const Scene *scene = tree->scene;
    const unsigned width = scene->style->width;
    Layout layout;
    if (!layout_open(&layout, tree->recording, pitch_for(tree), (int)width)) {
        scene->out->failed = true;
        return;
    }
    Text words = {0};
    words_heading(&words, scene);
    words_wrap(&words, scene->out, width);
    text_char(scene->out, '\n');

    bool in_parts = false;
    Band band;
    for (bool first = true; scene_drain(scene) && layout_next_band(&layout, &band); first = false) {
        if (!first) {
            text_repeat(scene->out, '~', (size_t)layout.page_width - LABEL_GAP);
            text_put(scene->out, "\n\n");
        }
        in_parts |= put_band(tree, &band, layout.pitch);
    }
    layout_close(&layout);

    const Recording *recording = tree->recording;
    const bool solved = recording->count > 0 && recording_node(recording, recording->goal)->on_path;
    text_format(&words, "#N is the step that took the node%s.\n",
                solved ? ", and * marks the solution" : "");
    words_tree_ending(&words, tree, in_parts);
    words_wrap(&words, scene->out, width);
}
