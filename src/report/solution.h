/* The result of one search, as a row, as text or as a picture. */
#ifndef REPORT_SOLUTION_H
#define REPORT_SOLUTION_H

#include "report/format/picture.h"
#include "report/format/rows.h"
#include "search/core/plan.h"

typedef struct {
    const Problem *problem;
    const Plan *plan;
    const EpResult *result; /* its `message` is the cause of an invalid row, a hint, or NULL */
} Solution;

typedef enum {
    FIELD_BOARD,
    FIELD_GOAL,
    FIELD_STATUS,
    FIELD_LENGTH,
    FIELD_MOVES,
    FIELD_SOURCE,
    FIELD_LABEL,
    FIELD_ALGO,
    FIELD_HEURISTIC,
    FIELD_SHORTEST,
    FIELD_EXPANDED,
    FIELD_GENERATED,
    FIELD_STORED,
    FIELD_MAX_FRONTIER,
    FIELD_MAX_DEPTH,
    FIELD_MS,
    FIELD_MEMORY,
    FIELD_REASON,
    FIELD_MESSAGE,
    FIELD_LOWER_BOUND,
    SOLUTION_FIELD_COUNT
} SolutionField;

/* A macro, so that a table with further fields can begin with these: all before
 * FIELD_LOWER_BOUND. */
#define SOLUTION_FIELD_NAMES                                                                       \
    "board", "goal", "status", "length", "moves", "source", "label", "algo", "heuristic",          \
        "shortest", "expanded", "generated", "stored", "max_frontier", "max_depth", "ms",          \
        "memory", "reason", "message"

extern const FieldTable SOLUTION_FIELDS;

/* A cell for each field. The path's cell points into the same struct. */
typedef struct {
    Cell cells[MOST_COLUMNS];
    Path path;
} SolutionRow;

/* Fills in at least those `fields` whose bit is set. */
void solution_row(const Solution *solution, uint32_t fields, SolutionRow *row);
void rows_put_solution(const RowLayout *layout, Text *text, const Solution *solution);

/* A search that a limit has stopped may have one too. */
static inline bool result_has_path(const EpResult *result) {
    return result->status == EP_SOLVED || result->length > 0;
}

extern const char *const STATUS_NAMES[];
extern const char *const LIMIT_NAMES[]; /* NULL for no limit, and for Ctrl-C */

/* "A* with Manhattan distance", with the weight if there is one. */
void text_plan_title(Text *text, const Plan *plan);

/* "Solved in 5 moves (shortest)" */
ShortText format_solved(const EpResult *result);

/* "106 moves; the shortest has at least 94" */
ShortText format_length_and_bound(size_t length, size_t lower_bound);

/* "Nodes: 5 expanded, 15 generated, 12 stored (start + 11), at most 7 waiting" and a line end, or
 * nothing for a result with no counts. */
void text_counts_line(Text *text, const EpResult *result);
void text_counts(Text *text, const EpCounts *counts); /* the figures alone */

/* The whole report for a person, of any result but an invalid one. */
void text_solution(Text *text, const Style *style, const Solution *solution);
void markdown_solution(Text *text, const Style *style, const Solution *solution);
void svg_solution(Picture *picture, const Style *style, const Solution *solution);

#endif
