/* What to tell the user when a board gets no path. Hints are plain sentences with no line end. */
#ifndef CLI_BATCH_HINTS_H
#define CLI_BATCH_HINTS_H

#include "cli/batch/batch.h"

typedef enum {
    EXPLAIN_ONCE,   /* on standard error, for the first board of each kind; returns no hint */
    EXPLAIN_IN_ROW, /* the same, and returns a hint for the row's `message` */
    EXPLAIN_IN_TEXT /* returns the fullest hint, for the text of the result */
} Explain;

/* Deals with a result that is not EP_SOLVED: raises the worker's exit status, and says what
 * standard error should get, such as the counts after Ctrl-C. Returns the cause of an invalid
 * result, or a hint in the worker's `scratch`, or NULL. */
const char *worker_explain(Worker *worker, const Plan *plan, const Problem *problem,
                           const EpResult *result, Explain explain);

#endif
