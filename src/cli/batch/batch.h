/* Runs a command over all the boards of its input, on several threads, with the output of one.
 *
 * The runner reads the boards, gives each its goal, reports bad boards and unreadable files, and
 * writes whatever the command adds to its worker in input order. After Ctrl-C, an answer that was
 * under way is dropped, except for what worker_flush has written. */
#ifndef CLI_BATCH_BATCH_H
#define CLI_BATCH_BATCH_H

#include "cli/batch/worker.h"
#include "cli/options.h"
#include "input/sheet.h"
#include "report/format/rows.h"

/* Only `answer` is required. */
typedef struct {
    void *context;

    /* Once, before any board. `usual` is the format for lack of a choice: text when all the boards
     * are arguments, and otherwise TSV. False, having said why, ends the run with EXIT_BAD_INPUT.
     */
    bool (*begin)(void *context, Format usual);

    /* Its header is written after `begin`. */
    const RowLayout *layout;

    /* For each board, on several threads at once. It is called for a problem with an `error` too,
     * whose message and exit status are already dealt with, so that it can have its row. */
    void (*answer)(void *context, Worker *worker, const Problem *problem);

    /* Receives what the answers added to `data`, one or more whole answers at a time. */
    Collector *collect;

    /* Observer.step of every worker's solver. */
    bool (*step)(void *context, const Step *step);

    /* Receives each worker's `state` at the end, unless it is NULL. */
    void (*free_state)(void *state);

    Sheet *sheet;           /* gives each record its board, and adds those that have no answer */
    bool wants_moves;       /* as in ReaderOptions */
    bool serial;            /* one board at a time, so that worker_flush always writes */
    bool advises_when_slow; /* `auto` above 16 cells names the quick alternatives after a while */
} BatchTask;

ExitStatus batch_run(const Options *options, const BatchTask *task);

#endif
