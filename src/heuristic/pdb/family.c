#include "heuristic/pdb/family.h"

#include "base/number.h"

enum { FLIPS_ROWS = 1, FLIPS_COLUMNS = 2, TRANSPOSES = 4 };

bool symmetry_map(unsigned rows, unsigned columns, unsigned symmetry,
                  uint8_t cell_for[PATTERN_MAX_CELLS]) {
    const bool transposes = symmetry & TRANSPOSES;
    for (unsigned row = 0; row < rows; row++) {
        const unsigned down = symmetry & FLIPS_ROWS ? rows - 1 - row : row;
        for (unsigned column = 0; column < columns; column++) {
            const unsigned across = symmetry & FLIPS_COLUMNS ? columns - 1 - column : column;
            *cell_for++ = (uint8_t)(transposes ? across * rows + down : down * columns + across);
        }
    }
    return transposes ? columns >= rows : rows >= columns;
}

CellSet cell_set_map(CellSet cells, const uint8_t cell_for[PATTERN_MAX_CELLS]) {
    CellSet image = 0;
    for (; cells != 0; cells &= cells - 1) {
        image |= 1U << cell_for[lowest_bit(cells)];
    }
    return image;
}

Family family_of(const EpBoard *goal) {
    const unsigned rows = goal->rows;
    const unsigned columns = goal->columns;
    const unsigned blank = board_blank(goal);
    const unsigned down = (unsigned)lesser(blank / columns, rows - 1 - blank / columns);
    const unsigned across = (unsigned)lesser(blank % columns, columns - 1 - blank % columns);
    if (columns > rows || (columns == rows && across < down)) {
        return (Family){goal->columns, goal->rows, (uint8_t)(across * rows + down)};
    }
    return (Family){goal->rows, goal->columns, (uint8_t)(down * columns + across)};
}

unsigned symmetry_onto(Family board, CellSet home, Family family, CellSet table_home) {
    if (cell_set_size(home) != cell_set_size(table_home)) {
        return SYMMETRIES;
    }
    /* A table knows the goal's blank only by its region. */
    const CellSet region = blank_region(family.rows, family.columns, family.blank, table_home);
    unsigned symmetry = 0;
    for (uint8_t cell_for[PATTERN_MAX_CELLS]; symmetry < SYMMETRIES; symmetry++) {
        if (symmetry_map(board.rows, board.columns, symmetry, cell_for) &&
            cell_set_map(home, cell_for) == table_home && (region >> cell_for[board.blank] & 1)) {
            break;
        }
    }
    return symmetry;
}
