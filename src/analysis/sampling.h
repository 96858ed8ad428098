/* One run of the sampler, as its methods share it. */
#ifndef ANALYSIS_SAMPLING_H
#define ANALYSIS_SAMPLING_H

#include "analysis/board_set.h"
#include "analysis/sampler.h"

typedef struct {
    Engine *engine;
    const SampleOrder *order;
    const SampleSink *sink;
    Random random; /* begins afresh at each depth, so that no depth's boards depend on another's */
    SampleOutcome outcome;
} Sampling;

/* Records the first limit reached, and returns false. */
static inline bool sampling_stop(Sampling *sampling, EpLimit limit) {
    if (sampling->outcome.limit == EP_LIMIT_NONE) {
        sampling->outcome.limit = limit;
    }
    return false;
}

/* Here and below, false means that the run has stopped. */
static inline bool sampling_give(Sampling *sampling, const EpBoard *board, unsigned depth) {
    sampling->outcome.found++;
    return sampling->sink->take(sampling->sink->context, board, depth) ||
           sampling_stop(sampling, EP_LIMIT_STOPPED);
}

/* Gives the board unless `given` holds it, and adds it there. */
static inline bool sampling_give_if_new(Sampling *sampling, BoardSet *given, const EpBoard *board) {
    const Added added = board_set_add(given, board);
    if (added == ADDED_NO_MEMORY) {
        return sampling_stop(sampling, EP_LIMIT_MEMORY);
    }
    return added == ADDED_BEFORE || sampling_give(sampling, board, sampling->outcome.depth);
}

static inline bool sampling_pause(Sampling *sampling) {
    return sampling->sink->pause(sampling->sink->context) ||
           sampling_stop(sampling, EP_LIMIT_STOPPED);
}

/* Gives the order's count of boards at the outcome's depth, by the method of climb.c. */
bool sampling_climb(Sampling *sampling);

#endif
