/* A trace as TSV: a row for each node taken, and no lists. */
#include "report/trace/trace.h"

enum { TAKEN_STEP, TAKEN_BOARD, TAKEN_G, TAKEN_H, TAKEN_F };

static void put_field(const Row *row, unsigned field, const void *subject) {
    const Trace *trace = subject;
    const Plan *plan = trace->view->plan;
    const SeenNode *node = &trace->step->node;
    if (field == TAKEN_BOARD) {
        cell_board(row, &node->board);
    } else if (field == TAKEN_STEP || field == TAKEN_G) {
        cell_number(row, field == TAKEN_STEP ? trace->steps : node->g);
    } else if (!plan_is_informed(plan)) {
        cell_none(row);
    } else if (field == TAKEN_H) {
        cell_number(row, node->h);
    } else {
        cell_word(row, format_f(plan, node->g, node->h).text);
    }
}

static const char *const NAMES[] = {"step", "board", "g", "h", "f", NULL};

const FieldTable TRACE_FIELDS = {.names = NAMES, .put = put_field};

void trace_put_row(Trace *trace, const RowLayout *layout, const Step *step) {
    trace->step = step;
    if (step->kind != STEP_ROOT) {
        trace->steps++;
        rows_put(layout, trace->view->out, trace);
    }
}
