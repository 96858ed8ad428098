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

#include "base/number.h"
#include "base/platform/threads.h"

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
    Monitor lock;                        /* guards the rest, and the sampling */
    WalkAttempt attempts[MOST_ATTEMPTS]; /* a ring of those begun and not yet settled */
    uint64_t begun;
    uint64_t settled;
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

/* A search that runs out of time is tried again if another's board has put the deadline off. */
static EpResult measure(WalkRun *run, Solver *solver, const EpBoard *board) {
    EpResult result = {.status = EP_LIMIT, .limit = EP_LIMIT_TIME};
    while (result.limit == EP_LIMIT_TIME) {
        monitor_enter(&run->lock);
        const Effort effort = {.seconds = sampling_pause(run->sampling)};
        monitor_leave(&run->lock);
        if (effort.seconds == 0) {
            break;
        }
        result = solver_shortest(solver, NULL, effort, board, &run->sampling->goal);
    }
    return result;
}

static EpLimit reach_depth(WalkRun *run, Solver *solver, WalkAttempt *attempt) {
    const unsigned depth = run->sampling->depth;
    attempt->board = run->sampling->goal;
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
    while (run->sampling->limit == EP_LIMIT_NONE && run->settled < run->begun &&
           run->attempts[run->settled % MOST_ATTEMPTS].done) {
        const WalkAttempt *attempt = &run->attempts[run->settled++ % MOST_ATTEMPTS];
        if (attempt->limit == EP_LIMIT_NONE) {
            sampling_give_if_new(run->sampling, &attempt->board);
        }
        sampling_stop(run->sampling, attempt->limit);
    }
    sampling_pause(run->sampling);
    monitor_wake_all(&run->lock);
}

static void work(void *context, unsigned worker) {
    WalkRun *run = context;
    Sampling *sampling = run->sampling;
    (void)worker;
    Solver *solver = solver_new(sampling->resources, &sampling->observer);
    monitor_enter(&run->lock);
    while (sampling_wants_more(sampling)) {
        /* No more are under way than are missing, so none is made in vain. */
        if (run->begun - run->settled >= lesser(sampling->count - sampling->found, MOST_ATTEMPTS)) {
            monitor_wait(&run->lock);
            continue;
        }
        WalkAttempt *attempt = &run->attempts[run->begun++ % MOST_ATTEMPTS];
        *attempt = (WalkAttempt){.random = {.state = random_next(&sampling->random)}};
        monitor_leave(&run->lock);
        attempt->limit = solver != NULL ? reach_depth(run, solver, attempt) : EP_LIMIT_MEMORY;
        monitor_enter(&run->lock);
        attempt->done = true;
        settle(run);
    }
    monitor_leave(&run->lock);
    solver_free(solver);
}

void generate_by_walk(Sampling *sampling) {
    WalkRun run = {.sampling = sampling};
    monitor_init(&run.lock);
    threads_run((unsigned)lesser(resources_jobs(sampling->resources), sampling->count), work, &run);
    monitor_destroy(&run.lock);
}
