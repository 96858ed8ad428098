#include "report/trace/trace.h"
#include "cli/commands/view_search.h"

enum { USUAL_STEPS = 30 };

static void begin(void *trace, const Scene *scene, Budget *budget) {
    trace_begin(trace, scene, budget);
}

static bool step(void *trace, const Step *taken) {
    return trace_step(trace, taken);
}

static void end(void *trace, const Scene *scene, const EpResult *result) {
    (void)scene;
    trace_end(trace, result);
}

static void pass_over(const Scene *scene, const Solution *solution) {
    if (scene->style->format == FORMAT_JSON) {
        trace_put_json_end(scene, solution, 0);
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
