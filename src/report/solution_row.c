#include "report/solution.h"

const char *const STATUS_NAMES[] = {[EP_SOLVED] = "solved",
                                    [EP_UNSOLVABLE] = "unsolvable",
                                    [EP_LIMIT] = "limit",
                                    [EP_INVALID] = "invalid"};

const char *const LIMIT_NAMES[] = {[EP_LIMIT_DEPTH] = "depth",
                                   [EP_LIMIT_NODES] = "nodes",
                                   [EP_LIMIT_TIME] = "time",
                                   [EP_LIMIT_MEMORY] = "memory",
                                   [EP_LIMIT_STUCK] = "stuck"};

static const char *const NAMES[SOLUTION_FIELD_COUNT + 1] = {SOLUTION_FIELD_NAMES, "lower_bound"};

const FieldTable SOLUTION_FIELDS = {.names = NAMES, .tsv_fields = "board,goal,status,length,moves"};

void solution_row(const Solution *solution, uint32_t fields, SolutionRow *row) {
    const Problem *problem = solution->problem;
    const Plan *plan = solution->plan;
    const EpResult *result = solution->result;
    const bool has_path = result_has_path(result);
    Cell *cells = row->cells;
    row->path = (Path){problem->start, result->moves, result->length};
    cells[FIELD_BOARD] = cell_start(problem);
    cells[FIELD_GOAL] = cell_board(problem->goal);
    cells[FIELD_STATUS] = cell_word(STATUS_NAMES[result->status]);
    cells[FIELD_LENGTH] = cell_if(has_path, cell_number(result->length));
    cells[FIELD_MOVES] = cell_if(has_path, cell_path(&row->path));
    if (fields >> (FIELD_MOVES + 1) == 0) {
        return; /* the usual row ends here */
    }
    cells[FIELD_SOURCE] = (Cell){CELL_SOURCE, .record = problem->record};
    cells[FIELD_LABEL] = cell_text(problem->record->label);
    cells[FIELD_ALGO] = cell_word(plan->algorithm->name);
    cells[FIELD_HEURISTIC] = cell_text(plan_is_informed(plan) ? plan->heuristic->name : NULL);
    cells[FIELD_SHORTEST] = cell_if(has_path, cell_flag(result->shortest));
    cells[FIELD_EXPANDED] = cell_if(result->counted, cell_number(result->counts.expanded));
    cells[FIELD_GENERATED] = cell_if(result->counted, cell_number(result->counts.generated));
    cells[FIELD_STORED] = cell_if(result->counted, cell_number(result->counts.stored));
    cells[FIELD_MAX_FRONTIER] = cell_if(result->counted, cell_number(result->counts.max_frontier));
    cells[FIELD_MAX_DEPTH] = cell_if(result->counted, cell_number(result->counts.max_depth));
    cells[FIELD_MS] = cell_if(result->status != EP_INVALID, cell_decimal(result->seconds * 1e3, 4));
    cells[FIELD_MEMORY] = cell_if(result->counted, cell_number(result->memory));
    cells[FIELD_REASON] = cell_word(LIMIT_NAMES[result->limit]);
    cells[FIELD_MESSAGE] = cell_text(result->message);
    cells[FIELD_LOWER_BOUND] =
        cell_if(has_path || result->status == EP_LIMIT, cell_number(result->lower_bound));
}

void rows_put_solution(const RowLayout *layout, Text *text, const Solution *solution) {
    SolutionRow row;
    solution_row(solution, layout->shown, &row);
    rows_put(layout, text, row.cells);
}
