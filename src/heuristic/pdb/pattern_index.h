/* Numbers the ways to place a group of tiles on a board of up to 16 cells and up to 4 columns.
 *
 * A placement is a cohort and an order. The cohort is the set of cells that the tiles occupy, with
 * the region of free cells that holds the blank (Clausecker and Reinefeld). The order is the
 * sequence of the tiles over those cells. A sideways move changes only the cohort; a vertical one
 * also carries one tile past up to three others in the sequence, which is called a shift.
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
    PATTERN_MAX_TILES = 8,
    MINOR_TILES = 4,
    MINORS = 24,
    MINOR_BITS = 5,
    MINOR_MASK = (1 << MINOR_BITS) - 1,
    BLOCK_BYTES = MINORS / 8
};

typedef uint16_t CellSet;
typedef uint16_t Order; /* block << MINOR_BITS | minor */

static inline unsigned cell_set_size(unsigned cells) {
    cells = (cells & 0x5555) + (cells >> 1 & 0x5555);
    cells = (cells & 0x3333) + (cells >> 2 & 0x3333);
    cells = (cells + (cells >> 4)) & 0x0F0F;
    return (cells + (cells >> 8)) & 31;
}

typedef struct {
    CellSet cells;
    Order order;
} Placement;

typedef struct {
    CellSet cells;
    CellSet region;
} Cohort;

typedef struct {
    unsigned rows;
    unsigned columns;
    unsigned tiles;
    unsigned cohort_count;
    size_t block_count;
    size_t stride; /* bytes for one bit an order, rounded up to whole words */
    CellSet dark;  /* the cells of one colour, as on a chessboard */
    int8_t neighbour[PACKED_MAX_CELLS][MOVE_COUNT];

    /* Where a set's places begin is the sum of one entry for each of its bytes. */
    size_t low_offset[256];
    size_t high_offset[256];

    /* By set, then cell. For a free cell, the cohort that has the blank there. For an occupied one,
     * a byte each for the shift of a tile that came from above, and one from below. */
    Block places;
    Block cohorts;
    /* By shift, then block: what becomes of the block's first order. */
    Block shifts;
    /* By minor, then what a shift makes of minor 0: what it makes of this one, XOR that. */
    uint8_t compose[MINORS][1 << MINOR_BITS];
} PatternIndex;

/* False when memory is refused. */
bool pattern_index_init(PatternIndex *index, unsigned rows, unsigned columns, unsigned tiles,
                        Budget *budget);
void pattern_index_free(PatternIndex *index, Budget *budget);

/* `sequence` holds the numbers from 0 to tiles - 1. */
Order pattern_order(const uint8_t *sequence, unsigned tiles);

/* 0 or 1; it flips with every move of one of the tiles. */
unsigned pattern_colour(const PatternIndex *index, CellSet cells);

static inline const uint16_t *pattern_places(const PatternIndex *index, size_t cells) {
    return (const uint16_t *)index->places.data + index->low_offset[cells & 255] +
           index->high_offset[cells >> 8];
}

static inline const Order *pattern_shifted(const PatternIndex *index, size_t shift) {
    return (const Order *)index->shifts.data + shift * index->block_count;
}

/* Where the bits of an order's block begin in a table. */
static inline size_t pattern_block_at(const PatternIndex *index, size_t cohort, size_t order) {
    return cohort * index->stride + (order >> MINOR_BITS) * BLOCK_BYTES;
}

/* A move of the blank that takes it to `from`, whose tile goes to `to`. */
typedef struct {
    uint32_t both;
    uint8_t from;
    uint8_t to;
    uint8_t shift_at; /* the bit of a place where this move's shift begins; past both, sideways */
} Slide;

static inline Slide slide_of(unsigned from, unsigned to, unsigned move) {
    return (Slide){1U << from | 1U << to, (uint8_t)from, (uint8_t)to,
                   (uint8_t)(move < MOVE_LEFT ? 8 * move : 16)};
}

/* `places` are those of the cells after the slide. Shift 0 changes nothing. */
static inline unsigned pattern_shift(const uint16_t *places, const Slide *slide) {
    return (unsigned)places[slide->to] >> slide->shift_at & UINT8_MAX;
}

/* Moves one tile of a placement, and returns where its block now is in a table. */
static ALWAYS_INLINE size_t pattern_slide(const PatternIndex *index, const Placement *before,
                                          const Slide *slide, Placement *after) {
    const size_t cells = before->cells ^ slide->both;
    const size_t order = before->order;
    const uint16_t *places = pattern_places(index, cells);
    const size_t first = pattern_shifted(index, pattern_shift(places, slide))[order >> MINOR_BITS];
    const size_t block_at = pattern_block_at(index, places[slide->from], first);
    after->order = (Order)(first ^ index->compose[order & MINOR_MASK][first & MINOR_MASK]);
    after->cells = (CellSet)cells;
    return block_at;
}

/* Lists the moves of tiles into the blank's region, and returns their number. */
unsigned pattern_slides(const PatternIndex *index, unsigned cohort,
                        Slide slides[2 * PACKED_MAX_CELLS]);

#endif
