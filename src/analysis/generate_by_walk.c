/* Boards at an exact distance, where there are too many to list.
 *
 * Idea: a random walk of n moves ends at most n from the goal, and usually nearer. So walk, solve
 * to learn the true distance, and walk on by what is missing, keeping a walk unless it loses
 * ground. A walk that goes too far is taken back along its shortest path.
 * Guarantee: the distance is exact, as it comes from a shortest path. The choice is not uniform.
 *
 * Each attempt has a seed of its own, and attempts are given out in order, so any number of
 * threads make the same list. */
#include "analysis/generate_by_walk.h"

#include "base/platform/platform.h"
#include "base/platform/threads.h"
#include "solver/solver.h"

/* A walk gets two moves longer after this many that lost ground, to get out of a dead end. */
enum { FAILURES_PER_STRIDE = 4, MOST_ATTEMPTS = 256 };

typedef struct {
    Random random;
    EpBoard board;
    EpLimit limit;
    bool done;
} WalkAttempt;

typedef struct {
    Sampling *sampling;
    Solver *solvers[MAX_JOBS];
    Monitor lock; /* guards the rest, and the sampling */
    BoardSet given;
    double deadline; /* for the next new board */
    WalkAttempt *attempts;
    size_t count; /* of attempts in this round */
    size_t begun;
    size_t settled;
} WalkRun;

void board_walk(EpBoard *board, unsigned moves, Random *random) {
    unsigned blank = board_blank(board);
    for (Move back = MOVE_NONE; moves > 0;) {
        const Move move = (Move)random_below(random, MOVE_COUNT);
        if (move != back && board_move(board, &blank, move) != 0) {
            back = move_opposite(move);
            moves--;
        }
    }
}

static bool has_stopped(const WalkRun *run) {
    const atomic_bool *stop = run->sampling->sink->observer.stop;
    return run->sampling->outcome.limit != EP_LIMIT_NONE || (stop != NULL && atomic_load(stop));
}

/* A search that runs out of time is tried again if another's board has put the deadline off. */
static EpResult measure(WalkRun *run, Solver *solver, const EpBoard *board) {
    EpResult result = {.status = EP_LIMIT, .limit = EP_LIMIT_TIME};
    while (result.limit == EP_LIMIT_TIME) {
        monitor_enter(&run->lock);
        const Effort effort = {.seconds = run->deadline - platform_seconds()};
        const bool stopped = has_stopped(run);
        monitor_leave(&run->lock);
        if (stopped || effort.seconds <= 0) {
            return (EpResult){.status = EP_LIMIT,
                              .limit = stopped ? EP_LIMIT_STOPPED : EP_LIMIT_TIME};
        }
        result = solver_shortest(solver, NULL, effort, board, &run->sampling->request->goal);
    }
    return result;
}

static EpLimit reach_depth(WalkRun *run, Solver *solver, WalkAttempt *attempt) {
    const unsigned depth = run->sampling->outcome.depth;
    attempt->board = run->sampling->request->goal;
    unsigned failures = 0;
    for (unsigned distance = 0; distance < depth;) {
        EpBoard board = attempt->board;
        board_walk(&board, depth - distance + failures / FAILURES_PER_STRIDE * 2, &attempt->random);
        const EpResult result = measure(run, solver, &board);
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
static void settle(WalkRun *run) {
    Sampling *sampling = run->sampling;
    const uint64_t found = sampling->outcome.found;
    while (sampling->outcome.limit == EP_LIMIT_NONE && run->settled < run->count &&
           run->attempts[run->settled].done) {
        const WalkAttempt *attempt = &run->attempts[run->settled++];
        if (attempt->limit == EP_LIMIT_NONE) {
            sampling_give_if_new(sampling, &run->given, &attempt->board);
        } else {
            sampling_stop(sampling, attempt->limit);
        }
    }
    if (sampling->outcome.found > found && sampling_pause(sampling)) {
        run->deadline = platform_seconds() + sampling->request->max_seconds;
    }
}

static void work(void *context, unsigned worker) {
    WalkRun *run = context;
    Sampling *sampling = run->sampling;
    Solver **solver = &run->solvers[worker];
    if (*solver == NULL) {
        *solver = solver_new(sampling->resources, &sampling->sink->observer);
    }
    monitor_enter(&run->lock);
    while (sampling->outcome.limit == EP_LIMIT_NONE && run->begun < run->count) {
        WalkAttempt *attempt = &run->attempts[run->begun++];
        monitor_leave(&run->lock);
        attempt->limit = *solver != NULL ? reach_depth(run, *solver, attempt) : EP_LIMIT_MEMORY;
        monitor_enter(&run->lock);
        attempt->done = true;
        settle(run);
    }
    monitor_leave(&run->lock);
}

/* A round is never more than is missing, so no attempt is made in vain. */
static void run_round(WalkRun *run) {
    Sampling *sampling = run->sampling;
    const uint64_t missing = sampling->request->count - sampling->outcome.found;
    run->count = missing < MOST_ATTEMPTS ? (size_t)missing : MOST_ATTEMPTS;
    run->begun = run->settled = 0;
    for (size_t i = 0; i < run->count; i++) {
        run->attempts[i] = (WalkAttempt){.random = {.state = random_next(&sampling->random)}};
    }
    const unsigned jobs = sampling->request->jobs;
    threads_run(jobs < run->count ? jobs : (unsigned)run->count, work, run);
}

bool generate_by_walk(Sampling *sampling) {
    const SampleRequest *request = sampling->request;
    Budget *budget = resources_budget(sampling->resources);
    WalkRun run = {.sampling = sampling};
    Block attempts = {0};
    if (!block_reserve(&attempts, budget, MOST_ATTEMPTS * sizeof(WalkAttempt))) {
        block_free(&attempts, budget);
        return sampling_stop(sampling, EP_LIMIT_MEMORY);
    }
    monitor_init(&run.lock);
    run.attempts = attempts.data;
    board_set_init(&run.given, budget);
    sampling_pause(sampling);
    run.deadline = platform_seconds() + request->max_seconds;
    while (sampling->outcome.limit == EP_LIMIT_NONE && sampling->outcome.found < request->count) {
        run_round(&run);
    }
    for (size_t i = 0; i < MAX_JOBS; i++) {
        solver_free(run.solvers[i]);
    }
    board_set_free(&run.given);
    monitor_destroy(&run.lock);
    block_free(&attempts, budget);
    return sampling->outcome.limit == EP_LIMIT_NONE;
}
