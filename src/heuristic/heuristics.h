/* The table of heuristics. Options, help, `inspect` and the conformance tests all walk it. */
#ifndef HEURISTIC_HEURISTICS_H
#define HEURISTIC_HEURISTICS_H

#include "heuristic/heuristic.h"

#define EACH_HEURISTIC(ROW)                                                                        \
    ROW(MANHATTAN)                                                                                 \
    ROW(MISPLACED)                                                                                 \
    ROW(EUCLIDEAN)                                                                                 \
    ROW(LINEAR_CONFLICT)                                                                           \
    ROW(GASCHNIG)                                                                                  \
    ROW(PDB)                                                                                       \
    ROW(SEQUENCE)                                                                                  \
    ROW(ZERO)                                                                                      \
    ROW(WALKING_DISTANCE)

/* NOLINTNEXTLINE(readability-redundant-declaration): some also have a header of their own */
#define DECLARE_HEURISTIC(name) extern const Heuristic name;
EACH_HEURISTIC(DECLARE_HEURISTIC)

#define ONE_BYTE(name) "."
enum { HEURISTIC_COUNT = sizeof(EACH_HEURISTIC(ONE_BYTE)) - 1 };

/* In that order, and NULL-terminated. */
extern const Heuristic *const HEURISTICS[];

/* Whether `first` is known to be at least `second` on every board. */
bool heuristic_dominates(const Heuristic *first, const Heuristic *second);

const Heuristic *heuristic_find(const char *name, EpError *error);

#endif
