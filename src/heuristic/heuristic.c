#include "heuristic/heuristic.h"

#include "puzzle/puzzle.h"

const char *heuristic_objection(const Heuristic *heuristic, const EpBoard *goal) {
    return heuristic->objection != NULL ? heuristic->objection(goal) : NULL;
}

static unsigned apart(unsigned first, unsigned second) {
    return first > second ? first - second : second - first;
}

/* The costs are kept by home cell, so they outlast a change of goal. The last row stays zero, for
 * the blank. */
static bool tabulate_costs(Estimator *estimator, const Heuristic *heuristic, const EpBoard *goal,
                           Budget *budget) {
    const size_t cells = board_cells(goal);
    estimator->heuristic = NULL;
    block_free(&estimator->costs, budget);
    if (!block_reserve(&estimator->costs, budget, (cells + 1) * cells * sizeof(Score))) {
        return false;
    }
    Score by_offset[EP_MAX_SIDE][EP_MAX_SIDE] = {{0}};
    for (size_t cell = 0; cell < cells; cell++) {
        const uint8_t row = estimator->row_of[cell] = (uint8_t)(cell / goal->columns);
        const uint8_t column = estimator->column_of[cell] = (uint8_t)(cell % goal->columns);
        by_offset[row][column] = heuristic->tile_cost ? heuristic->tile_cost(row, column) : 0;
    }
    Score *cost = estimator->costs.data;
    for (size_t home = 0; home < cells; home++) {
        for (size_t cell = 0; cell < cells; cell++) {
            *cost++ = by_offset[apart(estimator->row_of[home], estimator->row_of[cell])]
                               [apart(estimator->column_of[home], estimator->column_of[cell])];
        }
    }
    return true;
}

bool estimator_prepare(Estimator *estimator, const Heuristic *heuristic, const EpBoard *goal,
                       Budget *budget, Resources *resources, ProgressCallback progress) {
    if (estimator->heuristic != heuristic || !board_same_size(&estimator->goal, goal)) {
        if (!tabulate_costs(estimator, heuristic, goal, budget)) {
            return false;
        }
    } else if (board_equal(&estimator->goal, goal)) {
        return true;
    }
    const size_t cells = board_cells(goal);
    estimator->heuristic = heuristic;
    estimator->goal = *goal;
    estimator->cells = (unsigned)cells;
    board_locate(goal, estimator->home);
    for (size_t tile = 0; tile < cells; tile++) {
        const size_t row = tile == 0 ? cells : estimator->home[tile];
        estimator->cost_of[tile] = (const Score *)estimator->costs.data + row * cells;
    }
    if (heuristic->prepare != NULL &&
        !(block_reserve(&estimator->context, NULL, heuristic->context_size) &&
          heuristic->prepare(estimator, resources, progress))) {
        estimator->heuristic = NULL;
    }
    return estimator->heuristic != NULL;
}

void estimator_free(Estimator *estimator, Budget *budget) {
    block_free(&estimator->costs, budget);
    block_free(&estimator->context, NULL);
    estimator->heuristic = NULL;
}

Score estimator_score(const Estimator *estimator, const uint8_t *tiles) {
    const Heuristic *heuristic = estimator->heuristic;
    /* With this start, dropping the fraction rounds up. */
    Score sum = heuristic->keeps_detail ? SCORE_ONE - 1 : 0;
    if (heuristic->tile_cost != NULL) {
        for (unsigned cell = 0; cell < estimator->cells; cell++) {
            sum += estimator->cost_of[tiles[cell]][cell];
        }
    }
    return heuristic_is_plain_sum(heuristic) ? sum : heuristic->finish(estimator, tiles, sum);
}

Score estimator_update(const Estimator *estimator, const uint8_t *tiles, unsigned from, unsigned to,
                       Score before) {
    const Heuristic *heuristic = estimator->heuristic;
    const Score slid = estimator_slide(estimator, before, tiles[to], from, to);
    if (heuristic_is_plain_sum(heuristic)) {
        return slid;
    }
    return heuristic->update != NULL ? heuristic->update(estimator, tiles, from, to, slid)
                                     : estimator_score(estimator, tiles);
}
