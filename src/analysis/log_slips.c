/* The mistakes that most often explain a wrong log. */
#include "analysis/log_replay.h"

#include "puzzle/goal.h"

/* Each named goal; and the log's last board, if the goal decides more than where a search stops. */
static size_t list_other_goals(const ExpansionLog *log, const Program *meant, Program *suspects) {
    size_t count = 0;
    const unsigned goals = GOAL_COUNT + (unsigned)plan_is_informed(&meant->plan);
    for (unsigned name = 0; name < goals; name++) {
        Program *suspect = &suspects[count];
        *suspect = *meant;
        if (name < GOAL_COUNT) {
            goal_make((NamedGoal)name, meant->goal.rows, meant->goal.columns, &suspect->goal);
        } else {
            boards_get(&log->boards, log->count - 1, &suspect->goal);
        }
        bool is_new = !board_equal(&suspect->goal, &meant->goal);
        for (size_t i = 0; i < count; i++) {
            is_new &= !board_equal(&suspect->goal, &suspects[i].goal);
        }
        count += is_new;
    }
    return count;
}

static size_t list_suspects(const ExpansionLog *log, const Program *meant, Program *suspects) {
    size_t count = 0;
    if (plan_is_informed(&meant->plan) && meant->plan.heuristic->tile_cost != NULL) {
        suspects[count] = *meant;
        suspects[count++].counts_blank = true;
    }
    if (meant->plan.algorithm == &ASTAR) {
        suspects[count] = *meant;
        suspects[count++].plan.algorithm = &GREEDY;
    }
    return count + list_other_goals(log, meant, suspects + count);
}

bool log_find_slips(const ExpansionLog *log, const Program *meant, Solver *solver, Budget *budget,
                    Slips *slips) {
    EpBoard start = meant->goal;
    boards_get(&log->boards, 0, &start);
    Program suspects[MOST_SLIPS];
    const size_t count = list_suspects(log, meant, suspects);
    slips->count = 0;
    for (const Program *suspect = suspects; suspect < suspects + count; suspect++) {
        if (solver_objection(&suspect->plan, &start, &suspect->goal) != NULL) {
            continue;
        }
        const LogOutcome outcome = log_replay(log, suspect, solver, budget).outcome;
        if (outcome == LOG_NO_MEMORY) {
            return false;
        }
        /* To an uninformed search, any goal that it has not reached is like any other. */
        if (plan_is_informed(&meant->plan) ? log_is_sound(outcome) : outcome == LOG_FINISHED) {
            slips->programs[slips->count++] = *suspect;
        }
    }
    return true;
}
