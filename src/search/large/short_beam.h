/* One beam of `short`: from a board to the goal, or to the best board that it finds on the way. */
#ifndef SEARCH_VARIANTS_SHORT_BEAM_H
#define SEARCH_VARIANTS_SHORT_BEAM_H

#include "base/resources.h"

/* The blank's moves as UDLR letters, with no NUL. */
typedef struct {
    Block letters;
    size_t length;
} Path;

/* What the beams that one thread runs in turn have in common. */
typedef struct {
    size_t width;
    Budget *budget;
    ProgressCallback progress; /* asked after each layer */
    Path path;
    EpCounts counts;
    size_t memory; /* the most that one beam took */
} ShortRun;

/* Adds to the run's path the moves from `start` to the best board found before the beam reached the
 * goal, stopped improving, or was told to stop. False when memory is refused. */
bool short_beam(ShortRun *run, const EpBoard *start, const EpBoard *goal);

#endif
