/* A search written out step by step as it runs, in text, Markdown, JSON or TSV. */
#ifndef REPORT_TRACE_TRACE_H
#define REPORT_TRACE_TRACE_H

#include "report/trace/trace_lists.h"
#include "report/view.h"

/* Unless the style is full, OPEN shows only its first nodes and CLOSED its last. */
enum { LONGEST_SHOWN_LIST = 50 };

typedef struct {
    Block ids;
    size_t shown;
    size_t count;
} NodeList;

typedef struct Trace Trace;

typedef struct {
    void (*begin)(const Trace *trace);
    void (*root)(const Trace *trace);
    void (*step)(const Trace *trace);
    void (*end)(const Trace *trace, const EpResult *result);
} TraceFormat;

extern const TraceFormat TRACE_TEXT, TRACE_MARKDOWN, TRACE_JSON;

struct Trace {
    const TraceFormat *format;
    const ViewContext *view;
    TraceLists directions[2]; /* by direction */
    uint64_t steps;
    uint32_t rounds;
    uint32_t bound;
    bool shortened; /* some list was */

    /* About the step being written. */
    const Step *step;
    const TraceLists *lists;
    bool bound_is_new;
    NodeList open;
    NodeList closed;
};

void trace_begin(Trace *trace, const TraceFormat *format, const ViewContext *view, Budget *budget);

/* False when memory is refused. */
bool trace_step(Trace *trace, const Step *step);

/* Writes the ending and frees the trace. */
void trace_end(Trace *trace, const EpResult *result);

/* As rows, a trace needs only its `view` set, and no beginning or end. */
extern const FieldTable TRACE_FIELDS;
void trace_put_row(Trace *trace, const RowLayout *layout, const Step *step);

/* The last line of a JSON trace, and the only one for a board that was never searched. */
void trace_put_json_end(const ViewContext *view, const Solution *solution, uint64_t steps);

/* The rest is for the formats. */

static inline NodeId list_at(const NodeList *list, size_t index) {
    return ((const NodeId *)list->ids.data)[index];
}

/* "n3", or "b3" in the search back from the goal; empty for NO_NODE. */
ShortText trace_name(const Trace *trace, NodeId id);

#endif
