/* A table for people: aligned columns of text, or Markdown. It stores no cells; it asks for each
 * one when it measures and again when it writes. */
#ifndef REPORT_FORMAT_TABLE_H
#define REPORT_FORMAT_TABLE_H

#include "report/format/style.h"

typedef struct {
    const char *title;
    const char *group; /* a title over this column and those that follow it, or NULL */
    bool follows;      /* stays beside the column before it, if the width allows */
    bool left;         /* aligned left, as words are */
} TableColumn;

typedef struct {
    Ink ink;
    char mark; /* refers to a footnote, and hangs to the right of the column; or 0 */
} CellLook;

enum { TABLE_MOST_COLUMNS = 100 };

typedef struct {
    TableColumn columns[TABLE_MOST_COLUMNS];
    size_t column_count;
    size_t key_count; /* the first columns, which say what a row is about */
    size_t row_count;
    const void *context;
    /* Adds the contents of one cell, which may hold any bytes. */
    CellLook (*put_cell)(const void *context, Text *cell, size_t row, size_t column);
} Table;

static inline void table_add_column(Table *table, TableColumn column) {
    table->columns[table->column_count++] = column;
}

/* Text that is too wide for the style goes on in further bands, each with the key columns. */
void text_table(Text *text, const Style *style, const Table *table);

#endif
