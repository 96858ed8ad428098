#ifndef SEARCH_DFS_H
#define SEARCH_DFS_H

#include "search/core/algorithm.h"

/* Depth-first search from the start, no deeper than search->bounds.depth. */
void dfs_within_depth(Search *search);

#endif
