#ifndef SOLVER_AUTO_TIERS_H
#define SOLVER_AUTO_TIERS_H

#include "search/core/algorithm.h"

/* Finds the first shortest path on a board of 11 to 25 cells, with ever larger pattern databases.
 * While it runs, no path is shorter than the result's `bound`. */
void solve_with_patterns(Search *search);

#endif
