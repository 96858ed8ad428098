/* Which goals can share pattern tables.
 *
 * Renaming tiles, and flipping or turning the board, changes no distance. So tables depend only on
 * the board's shape and its goal's blank, in a standard position: no wider than tall, with the
 * blank as early as a flip can bring it. `ordered` and `blank-first` are one family. */
#ifndef HEURISTIC_PDB_FAMILY_H
#define HEURISTIC_PDB_FAMILY_H

#include "heuristic/pdb/pattern_index.h"

enum { SYMMETRIES = 8 };

typedef struct {
    uint8_t rows;
    uint8_t columns;
    uint8_t blank;
} Family;

/* For a goal of up to PATTERN_MAX_CELLS. */
Family family_of(const EpBoard *goal);

static inline bool family_equal(Family first, Family second) {
    return first.rows == second.rows && first.columns == second.columns &&
           first.blank == second.blank;
}

/* Fills in where one of the SYMMETRIES takes each cell of a board. False if it leaves the board
 * wider than tall. Symmetry 0 moves nothing. */
bool symmetry_map(unsigned rows, unsigned columns, unsigned symmetry,
                  uint8_t cell_for[PATTERN_MAX_CELLS]);

CellSet cell_set_map(CellSet cells, const uint8_t cell_for[PATTERN_MAX_CELLS]);

/* The first symmetry by which a table for `table_home` in `family` serves the tiles whose homes are
 * `home` on `board`, or SYMMETRIES if none does. The board has the family's shape, either way up.
 */
unsigned symmetry_onto(Family board, CellSet home, Family family, CellSet table_home);

#endif
