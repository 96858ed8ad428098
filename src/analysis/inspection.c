#include "analysis/inspection.h"

#include "solver/auto/distance_table.h"

/* Up to here, plain IDA* solves any board in milliseconds. */
enum { QUICK_CELLS = 9 };

void inspector_free(Inspector *inspector) {
    for (size_t i = 0; i < MOST_HEURISTICS; i++) {
        estimator_free(&inspector->estimators[i], NULL);
    }
}

void inspect_parity(Inspector *inspector, const EpBoard *start, const EpBoard *goal,
                    Inspection *inspection) {
    if (!board_same_size(&inspector->shape, start)) {
        for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
            goal_make(name, start->rows, start->columns, &inspector->shape);
            inspector->named_parity[name] = inversions_of(&inspector->shape).invariant % 2;
        }
    }
    *inspection = (Inspection){
        .start = inversions_of(start), .goal = inversions_of(goal), .length = NO_VALUE};
    const unsigned parity = inspection->start.invariant % 2;
    inspection->solvable = parity == inspection->goal.invariant % 2;
    for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
        inspection->reaches[name] = parity == inspector->named_parity[name];
        inspection->named_lengths[name] = NO_VALUE;
    }
    for (size_t i = 0; i < MOST_HEURISTICS; i++) {
        inspection->h[i] = NO_VALUE;
    }
}

bool inspect_heuristic(Inspector *inspector, Solver *solver, size_t index, const EpBoard *start,
                       const EpBoard *goal, Inspection *inspection) {
    const Heuristic *heuristic = HEURISTICS[index];
    /* A pattern table may have no entry for a board that cannot be solved, and above 16 cells
     * it takes too long to build for one value. */
    if (heuristic_objection(heuristic, goal) != NULL ||
        (heuristic->uses_tables &&
         (!inspection->solvable || board_cells(goal) > PACKED_MAX_CELLS))) {
        return true;
    }
    /* The solver has one estimator, and would prepare it anew for each heuristic of each board. */
    Estimator *own = &inspector->estimators[index];
    const Estimator *estimator =
        heuristic->uses_tables ? solver_estimator(solver, heuristic, goal)
        : estimator_prepare(own, heuristic, goal, NULL, NULL, (ProgressCallback){0}) ? own
                                                                                     : NULL;
    if (estimator != NULL) {
        inspection->h[index] = (uint16_t)score_moves(estimator_score(estimator, start->tiles));
    }
    return estimator != NULL;
}

bool inspect_chosen(const Estimator *estimator, Resources *resources, const EpBoard *start,
                    Inspection *inspection) {
    inspection->chosen[CHOSEN_H] = score_moves(estimator_score(estimator, start->tiles));
    const bool counts = resources != NULL && estimator->cells <= DISTANCE_TABLE_MAX_CELLS;
    /* Moves can be undone, so with the start as its goal a table gives each board's g*. */
    const DistanceTable *table = counts ? distance_table_shared(resources, start, NULL) : NULL;
    const unsigned length =
        table != NULL ? distance_table_length(table, start, &estimator->goal) : 0;
    EpBoard board = *start;
    for (uint32_t i = 0, g = 0; table != NULL && i < table->first_at[length + 1]; i++) {
        g += i == table->first_at[g + 1];
        distance_table_board(table, start, i, &board);
        const unsigned f = g + score_moves(estimator_score(estimator, board.tiles));
        inspection->chosen[MUST_EXPAND] += f < length;
        inspection->chosen[MAY_EXPAND] += f <= length && !board_equal(&board, &estimator->goal);
    }
    const unsigned known = table != NULL ? CHOSEN_FIGURES : 1;
    inspection->chosen_count = estimator_fault(estimator) == NULL ? known : 0;
    return table != NULL || !counts;
}

void inspect_length(Solver *solver, const Plan *plan, Effort effort, const EpBoard *start,
                    const EpBoard *goal, Inspection *inspection) {
    const EpResult result = solver_shortest(solver, plan, effort, start, goal);
    if (result.status == EP_SOLVED) {
        inspection->length = (uint16_t)result.length;
    } else if (result.status == EP_LIMIT) {
        size_t least = result.lower_bound;
        for (size_t i = 0; HEURISTICS[i] != NULL; i++) {
            const unsigned h = inspection->h[i];
            least = HEURISTICS[i]->admissible && h != NO_VALUE && h > least ? h : least;
        }
        inspection->least_length = (uint16_t)least;
    }
}

void inspect_named_lengths(Solver *solver, const EpBoard *start, Inspection *inspection) {
    for (NamedGoal name = 0; name < GOAL_COUNT && board_cells(start) <= QUICK_CELLS; name++) {
        EpBoard goal;
        goal_make(name, start->rows, start->columns, &goal);
        const EpResult result = solver_shortest(solver, NULL, (Effort){0}, start, &goal);
        if (result.status == EP_SOLVED) {
            inspection->named_lengths[name] = (uint16_t)result.length;
        }
    }
}
