/* The stages of a batch are short loops of their own, so that many children are in flight in each.
 * None takes a branch that depends on a node. */
#include "solver/auto/pdb_batch.h"

#include "base/number.h"

#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define OVER_BOUND (EACH_BYTE << 7)

/* A child has a byte of views, and the bits of a word of them are walked in one loop. */
enum { CHILDREN_A_WORD = 8 };

/* One child's look-up in one view, as the stages hand it on. */
typedef struct {
    const TileTable *table;
    const Slide *slide;
    const SetRecord *record;
    const uint8_t *block;
    uint32_t first; /* what the slide makes of the first order of the parent's block */
    uint32_t child;
    PatternState state; /* the parent's at first, and the child's in the end */
} BatchLookup;

/* Children are numbered in move order, and their first look-ups have the same numbers. */
typedef struct {
    PdbNode *parents[PDB_BATCH];
    uint8_t tightest_views[PDB_BATCH];
    uint8_t other_views[PDB_BATCH]; /* a bit each */

    uint8_t parent_of[PDB_CHILDREN];
    Successor successors[PDB_CHILDREN];
    uint64_t slacks[PDB_CHILDREN];
    const TileTable *tile_tables[PDB_CHILDREN]; /* of the tile that moves, by view */
    uint32_t slides[PDB_CHILDREN];
    uint8_t views_left[PDB_CHILDREN + CHILDREN_A_WORD];
    PdbNode *nodes[PDB_CHILDREN]; /* where its states go */
    uint32_t kept[PDB_CHILDREN];  /* the children that no view cuts */
    BatchLookup lookups[PDB_CHILDREN * MAX_VIEWS];
} PdbBatch;

/* A bit for each byte of `slacks` that is 0. */
static inline unsigned views_without_slack(uint64_t slacks) {
    const uint64_t tops = ~((slacks | OVER_BOUND) - EACH_BYTE) & OVER_BOUND;
    /* The product has the top bit of each byte in its highest byte. */
    return (unsigned)(tops * UINT64_C(0x0002040810204081) >> 56);
}

/* A dropped view keeps its slack, and so stays dropped all the way down. */
static ALWAYS_INLINE void choose_views(PdbBatch *batch, size_t parent, unsigned views) {
    const uint64_t slacks = batch->parents[parent]->slacks;
    if (views == 2) {
        batch->tightest_views[parent] = (uint8_t)slacks != 0;
        return;
    }
    const unsigned all = (1U << views) - 1;
    const unsigned tight = views_without_slack(slacks) & all;
    const unsigned needed = tight | (all & (0U - (tight == 0)));
    const unsigned others = needed & (needed - 1);
    /* The second half of the views are the mirror images of the first. */
    const unsigned mirror = (needed << views / 2 | needed >> (views + 1) / 2) & all & ~needed;
    batch->tightest_views[parent] = (uint8_t)lowest_bit(needed);
    batch->other_views[parent] = (uint8_t)(others != 0 ? others : mirror);
}

/* The parents end at `top`. Returns the number of children. */
static ALWAYS_INLINE size_t list_children(const PdbExpander *expander, PdbNode *const *top,
                                          size_t count, PdbBatch *restrict batch, EpCounts *counts,
                                          unsigned views) {
    size_t children = 0;
    uint64_t generated = 0;
    for (size_t i = 0; i < count; i++) {
        batch->parents[i] = *--top;
        choose_views(batch, i, views);
        const MoveList *list = &expander->move_lists[batch->parents[i]->arrival.state];
        /* The next parent's children overwrite any surplus. */
        memcpy(&batch->successors[children], list->successors, sizeof list->successors);
        memset(&batch->parent_of[children], (int)i, MOVE_COUNT);
        children += list->count;
        generated += list->legal;
    }
    counts->generated += generated;
    return children;
}

