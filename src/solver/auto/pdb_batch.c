/* The stages of a batch are short loops of their own, so that many children are in flight in each.
 * None takes a branch that depends on a node. */
#include "solver/auto/pdb_batch.h"

#include "base/number.h"

#include <string.h>

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define OVER_BOUND (EACH_BYTE << 7)

/* One child's look-up in one view, as the stages hand it on. */
typedef struct {
    const PdbTable *table;
    const Slide *slide;
    const SetRecord *record;
    const uint8_t *block;
    uint32_t first;     /* what the slide makes of the first order of the parent's block */
    uint32_t child;     /* not set in a first look-up */
    PatternState state; /* the parent's at first, and the child's in the end */
} BatchLookup;

/* Children are numbered in move order, and their first look-ups have the same numbers. */
typedef struct {
    PdbNode *parents[PDB_BATCH];

    uint8_t parent_of[PDB_CHILDREN];
    Successor successors[PDB_CHILDREN];
    uint64_t slacks[PDB_CHILDREN];
    const PdbTable *second_tables[PDB_CHILDREN];
    uint32_t slides[PDB_CHILDREN];
    PdbNode *nodes[PDB_CHILDREN];         /* where its states go */
    uint32_t kept[PDB_CHILDREN];          /* the children that no view cuts */
    uint32_t in_every_view[PDB_CHILDREN]; /* the children whose parents follow them all */
    size_t every_view_count;
    BatchLookup lookups[PDB_CHILDREN * MAX_VIEWS];
} PdbBatch;

uint8_t pdb_views_to_follow(const PdbExpander *expander, uint64_t slacks) {
    const uint64_t zero_tops = ~((slacks | OVER_BOUND) - EACH_BYTE) & OVER_BOUND;
    /* The product has the top bit of each byte in its highest byte. */
    return expander->views_for[zero_tops * UINT64_C(0x0002040810204081) >> 56];
}

