#ifndef SEARCH_VARIANTS_REDUCE_H
#define SEARCH_VARIANTS_REDUCE_H

#include "search/core/algorithm.h"

extern const Algorithm REDUCE;

#endif
