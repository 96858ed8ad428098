/* The loop of a beam search, which `beam` and `short` share. They differ in how they score a child
 * and in where they keep a node. */
#ifndef SEARCH_VARIANTS_BEAM_LOOP_H
#define SEARCH_VARIANTS_BEAM_LOOP_H

#include "base/memory.h"

#include <stdint.h>

/* Parts the best children of a layer from the rest. */
typedef struct {
    int32_t score; /* all below this are chosen */
    size_t ties;   /* and so are the first this many that equal it */
} Cutoff;

/* To be asked once about each child, in the order they were scored. */
static inline bool cutoff_chooses(Cutoff *cutoff, int32_t score) {
    const bool wins_tie = (score == cutoff->score) & (cutoff->ties > 0);
    cutoff->ties -= wins_tie;
    return (score < cutoff->score) | wins_tie;
}

typedef struct {
    size_t width;
    void *context;
    /* Writes a score for each child of the layer, and returns their number. Lower is better. */
    size_t (*score_children)(void *context, int32_t *scores);
    /* Makes the chosen children the next layer, and returns its size; 0 ends the search. */
    size_t (*keep_chosen)(void *context, const int32_t *scores, Cutoff cutoff);
} Beam;

/* Goes from a layer of one node to the end. False when memory is refused. */
bool beam_loop(const Beam *beam, Budget *budget);

#endif
