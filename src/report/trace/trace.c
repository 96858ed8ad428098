#include "report/trace/trace.h"

#include "search/frontier.h"

void trace_begin(Trace *trace, const TraceFormat *format, const ViewContext *view, Budget *budget) {
    const TraceLists lists = {.budget = budget, .prune = view->plan->prune};
    *trace =
        (Trace){.format = format, .view = view, .directions = {lists, lists}, .bound = NO_BOUND};
    trace->lists = &trace->directions[0];
    trace->format->begin(trace);
}

static bool size_list(Trace *trace, NodeList *list, size_t count) {
    const bool whole = count <= LONGEST_SHOWN_LIST || trace->view->style->full;
    trace->shortened |= !whole;
    list->count = count;
    list->shown = whole ? count : LONGEST_SHOWN_LIST;
    return block_grow(&list->ids, trace->lists->budget, list->shown * sizeof(NodeId));
}

bool trace_step(Trace *trace, const Step *step) {
    TraceLists *lists = &trace->directions[step->backward];
    trace->step = step;
    trace->lists = lists;
    if (!lists_add(lists, step) ||
        !size_list(trace, &trace->open, frontier_list(step->search, NULL, 0)) ||
        !size_list(trace, &trace->closed, lists->closed_count)) {
        return false;
    }
    frontier_list(step->search, trace->open.ids.data, trace->open.shown);
    lists_last_closed(lists, trace->closed.ids.data, trace->closed.shown);
    trace->bound_is_new = step->bound != trace->bound;
    trace->bound = step->bound;
    if (step->kind == STEP_ROOT) {
        trace->rounds += !step->backward;
        trace->format->root(trace);
    } else {
        trace->steps++;
        trace->format->step(trace);
    }
    return true;
}

void trace_end(Trace *trace, const EpResult *result) {
    trace->format->end(trace, result);
    block_free(&trace->open.ids, trace->lists->budget);
    block_free(&trace->closed.ids, trace->lists->budget);
    lists_free(&trace->directions[0]);
    lists_free(&trace->directions[1]);
}

ShortText trace_name(const Trace *trace, NodeId id) {
    if (id == NO_NODE) {
        return (ShortText){""};
    }
    return format_node_name(trace->step->backward, lists_node(trace->lists, id)->number);
}
