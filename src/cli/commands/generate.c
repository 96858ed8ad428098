#include "cli/commands/commands.h"

#include "analysis/sampler.h"
#include "base/error.h"
#include "base/platform/platform.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "report/format/quantity.h"
#include "report/sample.h"
#include "solver/auto/distance_table.h"

#include <time.h>

enum { FLUSH_BYTES = 60 << 10, DRAWN_SEEDS = 1000000000 };
static const double DEFAULT_SECONDS = 30.0;

typedef struct {
    SampleRequest request;
    Depths depths;
    RowLayout layout;
    Text out;
    uint64_t boards;
} Generate;

static bool read_request(const Options *options, Generate *generate, EpError *error) {
    const bool all = option_given(options, OPTION_ALL);
    const char *depths = options->typed[OPTION_DEPTH];
    const double seconds = options->plan.max_seconds;
    SampleRequest *request = &generate->request;
    *request = (SampleRequest){.solvable = !option_given(options, OPTION_UNSOLVABLE),
                               .depths = depths != NULL ? &generate->depths : NULL,
                               .count = all ? EVERY_BOARD : options->count,
                               .seed = options->seed,
                               .max_seconds = seconds > 0 ? seconds : DEFAULT_SECONDS,
                               .jobs = options->jobs > 0 ? options->jobs : platform_cores()};
    if (!goal_at_size(&options->goal, options->size, &request->goal, error) ||
        (depths != NULL && !depths_parse(&generate->depths, depths, error))) {
        return false;
    }
    if (depths != NULL && !request->solvable) {
        return error_set(error, "an unsolvable board has no depth; leave out --depth or "
                                "--unsolvable");
    }
    if (all && option_given(options, OPTION_COUNT)) {
        return error_set(error, "--all gives every board; leave out --all or --count");
    }
    if (all && depths == NULL && board_cells(&request->goal) > DISTANCE_TABLE_MAX_CELLS) {
        return error_set(error,
                         "--all serves up to %d cells, and %ux%u has %u; give --count, or a "
                         "small --depth",
                         DISTANCE_TABLE_MAX_CELLS, request->goal.rows, request->goal.columns,
                         board_cells(&request->goal));
    }
    return true;
}

/* Two runs in one tick of the clock still differ where the system moves the stack about. */
static uint64_t draw_seed(void) {
    Random random = {.state = (uint64_t)time(NULL)};
    random.state = random_next(&random) ^ (uint64_t)(platform_seconds() * 1e9);
    random.state = random_next(&random) ^ (uintptr_t)&random;
    return random_below(&random, DRAWN_SEEDS);
}

static void settle_seed(const Options *options, SampleRequest *request) {
    if (request->count == EVERY_BOARD && option_given(options, OPTION_SEED)) {
        console_say("--seed does not apply to --all, and is ignored");
    } else if (request->count != EVERY_BOARD && !option_given(options, OPTION_SEED)) {
        request->seed = draw_seed();
        console_say("--seed %llu repeats this draw", (unsigned long long)request->seed);
    }
}

static bool write_rows(void *context) {
    Generate *generate = context;
    const bool written = console_flush(&generate->out);
    console_progress(NULL, generate->boards);
    return written && !console_stopped();
}

static bool take(void *context, const EpBoard *board, unsigned depth) {
    Generate *generate = context;
    rows_put(&generate->layout, &generate->out,
             &(Sample){.board = board, .goal = &generate->request.goal, .depth = depth});
    generate->boards++;
    return (generate->out.length < FLUSH_BYTES && !generate->out.failed) || write_rows(generate);
}

static void say_short(void *context, unsigned depth, uint64_t boards) {
    Generate *generate = context;
    const SampleRequest *request = &generate->request;
    if (!write_rows(generate)) {
        return;
    }
    if (depth != DEPTH_UNKNOWN) {
        console_say("depth %u has only %s, not the %s asked for", depth,
                    format_plural(boards, "board").text, format_count(request->count).text);
    } else {
        console_say("%ux%u has only %s %s boards, not the %s asked for", request->goal.rows,
                    request->goal.columns, format_count(boards).text,
                    request->solvable ? "solvable" : "unsolvable",
                    format_count(request->count).text);
    }
}

static void say_limit(const SampleRequest *request, const SampleOutcome *outcome) {
    Text message = {0};
    text_format(&message, "stopped after %s", format_plural(outcome->found, "board").text);
    if (outcome->depth != DEPTH_UNKNOWN) {
        text_format(&message, " of depth %u", outcome->depth);
    }
    if (outcome->limit == EP_LIMIT_TIME) {
        text_format(&message,
                    ": no new one was found in %s. Ask for a smaller --depth or fewer boards, or "
                    "raise --max-time",
                    format_seconds(request->max_seconds).text);
    } else {
        text_put(&message, ": out of memory. Ask for fewer boards, or raise --max-memory");
    }
    console_say_text(&message);
}

static ExitStatus conclude(const Generate *generate, const SampleOutcome *outcome) {
    const SampleRequest *request = &generate->request;
    if (console_stopped()) {
        console_say_interrupted(generate->boards);
        return EXIT_DONE; /* the console knows the cause, and sets the status */
    }
    if (outcome->limit != EP_LIMIT_NONE) {
        say_limit(request, outcome);
        return EXIT_LIMIT;
    }
    const unsigned beyond =
        request->depths != NULL ? depths_next(request->depths, outcome->greatest + 1) : DEPTH_END;
    if (beyond < DEPTH_END) {
        console_say("no board has depth %u or more: none is over %u moves from this %ux%u goal",
                    beyond, outcome->greatest, request->goal.rows, request->goal.columns);
    }
    return generate->boards > 0 ? EXIT_DONE : EXIT_BAD_INPUT;
}

ExitStatus run_generate(const Options *options) {
    Generate generate = {0};
    EpError error;
    if (!read_request(options, &generate, &error)) {
        return console_refuse(&error);
    }
    if (!options_layout(options, FORMAT_TSV, &SAMPLE_FIELDS, &generate.layout)) {
        return EXIT_BAD_INPUT;
    }
    rows_put_header(&generate.layout, &generate.out);
    settle_seed(options, &generate.request);
    Resources *resources = resources_new(options->plan.max_memory, options->jobs);
    ExitStatus status = EXIT_DONE;
    if (resources == NULL) {
        status = console_out_of_memory();
    } else {
        const SampleSink sink = {.context = &generate,
                                 .take = take,
                                 .pause = write_rows,
                                 .run_short = say_short,
                                 .observer = console_observer()};
        const SampleOutcome outcome = sampler_run(resources, &generate.request, &sink);
        write_rows(&generate);
        status = conclude(&generate, &outcome);
    }
    resources_free(resources);
    text_free(&generate.out);
    return status;
}
