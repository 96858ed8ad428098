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

/* A worker's inspector. They are listed, to be freed once the batch is over. */
typedef struct Kit {
    Inspector inspector;
    struct Kit *next;
} Kit;

typedef struct {
    const Options *options;
    Plan plan;
    Plan wide_plan;
    Style style;
    InspectedFields fields;
    RowLayout rows;
    bool shows[INSPECTED_HEURISTIC + MOST_HEURISTICS]; /* what is not shown is not worked out */
    _Atomic(Kit *) kits;
} Inspect;

static bool begin(void *context, bool typed, Text *out) {
    Inspect *inspect = context;
    inspect->style = options_style(inspect->options, typed ? FORMAT_TEXT : FORMAT_TSV);
    inspected_fields_init(&inspect->fields);
    if (!options_rows(inspect->options, &inspect->style, &inspect->fields.table, &inspect->rows,
                      out)) {
        return false;
    }
    for (unsigned field = 0; field < COUNT_OF(inspect->shows); field++) {
        inspect->shows[field] =
            inspect->style.format == FORMAT_TEXT || rows_show(&inspect->rows, field);
    }
    return true;
}

/* NULL when out of memory. */
static Inspector *inspector_of(Inspect *inspect, Worker *worker) {
    Kit **kit = worker->state;
    if (*kit == NULL && (*kit = calloc(1, sizeof **kit)) != NULL) {
        (*kit)->next = atomic_exchange(&inspect->kits, *kit);
    }
    return *kit != NULL ? &(*kit)->inspector : NULL;
}

static void examine(const Inspect *inspect, Worker *worker, Inspector *inspector,
                    const Problem *problem, Inspection *inspection) {
    const EpBoard *start = problem->start;
    inspect_parity(inspector, start, problem->goal, inspection);
    for (size_t i = 0; HEURISTICS[i] != NULL; i++) {
        if (inspect->shows[INSPECTED_HEURISTIC + i] &&
            !inspect_heuristic(inspector, worker->solver, i, start, problem->goal, inspection) &&
            !console_stopped()) {
            worker_say(worker, TOPIC_NO_ESTIMATE,
                       "a heuristic is left out for lack of memory; raise --max-memory");
            worker_raise(worker, EXIT_LIMIT);
        }
    }
    if (inspection->solvable && inspect->shows[INSPECTED_LENGTH]) {
        const bool wide = board_cells(start) > PACKED_MAX_CELLS;
        inspect_length(worker->solver, wide ? &inspect->wide_plan : &inspect->plan, start,
                       problem->goal, inspection);
    }
}

static void answer(void *context, Worker *worker, const Problem *problem) {
    Inspect *inspect = context;
    const bool as_text = inspect->style.format == FORMAT_TEXT;
    if (problem->error != NULL) {
        if (!as_text) {
            rows_put(&inspect->rows, worker->out, &(Inspected){.problem = problem});
        }
        return;
    }
    Inspector *inspector = inspector_of(inspect, worker);
    if (inspector == NULL) {
        console_out_of_memory();
        return;
    }
    Inspection inspection;
    const Inspected inspected = {.problem = problem, .inspection = &inspection};
    examine(inspect, worker, inspector, problem, &inspection);
    worker_raise(worker, inspection.solvable ? EXIT_DONE : EXIT_NO_PATH);
    if (as_text) {
        inspect_named_lengths(worker->solver, problem->start, &inspection);
        text_add(worker->out, "\n", problem->index > 0);
        text_inspection(worker->out, &inspect->style, &inspected);
        return;
    }
    if (!inspection.solvable) {
        worker_explain(worker, &inspect->plan, problem, &(EpResult){.status = EP_UNSOLVABLE},
                       EXPLAIN_ONCE);
    }
    rows_put(&inspect->rows, worker->out, &inspected);
}

ExitStatus run_inspect(const Options *options) {
    Inspect inspect = {.options = options, .plan = options_plan(options)};
    inspect.plan.timed = false;
    inspect.wide_plan = inspect.plan;
    if (!option_given(options, OPTION_MAX_TIME) && !option_given(options, OPTION_MAX_NODES)) {
        inspect.plan.max_seconds = QUICK_SECONDS;
        inspect.wide_plan.max_nodes = QUICK_WIDE_NODES;
    }
    const BatchTask task = {
        .context = &inspect, .begin = begin, .answer = answer, .state_size = sizeof(Kit *)};
    const ExitStatus status = batch_run(options, &task);
    for (Kit *kit = atomic_load(&inspect.kits); kit != NULL;) {
        Kit *next = kit->next;
        inspector_free(&kit->inspector);
        free(kit);
        kit = next;
    }
    return status;
}
