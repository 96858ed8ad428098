/* The nodes of the pattern search, and their expansion in batches.
 *
 * Large tables miss the cache at nearly every look-up. So a batch asks for the bits of all its
 * children, and only then reads them. */
#ifndef SOLVER_AUTO_PDB_NODE_H
#define SOLVER_AUTO_PDB_NODE_H

#include "heuristic/pdb/pattern_lookup.h"
#include "search/core/move_table.h"

enum {
    PDB_BATCH = 48,
    PATH_MOVES = 32 /* that one word holds */
};

typedef struct {
    Packed board;
    uint64_t path;   /* the first PATH_MOVES moves, two bits each, the first lowest */
    uint64_t values; /* its values and slack; see pdb_node.c */
    Placement placements[MAX_VIEWS * MAX_GROUPS];
    Successor arrival;
    uint32_t depth;
} PdbNode;

/* The table that a tile counts in, in one view. */
typedef struct {
    const PatternIndex *index;
    const uint8_t *bits;
    uint64_t steps[2]; /* added to the values by a move up, and a move down */
    uint64_t rising;   /* the bit of `values` that a move up would find in the table */
    size_t slot;       /* among a node's placements and values */
} TileTable;

/* All that an expansion reads. Threads may share one. */
typedef struct {
    const PatternLookup *lookup;
    const MoveList *move_lists;
    Slide slides[PACKED_MAX_CELLS][MOVE_COUNT][MAX_VIEWS]; /* by the new blank and the move */
    TileTable tile_tables[PACKED_MAX_CELLS][MAX_VIEWS];
} PdbExpander;

void pdb_expander_init(PdbExpander *expander, const PatternLookup *lookup,
                       const MoveTable *move_table);

/* The tables' estimate for a board. */
unsigned pdb_estimate(const PatternLookup *lookup, const EpBoard *board);

/* For paths of `length` moves, which is at least that estimate and has its parity. */
PdbNode pdb_root(const PatternLookup *lookup, const EpBoard *board, unsigned length);

/* Writes the children of up to PDB_BATCH parents that are within the bound, each parent's last
 * first, and returns their number. `kept` may overlap the parents. */
size_t pdb_expand(const PdbExpander *expander, const PdbNode *parents, size_t count, PdbNode *kept,
                  EpCounts *counts);

#endif
