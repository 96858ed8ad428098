#ifndef ANALYSIS_GENERATE_BY_WALK_H
#define ANALYSIS_GENERATE_BY_WALK_H

#include "analysis/sampling.h"

/* Makes random moves, none of which undoes the one before. */
void board_walk(EpBoard *board, unsigned moves, Random *random);

/* Gives boards at the depth in hand, until no more are wanted. */
void generate_by_walk(Sampling *sampling);

#endif