static void list_tightest(const PdbExpander *expander, PdbBatch *restrict batch, size_t children) {
    for (size_t child = 0; child < children; child++) {
        const size_t parent = batch->parent_of[child];
        PdbNode *node = batch->parents[parent];
        const size_t blank = batch->successors[child].blank;
        batch->nodes[child] = node;
        batch->slacks[child] = node->slacks;
        batch->slides[child] = (uint32_t)(blank * MOVE_COUNT + batch->successors[child].move);
        batch->tile_tables[child] = expander->tile_tables[node->tiles[blank]];
        batch->lookups[child].child = (uint32_t)child;
        batch->lookups[child].table = &batch->tile_tables[child][batch->tightest_views[parent]];
    }
}

/* For the children that are still within the bound. Returns the end of all the look-ups. */
static ALWAYS_INLINE BatchLookup *list_others(PdbBatch *restrict batch, size_t children,
                                              unsigned views) {
    BatchLookup *lookup = &batch->lookups[children];
    for (size_t child = 0; child < children; child++) {
        const unsigned is_within = (batch->slacks[child] & OVER_BOUND) == 0;
        const size_t parent = batch->parent_of[child];
        if (views == 2) {
            lookup->child = (uint32_t)child;
            lookup->table = &batch->tile_tables[child][batch->tightest_views[parent] ^ 1U];
            lookup += is_within;
        } else {
            batch->views_left[child] = (uint8_t)(batch->other_views[parent] & (0U - is_within));
        }
    }
    memset(&batch->views_left[children], 0, CHILDREN_A_WORD);
    for (size_t first = 0; views != 2 && first < children; first += CHILDREN_A_WORD) {
        uint64_t bits = little_endian(&batch->views_left[first]);
        for (; bits != 0; bits &= bits - 1, lookup++) {
            const size_t child = first + lowest_bit(bits) / 8;
            lookup->child = (uint32_t)child;
            lookup->table = &batch->tile_tables[child][lowest_bit(bits) % 8];
        }
    }
    return lookup;
}

static inline void ask_for_record(const PdbBatch *batch, BatchLookup *lookup) {
    const TileTable *table = lookup->table;
    lookup->slide = &table->slides[batch->slides[lookup->child]];
    lookup->state = batch->nodes[lookup->child]->patterns[table->pattern];
    lookup->state.cells ^= lookup->slide->both;
    lookup->record = pattern_record(table->index, lookup->state.cells);
    PREFETCH(lookup->record);
}

static inline void ask_for_bit(BatchLookup *lookup) {
    const PatternIndex *index = lookup->table->index;
    const size_t cohort = pattern_cohort(lookup->record, lookup->slide->from);
    const size_t first =
        pattern_shifted_first(index, lookup->record, lookup->slide, lookup->state.order);
    lookup->first = (uint32_t)first;
    lookup->block = lookup->table->bits + pattern_block_at(index, cohort, first);
    PREFETCH(lookup->block);
}

static inline void read_bit(PdbBatch *batch, BatchLookup *lookup) {
    PatternState *state = &lookup->state;
    const Order order = pattern_shifted(lookup->table->index, state->order, lookup->first);
    const uint64_t falls = (pattern_bit(lookup->block, order) ^ state->value >> 1) & 1;
    state->order = order;
    state->value = (uint16_t)(state->value + 1 - 2 * falls);
    batch->slacks[lookup->child] -= lookup->table->slack_unit & (falls - 1);
}

/* Each step asks for the memory that the next one reads. */
static ALWAYS_INLINE void look_up(PdbBatch *batch, BatchLookup *begin, size_t count) {
    const BatchLookup *end = begin + count;
    for (BatchLookup *lookup = begin; lookup < end; lookup++) {
        ask_for_record(batch, lookup);
    }
    for (BatchLookup *lookup = begin; lookup < end; lookup++) {
        ask_for_bit(lookup);
    }
    for (BatchLookup *lookup = begin; lookup < end; lookup++) {
        read_bit(batch, lookup);
    }
}

/* Returns their number. The states of the others go to `unused`. */
static size_t list_kept(PdbBatch *restrict batch, size_t children, PdbNode *unused) {
    size_t kept = 0;
    for (size_t child = 0; child < children; child++) {
        batch->nodes[child] = unused;
        batch->kept[kept] = (uint32_t)child;
        kept += (batch->slacks[child] & OVER_BOUND) == 0;
    }
    return kept;
}

