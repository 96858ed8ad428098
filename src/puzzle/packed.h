/* A board of up to 16 cells in one word: cell n is bits 4n to 4n + 3, and unused cells are 0. */
#ifndef PUZZLE_PACKED_H
#define PUZZLE_PACKED_H

#include "base/compiler.h"

#include <stddef.h>

typedef uint64_t Packed;

enum { PACKED_MAX_CELLS = 16, RANKED_MAX_CELLS = 10 };

static inline unsigned packed_tile(Packed board, unsigned cell) {
    return (unsigned)(board >> 4 * cell) & 15;
}

/* The word that has `value` in one cell. */
static inline Packed packed_cell(unsigned value, unsigned cell) {
    return (Packed)value << 4 * cell;
}

/* Slides the tile in `from` to the blank's cell, `to`. */
static inline Packed packed_slide(Packed board, unsigned from, unsigned to) {
    const unsigned tile = packed_tile(board, from);
    return board ^ packed_cell(tile, from) ^ packed_cell(tile, to);
}

/* Subtracting 1 from every cell first borrows at the blank. */
static inline unsigned packed_blank(Packed board) {
    const Packed ones = UINT64_C(0x1111111111111111);
    return lowest_bit((board - ones) & ~board & ones << 3) / 4;
}

static inline Packed packed_from(const uint8_t *tiles, unsigned cells) {
    Packed board = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        board |= packed_cell(tiles[cell], cell);
    }
    return board;
}

/* Spreads eight cells at a time into bytes; compilers merge the stores into one. */
static inline void packed_to_tiles(Packed board, uint8_t tiles[PACKED_MAX_CELLS]) {
    for (size_t half = 0; half < 2; half++) {
        uint64_t bytes = (uint32_t)(board >> 32 * half);
        bytes = (bytes | bytes << 16) & UINT64_C(0x0000FFFF0000FFFF);
        bytes = (bytes | bytes << 8) & UINT64_C(0x00FF00FF00FF00FF);
        bytes = (bytes | bytes << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
        for (size_t i = 0; i < 8; i++) {
            tiles[8 * half + i] = (uint8_t)(bytes >> 8 * i);
        }
    }
}

/* For up to 20. */
static inline uint64_t factorial(unsigned number) {
    uint64_t product = 1;
    for (; number > 1; number--) {
        product *= number;
    }
    return product;
}

/* The number of boards that can reach any one goal. */
static inline uint64_t reachable_boards(unsigned cells) {
    return factorial(cells) / 2;
}

/* Numbers the boards that can reach one another from 0 to cells! / 2 - 1, for up to
 * RANKED_MAX_CELLS: the blank's cell, then the Lehmer code of the tiles. Parity fixes the order of
 * the last two tiles, so they are left out. */
static ALWAYS_INLINE uint32_t packed_rank_among(Packed board, unsigned blank, unsigned cells) {
    const Packed before_blank = ((Packed)1 << 4 * blank) - 1;
    Packed tiles = (board & before_blank) | (board >> 4 & ~before_blank);
    /* Cell t of `smaller` counts the tiles below t that are still to come. */
    Packed smaller = UINT64_C(0x8765432100);
    uint32_t code = 0;
    for (unsigned left = cells - 1; left > 2; left--, tiles >>= 4) {
        const unsigned tile = tiles & 15;
        code = code * left + packed_tile(smaller, tile);
        smaller -= UINT64_C(0x1111111110) << 4 * tile;
    }
    return code * cells + blank;
}

static ALWAYS_INLINE uint32_t packed_rank(Packed board, unsigned blank, unsigned cells) {
    /* A constant lets the compiler unroll the commonest size. */
    return cells == 9 ? packed_rank_among(board, blank, 9) : packed_rank_among(board, blank, cells);
}

#endif
