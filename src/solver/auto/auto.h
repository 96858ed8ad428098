/* What `auto` offers the solver besides its row in the table of algorithms. */
#ifndef SOLVER_AUTO_AUTO_H
#define SOLVER_AUTO_AUTO_H

#include "search/core/plan.h"

/* The heuristic with which plain IDA* does best on a hard board of the goal's size. */
const Heuristic *auto_heuristic(const EpBoard *goal);

/* Whether `plan` is `auto`, and would just look the board up. */
bool auto_has_table(const Search *search, const Plan *plan, const EpBoard *goal);

/* That look-up, which needs no search begun. */
EpResult auto_look_up(Search *search, const Plan *plan, const EpBoard *start, const EpBoard *goal);

#endif
