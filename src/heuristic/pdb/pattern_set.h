/* The pattern tables of one partition. Groups that are mirror images of each other share a table.
 * Once filled, any number of threads may read them. */
#ifndef HEURISTIC_PDB_PATTERN_SET_H
#define HEURISTIC_PDB_PATTERN_SET_H

#include "base/platform/platform.h"
#include "heuristic/pdb/partition.h"
#include "heuristic/pdb/pattern_table.h"

typedef struct {
    Partition partition;
    PatternIndex indexes[PATTERN_MAX_TILES + 1];  /* by group size; shared by equal groups */
    PatternTable tables[MAX_SPLITS * MAX_GROUPS]; /* in the order of their groups */
    unsigned table_count;
    Block bits;   /* of all the tables, which together may fill a huge page */
    Mapping file; /* if they are read in place; `bits` is then untouched, and holds their charge */
    Budget *budget;
} PatternSet;

/* A set whose tables are still all zero; NULL when memory is refused. */
PatternSet *pattern_set_new(const Partition *partition, Budget *budget);
void pattern_set_free(PatternSet *set);

/* False when memory is refused or the callback says to stop. */
bool pattern_set_fill(PatternSet *set, unsigned jobs, ProgressCallback progress);

/* The table for the tiles whose homes are `home`, on a board of the set's shape, either way up,
 * with the goal's blank in `blank`. Gives the symmetry that lays that board over it. NULL if the
 * set has none. */
const PatternTable *pattern_set_find(const PatternSet *set, Family board, CellSet home,
                                     unsigned *symmetry);

size_t pattern_set_bytes(const PatternSet *set);

/* Has the tables lie one after another from `bytes`. */
void pattern_set_place(PatternSet *set, uint8_t *bytes);

/* A table of the cache that is a pointer to a set frees it so. */
void pattern_set_free_shared(void *pointer, Budget *budget);

/* The filled set of that size, made when first asked for. NULL where pattern_set_fill fails.
 * `known` is NULL, or a built set of the family, whose tables are copied where they serve. */
const PatternSet *pattern_set_shared(Resources *resources, Family family, PatternSize size,
                                     const PatternSet *known, ProgressCallback progress);

#endif