/* The parents end at `top`. Returns the number of children. */
static size_t list_children(const PdbExpander *expander, PdbNode *const *top, size_t count,
                            PdbBatch *restrict batch, EpCounts *counts) {
    size_t children = 0;
    uint64_t generated = 0;
    for (size_t i = 0; i < count; i++) {
        batch->parents[i] = *--top;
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

static void list_first(const PdbExpander *expander, PdbBatch *restrict batch, size_t children) {
    size_t listed = 0;
    for (size_t child = 0; child < children; child++) {
        PdbNode *node = batch->parents[batch->parent_of[child]];
        const size_t blank = batch->successors[child].blank;
        const TileTables *tile = &expander->tile_tables[node->tiles[blank]];
        const size_t views = node->views;
        batch->nodes[child] = node;
        batch->slacks[child] = node->slacks;
        batch->slides[child] = (uint32_t)(blank * MOVE_COUNT + batch->successors[child].move);
        batch->lookups[child].table = tile->by_view[views % (1 << VIEW_BITS)];
        batch->second_tables[child] = tile->by_view[views >> VIEW_BITS];
        batch->in_every_view[listed] = (uint32_t)child;
        listed += views == EVERY_VIEW;
    }
    batch->every_view_count = listed;
}

/* For the children that are still within the bound. A pattern that several views have is looked up
 * once. Returns the end of all the look-ups. */
static BatchLookup *list_others(const PdbExpander *expander, PdbBatch *restrict batch,
                                size_t children) {
    BatchLookup *lookup = &batch->lookups[children];
    for (size_t child = 0; child < children; child++) {
        const unsigned is_within = (batch->slacks[child] & OVER_BOUND) == 0;
        const unsigned is_new = batch->second_tables[child] != batch->lookups[child].table;
        lookup->child = (uint32_t)child;
        lookup->table = batch->second_tables[child];
        lookup += is_within & is_new;
    }
    const size_t most = expander->lookup->view_count - 1;
    for (size_t i = 0; i < batch->every_view_count; i++) {
        const uint32_t child = batch->in_every_view[i];
        const uint8_t moved = batch->nodes[child]->tiles[batch->successors[child].blank];
        const TileTables *tile = &expander->tile_tables[moved];
        for (size_t other = 0; other < most; other++) {
            lookup[other].child = child;
            lookup[other].table = tile->others[other];
        }
        lookup += tile->other_count;
    }
    return lookup;
}

static inline void ask_for_record(const PdbBatch *batch, BatchLookup *lookup, size_t child) {
    const PdbTable *table = lookup->table;
    lookup->slide = &table->slides[batch->slides[child]];
    lookup->state = batch->nodes[child]->patterns[table->pattern];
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

static inline void read_bit(PdbBatch *batch, BatchLookup *lookup, size_t child) {
    PatternState *state = &lookup->state;
    const Order order = pattern_shifted(lookup->table->index, state->order, lookup->first);
    const uint64_t falls = (pattern_bit(lookup->block, order) ^ state->value >> 1) & 1;
    state->order = order;
    state->value = (uint16_t)(state->value + 1 - 2 * falls);
    batch->slacks[child] -= lookup->table->slack_units & (falls - 1);
}

/* Each step asks for the memory that the next one reads. */
static ALWAYS_INLINE void look_up(PdbBatch *batch, BatchLookup *lookups, size_t count,
                                  bool is_first) {
    for (size_t i = 0; i < count; i++) {
        ask_for_record(batch, &lookups[i], is_first ? i : lookups[i].child);
    }
    for (size_t i = 0; i < count; i++) {
        ask_for_bit(&lookups[i]);
    }
    for (size_t i = 0; i < count; i++) {
        read_bit(batch, &lookups[i], is_first ? i : lookups[i].child);
    }
}

/* Returns their number. The states of the others go to `unused`. */
static size_t list_kept(PdbBatch *restrict batch, size_t children, PdbNode *unused) {
    size_t kept = 0;
    for (size_t child = 0; child < children; child++) {
        batch->nodes[child] = unused;
        batch->kept[kept] = (uint32_t)child;
        kept += (batch->slacks[child] & OVER_BOUND) == 0 ? 1 : 0;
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

static inline void store_state(PdbNode *node, const BatchLookup *lookup) {
    node->patterns[lookup->table->pattern] = lookup->state;
}

static inline PdbNode *make_move(const PdbExpander *expander, const PdbBatch *restrict batch,
                                 size_t child) {
    PdbNode *node = batch->nodes[child];
    const Successor successor = batch->successors[child];
    const uint64_t step = node->depth < PATH_MOVES ? successor.move : 0;
    store_state(node, &batch->lookups[child]);
    node->slacks = batch->slacks[child];
    node->path |= step << 2 * node->depth % 64;
    node->depth++;
    node->tiles[node->arrival.blank] = node->tiles[successor.blank];
    node->arrival = successor;
    PREFETCH(&expander->move_lists[successor.state]);
    return node;
}

void pdb_expand(const PdbExpander *expander, PdbStack *stack, size_t count, EpCounts *counts) {
    PdbBatch batch;
    pdb_stack_make_room(expander, stack, PDB_CHILDREN);
    PdbNode **bottom = stack->nodes + stack->size - count;
    const size_t children = list_children(expander, bottom + count, count, &batch, counts);
    BatchLookup *others = batch.lookups + children;
    list_first(expander, &batch, children);
    look_up(&batch, batch.lookups, children, true);
    const BatchLookup *end = list_others(expander, &batch, children);
    look_up(&batch, others, (size_t)(end - others), false);

    /* No first child is a copy, so the last spare node is never one. */
    PdbNode *const *spare = bottom + count;
    const size_t kept = list_kept(&batch, children, spare[PDB_CHILDREN - 1]);
    const uint64_t taken = give_nodes(&batch, kept, spare, expander->node_size);
    for (const BatchLookup *lookup = others; lookup < end; lookup++) {
        store_state(batch.nodes[lookup->child], lookup);
    }
    for (size_t i = 0; i < kept; i++) {
        bottom[kept - 1 - i] = make_move(expander, &batch, batch.kept[i]);
    }
    for (size_t i = 0; i < batch.every_view_count; i++) {
        const uint32_t child = batch.in_every_view[i];
        batch.nodes[child]->views = pdb_views_to_follow(expander, batch.slacks[child]);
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
