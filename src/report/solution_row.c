#include "report/solution.h"

const char *status_name(EpStatus status) {
    static const char *const NAMES[] = {[EP_SOLVED] = "solved",
                                        [EP_UNSOLVABLE] = "unsolvable",
                                        [EP_LIMIT] = "limit",
                                        [EP_INVALID] = "invalid"};
    return NAMES[status];
}

const char *limit_name(EpLimit limit) {
    static const char *const NAMES[] = {[EP_LIMIT_DEPTH] = "depth",
                                        [EP_LIMIT_NODES] = "nodes",
                                        [EP_LIMIT_TIME] = "time",
                                        [EP_LIMIT_MEMORY] = "memory",
                                        [EP_LIMIT_STUCK] = "stuck"};
    return NAMES[limit];
}

static uint64_t count_in(const EpResult *result, SolutionField field) {
    switch (field) {
    case FIELD_EXPANDED:
        return result->counts.expanded;
    case FIELD_GENERATED:
        return result->counts.generated;
    case FIELD_STORED:
        return result->counts.stored;
    case FIELD_MAX_FRONTIER:
        return result->counts.max_frontier;
    case FIELD_MAX_DEPTH:
        return result->counts.max_depth;
    default:
        return result->memory;
    }
}

static const char *heuristic_name(const Plan *plan) {
    return plan_is_informed(plan) ? plan->heuristic->name : NULL;
}

static void put_field(const Row *row, unsigned field, const void *subject) {
    const Solution *solution = subject;
    const Problem *problem = solution->problem;
    const EpResult *result = solution->result;
    const bool has_path = result_has_path(result);
    switch ((SolutionField)field) {
    case FIELD_BOARD:
        cell_start(row, problem);
        break;
    case FIELD_GOAL:
        cell_board(row, problem->goal);
        break;
    case FIELD_STATUS:
        cell_word(row, status_name(result->status));
        break;
    case FIELD_LENGTH:
        has_path ? cell_number(row, result->length) : cell_none(row);
        break;
    case FIELD_MOVES:
        has_path ? cell_path(row, problem->start, result->moves, result->length) : cell_none(row);
        break;
    case FIELD_SOURCE:
        cell_source(row, problem->record);
        break;
    case FIELD_LABEL:
        cell_text(row, problem->record->label);
        break;
    case FIELD_ALGO:
        cell_word(row, solution->plan->algorithm->name);
        break;
    case FIELD_HEURISTIC:
        cell_text(row, heuristic_name(solution->plan));
        break;
    case FIELD_SHORTEST:
        has_path ? cell_flag(row, result->shortest) : cell_none(row);
        break;
    case FIELD_MS:
        result->status != EP_INVALID ? cell_decimal(row, result->seconds * 1000, 4)
                                     : cell_none(row);
        break;
    case FIELD_REASON:
        cell_word(row, limit_name(result->limit));
        break;
    case FIELD_MESSAGE:
        cell_text(row, solution->message);
        break;
    case FIELD_LOWER_BOUND:
        has_path || result->status == EP_LIMIT ? cell_number(row, result->lower_bound)
                                               : cell_none(row);
        break;
    default:
        result->counted ? cell_number(row, count_in(result, (SolutionField)field)) : cell_none(row);
    }
}

static const char *const NAMES[SOLUTION_FIELD_COUNT + 1] = {SOLUTION_FIELD_NAMES, "lower_bound",
                                                            NULL};

const FieldTable SOLUTION_FIELDS = {
    .names = NAMES, .tsv_fields = "board,goal,status,length,moves", .put = put_field};
