/* What `trace` and `tree` share: running the real search on each board, with a viewer watching. */
#ifndef CLI_COMMANDS_VIEW_SEARCH_H
#define CLI_COMMANDS_VIEW_SEARCH_H

#include "cli/options.h"
#include "report/view.h"

typedef struct {
    uint64_t usual_steps; /* shown without --steps or --full */
    void *state;          /* passed to the functions */
    void (*begin)(void *state, const ViewContext *view, Budget *budget);
    bool (*step)(void *state, const Step *step); /* false when memory is refused */
    /* Follows every `begin`. EP_LIMIT_STOPPED means that the steps to show ran out. */
    void (*end)(void *state, const ViewContext *view, const EpResult *result);
    /* Called instead of them all for a bad or unsolvable board; may be NULL. */
    void (*pass_over)(const ViewContext *view, const Solution *solution);
} Viewer;

ExitStatus watch_run(const Options *options, const Viewer *viewer);

#endif
