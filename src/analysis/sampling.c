#include "analysis/sampling.h"

#include "base/error.h"
#include "base/platform/platform.h"

/* A board was drawn in vain. */
static bool pass_over(Sampling *sampling) {
    const double now = platform_seconds();
    if (sampling->deadline == 0) {
        sampling->deadline = now + sampling->request->max_seconds;
    }
    return now < sampling->deadline ? sampling_pause(sampling)
                                    : sampling_stop(sampling, EP_LIMIT_TIME);
}

bool sampling_give(Sampling *sampling, const EpBoard *board, unsigned depth) {
    const SampleRequest *request = sampling->request;
    if (request->expanded != NULL) {
        if (sampling->solver == NULL) {
            return sampling_stop(sampling, EP_LIMIT_MEMORY);
        }
        const EpResult result = solver_run(sampling->solver, &request->plan, board, &request->goal);
        if (result.status == EP_INVALID) {
            error_set(&sampling->outcome.fault, "%s", result.message);
            return sampling_stop(sampling, EP_LIMIT_STOPPED);
        }
        if (result.limit == EP_LIMIT_MEMORY) {
            return sampling_stop(sampling, result.limit);
        }
        if (result.status != EP_SOLVED || result.counts.expanded >= DEPTH_END ||
            !request->expanded->holds[result.counts.expanded]) {
            return pass_over(sampling);
        }
    }
    sampling->outcome.found++;
    sampling->deadline = 0;
    return sampling->sink->take(sampling->sink->context, board, depth) ||
           sampling_stop(sampling, EP_LIMIT_STOPPED);
}

bool sampling_give_if_new(Sampling *sampling, BoardSet *given, const EpBoard *board) {
    const Added added = board_set_add(given, board);
    if (added == ADDED_NO_MEMORY) {
        return sampling_stop(sampling, EP_LIMIT_MEMORY);
    }
    sampling->repeats = added == ADDED_BEFORE ? sampling->repeats + 1 : 0;
    return added == ADDED_BEFORE ? pass_over(sampling)
                                 : sampling_give(sampling, board, sampling->outcome.depth);
}
