#ifndef SEARCH_LARGE_REDUCE_H
#define SEARCH_LARGE_REDUCE_H

#include "search/core/algorithm.h"

extern const Algorithm REDUCE;

/* As search_offer_path, with the path of `reduce`. */
bool reduce_offer_path(Search *search);

#endif
