#ifndef CLI_HEURISTIC_OPTION_H
#define CLI_HEURISTIC_OPTION_H

#include "search/core/plan.h"

/* As plan_set_heuristic, but `text` may also be "@FILE". */
bool heuristic_choose(Plan *plan, const char *text, Heuristic **custom, EpError *error);

#endif
