#ifndef SEARCH_LARGE_SHORT_H
#define SEARCH_LARGE_SHORT_H

#include "search/search.h"

/* The width that `short` has on boards of this size, unless it is given one. */
size_t short_usual_width(const EpBoard *goal);

/* Offers the search the path of `short`, or under a limit the best by then. It changes nothing
 * else, so another algorithm may be in the midst of its work, with `expanded` nodes to its name.
 * Returns only the counts, the memory and the limit. */
EpResult short_offer_path(Search *search, size_t width, uint64_t expanded);

#endif
