#ifndef HEURISTIC_MANHATTAN_H
#define HEURISTIC_MANHATTAN_H

#include "heuristic/heuristic.h"

extern const Heuristic MANHATTAN;

/* Its tile cost, which other heuristics add to. */
Score manhattan_cost(unsigned rows_away, unsigned columns_away);

#endif
