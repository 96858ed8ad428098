/* One thread's means of answering the boards of a batch. */
#ifndef CLI_BATCH_WORKER_H
#define CLI_BATCH_WORKER_H

#include "cli/batch/ordered_output.h"
#include "report/format/picture.h"
#include "report/format/problem.h"
#include "solver/solver.h"

typedef struct {
    Resources *resources;
    Solver *solver; /* obeys Ctrl-C and shows progress */
    Text *out;      /* for standard output */
    Text *data;     /* for the task's `collect` */
    Text scratch;   /* the command's own, from one board to the next */
    void *state;    /* likewise, and NULL at first; see the task's `free_state` */
    ExitStatus status;
    const char *search_name; /* for the progress line, when a board has several searches */

    /* Commands leave the rest alone. */
    OrderedOutput *output;
    OutputChunk *chunk; /* holds `out` and `data`; NULL between chunks */
    Problem problem;    /* being answered */
    size_t out_kept;    /* the lengths to go back to if the present answer is dropped */
    size_t data_kept;
    unsigned topics_said;
} Worker;

/* Whether some output was refused memory. */
static inline bool worker_lacks_memory(const Worker *worker) {
    const OutputChunk *chunk = worker->chunk;
    return chunk->out.failed || chunk->notes.failed || chunk->data.failed || worker->scratch.failed;
}

/* As solver_run, but a problem with an error has a result too. */
static inline EpResult worker_solve(Worker *worker, const Plan *plan, const Problem *problem) {
    return problem->error != NULL ? (EpResult){.status = EP_INVALID}
                                  : solver_run(worker->solver, plan, problem->start, problem->goal);
}

static inline void worker_raise(Worker *worker, ExitStatus status) {
    worker->status = status_worse(worker->status, status);
}

/* Writes the answer so far, which must end with a whole row, if all earlier boards are written.
 * False when the work should stop. */
bool worker_flush(Worker *worker);

/* What a message is about. Only the first in the input is said on any topic but TOPIC_ANY. */
typedef enum {
    TOPIC_ANY,
    TOPIC_UNSOLVABLE,
    TOPIC_LIMIT,                                     /* plus the EpLimit */
    TOPIC_COMMAND = TOPIC_LIMIT + EP_LIMIT_STUCK + 1 /* and up to 16 more: a command's own */
} Topic;

/* A message about the present board, after its place, on standard error and in input order. */
void worker_say(Worker *worker, unsigned topic, const char *message);

/* The same about any place, as text_place takes it. */
void worker_say_at(Worker *worker, unsigned topic, const char *file, uint64_t line,
                   const char *message);

/* After drawing a board: says so if the picture could not take it all. */
void worker_check_picture(Worker *worker, const Picture *picture);

/* Whether a message on `topic` is sure to be dropped, and so not worth making. */
bool worker_has_said(const Worker *worker, unsigned topic);

#endif
