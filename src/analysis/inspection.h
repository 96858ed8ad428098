/* What can be said of one board without showing a path: the textbook's parity argument, the named
 * goals it can reach, and what each heuristic makes of it. */
#ifndef ANALYSIS_INSPECTION_H
#define ANALYSIS_INSPECTION_H

#include "puzzle/goal.h"
#include "solver/solver.h"

enum { NO_VALUE = UINT16_MAX };

/* Under the heuristic of --h, for a solvable board: h and, if the board is small, the boards whose
 * g* + h is below the shortest length, and at most that, the goal aside. */
enum { CHOSEN_H, MUST_EXPAND, MAY_EXPAND, CHOSEN_FIGURES };

/* What to find out beyond all that parity decides. */
typedef struct {
    uint32_t heuristics;     /* a bit for each of HEURISTICS */
    const Heuristic *chosen; /* that of --h, or NULL */
    Resources *resources;    /* to count boards with under it, or NULL for h alone */
    bool length;             /* within the limits of `plan`, and the effort */
    bool named_lengths;      /* on boards small enough for that to take no time */
    Plan plan;
    Effort effort;
} InspectionRequest;

typedef struct {
    Inversions start;
    Inversions goal;
    bool solvable;
    bool reaches[GOAL_COUNT];
    uint16_t h[HEURISTIC_COUNT]; /* as HEURISTICS orders them; NO_VALUE where one does not apply */
    uint16_t length;             /* of a shortest path, or NO_VALUE */
    uint16_t least_length;       /* what is proved, when the search was cut short */
    uint16_t named_lengths[GOAL_COUNT]; /* to each named goal, or NO_VALUE */
    uint32_t chosen[CHOSEN_FIGURES];
    unsigned chosen_count; /* how many of those are known */
    const char *refusal;   /* why that heuristic has no value, or NULL; until the next inspection */
    bool is_incomplete;    /* a heuristic was refused memory, or told to stop */
} Inspection;

/* What one thread keeps from board to board. It starts as all zeroes. */
typedef struct {
    Estimator estimators[HEURISTIC_COUNT];
    EpBoard shape; /* of the boards that `named_parity` is for */
    unsigned named_parity[GOAL_COUNT];
    EpError fault;
} Inspector;

void inspector_free(Inspector *inspector);

void inspect_board(Inspector *inspector, Solver *solver, const InspectionRequest *request,
                   const EpBoard *start, const EpBoard *goal, Inspection *inspection);

#endif
