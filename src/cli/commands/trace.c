#include "report/trace/trace.h"
#include "cli/commands/view_search.h"

enum { USUAL_STEPS = 30 };

static void begin(void *trace, const ViewContext *view, Budget *budget) {
    trace_begin(trace, view, budget);
}

static bool step(void *trace, const Step *taken) {
    return trace_step(trace, taken);
}

static void end(void *trace, const ViewContext *view, const EpResult *result) {
    (void)view;
    trace_end(trace, result);
}

static void pass_over(const ViewContext *view, const Solution *solution) {
    if (view->style->format == FORMAT_JSON) {
        trace_put_json_end(view, solution, 0);
    }
}

ExitStatus run_trace(const Options *options) {
    Trace trace;
    const Viewer viewer = {.usual_steps = USUAL_STEPS,
                           .state = &trace,
                           .begin = begin,
                           .step = step,
                           .end = end,
                           .pass_over = pass_over};
    return watch_run(options, &viewer);
}
