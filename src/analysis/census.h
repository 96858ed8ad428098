/* What a whole state space shows: its distances, and how a heuristic does on every board. */
#ifndef ANALYSIS_CENSUS_H
#define ANALYSIS_CENSUS_H

#include "heuristic/heuristic.h"
#include "solver/auto/distance_table.h"

static inline uint32_t census_boards_at(const DistanceTable *table, unsigned distance) {
    return table->first_at[distance + 1] - table->first_at[distance];
}

double census_mean_distance(const DistanceTable *table);

/* A board with its estimate and its true distance. */
typedef struct {
    EpBoard board;
    unsigned h;
    unsigned distance;
} Witness;

typedef struct {
    uint64_t total_h;
    unsigned least_h;
    unsigned greatest_h;
    uint32_t exact;         /* boards whose h is their distance */
    uint32_t overestimated; /* boards whose h is more */
    uint32_t inconsistent;  /* moves from these boards that lower h by more than 1 */
} EstimateTotals;

/* Each counterexample is one of those nearest the goal, which are the easiest to check by hand. */
typedef struct {
    const Heuristic *heuristic;
    EstimateTotals by_distance[DISTANCE_TABLE_MAX_DEPTH + 1];
    EstimateTotals whole;
    uint32_t moves;        /* from all boards */
    Witness overestimate;  /* if any board is overestimated */
    Witness before, after; /* a move, if any is inconsistent */
} Audit;

/* Scores every board and move for the estimator's goal, which the table must serve.
 * False if `*stop` (which may be NULL) is set first. */
bool census_audit(const DistanceTable *table, const Estimator *estimator, Budget *budget,
                  const atomic_bool *stop, Audit *audit);

#endif
