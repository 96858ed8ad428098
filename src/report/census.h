/* A census, as rows or as text. */
#ifndef REPORT_CENSUS_H
#define REPORT_CENSUS_H

#include "analysis/census.h"
#include "report/format/rows.h"

typedef struct {
    const DistanceTable *space;
    const EpBoard *goal;
    GoalOrigin goal_origin;
    const Audit *audit; /* NULL when no heuristic is checked */
} Census;

/* The fields of a census with an audit, or of one without. */
const FieldTable *census_fields(bool audited);

/* The header and a row for each distance, in a layout of those fields. */
void census_put_rows(const RowLayout *layout, Text *text, const Census *census);

/* A verdict with its counterexample, if it has one, as sentences with no line end. */
void text_admissibility(Text *text, const Census *census);
void text_consistency(Text *text, const Census *census);

/* The whole report for a person. */
void text_census(Text *text, const Style *style, const Census *census);

#endif
