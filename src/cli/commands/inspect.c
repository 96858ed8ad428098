#include "cli/commands/commands.h"

#include "cli/batch/batch.h"
#include "cli/batch/hints.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "report/inspection.h"

#include <stdlib.h>

/* What "quickly" means unless a limit is given. Above 16 cells most boards are hopeless, and a
 * count of nodes gives up on them sooner, and alike on every machine. */
static const double QUICK_SECONDS = 2.0;
enum { QUICK_WIDE_NODES = 2000000 };

enum { TOPIC_NO_ESTIMATE = TOPIC_COMMAND };

typedef struct {
    const Options *options;
    Plan plan;
    Plan wide_plan;
    InspectedFields fields;
    RowLayout layout; /* what is not shown is not worked out */
} Inspect;

static bool begin(void *context, Format usual) {
    Inspect *inspect = context;
    inspected_fields_init(&inspect->fields);
    return options_layout(inspect->options, usual, &inspect->fields.table, &inspect->layout);
}

static void free_inspector(void *inspector) {
    inspector_free(inspector);
    free(inspector);
}

static void examine(const Inspect *inspect, Worker *worker, const Problem *problem,
                    Inspection *inspection) {
    const EpBoard *start = problem->start;
    Inspector *inspector = worker->state;
    inspect_parity(inspector, start, problem->goal, inspection);
    for (size_t i = 0; HEURISTICS[i] != NULL; i++) {
        if (rows_show(&inspect->layout, INSPECTED_HEURISTIC + (unsigned)i) &&
            !inspect_heuristic(inspector, worker->solver, i, start, problem->goal, inspection) &&
            !console_stopped()) {
            worker_say(worker, TOPIC_NO_ESTIMATE,
                       "a heuristic is left out for lack of memory; raise --max-memory");
            worker_raise(worker, EXIT_LIMIT);
        }
    }
    if (inspection->solvable && rows_show(&inspect->layout, INSPECTED_LENGTH)) {
        const bool wide = board_cells(start) > PACKED_MAX_CELLS;
        inspect_length(worker->solver, wide ? &inspect->wide_plan : &inspect->plan, start,
                       problem->goal, inspection);
    }
}

static void answer(void *context, Worker *worker, const Problem *problem) {
    const Inspect *inspect = context;
    const bool as_text = inspect->layout.style.format == FORMAT_TEXT;
    if (problem->error != NULL) {
        if (!as_text) {
            rows_put(&inspect->layout, worker->out, &(Inspected){.problem = problem});
        }
        return;
    }
    if (worker->state == NULL && (worker->state = calloc(1, sizeof(Inspector))) == NULL) {
        console_out_of_memory();
        return;
    }
    Inspection inspection;
    const Inspected inspected = {.problem = problem, .inspection = &inspection};
    examine(inspect, worker, problem, &inspection);
    worker_raise(worker, inspection.solvable ? EXIT_DONE : EXIT_NO_PATH);
    if (as_text) {
        inspect_named_lengths(worker->solver, problem->start, &inspection);
        text_add(worker->out, "\n", problem->index > 0);
        text_inspection(worker->out, &inspect->layout.style, &inspected);
        return;
    }
    if (!inspection.solvable) {
        worker_explain(worker, &inspect->plan, problem, &(EpResult){.status = EP_UNSOLVABLE},
                       EXPLAIN_ONCE);
    }
    rows_put(&inspect->layout, worker->out, &inspected);
}

ExitStatus run_inspect(const Options *options) {
    Inspect inspect = {.options = options, .plan = options_plan(options)};
    inspect.plan.timed = false;
    inspect.wide_plan = inspect.plan;
    if (!option_given(options, OPTION_MAX_TIME) && !option_given(options, OPTION_MAX_NODES)) {
        inspect.plan.max_seconds = QUICK_SECONDS;
        inspect.wide_plan.max_nodes = QUICK_WIDE_NODES;
    }
    const BatchTask task = {.context = &inspect,
                            .begin = begin,
                            .layout = &inspect.layout,
                            .answer = answer,
                            .free_state = free_inspector};
    return batch_run(options, &task);
}
