/* What the sampler is asked and answers, and one run of it as its methods share it. */
#ifndef ANALYSIS_SAMPLING_H
#define ANALYSIS_SAMPLING_H

#include "analysis/board_set.h"
#include "analysis/depths.h"
#include "solver/solver.h"

#define EVERY_BOARD UINT64_MAX

typedef struct {
    EpBoard goal;
    bool solvable;
    const Depths *depths; /* NULL for any; if given, the boards must be solvable */
    /* Of each depth. EVERY_BOARD lists them by distance and draws nothing; it needs depths, or a
     * goal of up to DISTANCE_TABLE_MAX_CELLS. */
    uint64_t count;
    unsigned walk;          /* unless 0, the boards are the ends of random walks this long */
    const Depths *expanded; /* NULL, or the expansions in which `plan` must solve a board */
    Plan plan;
    uint64_t seed;
    double max_seconds; /* the longest search for one more board */
    unsigned jobs;      /* at least 1 */
} SampleRequest;

enum { DEPTH_UNKNOWN = DEPTH_END };

/* Its functions run on one thread at a time. Those that return false stop the work. */
typedef struct {
    void *context;
    bool (*take)(void *context, const EpBoard *board, unsigned depth);
    /* The next board may be long in coming. */
    bool (*pause)(void *context);
    /* The boards just taken were all there are at `depth`, and fewer than the request asks. */
    void (*run_short)(void *context, unsigned depth, uint64_t boards);
    Observer observer; /* of the searches, which may be on several threads */
} SampleSink;

typedef struct {
    EpLimit limit;     /* EP_LIMIT_NONE if the request was met as far as boards exist */
    unsigned depth;    /* under a limit, the one in hand */
    uint64_t found;    /* and the boards made of it */
    unsigned greatest; /* no board is farther than this from the goal; or DEPTH_UNKNOWN */
    EpError fault;     /* that of the heuristic, which has stopped the search; or empty */
} SampleOutcome;

typedef struct {
    Resources *resources;
    const SampleRequest *request;
    const SampleSink *sink;
    Random random;  /* begins afresh at each depth, so that no depth's boards depend on another's */
    Solver *solver; /* counts expansions; NULL if memory was refused */
    double deadline;  /* for the next board; 0 until one has been passed over */
    uint64_t repeats; /* boards in a row that had been drawn before */
    SampleOutcome outcome;
} Sampling;

/* Records the first limit reached, and returns false. */
static inline bool sampling_stop(Sampling *sampling, EpLimit limit) {
    if (sampling->outcome.limit == EP_LIMIT_NONE) {
        sampling->outcome.limit = limit;
    }
    return false;
}

/* Gives the board, if it takes the expansions asked for. Here and below, false means that the run
 * has stopped. */
bool sampling_give(Sampling *sampling, const EpBoard *board, unsigned depth);

/* Likewise unless `given` holds it, and adds it there. */
bool sampling_give_if_new(Sampling *sampling, BoardSet *given, const EpBoard *board);

static inline bool sampling_pause(Sampling *sampling) {
    return sampling->sink->pause(sampling->sink->context) ||
           sampling_stop(sampling, EP_LIMIT_STOPPED);
}

#endif
