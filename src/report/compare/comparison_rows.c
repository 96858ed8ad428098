#include "report/compare/comparison.h"

enum { MEAN_PLACES = 2, BRANCHING_PLACES = 4, MS_PLACES = 4 };

static const char *const RUN_NAMES[] = {
    SOLUTION_FIELD_NAMES, "entry", "excess", "branching", "solved", "lower_bound", NULL};

const FieldTable RUN_FIELDS = {
    .names = RUN_NAMES,
    .tsv_fields = "board,goal,status,length,entry,expanded,generated,stored,max_frontier,max_depth,"
                  "branching,ms,memory",
    .applies_to_all_formats = true};

void run_row(const BoardRuns *runs, size_t entry, uint32_t fields, SolutionRow *row) {
    const EpResult *result = &runs->results[entry];
    const Solution solution = {runs->problem, &runs->entries->plans[entry], result};
    const size_t shortest = runs->group.shortest;
    /* The solution's last field gives its place to the entry, and moves to the end. */
    const bool has_bound = (fields >> FIELD_RUN_BOUND & 1) != 0;
    solution_row(&solution, has_bound ? UINT32_MAX : fields % (1U << FIELD_ENTRY), row);
    row->cells[FIELD_RUN_BOUND] = has_bound ? row->cells[FIELD_LOWER_BOUND] : cell_word(NULL);
    row->cells[FIELD_ENTRY] = cell_text(runs->entries->names[entry]);
    row->cells[FIELD_EXCESS] = cell_if(result->status == EP_SOLVED && shortest != UNKNOWN_LENGTH,
                                       cell_number(result->length - shortest));
    row->cells[FIELD_SOLVED] = cell_number(result->status == EP_SOLVED);
    if ((fields >> FIELD_BRANCHING & 1) != 0) {
        row->cells[FIELD_BRANCHING] =
            cell_decimal(sums_branching(&runs->group.sums[entry]), BRANCHING_PLACES);
    }
}

void rows_put_runs(const RowLayout *layout, Text *text, const BoardRuns *runs) {
    for (size_t entry = 0; entry < runs->count; entry++) {
        SolutionRow row;
        run_row(runs, entry, layout->shown, &row);
        rows_put(layout, text, row.cells);
    }
}

/* From "length" on, these are the measures in their own order. */
static const char *const SUMMARY_NAMES[] = {"depth",     "goal",    "entry",        "boards",
                                            "solved",    "limited", "length",       "expanded",
                                            "generated", "stored",  "max_frontier", "max_depth",
                                            "memory",    "ms",      "branching",    NULL};

const FieldTable SUMMARY_FIELDS = {.names = SUMMARY_NAMES, .applies_to_all_formats = true};

void rows_put_summary(const RowLayout *layout, Text *text, const Comparison *comparison) {
    for (size_t i = 0; i < comparison->lengths.count; i++) {
        const BoardGroup *group = group_at(&comparison->lengths, i);
        for (size_t entry = 0; entry < comparison->entries->count; entry++) {
            const Sums *sums = &group->sums[entry];
            Cell cells[MOST_COLUMNS] = {
                cell_if(group->shortest != UNKNOWN_LENGTH, cell_number(group->shortest)),
                cell_board(comparison_goal(comparison)),
                cell_text(comparison->entries->names[entry]),
                cell_number(group->boards),
                cell_number(sums->solved),
                cell_number(sums->limited)};
            Cell *means = &cells[SUMMARY_FIRST_MEASURE];
            for (Measure measure = 0; measure < MEASURE_SECONDS; measure++) {
                means[measure] = cell_decimal(sums_mean(sums, measure), MEAN_PLACES);
            }
            means[MEASURE_SECONDS] =
                cell_decimal(sums_mean(sums, MEASURE_SECONDS) * 1e3, MS_PLACES);
            means[MEASURE_BRANCHING] = cell_decimal(sums_branching(sums), BRANCHING_PLACES);
            rows_put(layout, text, cells);
        }
    }
}
