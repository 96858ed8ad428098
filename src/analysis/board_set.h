/* Distinct boards of one size, numbered from 0 in the order they were added. */
#ifndef ANALYSIS_BOARD_SET_H
#define ANALYSIS_BOARD_SET_H

#include "search/visited.h"

/* All zeroes holds nothing, and may be freed. */
typedef struct {
    Visited visited;
    Budget *budget;
    size_t room; /* for this many more */
} BoardSet;

/* A set that `keeps_boards` can give them back. One that does not holds only 64 bits of a wide
 * board, so once in 2^64 pairs it takes a new board for an old one. */
void board_set_init(BoardSet *set, const EpBoard *shape, bool keeps_boards, Budget *budget);
void board_set_free(BoardSet *set);

typedef enum { ADDED_NEW, ADDED_BEFORE, ADDED_NO_MEMORY } Added;

Added board_set_add(BoardSet *set, const EpBoard *board);

static inline uint32_t board_set_size(const BoardSet *set) {
    return set->visited.count;
}

/* Fills in the tiles of `board`, which must have the set's size already. */
void board_set_get(const BoardSet *set, uint32_t index, EpBoard *board);

#endif
