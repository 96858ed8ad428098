/* Running a search so that its time can be set beside another's. */
#ifndef CLI_COMMANDS_COMPARE_TIMING_H
#define CLI_COMMANDS_COMPARE_TIMING_H

#include "report/format/problem.h"
#include "solver/solver.h"

/* Like solver_run, on a valid board. Under a timed plan, `seconds` leaves out the making of tables
 * that later boards share, and for a short run is the median of several. */
EpResult run_for_comparison(Solver *solver, const Plan *plan, const Problem *problem);

#endif
