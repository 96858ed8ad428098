/* An inspection, as a row or as text. */
#ifndef REPORT_INSPECTION_H
#define REPORT_INSPECTION_H

#include "analysis/inspection.h"
#include "report/format/rows.h"

/* The places of the fields that take work to fill. */
enum {
    INSPECTED_LENGTH = 5,
    INSPECTED_HEURISTIC = 12, /* and one more for each further heuristic */
    INSPECTED_CHOSEN = INSPECTED_HEURISTIC + HEURISTIC_COUNT /* and the further CHOSEN_FIGURES */
};

/* The heuristics are fields too, so this table is put together when the program runs. */
typedef struct {
    FieldTable table;
    const char *names[INSPECTED_CHOSEN + CHOSEN_FIGURES + 1];
    char usual[MOST_COLUMNS * FIELD_NAME_SIZE];
} InspectedFields;

/* `fields` must then stay in place. */
void inspected_fields_init(InspectedFields *fields, bool shows_chosen);

/* A problem with an error has a row, from an inspection of all zeroes, but no text. */
void rows_put_inspection(const RowLayout *layout, Text *text, const Problem *problem,
                         const Inspection *inspection);
void text_inspection(Text *text, const Style *style, const Problem *problem,
                     const Inspection *inspection);

#endif
