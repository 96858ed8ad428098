#include "search/large/short_steering.h"

#include <stdlib.h>

enum {
    DOUBLING_COST = 36, /* of the crowding */
    DISTANCE_COST = 4,
    RECENT_LAYERS = 8,
    EVEN_SHARE = 256 /* the crowding of each cell, if all were alike */
};

static int lines_apart(const ShortScorer *scorer, unsigned axis, unsigned first, unsigned second) {
    return abs(scorer->line_of[axis][first] - scorer->line_of[axis][second]);
}

static int distance(const ShortScorer *scorer, unsigned first, unsigned second) {
    return lines_apart(scorer, 0, first, second) + lines_apart(scorer, 1, first, second);
}

/* The cell of the tile astray whose home is in the farthest ring round the blank's. Within a ring
 * they are taken in a fixed order, so that the blank stays with one tile until it is home. */
static unsigned outermost_astray(const ShortScorer *scorer, const uint8_t *tiles) {
    unsigned outermost = 0;
    int highest = 0;
    for (unsigned cell = 0; cell < scorer->cells; cell++) {
        const int down = lines_apart(scorer, 0, tiles[cell], scorer->blank);
        const int across = lines_apart(scorer, 1, tiles[cell], scorer->blank);
        const int rank = (down > across ? down : across) * EP_MAX_CELLS + tiles[cell];
        if (tiles[cell] != cell && rank > highest) {
            highest = rank;
            outermost = cell;
        }
    }
    return outermost;
}

/* About log2(1 + crowding / EVEN_SHARE) doublings, on a straight line between powers of two. */
static int crowding_cost(uint32_t crowding) {
    int cost = 0;
    uint32_t rest = EVEN_SHARE + crowding;
    for (; rest >= 2 * EVEN_SHARE; rest /= 2) {
        cost += DOUBLING_COST;
    }
    return cost + (int)(rest - EVEN_SHARE) * DOUBLING_COST / EVEN_SHARE;
}

void steering_update(Steering *steering, const ShortScorer *scorer, const uint8_t *tiles,
                     const uint32_t *blanks_at, size_t size) {
    const unsigned target = outermost_astray(scorer, tiles);
    for (unsigned cell = 0; cell < scorer->cells; cell++) {
        const uint32_t now =
            (uint32_t)((uint64_t)blanks_at[cell] * scorer->cells * EVEN_SHARE / size);
        steering->crowding[cell] =
            (steering->crowding[cell] * (RECENT_LAYERS - 1) + now) / RECENT_LAYERS;
        steering->penalty[cell] = crowding_cost(steering->crowding[cell]) +
                                  DISTANCE_COST * distance(scorer, cell, target);
    }
}
