/* A set of small numbers, as --depth and --expanded name them. */
#ifndef ANALYSIS_DEPTHS_H
#define ANALYSIS_DEPTHS_H

#include "eightpuzzle/eightpuzzle.h"

/* No search could prove a path of this length shortest. */
enum { DEPTH_END = 10000 };

typedef struct {
    bool holds[DEPTH_END];
} Depths;

/* Reads "14", "10,20", "6-28", or a list of depths and ranges. */
bool depths_parse(Depths *depths, const char *option, const char *text, EpError *error);

/* The least member that is at least `from`, or DEPTH_END. */
unsigned depths_next(const Depths *depths, unsigned from);

#endif
