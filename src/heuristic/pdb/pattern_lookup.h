/* Reading a set of pattern tables for one goal.
 *
 * A view lays the board over the tables' standard position, and gives one sum. Where the goal has a
 * mirror image, or the partition a second split, there are two views and the greater sum counts. */
#ifndef HEURISTIC_PDB_PATTERN_LOOKUP_H
#define HEURISTIC_PDB_PATTERN_LOOKUP_H

#include "heuristic/pdb/pattern_set.h"

typedef struct {
    const PatternTable *tables;
    unsigned group_count;
    uint8_t cell_for[PACKED_MAX_CELLS]; /* the board's cell in the tables */
    uint8_t cell_at[PACKED_MAX_CELLS];  /* and back */
    uint8_t move_for[MOVE_COUNT];
    uint8_t group_of[PACKED_MAX_CELLS];  /* by tile; MAX_GROUPS for the blank */
    uint8_t number_of[PACKED_MAX_CELLS]; /* within its group */
} PatternView;

typedef struct {
    PatternView views[MAX_VIEWS];
    unsigned view_count;
} PatternLookup;

/* The set must be of the goal's family. */
void pattern_lookup_init(PatternLookup *lookup, const PatternSet *set, const EpBoard *goal);

Placement pattern_view_placement(const PatternView *view, const uint8_t *tiles, unsigned group);

#endif
