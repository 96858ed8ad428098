#include "cli/commands/view_search.h"

#include "cli/batch/batch.h"
#include "cli/batch/hints.h"
#include "cli/console.h"
#include "cli/setup.h"

typedef struct {
    const Viewer *viewer;
    Plan plan;
    Style style;
    uint64_t most_steps;
    bool shown_any;

    /* Of the board in hand. */
    const ViewContext *view; /* NULL unless it is being searched: a hint may run searches too */
    uint64_t steps;
    EpLimit cut_by; /* why a step could not be shown, if one could not */
} Watch;

/* The search is stopped only when it offers one step too many, so that one which ends within the
 * limit is never called unfinished. */
static bool on_step(void *context, const Step *step) {
    Watch *watch = context;
    if (watch->view == NULL || watch->cut_by != EP_LIMIT_NONE) {
        return watch->view == NULL;
    }
    if (watch->steps == watch->most_steps) {
        watch->cut_by = EP_LIMIT_STOPPED;
    } else if (!watch->viewer->step(watch->viewer->state, step)) {
        watch->cut_by = EP_LIMIT_MEMORY;
    }
    watch->steps += step->kind != STEP_ROOT;
    return watch->cut_by == EP_LIMIT_NONE && view_flush_if_full(watch->view);
}

static bool flush(void *worker) {
    return worker_flush(worker);
}

/* Every board gets its hint, as the output has no row to tell its fate. */
static const char *explain(Worker *worker, const ViewContext *view, const EpResult *result) {
    const char *message =
        worker_explain(worker, view->plan, view->problem, result, EXPLAIN_IN_TEXT);
    if (message != NULL && result->status != EP_INVALID) {
        worker_say(worker, TOPIC_ANY, message);
    }
    return message;
}

static void show(Watch *watch, Worker *worker, const ViewContext *view) {
    const Viewer *viewer = watch->viewer;
    text_add(view->out, "\n", watch->shown_any && watch->style.format != FORMAT_JSON);
    watch->shown_any = true;
    watch->view = view;
    watch->steps = 0;
    watch->cut_by = EP_LIMIT_NONE;
    viewer->begin(viewer->state, view, engine_budget(worker->engine));
    EpResult result =
        solver_run(worker->solver, view->plan, view->problem->start, view->problem->goal);
    watch->view = NULL;
    if (console_stopped()) {
        /* The steps so far are kept, but not the ending, which would blame --steps. */
        worker_flush(worker);
    } else if (watch->cut_by != EP_LIMIT_NONE) {
        /* The search's own result takes in a step that is not shown, perhaps even the goal. */
        result = (EpResult){.status = EP_LIMIT, .limit = watch->cut_by};
    }
    viewer->end(viewer->state, view, &result);
    if (result.status != EP_SOLVED) {
        explain(worker, view, &result);
    }
}

static bool can_search(const Plan *plan, const Problem *problem) {
    return board_can_reach(problem->start, problem->goal) &&
           !(plan_is_informed(plan) && heuristic_objection(plan->heuristic, problem->goal) != NULL);
}

static void answer(void *context, Worker *worker, const Problem *problem) {
    Watch *watch = context;
    const ViewContext view = {.problem = problem,
                              .plan = &watch->plan,
                              .style = &watch->style,
                              .out = worker->out,
                              .flush = flush,
                              .context = worker};
    if (problem->error == NULL && watch->shown_any && watch->style.format == FORMAT_SVG) {
        worker_say(worker, TOPIC_COMMAND,
                   "an SVG picture holds one tree, so this board and any after it are not drawn; "
                   "give one board at a time");
        worker_raise(worker, EXIT_BAD_INPUT);
    } else if (problem->error == NULL && can_search(&watch->plan, problem)) {
        show(watch, worker, &view);
    } else {
        /* The solver knows best why it cannot start. */
        const EpResult result = problem->error != NULL ? (EpResult){.status = EP_INVALID}
                                                       : solver_run(worker->solver, &watch->plan,
                                                                    problem->start, problem->goal);
        const Solution solution = {.problem = problem,
                                   .plan = &watch->plan,
                                   .result = &result,
                                   .message = explain(worker, &view, &result)};
        if (watch->viewer->pass_over != NULL) {
            watch->viewer->pass_over(&view, &solution);
        }
    }
}

ExitStatus watch_run(const Options *options, const Viewer *viewer) {
    Watch watch = {
        .viewer = viewer, .plan = options->plan, .style = options_style(options, FORMAT_TEXT)};
    if (watch.plan.algorithm == &AUTO) {
        watch.plan.algorithm = &ASTAR;
        console_say("showing --algo astar; name another with --algo");
    } else if (!watch.plan.algorithm->searches) {
        console_say(
            "--algo %s does not search, so %s has nothing to show; use solve for its moves, "
            "or a search such as --algo astar",
            watch.plan.algorithm->name, options->command->name);
        return EXIT_BAD_INPUT;
    }
    const Settings ignored = plan_settle(&watch.plan);
    say_ignored(ignored, watch.plan.algorithm->name);
    watch.most_steps = option_given(options, OPTION_STEPS) ? options->steps
                       : watch.style.full                  ? UINT64_MAX
                                                           : viewer->usual_steps;
    const BatchTask task = {.context = &watch, .answer = answer, .step = on_step, .serial = true};
    return batch_run(options, &task);
}
