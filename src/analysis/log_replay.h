/* Could a correct program have expanded these boards in this order? Each step must take a board
 * that waits, and none that waits may rank before it. Any choice among equals is allowed, which
 * covers every move order and way of breaking ties. */
#ifndef ANALYSIS_LOG_REPLAY_H
#define ANALYSIS_LOG_REPLAY_H

#include "puzzle/board_array.h"
#include "solver/solver.h"

enum { LONGEST_LOG = 100000000 };

typedef struct {
    Plan plan; /* settled, for bfs, dfs, ucs, astar or greedy, with no objection to the start */
    EpBoard goal;
    bool counts_blank;       /* the heuristic takes the blank for a tile */
    BoardArray boards;       /* in the order of expansion, the start first */
    uint32_t count;          /* from 1 to LONGEST_LOG */
    const atomic_bool *stop; /* once set, the check ends with LOG_STOPPED; may be NULL */
} ExpansionLog;

typedef enum {
    LOG_NOT_PRODUCED, /* these four are faults of one step */
    LOG_REPEATED,
    LOG_OUT_OF_TURN,
    LOG_PAST_GOAL,
    LOG_STOPS_EARLY,
    LOG_FINISHED, /* at the goal, or where that could come next, or when no board waits */
    LOG_NO_VALUE, /* these three are no verdict; here a user's heuristic has failed */
    LOG_NO_MEMORY,
    LOG_STOPPED
} LogOutcome;

typedef struct {
    uint32_t g;
    uint32_t h;
    uint32_t since; /* the step that expanded it; or if it waits, the one that produced it */
    uint8_t move;   /* from its parent */
    bool waits;
} LoggedNode;

typedef enum { SLIP_COUNTS_BLANK, SLIP_IGNORES_G, SLIP_OTHER_GOAL, SLIP_COUNT } Slip;

typedef struct {
    LogOutcome outcome;
    uint32_t step;  /* of the fault, from 1; for any other outcome, greater than all those */
    uint32_t steps; /* of a sound log; any boards after them are its solution */
    LoggedNode taken;
    LoggedNode rival;          /* under LOG_OUT_OF_TURN, one that ranks before it */
    bool explains[SLIP_COUNT]; /* the whole of a wrong log would follow from that slip */
    EpBoard other_goal;
    EpError error; /* under LOG_NO_VALUE */
} LogVerdict;

LogVerdict log_check(const ExpansionLog *log, Resources *resources);

#endif
