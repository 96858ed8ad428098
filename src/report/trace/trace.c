#include "report/trace/trace.h"

#include <inttypes.h>

static const TraceFormat *format_of(const Trace *trace) {
    const Format format = trace->scene->style->format;
    return format == FORMAT_JSON       ? &TRACE_JSON
           : format == FORMAT_MARKDOWN ? &TRACE_MARKDOWN
                                       : &TRACE_TEXT;
}

void trace_begin(Trace *trace, const Scene *scene, Budget *budget) {
    const Notebook notebook = {.budget = budget, .prune = scene->plan->prune};
    *trace = (Trace){.scene = scene, .notebooks = {notebook, notebook}, .bound = NO_BOUND};
    trace->notebook = &trace->notebooks[0];
    format_of(trace)->begin(trace);
}

static bool size_list(Trace *trace, NodeList *list, size_t count) {
    const bool whole = count <= LONGEST_SHOWN_LIST || trace->scene->style->full;
    trace->shortened |= !whole;
    list->count = count;
    list->shown = whole ? count : LONGEST_SHOWN_LIST;
    return block_grow(&list->ids, trace->notebook->budget, list->shown * sizeof(NodeId));
}

bool trace_step(Trace *trace, const Step *step) {
    Notebook *notebook = &trace->notebooks[step->backward];
    trace->step = step;
    trace->notebook = notebook;
    if (!notebook_add(notebook, step) ||
        !size_list(trace, &trace->open, step_list_open(step, NULL, 0)) ||
        !size_list(trace, &trace->closed, notebook->closed_count)) {
        return false;
    }
    step_list_open(step, trace->open.ids.data, trace->open.shown);
    notebook_list_closed(notebook, trace->closed.ids.data, trace->closed.shown);
    trace->bound_is_new = step->bound != trace->bound;
    trace->bound = step->bound;
    if (step->kind == STEP_ROOT) {
        trace->rounds += !step->backward;
        format_of(trace)->root(trace);
    } else {
        trace->steps++;
        format_of(trace)->step(trace);
    }
    return true;
}

void trace_end(Trace *trace, const EpResult *result) {
    format_of(trace)->end(trace, result);
    block_free(&trace->open.ids, trace->notebook->budget);
    block_free(&trace->closed.ids, trace->notebook->budget);
    notebook_free(&trace->notebooks[0]);
    notebook_free(&trace->notebooks[1]);
}

Label trace_name(const Trace *trace, NodeId id) {
    if (id == NO_NODE) {
        return (Label){""};
    }
    return label_format("%c%" PRIu64, trace->step->backward ? 'b' : 'n',
                        notebook_entry(trace->notebook, id)->number);
}
