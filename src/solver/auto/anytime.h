/* What makes `auto` worth stopping at any time: a path in hand while the proof goes on. */
#ifndef SOLVER_AUTO_ANYTIME_H
#define SOLVER_AUTO_ANYTIME_H

#include "search/core/algorithm.h"

#include <stddef.h>

/* The time that a board of over 16 cells has, unless its plan says otherwise. */
enum { ANYTIME_USUAL_SECONDS = 10 };

/* Runs `prove`, which looks for a shortest path and keeps the result's `bound` below any path. If a
 * limit stops that, the result holds the best path found meanwhile. */
void anytime_run(Search *search, void (*prove)(Search *search));

/* Whether no machine could be expected to raise the bound to the length. */
bool anytime_is_out_of_reach(size_t length, size_t lower_bound);

#endif
