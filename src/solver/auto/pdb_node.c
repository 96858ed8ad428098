#include "solver/auto/pdb_node.h"

#include "base/number.h"

#include <string.h>

enum { PARENTS_A_WORD = 64 / MOVE_COUNT };

/* The word of values has a byte for each group in each view, which holds its value plus 1, and
 * above those a byte for each view's slack: how many more moves may raise its sum before g + h
 * passes the bound. A slack that runs out sets its top bit. One addition so brings a whole view up
 * to date. */
enum { SLACKS_AT = 8 * MAX_VIEWS * MAX_GROUPS };
#define OVER_BOUND (UINT64_C(0x8080) << SLACKS_AT)

typedef struct {
    const PdbNode *parent;
    const TileTable *tile_tables; /* of the tile that moves, by view */
    const Slide *slides;
    const uint8_t *blocks[MAX_VIEWS];
    Placement placements[MAX_VIEWS];
    uint64_t values;
    Successor successor;
} PdbChild;

static unsigned value_slot(unsigned view, unsigned group) {
    return view * MAX_GROUPS + group;
}

/* Fills in a root but for its slack, and the sum of each view. */
static PdbNode evaluate(const PatternLookup *lookup, const EpBoard *board,
                        unsigned sums[MAX_VIEWS]) {
    const uint8_t blank = (uint8_t)board_blank(board);
    PdbNode root = {.board = packed_from(board->tiles, board_cells(board)),
                    .arrival = {.blank = blank, .move = MOVE_NONE, .state = blank}};
    for (unsigned v = 0; v < MAX_VIEWS && v < lookup->view_count; v++) {
        const PatternView *view = &lookup->views[v];
        for (unsigned group = 0; group < view->group_count; group++) {
            const Placement placement = pattern_view_placement(view, board->tiles, group);
            const unsigned value =
                pattern_value(&view->tables[group], placement, view->cell_for[blank]);
            root.placements[value_slot(v, group)] = placement;
            root.values += (uint64_t)(value + 1) << 8 * value_slot(v, group);
            sums[v] += value;
        }
    }
    return root;
}

PdbNode pdb_root(const PatternLookup *lookup, const EpBoard *board, unsigned length) {
    unsigned sums[MAX_VIEWS] = {0};
    PdbNode root = evaluate(lookup, board, sums);
    for (unsigned v = 0; v < MAX_VIEWS && v < lookup->view_count; v++) {
        root.values += (uint64_t)((length - sums[v]) / 2) << (SLACKS_AT + 8 * v);
    }
    return root;
}

unsigned pdb_estimate(const PatternLookup *lookup, const EpBoard *board) {
    unsigned sums[MAX_VIEWS] = {0};
    evaluate(lookup, board, sums);
    return sums[0] > sums[1] ? sums[0] : sums[1];
}

/* The stages of a batch are short loops of their own, so that many children are in flight in each.
 * They choose by walking the bits of a word, which takes no branch for each node, and keeps the
 * address of every store independent of the slow loads. */

static size_t list_children(const PdbExpander *expander, const PdbNode *parents, size_t count,
                            PdbChild *children, EpCounts *counts) {
    const MoveList *move_lists = expander->move_lists;
    PdbChild *child = children;
    uint64_t generated = 0;
    for (size_t first = 0; first < count; first += PARENTS_A_WORD) {
        uint64_t bits = 0;
        for (size_t i = count < first + PARENTS_A_WORD ? count : first + PARENTS_A_WORD;
             i-- > first;) {
            const MoveList *list = &move_lists[parents[i].arrival.state];
            /* Last successor first, which leaves the first on top. */
            bits = bits << MOVE_COUNT | (0xF0U >> list->count & 15);
            generated += list->legal;
        }
        for (; bits != 0; bits &= bits - 1, child++) {
            const size_t bit = lowest_bit(bits);
            const PdbNode *parent = &parents[first + bit / MOVE_COUNT];
            const Successor *successor =
                &move_lists[parent->arrival.state].successors[~bit % MOVE_COUNT];
            child->parent = parent;
            child->tile_tables =
                expander->tile_tables[packed_tile(parent->board, successor->blank)];
            child->slides = expander->slides[successor->blank][successor->move];
            child->successor = *successor;
        }
    }
    counts->generated += generated;
    return (size_t)(child - children);
}

static ALWAYS_INLINE void ask_for_bits(PdbChild *child, unsigned views) {
    const Placement *before = child->parent->placements;
    const TileTable *tile_tables = child->tile_tables;
    const Slide *slides = child->slides;
    for (unsigned v = 0; v < views; v++) {
        const uint8_t *block =
            tile_tables[v].bits + pattern_slide(tile_tables[v].index, &before[tile_tables[v].slot],
                                                &slides[v], &child->placements[v]);
        PREFETCH(block);
        child->blocks[v] = block;
    }
}

