#ifndef SEARCH_VARIANTS_IDASTAR_H
#define SEARCH_VARIANTS_IDASTAR_H

#include "search/core/algorithm.h"

extern const Algorithm IDASTAR;

/* Goes on depth-first among nodes whose g + h is within search->bounds.cost, to the next goal. */
void idastar_next_goal(Search *search);

#endif
