/* Rows of TSV, CSV or JSON. A command names its fields, and gives a row as an array with a Cell for
 * each. Choosing fields, headers, separators, quoting and "no value" are dealt with here. */
#ifndef REPORT_FORMAT_ROWS_H
#define REPORT_FORMAT_ROWS_H

#include "report/format/problem.h"
#include "report/format/style.h"

enum { MOST_COLUMNS = 32, FIELD_NAME_SIZE = 20 };

/* A legal path, as the blank's moves. */
typedef struct {
    const EpBoard *start;
    const char *moves;
    size_t length;
} Path;

typedef enum {
    CELL_NONE,
    CELL_NUMBER, /* over ten to the power of `places` */
    CELL_FLAG,
    CELL_WORD, /* a short string of the program's own, which needs no escaping */
    CELL_TEXT, /* a string of any bytes */
    CELL_BOARD,
    CELL_PATH,
    CELL_SOURCE /* the place of a Record */
} CellKind;

/* All zeroes is no value. It fits in two registers, which keeps rows quick to fill. */
typedef struct {
    CellKind kind;
    unsigned places;
    union {
        uint64_t number;
        const char *string;
        const EpBoard *board;
        const Path *path;
        const Record *record;
    };
} Cell;

static inline Cell cell_if(bool known, Cell cell) {
    cell.kind = known ? cell.kind : CELL_NONE;
    return cell;
}

static inline Cell cell_number(uint64_t number) {
    return (Cell){CELL_NUMBER, .number = number};
}

static inline Cell cell_flag(bool flag) {
    return (Cell){CELL_FLAG, .number = flag};
}

/* In these, NULL is no value, and so is an empty text. */
static inline Cell cell_word(const char *word) {
    return (Cell){word != NULL ? CELL_WORD : CELL_NONE, .string = word};
}

static inline Cell cell_text(const char *string) {
    return (Cell){string != NULL && string[0] != '\0' ? CELL_TEXT : CELL_NONE, .string = string};
}

static inline Cell cell_board(const EpBoard *board) {
    return (Cell){board != NULL ? CELL_BOARD : CELL_NONE, .board = board};
}

static inline Cell cell_path(const Path *path) {
    return (Cell){CELL_PATH, .path = path};
}

/* The start, or what was written in its place. */
static inline Cell cell_start(const Problem *problem) {
    return problem->start != NULL ? cell_board(problem->start) : cell_text(problem->record->text);
}

/* No value if negative or not a number. */
Cell cell_decimal(double value, unsigned places);

typedef struct {
    const char *const *names;    /* NULL-terminated, each under FIELD_NAME_SIZE bytes */
    const char *tsv_fields;      /* the default, such as "board,goal"; NULL for all */
    const char *wide_fields;     /* the same for CSV and JSON */
    bool applies_to_all_formats; /* --fields picks columns in text and pictures too */
} FieldTable;

typedef struct {
    uint8_t field;
    uint8_t lead_length;
    char lead[FIELD_NAME_SIZE + 4]; /* what comes before the value: a separator, and a JSON key */
} RowColumn;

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

/* `cells` is indexed by field. Only those that are shown are read. */
void rows_put(const RowLayout *layout, Text *text, const Cell *cells);

/* One value alone. Any format but CSV and JSON has it as TSV does. */
void text_cell(Text *text, const Style *style, Cell cell);

#endif
