/* Running a plan on a board: the one door to the searches.
 *
 * An engine holds what all threads share: the memory budget and the tables. Each thread has its
 * own solver, which keeps its memory from board to board. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "search/core/observer.h"
#include "search/core/plan.h"
#include "solver/engine.h"

/* From outside this layer, a Search is opaque. */
typedef Search Solver;

/* The observer is copied, and may be NULL. Returns NULL when out of memory. */
Solver *solver_new(Engine *engine, const Observer *observer);
void solver_free(Solver *solver);

/* Runs a settled plan on two valid boards of one size. Parity is checked first, and a heuristic
 * that cannot serve the goal gives EP_INVALID. A search that was refused memory while others ran
 * is run again alone. */
EpResult solver_run(Solver *solver, const Plan *plan, const EpBoard *start, const EpBoard *goal);

/* Calls `visit` with every shortest path, in the plan's order, until it returns false. Of the plan
 * only the order and the limits count. The result is EP_SOLVED only if the list is complete. */
typedef bool PathVisitor(void *context, const char *moves, size_t length);
EpResult solver_each_shortest(Solver *solver, const Plan *plan, const EpBoard *start,
                              const EpBoard *goal, PathVisitor *visit, void *context);

/* The heuristic made ready for a goal it has no objection to, until the solver is next used.
 * NULL when memory is refused or the observer asks to stop. */
const Estimator *solver_estimator(Solver *solver, const Heuristic *heuristic, const EpBoard *goal);

#endif
