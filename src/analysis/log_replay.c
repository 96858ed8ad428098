#include "analysis/log_replay.h"

#include "analysis/board_set.h"
#include "base/error.h"
#include "puzzle/goal.h"

#include <stdlib.h>

typedef struct {
    const ExpansionLog *log;
    bool revisits; /* see takes_new_path */
    Estimator estimator;
    BoardSet set;
    Block nodes;     /* by id in the set */
    Block at_rank;   /* how many nodes wait with each rank */
    size_t waiting;  /* all of those */
    uint32_t lowest; /* no node that waits has a lower rank */
} LogReplay;

/* Lower ranks go first. The newest nodes of a stack are its deepest. */
static uint32_t rank_of(const ExpansionLog *log, const LoggedNode *node) {
    if (log->plan.algorithm->frontier == FRONTIER_STACK) {
        return log->count - node->g;
    }
    return log->plan.algorithm->ignores_g ? node->h : node->g + node->h;
}

static uint32_t estimate(const Estimator *estimator, const EpBoard *board, bool counts_blank) {
    Score score = estimator_score(estimator, board->tiles);
    if (counts_blank) {
        const unsigned blank = board_blank(board);
        score += estimator->heuristic->tile_cost(
            (unsigned)abs(estimator->row_of[blank] - estimator->row_of[estimator->home[0]]),
            (unsigned)abs(estimator->column_of[blank] - estimator->column_of[estimator->home[0]]));
    }
    return score_moves(score);
}

/* Correct programs differ here. Depth-first search may move a board that waits to the top of its
 * stack, and A* may reopen an expanded one, though only an inconsistent h can lead to that. */
static bool takes_new_path(const LogReplay *replay, const LoggedNode *known, uint32_t g) {
    const Algorithm *algorithm = replay->log->plan.algorithm;
    if (algorithm->frontier == FRONTIER_STACK) {
        return known->waits && replay->revisits;
    }
    return algorithm->reopens && g < known->g && (known->waits || replay->revisits);
}

static LoggedNode *find_node(const LogReplay *replay, const EpBoard *board) {
    const NodeId id = board_set_find(&replay->set, board);
    return id != NO_NODE ? (LoggedNode *)replay->nodes.data + id : NULL;
}

static void stop_waiting(LogReplay *replay, LoggedNode *node) {
    ((uint32_t *)replay->at_rank.data)[rank_of(replay->log, node)] -= node->waits;
    replay->waiting -= node->waits;
    node->waits = false;
}

/* `child` has no h yet. This and expand_node are false when memory is refused. */
static bool produce(LogReplay *replay, const EpBoard *board, LoggedNode child) {
    LoggedNode *known = find_node(replay, board);
    if (known != NULL && !takes_new_path(replay, known, child.g)) {
        return true;
    }
    if (known != NULL) {
        stop_waiting(replay, known);
    }
    child.h = estimate(&replay->estimator, board, replay->log->counts_blank);
    const uint32_t rank = rank_of(replay->log, &child);
    Budget *budget = replay->set.budget;
    if (board_set_add(&replay->set, board) == ADDED_NO_MEMORY ||
        !block_grow(&replay->nodes, budget, ((size_t)replay->set.nodes.count + 1) * sizeof child) ||
        !block_grow(&replay->at_rank, budget, ((size_t)rank + 1) * sizeof(uint32_t))) {
        return false;
    }
    *find_node(replay, board) = child;
    ((uint32_t *)replay->at_rank.data)[rank]++;
    replay->waiting++;
    replay->lowest = rank < replay->lowest ? rank : replay->lowest;
    return true;
}

