#include "cli/commands/commands.h"

#include "cli/batch/batch.h"
#include "report/inspection.h"

#include <stdlib.h>

/* Unless a limit is given. */
static const Effort QUICK = {.seconds = 2, .wide_nodes = 2000000};

enum { TOPIC_NO_ESTIMATE = TOPIC_COMMAND };

typedef struct {
    const Options *options;
    Plan plan;
    Effort effort;
    InspectedFields fields;
    RowLayout layout; /* what is not shown is not worked out */
} Inspect;

static bool begin(void *context, Format usual) {
    Inspect *inspect = context;
    inspected_fields_init(&inspect->fields, option_given(inspect->options, OPTION_HEURISTIC));
    return options_layout(inspect->options, usual, &inspect->fields.table, &inspect->layout);
}

static void free_inspector(void *inspector) {
    inspector_free(inspector);
    free(inspector);
}

/* False when memory is refused. */
static bool examine_chosen(const Inspect *inspect, Worker *worker, const Problem *problem,
                           Inspection *inspection) {
    const Heuristic *heuristic = inspect->options->plan.heuristic;
    const char *refusal = heuristic_objection(heuristic, problem->goal);
    if (refusal == NULL && inspection->solvable) {
        const Estimator *estimator = solver_estimator(worker->solver, heuristic, problem->goal);
        const bool counts = inspect->layout.shown >> (INSPECTED_CHOSEN + MUST_EXPAND) != 0;
        Resources *resources = counts ? worker->resources : NULL;
        if (estimator == NULL ||
            !inspect_chosen(estimator, resources, problem->start, inspection)) {
            return false;
        }
        refusal = estimator_fault(estimator);
    }
    if (refusal != NULL) {
        worker_say(worker, TOPIC_ANY, refusal);
        worker_raise(worker, EXIT_BAD_INPUT);
    }
    return true;
}

static void examine(const Inspect *inspect, Worker *worker, const Problem *problem,
                    Inspection *inspection) {
    const EpBoard *start = problem->start;
    Inspector *inspector = worker->state;
    bool has_all = false;
    /* The second try is without the tables of earlier boards. */
    for (unsigned tries = 0; tries < 2 && !has_all; tries++) {
        if (tries > 0) {
            solver_lock(worker->solver, true);
        }
        inspect_parity(inspector, start, problem->goal, inspection);
        has_all = !option_given(inspect->options, OPTION_HEURISTIC) ||
                  examine_chosen(inspect, worker, problem, inspection);
        for (size_t i = 0; HEURISTICS[i] != NULL; i++) {
            has_all &=
                !rows_show(&inspect->layout, INSPECTED_HEURISTIC + (unsigned)i) ||
                inspect_heuristic(inspector, worker->solver, i, start, problem->goal, inspection);
        }
    }
    if (!has_all && !console_stopped()) {
        worker_say(worker, TOPIC_NO_ESTIMATE,
                   "a heuristic is left out for lack of memory; raise --max-memory");
        worker_raise(worker, EXIT_LIMIT);
    }
    if (inspection->solvable && rows_show(&inspect->layout, INSPECTED_LENGTH)) {
        inspect_length(worker->solver, &inspect->plan, inspect->effort, start, problem->goal,
                       inspection);
    }
}

static void answer(void *context, Worker *worker, const Problem *problem) {
    const Inspect *inspect = context;
    const bool as_text = inspect->layout.style.format == FORMAT_TEXT;
    if (problem->error != NULL) {
        if (!as_text) {
            rows_put_inspection(&inspect->layout, worker->out, problem, &(Inspection){0});
        }
        return;
    }
    if (worker->state == NULL && (worker->state = calloc(1, sizeof(Inspector))) == NULL) {
        console_out_of_memory();
        return;
    }
    Inspection inspection;
    examine(inspect, worker, problem, &inspection);
    worker_raise(worker, inspection.solvable ? EXIT_DONE : EXIT_NO_PATH);
    if (as_text) {
        inspect_named_lengths(worker->solver, problem->start, &inspection);
        text_add(worker->out, "\n", problem->index > 0);
        text_inspection(worker->out, &inspect->layout.style, problem, &inspection);
        return;
    }
    if (!inspection.solvable) {
        worker_explain(worker, &inspect->plan, &(EpResult){.status = EP_UNSOLVABLE}, EXPLAIN_ONCE);
    }
    rows_put_inspection(&inspect->layout, worker->out, problem, &inspection);
}

ExitStatus run_inspect(const Options *options) {
    Inspect inspect = {.options = options, .plan = plan_within(&AUTO, &options->plan)};
    inspect.plan.timed = false;
    if (!option_given(options, OPTION_MAX_TIME) && !option_given(options, OPTION_MAX_NODES)) {
        inspect.effort = QUICK;
    }
    const BatchTask task = {.context = &inspect,
                            .begin = begin,
                            .layout = &inspect.layout,
                            .answer = answer,
                            .free_state = free_inspector};
    return batch_run(options, &task);
}
