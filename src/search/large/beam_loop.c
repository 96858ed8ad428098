#include "search/large/beam_loop.h"

#include "puzzle/puzzle.h"

#include <string.h>

/* Scores lie close together, so counting the children at each is quicker than sorting them. */
static bool find_cutoff(const int32_t *scores, size_t count, size_t width, Block *histogram,
                        Budget *budget, Cutoff *cutoff) {
    if (count <= width) {
        *cutoff = (Cutoff){.score = INT32_MAX};
        return true;
    }
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        least = scores[i] < least ? scores[i] : least;
        most = scores[i] > most ? scores[i] : most;
    }
    const size_t bytes = ((size_t)(most - least) + 1) * sizeof(uint32_t);
    if (!block_grow(histogram, budget, bytes)) {
        return false;
    }
    uint32_t *children_at = memset(histogram->data, 0, bytes);
    for (size_t i = 0; i < count; i++) {
        children_at[scores[i] - least]++;
    }
    *cutoff = (Cutoff){.score = least, .ties = width};
    for (; *children_at < cutoff->ties; children_at++) {
        cutoff->ties -= *children_at;
        cutoff->score++;
    }
    return true;
}

bool beam_loop(const Beam *beam, Budget *budget) {
    Block scores = {0};
    Block histogram = {0};
    size_t layer = 1;
    while (layer > 0 && block_grow(&scores, budget, layer * MOVE_COUNT * sizeof(int32_t))) {
        const size_t children = beam->score_children(beam->context, scores.data);
        Cutoff cutoff;
        if (!find_cutoff(scores.data, children, beam->width, &histogram, budget, &cutoff)) {
            break;
        }
        layer = beam->keep_chosen(beam->context, scores.data, cutoff);
    }
    block_free(&scores, budget);
    block_free(&histogram, budget);
    return layer == 0;
}
