#include "analysis/log_replay.h"

#include "analysis/board_set.h"

#include <stdlib.h>

/* What a program does on producing a board that it knows already. */
typedef enum {
    KEEP_FIRST,   /* nothing */
    KEEP_NEWEST,  /* a board that waits takes the new path, as in recursive depth-first search */
    KEEP_SHORTER, /* it does so if that path is shorter */
    REOPEN        /* and then even an expanded board waits again */
} DuplicateRule;

typedef struct {
    uint32_t g;
    uint32_t h;
    uint32_t since; /* as in LoggedNode */
    uint8_t move;   /* the one that produced it */
    bool waits;
} KnownBoard;

typedef struct {
    const ExpansionLog *log;
    const Program *program;
    const Estimator *estimator; /* NULL for an uninformed search */
    DuplicateRule rule;
    BoardSet set;
    Block known;     /* by id in the set */
    Block at_rank;   /* how many boards wait with each rank */
    size_t waiting;  /* all of those */
    uint32_t lowest; /* no board that waits has a lower rank */
} LogReplay;

bool log_can_replay(const Algorithm *algorithm) {
    return algorithm->frontier != FRONTIER_NONE && algorithm->guarantee != GUARANTEE_NONE &&
           algorithm->bound == BOUND_NONE && !algorithm->two_way;
}

static KnownBoard *known_at(const LogReplay *replay, NodeId id) {
    return (KnownBoard *)replay->known.data + id;
}

static uint32_t *waiting_at(const LogReplay *replay, uint32_t rank) {
    return (uint32_t *)replay->at_rank.data + rank;
}

/* Lower ranks go first. The newest boards of a stack are its deepest. */
static uint32_t rank_of(const LogReplay *replay, const KnownBoard *known) {
    const Algorithm *algorithm = replay->program->plan.algorithm;
    if (algorithm->frontier == FRONTIER_STACK) {
        return replay->log->count - known->g;
    }
    return algorithm->ignores_g ? known->h : known->g + known->h;
}

static uint32_t estimate(const LogReplay *replay, const EpBoard *board, unsigned blank) {
    const Estimator *estimator = replay->estimator;
    if (estimator == NULL) {
        return 0;
    }
    Score score = estimator_score(estimator, board->tiles);
    if (replay->program->counts_blank) {
        const unsigned home = estimator->home[0];
        score += estimator->heuristic->tile_cost(
            (unsigned)abs(estimator->row_of[blank] - estimator->row_of[home]),
            (unsigned)abs(estimator->column_of[blank] - estimator->column_of[home]));
    }
    return score_moves(score);
}

static void stop_waiting(LogReplay *replay, KnownBoard *known) {
    *waiting_at(replay, rank_of(replay, known)) -= known->waits;
    replay->waiting -= known->waits;
    known->waits = false;
}

static bool takes_new_path(DuplicateRule rule, const KnownBoard *known, uint32_t g) {
    if (rule == KEEP_FIRST || (!known->waits && rule != REOPEN)) {
        return false;
    }
    return rule == KEEP_NEWEST || g < known->g;
}

/* `path` has no h yet. False when memory is refused. */
static bool produce(LogReplay *replay, const EpBoard *board, unsigned blank, KnownBoard path) {
    Budget *budget = replay->set.budget;
    NodeId id = board_set_find(&replay->set, board);
    if (id == NO_NODE) {
        id = replay->set.nodes.count + 1;
        if (board_set_add(&replay->set, board) != ADDED_NEW ||
            !block_grow(&replay->known, budget, ((size_t)id + 1) * sizeof path)) {
            return false;
        }
        path.h = estimate(replay, board, blank);
    } else if (takes_new_path(replay->rule, known_at(replay, id), path.g)) {
        path.h = known_at(replay, id)->h;
        stop_waiting(replay, known_at(replay, id));
    } else {
        return true;
    }
    const uint32_t rank = rank_of(replay, &path);
    if (!block_grow(&replay->at_rank, budget, ((size_t)rank + 1) * sizeof(uint32_t))) {
        return false;
    }
    *known_at(replay, id) = path;
    ++*waiting_at(replay, rank);
    replay->waiting++;
    replay->lowest = rank < replay->lowest ? rank : replay->lowest;
    return true;
}

static bool expand_known(LogReplay *replay, KnownBoard *known, EpBoard *board, uint32_t step) {
    stop_waiting(replay, known);
    known->since = step;
    KnownBoard path = {.g = known->g + 1, .since = step, .waits = true};
    unsigned blank = board_blank(board);
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        if (board_move(board, &blank, move) != 0) {
            path.move = (uint8_t)move;
            if (!produce(replay, board, blank, path)) {
                return false;
            }
            board_move(board, &blank, move_opposite(move));
        }
    }
    while (replay->waiting > 0 && *waiting_at(replay, replay->lowest) == 0) {
        replay->lowest++;
    }
    return true;
}

