#ifndef SEARCH_ASTAR_H
#define SEARCH_ASTAR_H

#include "search/core/algorithm.h"

extern const Algorithm ASTAR;

/* Best-first search from the start, by the priority that the plan and its algorithm give. */
void astar_run(Search *search);

#endif
