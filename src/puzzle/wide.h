/* A board too large for one word, which a search changes in place. In place of its packed word it
 * has a hash, so equal words must be confirmed by the tiles. */
#ifndef PUZZLE_WIDE_H
#define PUZZLE_WIDE_H

#include "puzzle/packed.h"
#include "puzzle/puzzle.h"

typedef struct {
    uint8_t tiles[EP_MAX_CELLS];
    unsigned blank;
} WideBoard;

/* Takes the blank to a neighbouring cell or to its own, and returns the tile that was there. */
static inline unsigned wide_slide(WideBoard *board, unsigned cell) {
    const uint8_t tile = board->tiles[cell];
    board->tiles[board->blank] = tile;
    board->tiles[cell] = 0;
    board->blank = cell;
    return tile;
}

/* The hash is the XOR of these (Zobrist), so a move changes it in constant time. */
static inline Packed wide_hash(unsigned tile, unsigned cell) {
    Packed mixed = ((Packed)tile * EP_MAX_CELLS + cell) * UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0xBF58476D1CE4E5B9);
    return mixed ^ mixed >> 29;
}

static inline Packed wide_hash_after(Packed hash, unsigned tile, unsigned from, unsigned to) {
    return hash ^ wide_hash(tile, from) ^ wide_hash(tile, to);
}

/* The packed word of a small board, or the hash of a wide one. */
static inline Packed board_word(const EpBoard *board) {
    const unsigned cells = board_cells(board);
    if (cells <= PACKED_MAX_CELLS) {
        return packed_from(board->tiles, cells);
    }
    Packed hash = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        hash ^= board->tiles[cell] != 0 ? wide_hash(board->tiles[cell], cell) : 0;
    }
    return hash;
}

#endif
