/* Rows of TSV, CSV or JSON. A command names its fields and says how to write each one; choosing
 * fields, headers, separators, quoting and "no value" are dealt with here. */
#ifndef REPORT_FORMAT_ROWS_H
#define REPORT_FORMAT_ROWS_H

#include "report/format/problem.h"
#include "report/format/style.h"

enum { MOST_COLUMNS = 32, FIELD_NAME_SIZE = 20 };

typedef struct {
    uint8_t field;
    uint8_t lead_length;
    char lead[FIELD_NAME_SIZE + 4]; /* what comes before the value: a separator, and a JSON key */
} RowColumn;

/* The row being written. */
typedef struct {
    Text *text;
    Format format;
    Notation notation;
    const RowColumn *column; /* of the next cell; NULL for a value with nothing before it */
} Row;

typedef struct {
    const char *const *names;    /* NULL-terminated, each under FIELD_NAME_SIZE bytes */
    const char *tsv_fields;      /* the default, such as "board,goal"; NULL for all */
    const char *wide_fields;     /* the same for CSV and JSON */
    bool applies_to_all_formats; /* --fields picks columns in text and pictures too */
    /* Writes field number `field` of `subject` with exactly one of the cell functions below. */
    void (*put)(const Row *row, unsigned field, const void *subject);
} FieldTable;

/* The chosen fields in the chosen format. Under a format that no fields were chosen for, and that
 * is not of rows, it holds the style alone, and counts as showing every field. Threads may share
 * one. */
typedef struct {
    const FieldTable *table;
    Style style;
    uint32_t shown; /* a bit for each field */
    unsigned count;
    RowColumn columns[MOST_COLUMNS];
} RowLayout;

/* `fields` is the value of --fields, or NULL. */
bool rows_choose(RowLayout *layout, const FieldTable *table, const Style *style, const char *fields,
                 EpError *error);

static inline bool rows_show(const RowLayout *layout, unsigned field) {
    return (layout->shown >> field & 1) != 0;
}

/* Adds the header, if the format and style call for one. */
void rows_put_header(const RowLayout *layout, Text *text);
void rows_put(const RowLayout *layout, Text *text, const void *subject);

/* A NULL string or board is no value. */
void cell_none(const Row *row);
void cell_word(const Row *row, const char *word);   /* the program's own; needs no escaping */
void cell_text(const Row *row, const char *string); /* may hold any bytes */
void cell_flag(const Row *row, bool flag);
void cell_number(const Row *row, uint64_t number);
void cell_decimal(const Row *row, double value, unsigned places); /* not negative */
void cell_board(const Row *row, const EpBoard *board);
void cell_path(const Row *row, const EpBoard *start, const char *moves, size_t length);
void cell_source(const Row *row, const Record *record);

/* The start, or what was written in its place. */
void cell_start(const Row *row, const Problem *problem);

#endif