/* A parent's first child takes over its node, so only the others need a copy, in one of the `spare`
 * nodes. Returns a bit for each parent that has a child. */
static uint64_t give_nodes(PdbBatch *restrict batch, size_t kept, PdbNode *const *spare,
                           size_t node_size) {
    uint32_t needs_copy[PDB_CHILDREN];
    size_t copies = 0;
    uint64_t taken = 0;
    for (size_t i = 0; i < kept; i++) {
        const uint32_t child = batch->kept[i];
        const unsigned parent = batch->parent_of[child];
        batch->nodes[child] = batch->parents[parent];
        needs_copy[copies] = child;
        copies += taken >> parent & 1;
        taken |= UINT64_C(1) << parent;
    }
    for (size_t i = 0; i < copies; i++) {
        const char *source = (const char *)batch->nodes[needs_copy[i]];
        char *copy = (char *)(batch->nodes[needs_copy[i]] = spare[i]);
        for (size_t at = 0; at < node_size; at += NODE_PIECE) {
            memcpy(copy + at, source + at, NODE_PIECE);
        }
    }
    return taken;
}

static inline void store_state(const PdbBatch *batch, const BatchLookup *lookup) {
    batch->nodes[lookup->child]->patterns[lookup->table->pattern] = lookup->state;
}

static inline PdbNode *make_move(const PdbExpander *expander, const PdbBatch *restrict batch,
                                 size_t child) {
    PdbNode *node = batch->nodes[child];
    const Successor successor = batch->successors[child];
    const uint64_t step = node->depth < PATH_MOVES ? successor.move : 0;
    store_state(batch, &batch->lookups[child]);
    node->slacks = batch->slacks[child];
    node->path |= step << 2 * node->depth % 64;
    node->depth++;
    node->tiles[node->arrival.blank] = node->tiles[successor.blank];
    node->arrival = successor;
    PREFETCH(&expander->move_lists[successor.state]);
    return node;
}

static ALWAYS_INLINE void expand_in_views(const PdbExpander *expander, PdbStack *stack,
                                          size_t count, EpCounts *counts, unsigned views) {
    PdbBatch batch;
    pdb_stack_make_room(expander, stack, PDB_CHILDREN);
    PdbNode **bottom = stack->nodes + stack->size - count;
    const size_t children = list_children(expander, bottom + count, count, &batch, counts, views);
    BatchLookup *others = batch.lookups + children;
    list_tightest(expander, &batch, children);
    look_up(&batch, batch.lookups, children);
    const BatchLookup *end = list_others(&batch, children, views);
    look_up(&batch, others, (size_t)(end - others));

    /* No first child is a copy, so the last spare node is never one. */
    PdbNode *const *spare = bottom + count;
    const size_t kept = list_kept(&batch, children, spare[PDB_CHILDREN - 1]);
    const uint64_t taken = give_nodes(&batch, kept, spare, expander->node_size);
    for (const BatchLookup *lookup = others; lookup < end; lookup++) {
        store_state(&batch, lookup);
    }
    for (size_t i = 0; i < kept; i++) {
        bottom[kept - 1 - i] = make_move(expander, &batch, batch.kept[i]);
    }
    /* The childless parents take the places of the spare nodes that were used. */
    PdbNode **freed = bottom + kept;
    const uint64_t all = count > 0 ? UINT64_MAX >> (64 - count) : 0;
    for (uint64_t rest = all & ~taken; rest != 0; rest &= rest - 1) {
        *freed++ = batch.parents[lowest_bit(rest)];
    }
    stack->size += kept - count;
    counts->expanded += count;
    counts->stored += kept;
    if (kept > 0) {
        counts->max_depth = greater(counts->max_depth, bottom[kept - 1]->depth);
    }
}

void pdb_expand(const PdbExpander *expander, PdbStack *stack, size_t count, EpCounts *counts) {
    /* Two views, the commonest number, leave nothing to choose and are quicker as a constant. */
    if (expander->lookup->view_count == 2) {
        expand_in_views(expander, stack, count, counts, 2);
    } else {
        expand_in_views(expander, stack, count, counts, expander->lookup->view_count);
    }
}
