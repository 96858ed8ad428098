#ifndef SEARCH_VARIANTS_SHORT_H
#define SEARCH_VARIANTS_SHORT_H

#include "search/search.h"

/* The width that `short` has on boards of this size, unless it is given one. */
size_t short_usual_width(const EpBoard *goal);

typedef struct {
    EpLimit limit; /* the one that cut it short, if any */
    EpCounts counts;
    size_t memory;
} ShortEffort;

/* Offers the search the path of `short`, or under a limit the best by then. It changes nothing
 * else, so another algorithm may be in the midst of its work, with `expanded` nodes to its name. */
ShortEffort short_offer_path(Search *search, size_t width, uint64_t expanded);

#endif
