/* Boards at an exact distance, where there are too many to list.
 *
 * Idea: a random walk of n moves ends at most n from the goal, and usually nearer. So walk, solve
 * to learn the true distance, and walk on by what is missing, keeping a walk unless it loses
 * ground. A walk that goes too far is taken back along its shortest path.
 * Guarantee: the distance is exact, as it comes from a shortest path. The choice is not uniform.
 *
 * Each attempt has a seed of its own, and attempts are given out in order, so any number of
 * threads make the same list. */
#include "analysis/sampling.h"

#include "base/platform/platform.h"
#include "base/threads.h"

/* A walk gets two moves longer after this many that lost ground, to get out of a dead end. */
enum { FAILURES_PER_STRIDE = 4, MOST_ATTEMPTS = 256 };

typedef struct {
    Random random;
    EpBoard board;
    EpLimit limit;
    bool done;
} Attempt;

typedef struct {
    Sampling *sampling;
    Solver *solvers[MAX_JOBS];
    Monitor lock; /* guards the rest, and the sampling */
    BoardSet given;
    double deadline; /* for the next new board */
    Attempt *attempts;
    size_t count; /* of attempts in this round */
    size_t begun;
    size_t settled;
} Climb;

static void walk(EpBoard *board, unsigned moves, Random *random) {
    unsigned blank = board_blank(board);
    for (Move back = MOVE_NONE; moves > 0;) {
        const Move move = (Move)random_below(random, MOVE_COUNT);
        if (move != back && board_move(board, &blank, move) != 0) {
            back = move_opposite(move);
            moves--;
        }
    }
}

static bool has_stopped(const Climb *climb) {
    const atomic_bool *stop = climb->sampling->sink->observer.stop;
    return climb->sampling->outcome.limit != EP_LIMIT_NONE || (stop != NULL && atomic_load(stop));
}

/* A search that runs out of time is tried again if another's board has put the deadline off. */
static EpResult measure(Climb *climb, Solver *solver, const EpBoard *board) {
    Plan plan = plan_default();
    plan_settle(&plan);
    EpResult result = {.status = EP_LIMIT, .limit = EP_LIMIT_TIME};
    while (result.limit == EP_LIMIT_TIME) {
        monitor_enter(&climb->lock);
        plan.max_seconds = climb->deadline - platform_seconds();
        const bool stopped = has_stopped(climb);
        monitor_leave(&climb->lock);
        if (stopped || plan.max_seconds <= 0) {
            return (EpResult){.status = EP_LIMIT,
                              .limit = stopped ? EP_LIMIT_STOPPED : EP_LIMIT_TIME};
        }
        result = solver_run(solver, &plan, board, &climb->sampling->order->goal);
    }
    return result;
}

static EpLimit reach_depth(Climb *climb, Solver *solver, Attempt *attempt) {
    const unsigned depth = climb->sampling->outcome.depth;
    attempt->board = climb->sampling->order->goal;
    unsigned failures = 0;
    for (unsigned distance = 0; distance < depth;) {
        EpBoard board = attempt->board;
        walk(&board, depth - distance + failures / FAILURES_PER_STRIDE * 2, &attempt->random);
        const EpResult result = measure(climb, solver, &board);
        if (result.status != EP_SOLVED) {
            return result.limit;
        }
        if (result.length < distance) {
            failures++;
            continue;
        }
        unsigned blank = board_blank(&board);
        for (size_t i = 0; i + depth < result.length; i++) {
            board_move(&board, &blank, move_of_letter(result.moves[i]));
        }
        attempt->board = board;
        distance = (unsigned)result.length;
        failures = 0;
    }
    return EP_LIMIT_NONE;
}

/* Gives out the finished attempts that no unfinished one precedes. */
static void settle(Climb *climb) {
    Sampling *sampling = climb->sampling;
    const uint64_t found = sampling->outcome.found;
    while (sampling->outcome.limit == EP_LIMIT_NONE && climb->settled < climb->count &&
           climb->attempts[climb->settled].done) {
        const Attempt *attempt = &climb->attempts[climb->settled++];
        if (attempt->limit == EP_LIMIT_NONE) {
            sampling_give_if_new(sampling, &climb->given, &attempt->board);
        } else {
            sampling_stop(sampling, attempt->limit);
        }
    }
    if (sampling->outcome.found > found && sampling_pause(sampling)) {
        climb->deadline = platform_seconds() + sampling->order->max_seconds;
    }
}

static void work(void *context, unsigned worker) {
    Climb *climb = context;
    Sampling *sampling = climb->sampling;
    Solver **solver = &climb->solvers[worker];
    if (*solver == NULL) {
        *solver = solver_new(sampling->engine, &sampling->sink->observer);
    }
    monitor_enter(&climb->lock);
    while (sampling->outcome.limit == EP_LIMIT_NONE && climb->begun < climb->count) {
        Attempt *attempt = &climb->attempts[climb->begun++];
        monitor_leave(&climb->lock);
        attempt->limit = *solver != NULL ? reach_depth(climb, *solver, attempt) : EP_LIMIT_MEMORY;
        monitor_enter(&climb->lock);
        attempt->done = true;
        settle(climb);
    }
    monitor_leave(&climb->lock);
}

/* A round is never more than is missing, so no attempt is made in vain. */
static void run_round(Climb *climb) {
    Sampling *sampling = climb->sampling;
    const uint64_t missing = sampling->order->count - sampling->outcome.found;
    climb->count = missing < MOST_ATTEMPTS ? (size_t)missing : MOST_ATTEMPTS;
    climb->begun = climb->settled = 0;
    for (size_t i = 0; i < climb->count; i++) {
        climb->attempts[i] = (Attempt){.random = {.state = random_next(&sampling->random)}};
    }
    const unsigned jobs = sampling->order->jobs;
    threads_run(jobs < climb->count ? jobs : (unsigned)climb->count, work, climb);
}

bool sampling_climb(Sampling *sampling) {
    const SampleOrder *order = sampling->order;
    Budget *budget = engine_budget(sampling->engine);
    Climb climb = {.sampling = sampling};
    Block attempts = {0};
    if (!block_reserve(&attempts, budget, MOST_ATTEMPTS * sizeof(Attempt)) ||
        !monitor_init(&climb.lock)) {
        block_free(&attempts, budget);
        return sampling_stop(sampling, EP_LIMIT_MEMORY);
    }
    climb.attempts = attempts.data;
    board_set_init(&climb.given, &order->goal, false, budget);
    sampling_pause(sampling);
    climb.deadline = platform_seconds() + order->max_seconds;
    while (sampling->outcome.limit == EP_LIMIT_NONE && sampling->outcome.found < order->count) {
        run_round(&climb);
    }
    for (size_t i = 0; i < MAX_JOBS; i++) {
        solver_free(climb.solvers[i]);
    }
    board_set_free(&climb.given);
    monitor_destroy(&climb.lock);
    block_free(&attempts, budget);
    return sampling->outcome.limit == EP_LIMIT_NONE;
}
