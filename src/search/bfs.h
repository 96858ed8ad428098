#ifndef SEARCH_BFS_H
#define SEARCH_BFS_H

#include "search/core/algorithm.h"

extern const Algorithm BFS;

#endif