static bool expand_node(LogReplay *replay, const EpBoard *board, uint32_t step) {
    LoggedNode *node = find_node(replay, board);
    stop_waiting(replay, node);
    node->since = step;
    const Plan *plan = &replay->log->plan;
    /* A queue and a stack go by depth, whatever a move costs. */
    const Cost cost = plan->algorithm->frontier == FRONTIER_PRIORITY ? plan->cost : COST_UNIT;
    const uint32_t g = node->g;
    for (LoggedNode child = {.since = step, .waits = true}; child.move < MOVE_COUNT; child.move++) {
        EpBoard next = *board;
        unsigned blank = board_blank(board);
        const unsigned tile = board_move(&next, &blank, (Move)child.move);
        child.g = g + move_cost(cost, tile);
        if (tile != 0 && !produce(replay, &next, child)) {
            return false;
        }
    }
    while (replay->waiting > 0 && ((uint32_t *)replay->at_rank.data)[replay->lowest] == 0) {
        replay->lowest++;
    }
    return true;
}

/* Some algorithms may take the goal as soon as it is produced. */
static bool may_take(const LogReplay *replay, const EpBoard *board, uint32_t step) {
    const ExpansionLog *log = replay->log;
    const LoggedNode *node = find_node(replay, board);
    return node != NULL && node->waits &&
           (rank_of(log, node) == replay->lowest ||
            (algorithm_takes(log->plan.algorithm, SETTING_GOAL_TEST) && node->since + 1 == step &&
             board_equal(board, &log->goal)));
}

static LogVerdict fault_at(const LogReplay *replay, const EpBoard *board, uint32_t step) {
    const LoggedNode *taken = find_node(replay, board);
    if (taken == NULL || !taken->waits) {
        return taken == NULL ? (LogVerdict){.outcome = LOG_NOT_PRODUCED, .step = step}
                             : (LogVerdict){.outcome = LOG_REPEATED, .step = step, .taken = *taken};
    }
    const LoggedNode *rival = replay->nodes.data;
    while (!rival->waits || rank_of(replay->log, rival) != replay->lowest) {
        rival++;
    }
    return (LogVerdict){.outcome = LOG_OUT_OF_TURN, .step = step, .taken = *taken, .rival = *rival};
}

static LogVerdict no_fault(LogOutcome outcome, uint32_t steps) {
    return (LogVerdict){
        .outcome = outcome, .step = LONGEST_LOG + (uint32_t)outcome, .steps = steps};
}

static bool goes_on(void *replay, double share_done) {
    const atomic_bool *stop = ((const LogReplay *)replay)->log->stop;
    (void)share_done;
    return stop == NULL || !atomic_load(stop);
}

/* Whether the boards from number `first` on are a path between the start and the goal, as programs
 * print when they are done. It may run either way, and forward it may leave out the start. */
static bool is_solution(const ExpansionLog *log, uint32_t first) {
    EpBoard start = log->goal;
    EpBoard board = log->goal;
    boards_get(&log->boards, 0, &start);
    boards_get(&log->boards, first, &board);
    const bool may_go_forward = board_least_moves(&start, &board, 0) <= 1;
    const bool may_go_back = board_equal(&board, &log->goal);
    for (uint32_t i = first + 1; i < log->count; i++) {
        const EpBoard before = board;
        boards_get(&log->boards, i, &board);
        if (board_least_moves(&before, &board, 0) != 1) {
            return false;
        }
    }
    return (may_go_forward && board_equal(&board, &log->goal)) ||
           (may_go_back && board_equal(&board, &start));
}

static LogVerdict replay_steps(LogReplay *replay) {
    const ExpansionLog *log = replay->log;
    EpBoard board = log->goal;
    boards_get(&log->boards, 0, &board);
    bool has_memory = produce(replay, &board, (LoggedNode){.waits = true});
    for (uint32_t step = 1; step <= log->count && has_memory; step++) {
        boards_get(&log->boards, step - 1, &board);
        if (!may_take(replay, &board, step)) {
            return may_take(replay, &log->goal, step) && is_solution(log, step - 1)
                       ? no_fault(LOG_FINISHED, step - 1)
                       : fault_at(replay, &board, step);
        }
        if (board_equal(&board, &log->goal)) {
            return step == log->count || is_solution(log, step) || is_solution(log, step - 1)
                       ? no_fault(LOG_FINISHED, step)
                       : (LogVerdict){.outcome = LOG_PAST_GOAL, .step = step + 1};
        }
        has_memory = goes_on(replay, 0) && expand_node(replay, &board, step);
    }
    if (!has_memory) {
        return no_fault(LOG_NO_MEMORY, 0);
    }
    const bool is_over = replay->waiting == 0 || may_take(replay, &log->goal, log->count + 1);
    return no_fault(is_over ? LOG_FINISHED : LOG_STOPS_EARLY, log->count);
}

