/* How the tiles are split into groups, each with a pattern table.
 *
 * A table sees only the conflicts within its group. So a partition may hold several splits, whose
 * borders lie in different places, and the greatest of their sums counts. */
#ifndef HEURISTIC_PDB_PARTITION_H
#define HEURISTIC_PDB_PARTITION_H

#include "heuristic/pdb/family.h"

enum { MAX_GROUPS = 5, MAX_SPLITS = 3 };

/* `auto` moves up through the first PATTERN_TIERS; on 4x4 their groups are 5-5-5, 6-6-3, 7-7-1 and
 * 7-8. The last is that of --h pdb, whose values users see, so it must stay as it is. */
typedef enum {
    PATTERNS_SMALL,
    PATTERNS_MEDIUM,
    PATTERNS_LARGE,
    PATTERNS_HUGE,
    PATTERNS_STANDARD,
    PATTERN_SIZES
} PatternSize;
enum { PATTERN_TIERS = PATTERNS_HUGE + 1 };

/* Each split holds every cell but the family's blank exactly once, and leaves at least two tiles
 * out of any group, so that parity puts no placement out of reach. It has no padding. */
typedef struct {
    Family family;
    uint8_t split_count;
    CellSet groups[MAX_SPLITS][MAX_GROUPS]; /* by their home cells; 0 after the last */
} Partition;

Partition partition_of(Family family, PatternSize size);

/* About how many entries its tables hold. */
double partition_entries(const Partition *partition);

#endif
