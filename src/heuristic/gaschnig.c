/* Gaschnig's heuristic: the moves needed if any tile could jump into the blank.
 *
 * Each misplaced tile jumps home once. A cycle of misplaced tiles that does not pass through the
 * blank takes one more jump to break into. */
#include "heuristic/heuristic.h"

#include <string.h>

static Score count_jumps(const Estimator *estimator, const uint8_t *tiles, Score sum) {
    bool seen[EP_MAX_CELLS];
    memset(seen, 0, estimator->cells);
    for (unsigned first = 0; first < estimator->cells; first++) {
        unsigned length = 0;
        bool has_blank = false;
        for (unsigned cell = first; !seen[cell]; cell = estimator->home[tiles[cell]]) {
            seen[cell] = true;
            has_blank |= tiles[cell] == 0;
            length++;
        }
        if (length > 1) {
            sum += (has_blank ? length - 1 : length + 1) * SCORE_ONE;
        }
    }
    return sum;
}

/* A move is itself a jump. It splits the blank's cycle if the tile was in that cycle, and otherwise
 * joins the tile's cycle to it. */
static Score update_jumps(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                          unsigned to, Score score) {
    const unsigned home = estimator->home[tiles[to]];
    if (home == to) {
        return score - SCORE_ONE;
    }
    if (home == from) {
        return score + SCORE_ONE;
    }
    unsigned cell = home;
    while (cell != to && cell != from) {
        cell = estimator->home[tiles[cell]];
    }
    return cell == from ? score - SCORE_ONE : score + SCORE_ONE;
}

const Heuristic GASCHNIG = {
    .name = "gaschnig",
    .title = "Gaschnig's heuristic",
    .summary = "moves needed if any tile could jump into the blank",
    .admissible = true,
    .finish = count_jumps,
    .update = update_jumps,
};
