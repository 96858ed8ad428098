#ifndef INPUT_TEXT_SIZE_H
#define INPUT_TEXT_SIZE_H

#include "eightpuzzle/eightpuzzle.h"

typedef struct {
    uint8_t rows; /* both 0 when no size is given */
    uint8_t columns;
} Size;

static inline unsigned size_cells(Size size) {
    return (unsigned)size.rows * size.columns;
}

static inline bool size_equal(Size first, Size second) {
    return first.rows == second.rows && first.columns == second.columns;
}

static inline Size board_size(const EpBoard *board) {
    return (Size){board->rows, board->columns};
}

static inline bool is_side(size_t side) {
    return side >= EP_MIN_SIDE && side <= EP_MAX_SIDE;
}

/* Reads "ROWSxCOLUMNS", or one number for a square. */
bool size_parse(const char *text, Size *size, EpError *error);

/* The size of a list of `count` tiles: `known` if it has so many, else a square, else zeroes. */
Size size_of_list(size_t count, Size known);

#endif
