/* Searches a whole subtree of a round of IDA* with Manhattan distance, in bulk.
 *
 * One node at a time, each step waits for the last and guesses a branch wrongly. But in a subtree
 * that holds no goal, the order of the nodes changes no count. So a sweep takes many nodes at once,
 * with no branch among them. If it does meet the goal, it has changed nothing, and the ordinary
 * loop goes through that subtree in order. */
#ifndef SEARCH_VARIANTS_IDASTAR_BULK_H
#define SEARCH_VARIANTS_IDASTAR_BULK_H

#include "search/search.h"

/* The children of a node that are within the bound, last first. */
typedef struct {
    uint8_t codes[MOVE_COUNT]; /* see sweep.c */
    uint16_t count;
    uint16_t bits; /* that many, from the lowest */
} Brood;

/* What the slide of one tile flips in a node's two words. */
typedef struct {
    Packed board;
    uint64_t wishes;
} Flip;

typedef struct {
    uint32_t depth; /* subtrees are swept from this depth down */
    uint8_t wishes_of[PACKED_MAX_CELLS][PACKED_MAX_CELLS]; /* by tile and cell */
    uint64_t facing[PACKED_MAX_CELLS]; /* by the blank's cell: its neighbours' wishes to enter it */
    Flip flips[MOVE_COUNT][PACKED_MAX_CELLS][PACKED_MAX_CELLS]; /* by move, new blank and tile */
    Brood broods[1 << MOVE_COUNT][1 << MOVE_COUNT]
                [2];          /* by successors, wished moves, lack of slack */
    uint32_t tally_steps[32]; /* by a child's code */
} Sweeper;

/* Readies a sweeper for the present round of a plain search. Where sweeping does not apply or would
 * not pay, its depth is out of reach. */
void sweeper_init(Sweeper *sweeper, const Search *search);

/* True if the subtree of a node just taken has been searched and counted, or a limit was met. */
bool sweep(Sweeper *sweeper, Search *search, Node root);

#endif
