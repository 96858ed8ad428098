#include "cli/commands/commands.h"

#include "analysis/sampler.h"
#include "base/error.h"
#include "base/number.h"
#include "base/platform/platform.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "report/format/quantity.h"
#include "solver/auto/distance_table.h"

#include <time.h>

enum { FLUSH_BYTES = 60 << 10, DRAWN_SEEDS = 1000000000 };
static const double DEFAULT_SECONDS = 30.0;

typedef struct {
    SampleRequest request;
    Depths depths;
    Depths expanded;
    Sheet names;
    RowLayout layout;
    Text out;
    uint64_t boards;
} Generate;

static const struct {
    OptionId first;
    OptionId second;
    const char *reason;
} CONFLICTS[] = {
    {OPTION_DEPTH, OPTION_UNSOLVABLE, "an unsolvable board has no depth"},
    {OPTION_EXPANDED, OPTION_UNSOLVABLE, "no search solves an unsolvable board"},
    {OPTION_WALK, OPTION_UNSOLVABLE, "a walk ends at a solvable board"},
    {OPTION_WALK, OPTION_DEPTH, "a walk ends at any depth up to its length"},
    {OPTION_ALL, OPTION_COUNT, "--all gives every board"},
    {OPTION_ALL, OPTION_WALK, "--all gives every board"},
    {OPTION_ALL, OPTION_NAMES, "each name gets one board"},
    {OPTION_COUNT, OPTION_NAMES, "each name gets one board"},
};

static bool check_conflicts(const Options *options, EpError *error) {
    for (size_t i = 0; i < COUNT_OF(CONFLICTS); i++) {
        if (option_given(options, CONFLICTS[i].first) &&
            option_given(options, CONFLICTS[i].second)) {
            return error_set(error, "%s; leave out --%s or --%s", CONFLICTS[i].reason,
                             OPTIONS[CONFLICTS[i].first].name, OPTIONS[CONFLICTS[i].second].name);
        }
    }
    return true;
}

/* The search is that of `trace`, cut off past the most expansions that will do. */
static bool read_expanded(const Options *options, Generate *generate, EpError *error) {
    SampleRequest *request = &generate->request;
    Plan *plan = &request->plan;
    *plan = options->plan;
    if (!option_given(options, OPTION_EXPANDED)) {
        say_ignored(plan->given & (SETTING_BIT(SETTING_MAX_DEPTH) - 1),
                    "generate without --expanded");
        return true;
    }
    if (!depths_parse(&generate->expanded, "expanded", options->typed[OPTION_EXPANDED], error)) {
        return false;
    }
    request->expanded = &generate->expanded;
    plan->algorithm = plan->algorithm->automatic ? &ASTAR : plan->algorithm;
    say_ignored(plan_settle(plan), plan->algorithm->name);
    plan->max_seconds = 0;
    for (unsigned most = 0; most < DEPTH_END; most++) {
        plan->max_nodes = generate->expanded.holds[most] ? most + 1 : plan->max_nodes;
    }
    return plan->algorithm->searches ||
           error_set(error, "--expanded needs a search, such as --algo astar");
}

