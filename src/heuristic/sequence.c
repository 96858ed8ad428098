/* Nilsson's sequence score, P + 3S. It overestimates, so it finds paths quickly but not always the
 * shortest.
 *
 * P is Manhattan distance. S scores 1 for a tile in the centre, and 2 for each tile on the ring
 * that is not followed, clockwise, by the tile that follows it in the goal. */
#include "heuristic/manhattan.h"

enum { CENTRE = 4 };

static const char *needs_ring(const EpBoard *goal) {
    const bool is_ring = goal->rows == 3 && goal->columns == 3 && goal->tiles[CENTRE] == 0;
    return is_ring ? NULL : "the sequence heuristic needs a 3x3 goal with the blank in the centre";
}

static Score add_sequence(const Estimator *estimator, const uint8_t *tiles, Score sum) {
    static const uint8_t CLOCKWISE[9] = {1, 2, 5, 0, CENTRE, 8, 3, 6, 7};
    unsigned sequence = tiles[CENTRE] != 0;
    for (unsigned cell = 0; cell < 9; cell++) {
        const unsigned successor = estimator->goal.tiles[CLOCKWISE[estimator->home[tiles[cell]]]];
        if (cell != CENTRE && tiles[cell] != 0 && tiles[CLOCKWISE[cell]] != successor) {
            sequence += 2;
        }
    }
    return sum + 3 * sequence * SCORE_ONE;
}

const Heuristic SEQUENCE = {
    .name = "sequence",
    .alias = "nilsson",
    .title = "Nilsson's sequence score",
    .summary = "Nilsson's P + 3S, for a 3x3 goal with a central blank; overestimates",
    .admissible = false,
    .objection = needs_ring,
    .tile_cost = manhattan_cost,
    .finish = add_sequence,
};
