#include "report/inspection.h"

#include "base/names.h"
#include "report/solution.h"

_Static_assert(INSPECTED_CHOSEN + CHOSEN_FIGURES <= MOST_COLUMNS, "a row can hold every field");

static void put_reached(const Row *row, const Inspection *inspection) {
    char list[GOAL_COUNT * FIELD_NAME_SIZE] = "";
    for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
        if (inspection->reaches[name]) {
            names_append(list, sizeof list, ",", GOAL_NAMES[name]);
        }
    }
    cell_text(row, list);
}

static unsigned number_of(const Inspection *inspection, unsigned field) {
    switch (field) {
    case INSPECTED_INVERSIONS:
        return inspection->start.inversions;
    case INSPECTED_GOAL_INVERSIONS:
        return inspection->goal.inversions;
    case INSPECTED_BLANK_ROW:
        return inspection->start.blank_row;
    case INSPECTED_GOAL_BLANK_ROW:
        return inspection->goal.blank_row;
    case INSPECTED_LENGTH:
        return inspection->length;
    default:
        return inspection->h[field - INSPECTED_HEURISTIC];
    }
}

static void put_finding(const Row *row, unsigned field, const Inspection *inspection) {
    if (inspection != NULL && field == INSPECTED_REACHES) {
        put_reached(row, inspection);
    } else if (inspection != NULL && field - INSPECTED_CHOSEN < inspection->chosen_count) {
        cell_number(row, inspection->chosen[field - INSPECTED_CHOSEN]);
    } else if (inspection != NULL && field < INSPECTED_CHOSEN &&
               number_of(inspection, field) != NO_VALUE) {
        cell_number(row, number_of(inspection, field));
    } else {
        cell_none(row);
    }
}

static void put_field(const Row *row, unsigned field, const void *subject) {
    const Problem *problem = ((const Inspected *)subject)->problem;
    const Inspection *inspection = ((const Inspected *)subject)->inspection;
    switch (field) {
    case INSPECTED_BOARD:
        cell_start(row, problem);
        break;
    case INSPECTED_GOAL:
        cell_board(row, problem->goal);
        break;
    case INSPECTED_STATUS:
        cell_word(row, inspection == NULL     ? status_name(EP_INVALID)
                       : inspection->solvable ? "solvable"
                                              : status_name(EP_UNSOLVABLE));
        break;
    case INSPECTED_SOURCE:
        cell_source(row, problem->record);
        break;
    case INSPECTED_LABEL:
        cell_text(row, problem->record->label);
        break;
    case INSPECTED_MESSAGE:
        cell_text(row, problem->error);
        break;
    default:
        put_finding(row, field, inspection);
    }
}

void inspected_fields_init(InspectedFields *fields, bool shows_chosen) {
    *fields = (InspectedFields){
        .table = {.names = fields->names, .tsv_fields = fields->usual, .put = put_field},
        .names = {"board", "goal", "status", "inversions", "reaches", "length", "goal_inversions",
                  "blank_row", "goal_blank_row", "source", "label",
                  "message", [INSPECTED_CHOSEN] = "h", "must_expand", "may_expand"}};
    for (size_t field = 0; field <= INSPECTED_LENGTH; field++) {
        names_append(fields->usual, sizeof fields->usual, ",", fields->names[field]);
    }
    for (size_t i = 0; HEURISTICS[i] != NULL; i++) {
        fields->names[INSPECTED_HEURISTIC + i] = HEURISTICS[i]->name;
        names_append(fields->usual, sizeof fields->usual, ",", HEURISTICS[i]->name);
    }
    if (shows_chosen) {
        names_append(fields->usual, sizeof fields->usual, ",", "h,must_expand,may_expand");
    }
}