/* The verdict under whichever rule of takes_new_path explains more. */
static LogVerdict replay_log(const ExpansionLog *log, Resources *resources) {
    Budget *budget = resources_budget(resources);
    const Heuristic *heuristic = plan_is_informed(&log->plan) ? log->plan.heuristic : &ZERO;
    LogVerdict best = {.step = 0};
    for (unsigned rule = 0; rule < 2 && best.outcome < LOG_FINISHED; rule++) {
        LogReplay replay = {.log = log, .revisits = rule > 0, .lowest = UINT32_MAX};
        board_set_init(&replay.set, budget);
        const bool is_ready = estimator_prepare(&replay.estimator, heuristic, &log->goal, resources,
                                                (ProgressCallback){goes_on, &replay});
        LogVerdict verdict = is_ready ? replay_steps(&replay) : no_fault(LOG_NO_MEMORY, 0);
        if (estimator_fault(&replay.estimator) != NULL) {
            verdict = no_fault(LOG_NO_VALUE, 0);
            error_set(&verdict.error, "%s", estimator_fault(&replay.estimator));
        }
        verdict = goes_on(&replay, 0) ? verdict : no_fault(LOG_STOPPED, 0);
        best = verdict.step > best.step ? verdict : best;
        estimator_free(&replay.estimator);
        board_set_free(&replay.set);
        block_free(&replay.nodes, budget);
        block_free(&replay.at_rank, budget);
    }
    return best;
}

static void try_slip(const ExpansionLog *log, Slip slip, Resources *resources,
                     LogVerdict *verdict) {
    EpBoard start = log->goal;
    boards_get(&log->boards, 0, &start);
    if (!verdict->explains[slip] && solver_objection(&log->plan, &start, &log->goal) == NULL) {
        const LogOutcome outcome = replay_log(log, resources).outcome;
        /* To an uninformed search, any goal that it has not reached is like any other. */
        verdict->explains[slip] =
            outcome == LOG_FINISHED || (outcome == LOG_STOPS_EARLY && plan_is_informed(&log->plan));
        verdict->other_goal = log->goal;
        verdict->outcome = outcome >= LOG_NO_MEMORY ? outcome : verdict->outcome;
    }
}

LogVerdict log_check(const ExpansionLog *log, Resources *resources) {
    LogVerdict verdict = replay_log(log, resources);
    if (verdict.outcome > LOG_PAST_GOAL) {
        return verdict;
    }
    ExpansionLog suspect = *log;
    if (plan_is_informed(&log->plan) && log->plan.heuristic->tile_cost != NULL) {
        suspect.counts_blank = true;
        try_slip(&suspect, SLIP_COUNTS_BLANK, resources, &verdict);
        suspect = *log;
    }
    if (plan_is_informed(&log->plan) && !log->plan.algorithm->ignores_g) {
        suspect.plan.algorithm = &GREEDY;
        try_slip(&suspect, SLIP_IGNORES_G, resources, &verdict);
        suspect = *log;
    }
    goal_by_columns(&log->goal, &suspect.goal);
    try_slip(&suspect, SLIP_OTHER_GOAL, resources, &verdict);
    for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
        goal_make(name, log->goal.rows, log->goal.columns, &suspect.goal);
        try_slip(&suspect, SLIP_OTHER_GOAL, resources, &verdict);
    }
    if (plan_is_informed(&log->plan)) {
        boards_get(&log->boards, log->count - 1, &suspect.goal);
        try_slip(&suspect, SLIP_OTHER_GOAL, resources, &verdict);
    }
    return verdict;
}
