/* Running a search so that its time can be set beside another's. */
#include "cli/commands/compare_parts.h"

enum { MOST_RUNS = 9 };

/* What repeating one run may cost on the first board. Board n gets 1/n of it, so that over a batch
 * the cost grows only with the logarithm of its size. */
static const double REPEAT_SECONDS = 0.02;

/* A short run that took longer than this for each cell of each node was very likely held up, by
 * another process or by touching its memory for the first time. */
static const double SUSPECT_SECONDS_A_CELL = 15e-9;
static const double SHORT_SECONDS = 0.05;

static bool was_held_up(const EpResult *result, const EpBoard *start) {
    const double cells = (double)result->counts.generated * board_cells(start);
    return result->counted && result->seconds < SHORT_SECONDS &&
           result->seconds > cells * SUSPECT_SECONDS_A_CELL;
}

/* An odd number, the first run included. */
static unsigned runs_wanted(const Plan *plan, const EpResult *first, const Problem *problem) {
    const bool repeatable = first->status == EP_SOLVED || first->limit == EP_LIMIT_DEPTH ||
                            first->limit == EP_LIMIT_NODES || first->limit == EP_LIMIT_STUCK;
    /* `auto` learns from each run, so a second would be a different search. */
    if (!repeatable || plan->algorithm->automatic) {
        return 1;
    }
    const double allowance = REPEAT_SECONDS / ((double)problem->index + 1);
    unsigned runs = was_held_up(first, problem->start) ? 3 : 1;
    while (runs < MOST_RUNS && (runs + 1) * first->seconds <= allowance) {
        runs += 2;
    }
    return runs;
}

static void insert_in_order(double *times, unsigned count, double seconds) {
    for (; count > 0 && times[count - 1] > seconds; count--) {
        times[count] = times[count - 1];
    }
    times[count] = seconds;
}

EpResult run_for_comparison(Solver *solver, const Plan *plan, const Problem *problem) {
    if (!plan->timed) {
        return solver_run(solver, plan, problem->start, problem->goal);
    }
    if (plan->heuristic->uses_tables || plan->prune == PRUNE_MOVES) {
        /* Solving the goal itself makes the tables and nothing else. */
        solver_run(solver, plan, problem->goal, problem->goal);
    }
    const EpResult first = solver_run(solver, plan, problem->start, problem->goal);
    const unsigned runs = runs_wanted(plan, &first, problem);

    /* A pause of the machine must not turn a run that ended in time into one that did not. */
    Plan again = *plan;
    again.max_seconds = 0;
    double times[MOST_RUNS] = {first.seconds};
    EpResult last = first;
    for (unsigned run = 1; run < runs; run++) {
        last = solver_run(solver, &again, problem->start, problem->goal);
        if (last.limit != first.limit) {
            return last;
        }
        insert_in_order(times, run, last.seconds);
    }
    last.seconds = times[runs / 2];
    return last;
}
