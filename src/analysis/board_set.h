/* Boards of one size that have been seen. It holds only 64 bits of a wide board, so once in 2^64
 * pairs it takes a new board for an old one. */
#ifndef ANALYSIS_BOARD_SET_H
#define ANALYSIS_BOARD_SET_H

#include "search/visited.h"

typedef struct {
    Nodes nodes;
    VisitedSet visited;
    Budget *budget;
    size_t room; /* for this many more */
} BoardSet;

void board_set_init(BoardSet *set, Budget *budget);
void board_set_free(BoardSet *set);

typedef enum { ADDED_NEW, ADDED_BEFORE, ADDED_NO_MEMORY } Added;

Added board_set_add(BoardSet *set, const EpBoard *board);

/* Boards are numbered from 1 as they are added. NO_NODE for any other. */
NodeId board_set_find(const BoardSet *set, const EpBoard *board);

#endif
