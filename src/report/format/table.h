/* A table for people: aligned columns of text, or Markdown. */
#ifndef REPORT_FORMAT_TABLE_H
#define REPORT_FORMAT_TABLE_H

#include "report/format/style.h"

typedef struct {
    const char *title;
    const char *group; /* a title over this column and those that follow it, or NULL */
    bool follows;      /* stays beside the column before it, if the width allows */
    bool left;         /* aligned left, as words are */

    /* The table works these out. */
    size_t width;
    bool marked;
} TableColumn;

enum { TABLE_MOST_COLUMNS = 360 };

/* Set `key_count` and zero the rest. Then add all the columns, and the cells row by row. */
typedef struct {
    size_t key_count; /* the first columns, which say what a row is about */
    size_t column_count;
    TableColumn columns[TABLE_MOST_COLUMNS];
    Text cells; /* an array of TableCell */
    Text strings;
} Table;

static inline void table_add_column(Table *table, TableColumn column) {
    table->columns[table->column_count++] = column;
}

/* `string` may hold any bytes. A `mark` other than 0 refers to a footnote, and hangs to the right
 * of the column. */
void table_add_marked_cell(Table *table, const char *string, Ink ink, char mark);

static inline void table_add_cell(Table *table, const char *string) {
    table_add_marked_cell(table, string, INK_PLAIN, 0);
}

/* Whether the table would be written in one band. */
bool table_fits(Table *table, const Style *style);

/* Frees a table that is not to be written to `text` after all. */
void table_free(Table *table, Text *text);

/* Writes the table and frees it. Text that is too wide for the style goes on in further bands, each
 * with the key columns. */
void text_table(Text *text, const Style *style, Table *table);

#endif
