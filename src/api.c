/* The public API, which checks what it is given and hands it to the layers below. */
#include "eightpuzzle/eightpuzzle.h"

#include "base/error.h"
#include "input/reader.h"
#include "puzzle/goal.h"
#include "solver/solver.h"

#include <stdlib.h>

struct EpSolver {
    Plan given;
    Plan settled;
    Resources *resources;
    Solver *solver;
};

const char *ep_version(void) {
    return EIGHTPUZZLE_VERSION;
}

bool ep_board_parse(const char *text, EpBoard *board, EpError *error) {
    return board_parse(text, (Size){0}, board, error);
}

bool ep_goal(const char *name, unsigned rows, unsigned columns, EpBoard *goal, EpError *error) {
    if (rows < EP_MIN_SIDE || rows > EP_MAX_SIDE || columns < EP_MIN_SIDE ||
        columns > EP_MAX_SIDE) {
        return error_set(error, "sides run from %d to %d, not %ux%u", EP_MIN_SIDE, EP_MAX_SIDE,
                         rows, columns);
    }
    NamedGoal named = goal_default(rows, columns);
    if (name != NULL && !goal_find(name, &named, error)) {
        return false;
    }
    goal_make(named, rows, columns, goal);
    return true;
}

EpSolver *ep_solver_new(void) {
    EpSolver *solver = calloc(1, sizeof *solver);
    if (solver == NULL || (solver->resources = resources_new(0, 1)) == NULL ||
        (solver->solver = solver_new(solver->resources, NULL)) == NULL) {
        ep_solver_free(solver);
        return NULL;
    }
    solver->given = solver->settled = plan_default();
    plan_settle(&solver->settled);
    return solver;
}

void ep_solver_free(EpSolver *solver) {
    if (solver != NULL) {
        solver_free(solver->solver);
        resources_free(solver->resources);
        free(solver);
    }
}

bool ep_solver_set(EpSolver *solver, const char *name, const char *value, EpError *error) {
    Setting setting = SETTING_ALGO;
    if (!setting_find(name, &setting, error) || !plan_set(&solver->given, setting, value, error)) {
        return false;
    }
    solver->settled = solver->given;
    plan_settle(&solver->settled);
    atomic_store(&resources_budget(solver->resources)->limit, solver->given.max_memory);
    return true;
}

EpResult ep_solve(EpSolver *solver, const EpBoard *start, const EpBoard *goal) {
    EpResult refusal = {.status = EP_INVALID, .moves = ""};
    if (!board_is_valid(start) || (goal != NULL && !board_is_valid(goal))) {
        refusal.message = "a board needs sides from 2 to 16, and each of its tiles once";
        return refusal;
    }
    EpBoard default_goal;
    if (goal == NULL) {
        ep_goal(NULL, start->rows, start->columns, &default_goal, NULL);
        goal = &default_goal;
    } else if (!board_same_size(start, goal)) {
        refusal.message = "the board and the goal differ in size";
        return refusal;
    }
    return solver_run(solver->solver, &solver->settled, start, goal);
}
