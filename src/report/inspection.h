/* An inspection, as a row or as text. */
#ifndef REPORT_INSPECTION_H
#define REPORT_INSPECTION_H

#include "analysis/inspection.h"
#include "report/format/rows.h"

typedef struct {
    const Problem *problem;
    const Inspection *inspection; /* NULL when the problem has an error */
} Inspected;

typedef enum {
    INSPECTED_BOARD,
    INSPECTED_GOAL,
    INSPECTED_STATUS,
    INSPECTED_INVERSIONS,
    INSPECTED_REACHES,
    INSPECTED_LENGTH,
    INSPECTED_GOAL_INVERSIONS,
    INSPECTED_BLANK_ROW,
    INSPECTED_GOAL_BLANK_ROW,
    INSPECTED_SOURCE,
    INSPECTED_LABEL,
    INSPECTED_MESSAGE,
    INSPECTED_HEURISTIC, /* and one more for each further heuristic */
    INSPECTED_CHOSEN = INSPECTED_HEURISTIC + HEURISTIC_COUNT /* and the further CHOSEN_FIGURES */
} InspectedField;

/* The heuristics are fields too, so this table is put together when the program runs. */
typedef struct {
    FieldTable table; /* its subject is an Inspected */
    const char *names[INSPECTED_CHOSEN + CHOSEN_FIGURES + 1];
    char usual[MOST_COLUMNS * FIELD_NAME_SIZE];
} InspectedFields;

/* `fields` must then stay in place. */
void inspected_fields_init(InspectedFields *fields, bool shows_chosen);

/* The whole report for a person, of a problem with no error. */
void text_inspection(Text *text, const Style *style, const Inspected *inspected);

#endif
