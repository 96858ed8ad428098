/* Solving a board line by line, as a person does: quick at any size, but seldom shortest. */
#ifndef SEARCH_VARIANTS_REDUCTION_H
#define SEARCH_VARIANTS_REDUCTION_H

#include "base/memory.h"
#include "eightpuzzle/eightpuzzle.h"

/* Writes the blank's moves into `moves` as NUL-terminated UDLR letters, none next to its opposite.
 * The boards must be valid, of one size, and able to reach each other. False when memory is
 * refused. */
bool reduction_path(const EpBoard *start, const EpBoard *goal, Block *moves, Budget *budget,
                    size_t *length);

#endif
