#include "report/tree/tree.h"
#include "cli/commands/view_search.h"
#include "cli/console.h"

enum { USUAL_STEPS = 50 };

static void begin(void *recording, const ViewContext *view, Budget *budget) {
    (void)view;
    *(Recording *)recording = (Recording){.budget = budget};
}

static bool step(void *recording, const Step *taken) {
    return recording_add(recording, taken);
}

static void end(void *recording, const ViewContext *view, const EpResult *result) {
    static void (*const WRITERS[FORMAT_COUNT])(const Tree *tree) = {
        [FORMAT_TEXT] = tree_put_text, [FORMAT_SVG] = tree_put_svg, [FORMAT_DOT] = tree_put_dot};
    const Tree tree = {.view = view, .recording = recording, .result = result};
    if (!console_stopped()) {
        WRITERS[view->style->format](&tree);
    }
    recording_free(recording);
}

ExitStatus run_tree(const Options *options) {
    Recording recording;
    const Viewer viewer = {
        .usual_steps = USUAL_STEPS, .state = &recording, .begin = begin, .step = step, .end = end};
    return watch_run(options, &viewer);
}