/* Whether the child is within the bound. */
static ALWAYS_INLINE bool read_bits(PdbChild *child, unsigned views) {
    const uint64_t before = child->parent->values;
    uint64_t values = before;
    for (unsigned v = 0; v < views; v++) {
        const TileTable *tile_table = &child->tile_tables[v];
        const uint64_t bit = pattern_bit(child->blocks[v], child->placements[v].order);
        values += tile_table->steps[(bit ^ before >> tile_table->rising) & 1];
    }
    child->values = values;
    return (values & OVER_BOUND) == 0;
}

static ALWAYS_INLINE void make_node(const PdbExpander *expander, const PdbChild *child,
                                    PdbNode *node, unsigned views) {
    const PdbNode *parent = child->parent;
    const uint64_t step = parent->depth < PATH_MOVES ? child->successor.move : 0;
    node->board = packed_slide(parent->board, child->successor.blank, parent->arrival.blank);
    node->path = parent->path | step << 2 * parent->depth % 64;
    node->values = child->values;
    node->arrival = child->successor;
    node->depth = parent->depth + 1;
    memcpy(node->placements, parent->placements, sizeof node->placements);
    PREFETCH(&expander->move_lists[child->successor.state]);
    for (unsigned v = 0; v < views; v++) {
        node->placements[child->tile_tables[v].slot] = child->placements[v];
    }
}

static ALWAYS_INLINE size_t expand_in_views(const PdbExpander *expander, const PdbNode *parents,
                                            size_t count, PdbNode *kept, EpCounts *counts,
                                            unsigned views) {
    PdbNode copies[PDB_BATCH];
    PdbChild children[PDB_BATCH * MOVE_COUNT];
    memcpy(copies, parents, count * sizeof *parents);
    const size_t produced = list_children(expander, copies, count, children, counts);
    for (size_t i = 0; i < produced; i++) {
        ask_for_bits(&children[i], views);
    }
    PdbNode *next = kept;
    for (size_t first = 0; first < produced; first += 64) {
        uint64_t within = 0;
        for (size_t i = first; i < produced && i < first + 64; i++) {
            within |= (uint64_t)read_bits(&children[i], views) << i % 64;
        }
        for (; within != 0; within &= within - 1) {
            make_node(expander, &children[first + lowest_bit(within)], next++, views);
        }
    }
    return (size_t)(next - kept);
}

size_t pdb_expand(const PdbExpander *expander, const PdbNode *parents, size_t count, PdbNode *kept,
                  EpCounts *counts) {
    const size_t stored = expander->lookup->view_count == 2
                              ? expand_in_views(expander, parents, count, kept, counts, 2)
                              : expand_in_views(expander, parents, count, kept, counts, 1);
    counts->expanded += count;
    counts->stored += stored;
    if (stored > 0) {
        counts->max_depth = greater(counts->max_depth, kept[stored - 1].depth);
    }
    return stored;
}

void pdb_expander_init(PdbExpander *expander, const PatternLookup *lookup,
                       const MoveTable *move_table) {
    const unsigned cells = (unsigned)move_table->key.rows * move_table->key.columns;
    expander->lookup = lookup;
    expander->move_lists = move_table->move_lists.data;
    for (unsigned v = 0; v < expander->lookup->view_count; v++) {
        const PatternView *view = &expander->lookup->views[v];
        for (unsigned tile = 1; tile < cells; tile++) {
            const PatternTable *table = &view->tables[view->group_of[tile]];
            const unsigned slot = value_slot(v, view->group_of[tile]);
            const uint64_t value = UINT64_C(1) << 8 * slot;
            const uint64_t slack = UINT64_C(1) << (SLACKS_AT + 8 * v);
            expander->tile_tables[tile][v] =
                (TileTable){table->index, table->bits, {value - slack, -value}, 8 * slot + 1, slot};
        }
    }
    for (unsigned blank = 0; blank < cells; blank++) {
        const MoveList *all = &expander->move_lists[blank];
        for (const Successor *successor = all->successors; successor < all->successors + all->count;
             successor++) {
            for (unsigned v = 0; v < expander->lookup->view_count; v++) {
                const PatternView *view = &expander->lookup->views[v];
                expander->slides[successor->blank][successor->move][v] =
                    slide_of(view->cell_for[successor->blank], view->cell_for[blank],
                             view->move_for[successor->move]);
            }
        }
    }
}
