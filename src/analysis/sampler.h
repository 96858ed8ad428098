/* Making distinct boards: at random, or at exact distances from the goal.
 *
 * The boards and their order depend on the order alone: not on the platform, the threads, or the
 * limits, which can only cut the list short. */
#ifndef ANALYSIS_SAMPLER_H
#define ANALYSIS_SAMPLER_H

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
    uint64_t seed;
    double max_seconds; /* the longest search for one more board */
    unsigned jobs;      /* at least 1 */
} SampleOrder;

enum { DEPTH_UNKNOWN = DEPTH_END };

/* Its functions run on one thread at a time. Those that return false stop the work. */
typedef struct {
    void *context;
    bool (*take)(void *context, const EpBoard *board, unsigned depth);
    /* The next board may be long in coming. */
    bool (*pause)(void *context);
    /* The boards just taken were all there are at `depth`, and fewer than the order asks. */
    void (*run_short)(void *context, unsigned depth, uint64_t boards);
    Observer observer; /* of the searches, which may be on several threads */
} SampleSink;

typedef struct {
    EpLimit limit;     /* EP_LIMIT_NONE if the order was met as far as boards exist */
    unsigned depth;    /* under a limit, the one in hand */
    uint64_t found;    /* and the boards made of it */
    unsigned greatest; /* no board is farther than this from the goal; or DEPTH_UNKNOWN */
} SampleOutcome;

SampleOutcome sampler_run(Engine *engine, const SampleOrder *order, const SampleSink *sink);

#endif
