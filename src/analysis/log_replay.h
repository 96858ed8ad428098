/* Could a correct program have expanded these boards in this order?
 *
 * The log is replayed: each step must take a board that waits, and none that waits may rank before
 * it. Any choice among equals is allowed, which covers every move order and way of breaking ties.
 */
#ifndef ANALYSIS_LOG_REPLAY_H
#define ANALYSIS_LOG_REPLAY_H

#include "puzzle/board_array.h"
#include "solver/solver.h"

enum { LONGEST_LOG = 100000000 };

typedef struct {
    BoardArray boards; /* in the order of expansion, the start first */
    uint32_t count;    /* from 1 to LONGEST_LOG */
} ExpansionLog;

/* What the program that wrote a log is supposed to do. */
typedef struct {
    Plan plan; /* settled; only its algorithm and heuristic count */
    EpBoard goal;
    bool counts_blank; /* its heuristic takes the blank for a tile */
} Program;

typedef enum {
    LOG_FINISHED,  /* it ends at the goal, or where the goal could come next */
    LOG_EXHAUSTED, /* it ends when no board waits */
    LOG_STOPS_EARLY,
    LOG_NOT_PRODUCED, /* these four are faults of one step */
    LOG_REPEATED,
    LOG_OUT_OF_TURN,
    LOG_PAST_GOAL,
    LOG_NO_VALUE, /* no verdict: a user's heuristic has failed on some board */
    LOG_NO_MEMORY /* or the solver was asked to stop */
} LogOutcome;

typedef struct {
    EpBoard board;
    uint32_t g;
    uint32_t h;
    uint32_t since; /* the step that expanded it; or if it waits, the one that produced it */
} LoggedNode;

typedef struct {
    LogOutcome outcome;
    uint32_t step;       /* of the fault, from 1; or 0 */
    LoggedNode taken;    /* by that step; only its board unless it was produced */
    LoggedNode rival;    /* under LOG_OUT_OF_TURN, one that should have been */
    const char *message; /* under LOG_NO_VALUE, until the solver is next used */
} LogVerdict;

static inline bool log_is_sound(LogOutcome outcome) {
    return outcome < LOG_NOT_PRODUCED;
}

/* Whether it expands each board once, in an order that a rank decides. */
bool log_can_replay(const Algorithm *algorithm);

/* The heuristic must have no objection to the start and the goal. */
LogVerdict log_replay(const ExpansionLog *log, const Program *program, Solver *solver,
                      Budget *budget);

enum { MOST_SLIPS = 6 };

typedef struct {
    Program programs[MOST_SLIPS];
    size_t count;
} Slips;

/* Lists the programs, each one classic slip away from `meant`, that explain the whole log. False
 * where a replay gives LOG_NO_MEMORY. */
bool log_find_slips(const ExpansionLog *log, const Program *meant, Solver *solver, Budget *budget,
                    Slips *slips);

#endif
