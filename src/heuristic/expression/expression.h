#ifndef HEURISTIC_EXPRESSION_EXPRESSION_H
#define HEURISTIC_EXPRESSION_EXPRESSION_H

#include "heuristic/heuristic.h"

/* A heuristic such as "max(manhattan, 2*misplaced)", for free(); or NULL. */
Heuristic *expression_new(const char *text, EpError *error);

#endif
