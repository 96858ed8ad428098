#include "cli/commands/commands.h"

#include "cli/batch/batch.h"
#include "cli/setup.h"
#include "report/verdict.h"

static const double DEFAULT_SECONDS = 10.0;

typedef struct {
    const Options *options;
    Plan plan;
    RowLayout layout;
    bool needs_shortest;
} Verify;

static bool begin(void *context, Format usual) {
    Verify *verify = context;
    return options_layout(verify->options, usual, &VERDICT_FIELDS, &verify->layout);
}

static bool reaches_goal(const Replay *replay, const Problem *problem) {
    return replay->illegal == 0 && board_equal(&replay->board, problem->goal);
}

static bool works_for(Mover mover, const Problem *problem) {
    Replay replay;
    return moves_replay(problem->record->moves, mover, problem->start, &replay, NULL) &&
           reaches_goal(&replay, problem);
}

/* All paths between two boards have lengths of one parity, so a path is shortest when there is none
 * two moves shorter. Showing that spares the search its last and dearest round. */
static void judge_length(const Verify *verify, Solver *solver, Judgement *judgement) {
    const uint64_t length = judgement->replay->length;
    judgement->verdict = VERDICT_SHORTEST;
    if (length < 2) {
        return;
    }
    Plan plan = verify->plan;
    const bool settles_it = length - 2 <= plan.max_depth;
    plan.max_depth = settles_it ? (uint32_t)(length - 2) : plan.max_depth;
    const Problem *problem = judgement->problem;
    const EpResult result = solver_run(solver, &plan, problem->start, problem->goal);
    if (result.status == EP_SOLVED) {
        judgement->verdict = VERDICT_LONGER;
        judgement->shortest = result.length;
    } else if (result.limit != EP_LIMIT_DEPTH || !settles_it) {
        judgement->verdict = VERDICT_VALID;
        judgement->limit = result.limit;
    }
}

static ExitStatus status_of(const Verify *verify, Verdict verdict) {
    switch (verdict) {
    case VERDICT_SHORTEST:
        return EXIT_DONE;
    case VERDICT_LONGER:
        return verify->needs_shortest ? EXIT_NO_PATH : EXIT_DONE;
    case VERDICT_VALID:
        return verify->needs_shortest ? EXIT_LIMIT : EXIT_DONE;
    case VERDICT_INVALID:
        return EXIT_BAD_INPUT;
    default:
        return EXIT_NO_PATH;
    }
}

static void report(const Verify *verify, Worker *worker, Judgement *judgement) {
    if (judgement->verdict != VERDICT_SHORTEST &&
        rows_show(&verify->layout, VERDICT_FIELD_MESSAGE)) {
        worker->scratch.length = 0;
        text_verdict_message(&worker->scratch, judgement, verify->layout.style.notation);
        judgement->message = text_string(&worker->scratch);
    }
    if (verify->layout.style.format != FORMAT_TEXT) {
        rows_put(&verify->layout, worker->out, judgement);
    } else if (judgement->verdict != VERDICT_INVALID) {
        text_add(worker->out, "\n", judgement->problem->index > 0);
        text_verdict(worker->out, &verify->layout.style, judgement);
    }
    worker_raise(worker, status_of(verify, judgement->verdict));
}

static void answer(void *context, Worker *worker, const Problem *problem) {
    const Verify *verify = context;
    const char *moves = problem->record->moves;
    const Mover mover = verify->layout.style.notation == NOTATION_TILE ? MOVER_TILE : MOVER_BLANK;
    Replay replay;
    EpError error;
    Judgement judgement = {
        .problem = problem, .verdict = VERDICT_INVALID, .replay = &replay, .error = problem->error};
    if (problem->error != NULL) {
        report(verify, worker, &judgement);
        return;
    }
    if (moves == NULL || !moves_replay(moves, mover, problem->start, &replay, &error)) {
        judgement.error = moves != NULL ? error.message
                                        : "no moves: write them after the board, as in "
                                          "283164705 UULDR, or - for none";
        worker_say(worker, TOPIC_ANY, judgement.error);
    } else if (reaches_goal(&replay, problem)) {
        judge_length(verify, worker->solver, &judgement);
    } else {
        judgement.verdict = replay.illegal > 0 ? VERDICT_ILLEGAL : VERDICT_UNFINISHED;
        judgement.other_notation =
            works_for(mover == MOVER_TILE ? MOVER_BLANK : MOVER_TILE, problem);
    }
    if (judgement.limit != EP_LIMIT_STOPPED) {
        report(verify, worker, &judgement);
    }
}

ExitStatus run_verify(const Options *options) {
    Verify verify = {.options = options,
                     .plan = options_plan(options),
                     .needs_shortest = option_given(options, OPTION_SHORTEST)};
    verify.plan.timed = false;
    if ((verify.plan.given & SETTING_BIT(SETTING_MAX_TIME)) == 0) {
        verify.plan.max_seconds = DEFAULT_SECONDS;
    }
    const BatchTask task = {.context = &verify,
                            .begin = begin,
                            .layout = &verify.layout,
                            .answer = answer,
                            .wants_moves = true};
    return batch_run(options, &task);
}
