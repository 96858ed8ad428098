/* The searches and their five counts exactly as docs/counts.md defines them, with arrays and linear
 * scans. It knows bfs, dfs, ids, astar, greedy, bidirectional, dfbnb and idastar; the heuristics
 * manhattan, misplaced and zero; and every convention but --prune moves. The plan needs a node
 * limit of a few thousand. */
#ifndef SUPPORT_REFERENCE_H
#define SUPPORT_REFERENCE_H

#include "support/solving.h"

enum { REFERENCE_MAX_NODES = 4000 };

/* The result's path is written to `moves`. */
EpResult reference_search(Question question, char moves[REFERENCE_MAX_NODES + 1]);

#endif
