/* Boards of one size, kept by number. */
#ifndef PUZZLE_BOARD_ARRAY_H
#define PUZZLE_BOARD_ARRAY_H

#include "base/memory.h"
#include "puzzle/puzzle.h"

#include <string.h>

/* All zeroes is empty. */
typedef struct {
    uint8_t rows;
    uint8_t columns;
    Block tiles;
} BoardArray;

/* Makes room for `count` boards of the size of `like`. False when memory is refused. */
static inline bool boards_grow(BoardArray *boards, Budget *budget, size_t count,
                               const EpBoard *like) {
    boards->rows = like->rows;
    boards->columns = like->columns;
    return block_grow(&boards->tiles, budget, count * board_cells(like));
}

static inline void boards_set(BoardArray *boards, size_t index, const EpBoard *board) {
    const size_t cells = board_cells(board);
    memcpy((uint8_t *)boards->tiles.data + index * cells, board->tiles, cells);
}

static inline void boards_get(const BoardArray *boards, size_t index, EpBoard *board) {
    board->rows = boards->rows;
    board->columns = boards->columns;
    const size_t cells = board_cells(board);
    memcpy(board->tiles, (const uint8_t *)boards->tiles.data + index * cells, cells);
}

#endif
