/* A whole path by beams, which cannot get stuck. */
#ifndef SEARCH_VARIANTS_SHORT_STAGES_H
#define SEARCH_VARIANTS_SHORT_STAGES_H

#include "search/large/short_beam.h"

/* Adds a path from `start` to `goal` to the run's, even if it is told to stop. The boards must be
 * able to reach each other. False when memory is refused. */
bool short_stages(ShortRun *run, const EpBoard *start, const EpBoard *goal);

#endif
