/* Making distinct boards: at random, or at exact distances from the goal.
 *
 * The boards and their order depend on the request alone: not on the platform, the threads, or the
 * limits, which can only cut the list short. */
#ifndef ANALYSIS_SAMPLER_H
#define ANALYSIS_SAMPLER_H

#include "analysis/sampling.h"

void sampler_run(Sampling *sampling);

#endif
