/* Expands the nodes of the pattern search in batches.
 *
 * Large tables miss the cache at nearly every look-up. So a batch asks for the bits of all its
 * children, and only then reads them. It does so twice: first in each child's tightest view, which
 * cuts nearly all that any would, and then in the other views for the children that are left.
 *
 * Once a view has no slack, the subtree below is small, and the views that still have some would
 * seldom cut anything in it. They are dropped there, but for the mirror image of a lone view, so
 * that four cost little more than two. Any view alone is admissible, so no path is lost. */
#ifndef SOLVER_AUTO_PDB_BATCH_H
#define SOLVER_AUTO_PDB_BATCH_H

#include "heuristic/pdb/pattern_lookup.h"
#include "search/core/move_table.h"

enum {
    PDB_BATCH = 64,                   /* a word has a bit for each */
    PDB_CHILDREN = PDB_BATCH * 3 + 1, /* only a root has four, and it is alone; one to spare */
    NODE_PIECE = 16, /* nodes are copied in pieces of this size, each in one instruction */
    PATH_MOVES = 32  /* that one word holds */
};

/* Where one pattern's tiles are, and what its table says of that. */
typedef struct {
    CellSet cells;
    Order order;
    uint16_t value; /* plus 1, so that bit 1 is what a move up would find in the table */
} PatternState;

/* `slacks` has a byte for each view: how many more moves may raise its sum before g + h passes the
 * bound. A slack that runs out sets its top bit. A node has a state for each of the lookup's
 * patterns, so its size is the expander's `node_size`. */
typedef struct {
    uint64_t slacks;
    uint64_t path; /* the first PATH_MOVES moves, two bits each, the first lowest */
    Successor arrival;
    uint16_t depth;
    uint8_t tiles[PATTERN_MAX_CELLS]; /* the blank's cell holds anything */
    PatternState patterns[];
} PdbNode;

/* The table that a tile counts in, in one view. */
typedef struct {
    const PatternIndex *index;
    const uint8_t *bits;
    const Slide *slides; /* by the new blank and the move */
    uint32_t pattern;
    uint64_t slack_unit; /* 1 in the view's byte */
} TileTable;

/* All that an expansion reads. Threads may share one. */
typedef struct {
    const PatternLookup *lookup;
    const MoveList *move_lists;
    size_t node_size;
    TileTable tile_tables[PATTERN_MAX_CELLS][MAX_VIEWS];
    Slide slides[SYMMETRIES][PATTERN_MAX_CELLS * MOVE_COUNT];
} PdbExpander;

/* Nodes do not move; the stack orders pointers to them. The first `size` are the open nodes, and
 * the rest of the first `ready` are free. The nodes from number `ready` on are still untouched. */
typedef struct {
    PdbNode **nodes;
    size_t size;
    size_t ready;
    char *pool;
} PdbStack;

static inline void pdb_stack_make_room(const PdbExpander *expander, PdbStack *stack, size_t more) {
    for (; stack->ready < stack->size + more; stack->ready++) {
        stack->nodes[stack->ready] = (void *)(stack->pool + stack->ready * expander->node_size);
    }
}

/* Replaces the top `count` nodes, at most PDB_BATCH, by their children that are within the bound,
 * with the first child of the top node on top. */
void pdb_expand(const PdbExpander *expander, PdbStack *stack, size_t count, EpCounts *counts);

#endif
