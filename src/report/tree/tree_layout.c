#include "report/tree/tree.h"

/* The outline of a subtree: on each level, how far its outermost boxes lie from its top. */
typedef struct {
    int left[LAYOUT_MAX_LEVELS];
    int right[LAYOUT_MAX_LEVELS];
    int levels;
} Outline;

static int larger(int first, int second) {
    return first > second ? first : second;
}

/* Sets `next` as close to the right of `row` as it can go, adds it, and returns its offset. */
static int pack(Outline *row, const Outline *next, int pitch) {
    int offset = 0;
    for (int level = 0; level < row->levels && level < next->levels; level++) {
        offset = larger(offset, row->right[level] + pitch - next->left[level]);
    }
    for (int level = 0; level < next->levels; level++) {
        row->right[level] = offset + next->right[level];
        if (level >= row->levels) {
            row->left[level] = offset + next->left[level];
        }
    }
    row->levels = larger(row->levels, next->levels);
    return offset;
}

/* Reingold and Tilford's tidy layout: subtrees are packed from the left, and their parent centred
 * above them. Leaves each child's `left` relative to its parent's. */
static void tidy(Band *part, const Box *top, int pitch, Outline *outline) {
    Box *children = &part->boxes[top->first_child];
    const int count = top->level + 1 < part->levels ? top->child_count : 0;
    Outline row = {.levels = 0};
    for (int i = 0; i < count; i++) {
        tidy(part, &children[i], pitch, outline);
        children[i].left = pack(&row, outline, pitch);
    }
    /* A leaf between two subtrees has room to spare, which looks best shared. */
    for (int i = count - 2; i > 0; i--) {
        if (children[i].child_count == 0) {
            children[i].left = (children[i - 1].left + children[i + 1].left) / 2;
        }
    }
    const int middle = count > 0 ? children[count - 1].left / 2 : 0;
    for (int i = 0; i < count; i++) {
        children[i].left -= middle;
    }
    outline->left[0] = outline->right[0] = 0;
    outline->levels = row.levels + 1;
    for (int level = 0; level < row.levels; level++) {
        outline->left[level + 1] = row.left[level] - middle;
        outline->right[level + 1] = row.right[level] - middle;
    }
}

/* Places the top box and finds the part's width. */
static void measure(Band *part, int pitch) {
    Outline outline;
    tidy(part, &part->boxes[0], pitch, &outline);
    int to_left = 0;
    int to_right = 0;
    for (int level = 0; level < outline.levels; level++) {
        to_left = larger(to_left, -outline.left[level]);
        to_right = larger(to_right, outline.right[level]);
    }
    part->boxes[0].left = to_left;
    part->width = to_left + pitch + to_right;
}

static void add_children(Band *part, int parent, uint32_t first, int count) {
    Box *above = &part->boxes[parent];
    above->first_child = count > 0 ? part->count : 0;
    above->child_count = count;
    for (int i = 0; i < count; i++) {
        part->boxes[part->count++] =
            (Box){.node = first + (uint32_t)i, .parent = parent, .level = above->level + 1};
    }
    part->levels = larger(part->levels, above->level + 1 + (count > 0));
}

/* Gathers the levels below the first node not yet drawn, while each alone would fit the page. On a
 * page too narrow for all of one node's children, the rest are left for another part. */
static void gather(const TreeLayout *layout, Band *part) {
    const Recording *recording = layout->recording;
    const int across = layout->page_width / layout->pitch;
    const uint32_t parent = recording_node(recording, layout->next)->parent;
    const bool repeated = parent != NO_INDEX;
    part->boxes[0] =
        (Box){.node = repeated ? parent : layout->next, .parent = NO_BOX, .repeated = repeated};
    part->count = part->levels = 1;

    const TreeNode *top = recording_node(recording, part->boxes[0].node);
    const uint32_t first = repeated ? layout->next : top->first_child;
    const int left_over = (int)(top->first_child + top->child_count - first);
    add_children(part, 0, first, left_over < across ? left_over : across);
    part->boxes[0].continues = left_over > across;

    for (int at = 1; at < part->count && part->levels < LAYOUT_MAX_LEVELS;) {
        const int level_end = part->count;
        int below = 0;
        for (int box = at; box < level_end; box++) {
            below += recording_node(recording, part->boxes[box].node)->child_count;
        }
        if (below > across) {
            return;
        }
        for (; at < level_end; at++) {
            const TreeNode *node = recording_node(recording, part->boxes[at].node);
            add_children(part, at, node->first_child, node->child_count);
        }
    }
}

static void drop_last_level(Band *part) {
    part->levels--;
    while (part->boxes[part->count - 1].level == part->levels) {
        part->boxes[part->boxes[--part->count].parent].child_count = 0;
    }
}

static void append_part(TreeLayout *layout, const Band *part, int left, Band *band) {
    const int base = band->count;
    for (int i = 0; i < part->count; i++) {
        Box box = part->boxes[i];
        box.first_child += base;
        if (box.parent == NO_BOX) {
            box.left += left;
        } else {
            box.parent += base;
            box.left += band->boxes[box.parent].left;
            box.continues =
                box.child_count < recording_node(layout->recording, box.node)->child_count;
        }
        band->boxes[band->count++] = box;
        recording_node(layout->recording, box.node)->drawn = true;
        layout->in_parts |= box.repeated;
    }
    band->levels = larger(band->levels, part->levels);
    band->width = left + part->width;
}

bool layout_next_band(TreeLayout *layout, Band *band) {
    const uint32_t count = layout->recording->count;
    band->count = band->levels = band->width = 0;
    while (layout->next < count) {
        Band part;
        gather(layout, &part);
        for (measure(&part, layout->pitch); part.width > layout->page_width;) {
            drop_last_level(&part);
            measure(&part, layout->pitch);
        }
        const int left = band->count > 0 ? band->width + layout->pitch / 4 : 0;
        if (left + part.width > layout->page_width) {
            break;
        }
        append_part(layout, &part, left, band);
        while (layout->next < count && recording_node(layout->recording, layout->next)->drawn) {
            layout->next++;
        }
    }
    return band->count > 0;
}

TreeLayout layout_begin(const Recording *recording, int pitch, int page_width) {
    for (uint32_t index = 0; index < recording->count; index++) {
        recording_node(recording, index)->drawn = false;
    }
    const int widest = LAYOUT_MAX_ACROSS * pitch;
    return (TreeLayout){recording, pitch,
                        .page_width = page_width > widest ? widest : larger(page_width, pitch)};
}
