/* Euclidean distance: each tile's straight line home, summed and then rounded up.
 *
 * Fixed point keeps the counts the same on every platform. Each root is rounded down, so the sum
 * never passes the true one. */
#include "heuristic/heuristic.h"

static Score euclidean_cost(unsigned rows_away, unsigned columns_away) {
    const uint64_t square = (uint64_t)(rows_away * rows_away + columns_away * columns_away)
                            << 2 * SCORE_SHIFT;
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)EP_MAX_SIDE * SCORE_ONE; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return (Score)root;
}

const Heuristic EUCLIDEAN = {
    .name = "euclidean",
    .title = "Euclidean distance",
    .summary = "straight lines from each tile to its home, rounded up",
    .admissible = true,
    .tile_cost = euclidean_cost,
    .keeps_detail = true,
};
