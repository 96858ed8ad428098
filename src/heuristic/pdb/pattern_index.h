/* Numbers the ways to place a group of tiles on a board of up to 25 cells.
 *
 * A placement is a cohort and an order. The cohort is the set of cells that the tiles occupy, with
 * the region of free cells that holds the blank (Clausecker and Reinefeld). The order is the
 * sequence of the tiles over those cells. A sideways move changes only the cohort; a vertical one
 * also carries one tile past some others in the sequence, which is called a shift.
 *
 * An order is in turn a block (where in the sequence all but the first four tiles are) and a minor
 * (how those four are arranged). Any shift takes a whole block to another block, so the builder can
 * move the 24 minors of a block at once. */
#ifndef HEURISTIC_PDB_PATTERN_INDEX_H
#define HEURISTIC_PDB_PATTERN_INDEX_H

#include "base/memory.h"
#include "puzzle/packed.h"
#include "puzzle/puzzle.h"

enum {
    PATTERN_MAX_CELLS = 25,
    PATTERN_MAX_TILES = 8,
    PATTERN_MAX_SLIDES = PATTERN_MAX_TILES * MOVE_COUNT,
    MINOR_TILES = 4,
    MINORS = 24,
    MINOR_BITS = 5,
    MINOR_MASK = (1 << MINOR_BITS) - 1,
    BLOCK_BYTES = MINORS / 8,
    REGION_SHIFT = 4,
    PLACE_MASK = (1 << REGION_SHIFT) - 1
};

typedef uint32_t CellSet;
typedef uint16_t Order; /* block << MINOR_BITS | minor */

static inline unsigned cell_set_size(CellSet cells) {
    cells -= cells >> 1 & 0x55555555;
    cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
    return ((cells + (cells >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

typedef struct {
    CellSet cells;
    Order order;
} Placement;

typedef struct {
    CellSet cells;
    CellSet region;
} Cohort;

/* All that a move needs to know of one set of cells, in half a cache line. A cell's byte counts the
 * set's cells before it, which for an occupied cell is its tile's place in the sequence. A free
 * cell also has the number of its region, from REGION_SHIFT up. */
typedef struct {
    uint32_t first_cohort;
    uint8_t cells[28];
} SetRecord;

/* Sets are ranked in numerical order, and a set's regions by their first cells; the cohorts are
 * numbered in that order. Stored tables depend on this, and on pattern_order. Nothing here depends
 * on where the tiles' homes are, so all groups of one size share an index. */
typedef struct {
    unsigned rows;
    unsigned columns;
    unsigned tiles;
    unsigned cohort_count;
    size_t set_count;
    size_t block_count;
    size_t stride; /* bytes for one bit an order, rounded up to whole words */
    CellSet dark;  /* the cells of one colour, as on a chessboard */
    int8_t neighbour[PATTERN_MAX_CELLS][MOVE_COUNT];

    /* A set's rank is the sum of an entry for its first `low_cells` cells and one for the rest. */
    unsigned low_cells;
    CellSet low_mask;
    uint32_t *low_ranks;
    uint32_t *high_ranks;
    SetRecord *sets; /* by rank */
    Cohort *cohorts;

    /* By the tiles that now come before the cell that a tile left, then by that tile's new place:
     * where its shift begins in `shifts`. Shift 0 changes nothing. */
    uint32_t shift_at[PATTERN_MAX_TILES + 1][PATTERN_MAX_TILES];
    /* By shift, then block: what becomes of the block's first order. */
    Order *shifts;
    /* By minor, then what a shift makes of minor 0: what it makes of this one, XOR that. */
    uint8_t compose[MINORS][1 << MINOR_BITS];
} PatternIndex;

/* False when memory is refused. */
bool pattern_index_init(PatternIndex *index, unsigned rows, unsigned columns, unsigned tiles,
                        Arena *arena);

/* The cells that a blank in `cell` can reach without moving a tile in `occupied`. */
CellSet blank_region(unsigned rows, unsigned columns, unsigned cell, CellSet occupied);

/* `sequence` holds the numbers from 0 to tiles - 1. */
Order pattern_order(const uint8_t *sequence, unsigned tiles);

/* 0 or 1; it flips with every move of one of the tiles. */
unsigned pattern_colour(const PatternIndex *index, CellSet cells);

static inline const SetRecord *pattern_record(const PatternIndex *index, CellSet cells) {
    const size_t rank =
        index->low_ranks[cells & index->low_mask] + index->high_ranks[cells >> index->low_cells];
    return &index->sets[rank];
}

static inline uint32_t pattern_cohort(const SetRecord *record, size_t blank) {
    return record->first_cohort + (record->cells[blank] >> REGION_SHIFT);
}

/* Where the bits of an order's block begin in a table. */
static inline size_t pattern_block_at(const PatternIndex *index, size_t cohort, size_t order) {
    return cohort * index->stride + (order >> MINOR_BITS) * BLOCK_BYTES;
}

/* A move of the blank that takes it to `from`, whose tile goes to `to`. */
typedef struct {
    CellSet both;
    uint8_t from;
    uint8_t to;
} Slide;

static inline Slide slide_of(unsigned from, unsigned to) {
    return (Slide){1U << from | 1U << to, (uint8_t)from, (uint8_t)to};
}

/* Where a slide's shift begins in `shifts`. `record` is that of the cells after the slide. */
static inline size_t pattern_shift(const PatternIndex *index, const SetRecord *record,
                                   const Slide *slide) {
    return index->shift_at[record->cells[slide->from] & PLACE_MASK][record->cells[slide->to]];
}

/* What a slide makes of the first order in the block of `order`. */
static inline size_t pattern_shifted_first(const PatternIndex *index, const SetRecord *record,
                                           const Slide *slide, size_t order) {
    return index->shifts[pattern_shift(index, record, slide) + (order >> MINOR_BITS)];
}

/* And so, what it makes of `order` itself. */
static inline Order pattern_shifted(const PatternIndex *index, size_t order, size_t first) {
    return (Order)(first ^ index->compose[order & MINOR_MASK][first & MINOR_MASK]);
}

/* Moves one tile of a placement, and returns where its block now is in a table. */
static inline size_t pattern_slide(const PatternIndex *index, Placement *placement,
                                   const Slide *slide) {
    placement->cells ^= slide->both;
    const SetRecord *record = pattern_record(index, placement->cells);
    const size_t first = pattern_shifted_first(index, record, slide, placement->order);
    placement->order = pattern_shifted(index, placement->order, first);
    return pattern_block_at(index, pattern_cohort(record, slide->from), first);
}

/* Lists the moves of tiles into the blank's region, and returns their number. */
unsigned pattern_slides(const PatternIndex *index, unsigned cohort,
                        Slide slides[PATTERN_MAX_SLIDES]);

#endif
