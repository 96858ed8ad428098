#include "report/compare/comparison.h"

enum { MEAN_PLACES = 2, BRANCHING_PLACES = 4, MS_PLACES = 4 };

static void cell_mean(const Row *row, const Sums *sums, Measure measure) {
    double mean = 0;
    if (measure == MEASURE_BRANCHING ? !sums_branching(sums, &mean)
                                     : !sums_mean(sums, measure, &mean)) {
        cell_none(row);
    } else if (measure == MEASURE_SECONDS) {
        cell_decimal(row, mean * 1000, MS_PLACES);
    } else {
        cell_decimal(row, mean, measure == MEASURE_BRANCHING ? BRANCHING_PLACES : MEAN_PLACES);
    }
}

static void put_run_field(const Row *row, unsigned field, const void *subject) {
    const EntryRun *run = subject;
    const EpResult *result = run->solution.result;
    if (field == FIELD_ENTRY) {
        cell_text(row, run->entry);
    } else if (field == FIELD_EXCESS) {
        const bool known = result->status == EP_SOLVED && run->shortest != UNKNOWN_LENGTH;
        known ? cell_number(row, result->length - run->shortest) : cell_none(row);
    } else if (field == FIELD_BRANCHING) {
        cell_mean(row, run->sums, MEASURE_BRANCHING);
    } else if (field == FIELD_SOLVED) {
        cell_number(row, run->sums->solved);
    } else {
        SOLUTION_FIELDS.put(row, field == FIELD_RUN_LOWER_BOUND ? FIELD_LOWER_BOUND : field,
                            &run->solution);
    }
}

static const char *const RUN_NAMES[] = {
    SOLUTION_FIELD_NAMES, "entry", "excess", "branching", "solved", "lower_bound", NULL};

const FieldTable RUN_FIELDS = {
    .names = RUN_NAMES,
    .tsv_fields = "board,goal,status,length,entry,expanded,generated,stored,max_frontier,max_depth,"
                  "branching,ms,memory",
    .applies_to_all_formats = true,
    .put = put_run_field};

typedef struct {
    const Comparison *comparison;
    const BoardGroup *group;
    size_t entry;
} SummaryRow;

/* The measures follow these, in their own order. */
enum { DEPTH, GOAL, ENTRY, BOARDS, SOLVED, LIMITED, FIRST_MEASURE };

_Static_assert(SUMMARY_FIELD_MS == FIRST_MEASURE + MEASURE_SECONDS, "the place of `ms`");

static const char *const SUMMARY_NAMES[] = {"depth",     "goal",    "entry",        "boards",
                                            "solved",    "limited", "length",       "expanded",
                                            "generated", "stored",  "max_frontier", "max_depth",
                                            "memory",    "ms",      "branching",    NULL};

static void put_summary_field(const Row *row, unsigned field, const void *subject) {
    const SummaryRow *summary = subject;
    const BoardGroup *group = summary->group;
    const Sums *sums = &group->sums[summary->entry];
    switch (field) {
    case DEPTH:
        group->shortest != UNKNOWN_LENGTH ? cell_number(row, group->shortest) : cell_none(row);
        break;
    case GOAL:
        cell_board(row, comparison_goal(summary->comparison));
        break;
    case ENTRY:
        cell_text(row, summary->comparison->entries->names[summary->entry]);
        break;
    case BOARDS:
        cell_number(row, group->boards);
        break;
    case SOLVED:
        cell_number(row, sums->solved);
        break;
    case LIMITED:
        cell_number(row, sums->limited);
        break;
    default:
        cell_mean(row, sums, (Measure)(field - FIRST_MEASURE));
    }
}

const FieldTable SUMMARY_FIELDS = {
    .names = SUMMARY_NAMES, .applies_to_all_formats = true, .put = put_summary_field};

void rows_put_summary(const RowLayout *layout, Text *text, const Comparison *comparison) {
    for (size_t i = 0; i < comparison->lengths.count; i++) {
        SummaryRow row = {.comparison = comparison, .group = group_at(&comparison->lengths, i)};
        for (; row.entry < comparison->entries->count; row.entry++) {
            rows_put(layout, text, &row);
        }
    }
}