static bool read_request(const Options *options, Generate *generate, EpError *error) {
    const bool all = option_given(options, OPTION_ALL);
    const char *depths = options->typed[OPTION_DEPTH];
    const double seconds = options->plan.max_seconds;
    SampleRequest *request = &generate->request;
    *request =
        (SampleRequest){.solvable = !option_given(options, OPTION_UNSOLVABLE),
                        .depths = depths != NULL ? &generate->depths : NULL,
                        .count = all ? EVERY_BOARD : greater(options->number[OPTION_COUNT], 1),
                        .walk = (unsigned)options->number[OPTION_WALK],
                        .seed = options->number[OPTION_SEED],
                        .max_seconds = seconds > 0 ? seconds : DEFAULT_SECONDS,
                        .jobs = options->jobs > 0 ? options->jobs : platform_cores()};
    if (!goal_at_size(&options->goal, options->size, &request->goal, error) ||
        (depths != NULL && !depths_parse(&generate->depths, "depth", depths, error)) ||
        !check_conflicts(options, error) || !read_expanded(options, generate, error)) {
        return false;
    }
    if (option_given(options, OPTION_NAMES) && depths != NULL &&
        depths_next(request->depths, depths_next(request->depths, 0) + 1) < DEPTH_END) {
        return error_set(error, "each name gets one board; give one --depth");
    }
    const unsigned cells = board_cells(&request->goal);
    if (depths != NULL || request->walk > 0 || cells <= DISTANCE_TABLE_MAX_CELLS) {
        return true;
    }
    if (all) {
        return error_set(error,
                         "--all serves up to %d cells, and %ux%u has %u; give --count, or a "
                         "small --depth",
                         DISTANCE_TABLE_MAX_CELLS, request->goal.rows, request->goal.columns,
                         cells);
    }
    return request->expanded == NULL ||
           error_set(error, "a shuffled board of this size takes far more expansions; give "
                            "--expanded a --depth or a --walk");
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

/* A sheet is written whole or not at all. */
static bool write_rows(void *context) {
    Generate *generate = context;
    const bool written = generate->boards < generate->names.count || console_flush(&generate->out);
    console_progress(NULL, generate->boards);
    return written && !console_stopped();
}

static bool take(void *context, const EpBoard *board, unsigned depth) {
    Generate *generate = context;
    const SheetRow *name = sheet_next(&generate->names);
    const Cell cells[] = {cell_board(board), cell_board(&generate->request.goal),
                          cell_if(depth != DEPTH_UNKNOWN, cell_number(depth)),
                          cell_text(name != NULL ? name->label : NULL)};
    generate->boards++;
    rows_put(&generate->layout, &generate->out, cells);
    return (generate->out.length < FLUSH_BYTES && !generate->out.failed) || write_rows(generate);
}

static void say_short(void *context, unsigned depth, uint64_t boards) {
    Generate *generate = context;
    const SampleRequest *request = &generate->request;
    if (!write_rows(generate)) {
        return;
    }
    ShortText source = short_text("depth %u has", depth);
    const char *kind = "board";
    if (request->walk > 0) {
        source = short_text("--walk %u found", request->walk);
    } else if (depth == DEPTH_UNKNOWN) {
        source = short_text("%ux%u has", request->goal.rows, request->goal.columns);
        kind = request->solvable ? "solvable board" : "unsolvable board";
    }
    console_say("%s only %s%s, not the %s asked for", source.text, format_plural(boards, kind).text,
                request->expanded != NULL ? " within --expanded" : "",
                format_count(request->count).text);
}

static void say_limit(const SampleRequest *request, const SampleOutcome *outcome) {
    Text message = {0};
    text_format(&message, "stopped after %s", format_plural(outcome->found, "board").text);
    if (outcome->depth != DEPTH_UNKNOWN) {
        text_format(&message, " of depth %u", outcome->depth);
    }
    if (outcome->limit == EP_LIMIT_TIME) {
        text_format(&message,
                    ": no new one was found in %s. Ask for %s or fewer boards, or raise --max-time",
                    format_seconds(request->max_seconds).text,
                    request->expanded != NULL ? "a wider --expanded" : "a smaller --depth");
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
    return generate->boards >= greater(generate->names.count, 1) ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus draw_boards(const Options *options, Generate *generate) {
    const bool is_sheet = generate->names.count > 0;
    static const char *const NAMES[] = {"board", "goal", "depth", "label", NULL};
    FieldTable fields = {NAMES, .tsv_fields = "board,goal", .wide_fields = "board,goal"};
    if (is_sheet) {
        fields.tsv_fields = fields.wide_fields = "label,board,goal";
        generate->request.count = generate->names.count;
    }
    if (!options_layout(options, FORMAT_TSV, &fields, &generate->layout)) {
        return EXIT_BAD_INPUT;
    }
    generate->layout.style.header |= is_sheet;
    rows_put_header(&generate->layout, &generate->out);
    settle_seed(options, &generate->request);
    Resources *resources = resources_new(options->plan.max_memory, options->jobs);
    if (resources == NULL) {
        return console_out_of_memory();
    }
    const SampleSink sink = {.context = generate,
                             .take = take,
                             .pause = write_rows,
                             .run_short = say_short,
                             .observer = console_observer()};
    const SampleOutcome outcome = sampler_run(resources, &generate->request, &sink);
    write_rows(generate);
    resources_free(resources);
    const bool has_fault = outcome.fault.message[0] != '\0';
    return has_fault ? console_refuse(&outcome.fault) : conclude(generate, &outcome);
}

ExitStatus run_generate(const Options *options) {
    Generate generate = {0};
    EpError error;
    if (!read_request(options, &generate, &error)) {
        return console_refuse(&error);
    }
    ExitStatus status = sheet_read(&generate.names, options, OPTION_NAMES);
    if (status == EXIT_DONE) {
        status = draw_boards(options, &generate);
    }
    sheet_free(&generate.names);
    text_free(&generate.out);
    return status;
}
