/* Where `short` would rather have the blank. By its score alone, a beam on a large board gathers in
 * one place and stalls there, while tiles elsewhere are still astray. So a child also pays for:
 *
 *   - the share of recent layers that had the blank in the same cell;
 *   - the blank's distance from the outermost tile that is astray on the best board. */
#ifndef SEARCH_VARIANTS_SHORT_STEERING_H
#define SEARCH_VARIANTS_SHORT_STEERING_H

#include "search/large/short_score.h"

/* Both are by the blank's cell. All zeroes is the steering of a first layer. */
typedef struct {
    uint32_t crowding[EP_MAX_CELLS];
    int32_t penalty[EP_MAX_CELLS];
} Steering;

/* For the children of a layer of `size` nodes, whose best has `tiles`. */
void steering_update(Steering *steering, const ShortScorer *scorer, const uint8_t *tiles,
                     const uint32_t *blanks_at, size_t size);

#endif
