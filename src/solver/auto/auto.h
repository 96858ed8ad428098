/* What the parts of `auto` share: its estimates of cost, and its searches without tables. */
#ifndef SOLVER_AUTO_AUTO_H
#define SOLVER_AUTO_AUTO_H

#include "search/search.h"

/* Costs are rough nanoseconds. Only their ratios matter, except against --max-time. */

/* A table is made when the work done without it reaches this share of its cost. */
#define EAGERNESS 0.5

bool auto_has_time_for(const Search *search, double cost);

/* IDA* with Manhattan distance, while the usage does not justify a first table of that cost.
 * True if it settled the board. */
bool auto_try_without_tables(Search *search, TableUsage *usage, double cost);

/* The same to the end, where no table can be had. */
void auto_do_without_tables(Search *search);

/* For boards of 11 to 16 cells. */
void auto_with_patterns(Search *search);

/* Whether `plan` is `auto`, and would just look the board up. */
static inline bool auto_has_table(const Search *search, const Plan *plan, const EpBoard *goal) {
    return plan->algorithm == &AUTO && plan->max_nodes == NO_NODE_LIMIT && search->space != NULL &&
           distance_table_serves(search->space, goal, plan->order);
}

/* That look-up, which needs no question posed. */
EpResult auto_look_up(Search *search, const Plan *plan, const EpBoard *start, const EpBoard *goal);

#endif
