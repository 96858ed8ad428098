/* What can be said of one board without showing a path: the textbook's parity argument, the named
 * goals it can reach, and what each heuristic makes of it. */
#ifndef ANALYSIS_INSPECTION_H
#define ANALYSIS_INSPECTION_H

#include "puzzle/goal.h"
#include "solver/solver.h"

enum { MOST_HEURISTICS = HEURISTIC_COUNT, NO_VALUE = UINT16_MAX };
enum { CHOSEN_H, MUST_EXPAND, MAY_EXPAND, CHOSEN_FIGURES };

typedef struct {
    Inversions start;
    Inversions goal;
    bool solvable;
    bool reaches[GOAL_COUNT];
    uint16_t h[MOST_HEURISTICS]; /* as HEURISTICS orders them; NO_VALUE where one does not apply */
    uint16_t length;             /* of a shortest path, or NO_VALUE */
    uint16_t least_length;       /* what is proved, when the search was cut short */
    uint16_t named_lengths[GOAL_COUNT]; /* to each named goal, or NO_VALUE */
    uint32_t chosen[CHOSEN_FIGURES];    /* under the heuristic of --h */
    unsigned chosen_count;              /* how many of those are known */
} Inspection;

/* What one thread keeps from board to board. It starts as all zeroes. */
typedef struct {
    Estimator estimators[MOST_HEURISTICS];
    EpBoard shape; /* of the boards that `named_parity` is for */
    unsigned named_parity[GOAL_COUNT];
} Inspector;

void inspector_free(Inspector *inspector);

/* Begins an inspection with all that parity decides. The others each add to it. */
void inspect_parity(Inspector *inspector, const EpBoard *start, const EpBoard *goal,
                    Inspection *inspection);

/* Adds the value of HEURISTICS[index]. False if memory is refused or the solver is told to stop. */
bool inspect_heuristic(Inspector *inspector, Solver *solver, size_t index, const EpBoard *start,
                       const EpBoard *goal, Inspection *inspection);

/* Adds the `chosen` figures of a solvable board: h and, if it is small and there are `resources`,
 * the boards whose g* + h is below the shortest length, and at most that, the goal aside. */
bool inspect_chosen(const Estimator *estimator, Resources *resources, const EpBoard *start,
                    Inspection *inspection);

/* Seeks the length within the limits of a plan and the effort. Add the heuristics first: they may
 * prove more than the search. */
void inspect_length(Solver *solver, const Plan *plan, Effort effort, const EpBoard *start,
                    const EpBoard *goal, Inspection *inspection);

/* Adds the lengths to the named goals, on boards small enough for that to take no time. */
void inspect_named_lengths(Solver *solver, const EpBoard *start, Inspection *inspection);

#endif
