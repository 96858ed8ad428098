/* `verify --log`: all the boards of the input are one log, which is judged once it is read. */
#include "cli/commands/commands.h"

#include "cli/batch/batch.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "report/log_verdict.h"

typedef struct {
    LogReport report;
    Budget *budget;
} LogReading;

/* Why a board cannot join the log, or NULL when it can. */
static const char *objection_to(const LogReport *report, const Problem *problem) {
    if (report->log.count == 0) {
        return solver_objection(&report->meant.plan, problem->start, problem->goal);
    }
    if (!board_equal(problem->goal, &report->meant.goal)) {
        return "a log is of one search, but this board differs from the first in its size or goal";
    }
    return report->log.count == LONGEST_LOG ? "a log may have up to 100,000,000 boards" : NULL;
}

static void add_board(void *context, Worker *worker, const Problem *problem) {
    LogReading *reading = context;
    LogReport *report = &reading->report;
    ExpansionLog *log = &report->log;
    if (problem->error != NULL) {
        return;
    }
    const char *objection = objection_to(report, problem);
    if (objection != NULL) {
        worker_say(worker, TOPIC_COMMAND, objection);
        worker_raise(worker, EXIT_BAD_INPUT);
    } else if (!boards_grow(&log->boards, reading->budget, (size_t)log->count + 1,
                            problem->start)) {
        worker_raise(worker, console_out_of_memory());
    } else {
        report->meant.goal = *problem->goal;
        report->goal_origin = problem->goal_origin;
        boards_set(&log->boards, log->count++, problem->start);
    }
}

static ExitStatus judge(LogReport *report, const Style *style, Solver *solver, Budget *budget) {
    report->verdict = log_replay(&report->log, &report->meant, solver, budget);
    if (report->verdict.outcome == LOG_NO_VALUE) {
        console_say("%s", report->verdict.message);
        return EXIT_BAD_INPUT;
    }
    const bool is_sound = log_is_sound(report->verdict.outcome);
    if (report->verdict.outcome == LOG_NO_MEMORY ||
        (!is_sound &&
         !log_find_slips(&report->log, &report->meant, solver, budget, &report->slips))) {
        return console_stopped() ? EXIT_LIMIT : console_out_of_memory();
    }
    Text text = {0};
    text_log_verdict(&text, style, report);
    console_print(&text, stdout);
    return is_sound ? EXIT_DONE : EXIT_NO_PATH;
}

/* Ignoring an option such as --max-depth would fail a correct log. */
static bool accepts_options(const Options *options, const Algorithm *algorithm) {
    static const OptionId REFUSED[] = {OPTION_PAIRS,    OPTION_MAX_DEPTH, OPTION_MAX_NODES,
                                       OPTION_MAX_TIME, OPTION_SHORTEST,  OPTION_AGAINST,
                                       OPTION_FIELDS};
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        if (option_given(options, REFUSED[i])) {
            console_say("--%s cannot be used with --log", OPTIONS[REFUSED[i]].name);
            return false;
        }
    }
    if (options_style(options, FORMAT_TEXT).format != FORMAT_TEXT) {
        console_say("--log has only --format text; its exit status gives the verdict");
        return false;
    }
    if (!log_can_replay(algorithm)) {
        console_say("--log cannot check %s; choose from bfs, dfs, ucs, astar and greedy",
                    algorithm->name);
    }
    return log_can_replay(algorithm);
}

ExitStatus run_verify_log(const Options *options) {
    Plan plan = options->plan;
    plan.algorithm = plan.algorithm->automatic ? &ASTAR : plan.algorithm;
    plan.skips_parity = true; /* a student's program may well have */
    if (!accepts_options(options, plan.algorithm)) {
        return EXIT_BAD_INPUT;
    }
    say_ignored(plan_settle(&plan), plan.algorithm->name);
    Resources *resources = resources_new(plan.max_memory, options->jobs);
    const Observer observer = console_observer();
    Solver *solver = resources != NULL ? solver_new(resources, &observer) : NULL;
    if (solver == NULL) {
        resources_free(resources);
        return console_out_of_memory();
    }
    LogReading reading = {.report.meant.plan = plan, .budget = resources_budget(resources)};
    ExitStatus status =
        batch_run(options, &(BatchTask){.context = &reading, .answer = add_board, .serial = true});
    if (status == EXIT_DONE && !console_stopped()) {
        const Style style = options_style(options, FORMAT_TEXT);
        status = judge(&reading.report, &style, solver, reading.budget);
    }
    block_free(&reading.report.log.boards.tiles, reading.budget);
    solver_free(solver);
    resources_free(resources);
    return status;
}
