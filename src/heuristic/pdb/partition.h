/* How the tiles are split into groups, each with a pattern table of its own.
 *
 * Renaming tiles, and flipping or turning the board, changes no distance. So tables depend only on
 * the board's shape and its goal's blank, in a standard position: no wider than tall, with the
 * blank as early as a flip can bring it. `ordered` and `blank-first` are one family. */
#ifndef HEURISTIC_PDB_PARTITION_H
#define HEURISTIC_PDB_PARTITION_H

#include "heuristic/pdb/pattern_index.h"

enum { MAX_GROUPS = 3, MAX_VIEWS = 2, SYMMETRIES = 8 };

typedef struct {
    uint8_t rows;
    uint8_t columns;
    uint8_t blank;
} Family;

/* Named for the tables' size; on 4x4 the groups are 5-5-5, 6-6-3, 7-7-1 and 7-8. */
typedef enum {
    PATTERNS_SMALL,
    PATTERNS_STANDARD,
    PATTERNS_LARGE,
    PATTERNS_HUGE,
    PATTERN_SIZES
} PatternSize;

typedef struct {
    Family family;
    /* 1, or 2 where the family has no mirror image for a reflected lookup. */
    unsigned split_count;
    CellSet groups[MAX_VIEWS][MAX_GROUPS]; /* by their home cells; 0 after the last */
} Partition;

/* For a goal of up to PACKED_MAX_CELLS. */
Family family_of(const EpBoard *goal);

static inline bool family_equal(Family first, Family second) {
    return first.rows == second.rows && first.columns == second.columns &&
           first.blank == second.blank;
}

/* Whether one of the SYMMETRIES puts `goal` in its family's standard position; if so, fills in
 * where it takes each cell and each move. */
bool family_symmetry(const EpBoard *goal, unsigned symmetry, uint8_t cells[PACKED_MAX_CELLS],
                     uint8_t moves[MOVE_COUNT]);

Partition partition_of(Family family, PatternSize size);

/* About how many entries its tables hold. */
double partition_entries(const Partition *partition);

#endif
