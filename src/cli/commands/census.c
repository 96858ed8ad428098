#include "report/census.h"
#include "cli/console.h"
#include "cli/setup.h"

#include "base/error.h"
#include "solver/solver.h"

typedef struct {
    EpBoard goal;
    GoalOrigin goal_origin;
    const Heuristic *heuristic; /* NULL for none */
    Style style;
    RowLayout rows;
    Text out;
} Survey;

static bool read_question(const Options *options, Survey *survey, EpError *error) {
    const EpBoard *goal = &survey->goal;
    if (!goal_at_size(&options->goal, options->size, &survey->goal, error)) {
        return false;
    }
    if (board_cells(goal) > DISTANCE_TABLE_MAX_CELLS) {
        return error_set(error,
                         "a census visits every board, so it serves up to %d cells (3x3, 2x5), and "
                         "%ux%u has %u; 'generate' draws a sample of any size",
                         DISTANCE_TABLE_MAX_CELLS, goal->rows, goal->columns, board_cells(goal));
    }
    survey->goal_origin = options->goal.origin;
    if (!option_given(options, OPTION_HEURISTIC)) {
        return true;
    }
    survey->heuristic = options->plan.heuristic;
    const char *objection = heuristic_objection(survey->heuristic, goal);
    return objection == NULL || error_set(error, "%s", objection);
}

static bool audit_heuristic(Engine *engine, const Survey *survey, const DistanceTable *space,
                            Audit *audit) {
    const Observer observer = console_observer();
    Solver *solver = solver_new(engine, &observer);
    const Estimator *estimator =
        solver != NULL ? solver_estimator(solver, survey->heuristic, &survey->goal) : NULL;
    const bool done = estimator != NULL &&
                      census_audit(space, estimator, engine_budget(engine), observer.stop, audit);
    solver_free(solver);
    return done;
}

/* Rows have no place for a counterexample, so the verdicts go beside them. */
static void say_verdict(const Census *census, void (*verdict)(Text *, const Census *)) {
    Text words = {0};
    verdict(&words, census);
    const char *message = text_string(&words);
    if (words.failed) {
        console_out_of_memory();
    } else {
        console_say("%s", message);
    }
    text_free(&words);
}

static ExitStatus take_census(Engine *engine, Survey *survey) {
    Audit audit;
    const Census census = {.space = engine_distance_table(engine, &survey->goal),
                           .goal = &survey->goal,
                           .goal_origin = survey->goal_origin,
                           .audit = survey->heuristic != NULL ? &audit : NULL};
    if (census.space == NULL ||
        (census.audit != NULL && !audit_heuristic(engine, survey, census.space, &audit))) {
        if (!console_stopped()) {
            console_say("the census ran out of memory; raise --max-memory");
        }
        return EXIT_LIMIT;
    }
    if (survey->style.format == FORMAT_TEXT) {
        text_census(&survey->out, &survey->style, &census);
    } else {
        census_put_rows(&survey->rows, &survey->out, &census);
    }
    if (console_flush(&survey->out) && survey->style.format != FORMAT_TEXT &&
        census.audit != NULL) {
        say_verdict(&census, text_admissibility);
        say_verdict(&census, text_consistency);
    }
    return EXIT_DONE;
}

ExitStatus run_census(const Options *options) {
    Survey survey = {.style = options_style(options, FORMAT_TEXT)};
    EpError error;
    if (!read_question(options, &survey, &error)) {
        return console_refuse(&error);
    }
    const FieldTable *fields = census_fields(survey.heuristic != NULL);
    if (!options_rows(options, &survey.style, fields, &survey.rows, &survey.out)) {
        return EXIT_BAD_INPUT;
    }
    Engine *engine = engine_new(options->plan.max_memory, options->jobs);
    const ExitStatus status =
        engine != NULL ? take_census(engine, &survey) : console_out_of_memory();
    engine_free(engine);
    text_free(&survey.out);
    return status;
}
