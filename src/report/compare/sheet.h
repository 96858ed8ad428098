/* The parts that a comparison's tables share, as text or as Markdown. */
#ifndef REPORT_COMPARE_SHEET_H
#define REPORT_COMPARE_SHEET_H

#include "report/compare/statistics.h"
#include "report/format/table.h"

enum { MARK_LONGER = '*', MARK_LIMITED = '!' };
#define LONGER_NOTE "* Longer than the shortest path"

/* A report in the making. A heading or a paragraph is gathered in `words`, which may hold any
 * bytes; ending it frees them. */
typedef struct {
    Text *text;
    const Style *style;
    Text words;
    bool has_notes;
} Sheet;

static inline bool is_markdown(const Style *style) {
    return style->format == FORMAT_MARKDOWN;
}

void sheet_end_heading(Sheet *sheet);
void sheet_end_paragraph(Sheet *sheet);

/* A blank line in text. Markdown has one after every block anyway. */
void sheet_gap(Sheet *sheet);

void sheet_table(Sheet *sheet, const Table *table);

/* The goal, or NULL for several, and the options of the whole command. */
void sheet_setting(Sheet *sheet, const EntryList *entries, const EpBoard *goal, GoalOrigin origin);

/* If `needed`, a paragraph below the tables that ends with `note`. */
void sheet_note(Sheet *sheet, bool needed, const char *note);

/* The cell of one mean. */
CellLook text_measure(Text *cell, const Style *style, const Sums *sums, Measure measure);

#endif