/* LOG_FINISHED if `step` may take the board, and otherwise the fault. */
static LogOutcome judge_step(const LogReplay *replay, const EpBoard *board, NodeId id,
                             uint32_t step) {
    if (id == NO_NODE || !known_at(replay, id)->waits) {
        return id == NO_NODE ? LOG_NOT_PRODUCED : LOG_REPEATED;
    }
    const KnownBoard *known = known_at(replay, id);
    const Program *program = replay->program;
    const bool is_goal_just_produced =
        algorithm_takes(program->plan.algorithm, SETTING_GOAL_TEST) && known->since + 1 == step &&
        board_equal(board, &program->goal);
    return rank_of(replay, known) == replay->lowest || is_goal_just_produced ? LOG_FINISHED
                                                                             : LOG_OUT_OF_TURN;
}

/* The oldest of the boards that rank first. */
static LoggedNode find_rival(const LogReplay *replay) {
    const KnownBoard *known = known_at(replay, 1);
    while (!known->waits || rank_of(replay, known) != replay->lowest) {
        known++;
    }
    LoggedNode rival = {.g = known->g, .h = known->h, .since = known->since};
    boards_get(&replay->log->boards, known->since - 1, &rival.board);
    board_move(&rival.board, &(unsigned){board_blank(&rival.board)}, (Move)known->move);
    return rival;
}

static LogVerdict fault_at(const LogReplay *replay, LogOutcome fault, uint32_t step) {
    LogVerdict verdict = {.outcome = fault, .step = step};
    boards_get(&replay->log->boards, step - 1, &verdict.taken.board);
    const NodeId id = board_set_find(&replay->set, &verdict.taken.board);
    if (id != NO_NODE) {
        const KnownBoard *known = known_at(replay, id);
        verdict.taken = (LoggedNode){verdict.taken.board, known->g, known->h, known->since};
    }
    if (fault == LOG_OUT_OF_TURN) {
        verdict.rival = find_rival(replay);
    }
    return verdict;
}

static LogVerdict replay_steps(LogReplay *replay) {
    const ExpansionLog *log = replay->log;
    const EpBoard *goal = &replay->program->goal;
    EpBoard board = *goal;
    boards_get(&log->boards, 0, &board);
    bool has_memory = produce(replay, &board, board_blank(&board), (KnownBoard){.waits = true});
    for (uint32_t step = 1; step <= log->count && has_memory; step++) {
        boards_get(&log->boards, step - 1, &board);
        const NodeId id = board_set_find(&replay->set, &board);
        const LogOutcome outcome = judge_step(replay, &board, id, step);
        if (outcome != LOG_FINISHED) {
            return fault_at(replay, outcome, step);
        }
        if (board_equal(&board, goal)) {
            return step < log->count ? fault_at(replay, LOG_PAST_GOAL, step + 1)
                                     : (LogVerdict){.outcome = LOG_FINISHED};
        }
        has_memory = expand_known(replay, known_at(replay, id), &board, step);
    }
    if (!has_memory || replay->waiting == 0) {
        return (LogVerdict){.outcome = has_memory ? LOG_EXHAUSTED : LOG_NO_MEMORY};
    }
    const LogOutcome next =
        judge_step(replay, goal, board_set_find(&replay->set, goal), log->count + 1);
    return (LogVerdict){.outcome = next == LOG_FINISHED ? LOG_FINISHED : LOG_STOPS_EARLY};
}

static LogVerdict replay_under(LogReplay replay, DuplicateRule rule, Budget *budget) {
    replay.rule = rule;
    board_set_init(&replay.set, budget);
    const LogVerdict verdict = replay_steps(&replay);
    board_set_free(&replay.set);
    block_free(&replay.known, budget);
    block_free(&replay.at_rank, budget);
    const char *fault = replay.estimator != NULL ? estimator_fault(replay.estimator) : NULL;
    return fault != NULL ? (LogVerdict){.outcome = LOG_NO_VALUE, .message = fault} : verdict;
}

/* Greater for a verdict that explains more of the log. No verdict at all outweighs any. */
static uint32_t explained(const LogVerdict *verdict) {
    return verdict->step > 0 ? verdict->step : UINT32_MAX - (verdict->outcome == LOG_STOPS_EARLY);
}

/* Correct programs differ in when depth-first search marks a board, and in whether A* reopens one,
 * which only an inconsistent heuristic can make it do. The rule that explains more is taken. */
LogVerdict log_replay(const ExpansionLog *log, const Program *program, Solver *solver,
                      Budget *budget) {
    const Plan *plan = &program->plan;
    LogReplay replay = {.log = log, .program = program, .lowest = UINT32_MAX};
    if (plan_is_informed(plan) &&
        (replay.estimator = solver_estimator(solver, plan->heuristic, &program->goal)) == NULL) {
        return (LogVerdict){.outcome = LOG_NO_MEMORY};
    }
    const bool reopens = plan->algorithm->reopens;
    const LogVerdict first = replay_under(replay, reopens ? KEEP_SHORTER : KEEP_FIRST, budget);
    if (explained(&first) == UINT32_MAX ||
        (!reopens && plan->algorithm->frontier != FRONTIER_STACK)) {
        return first;
    }
    const LogVerdict second = replay_under(replay, reopens ? REOPEN : KEEP_NEWEST, budget);
    return explained(&second) > explained(&first) ? second : first;
}
