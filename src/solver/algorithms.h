/* The table of algorithms. Options, help, `compare` and the conformance tests all walk it. */
#ifndef SOLVER_ALGORITHMS_H
#define SOLVER_ALGORITHMS_H

#include "eightpuzzle/eightpuzzle.h"
#include "search/core/algorithm.h"

#define EACH_ALGORITHM(ROW)                                                                        \
    ROW(AUTO)                                                                                      \
    ROW(BFS)                                                                                       \
    ROW(DFS)                                                                                       \
    ROW(IDS)                                                                                       \
    ROW(UCS)                                                                                       \
    ROW(ASTAR)                                                                                     \
    ROW(GREEDY)                                                                                    \
    ROW(BIDIRECTIONAL)                                                                             \
    ROW(DFBNB)                                                                                     \
    ROW(IDASTAR)                                                                                   \
    ROW(RBFS)                                                                                      \
    ROW(HILL_CLIMB)                                                                                \
    ROW(ANNEAL)                                                                                    \
    ROW(BEAM)                                                                                      \
    ROW(SHORT_PATH)                                                                                \
    ROW(REDUCE)

/* NOLINTNEXTLINE(readability-redundant-declaration): some also have a header of their own */
#define DECLARE_ALGORITHM(name) extern const Algorithm name;
EACH_ALGORITHM(DECLARE_ALGORITHM)

/* In that order, and NULL-terminated. */
extern const Algorithm *const ALGORITHMS[];

const Algorithm *algorithm_find(const char *name, EpError *error);

#endif
