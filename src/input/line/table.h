/* Reads a row whose columns are named. */
#ifndef INPUT_LINE_TABLE_H
#define INPUT_LINE_TABLE_H

#include "input/line/header.h"

/* `cells` is a line split at the header's delimiter. A fault of the whole table goes to `header`.
 * If that names no board, a good row has none. */
void table_read_row(Header *header, const RowCells *cells, LineContext *context, InputEntry *entry);

/* Under --columns with no header, the first good row fixes the delimiter. */
void table_read_first_row(Header *header, Slice line, LineContext *context, InputEntry *entry);

/* Reads the line, if it is a row as `solve` writes them by default. */
bool table_read_own_row(Slice line, LineContext *context, InputEntry *entry);

/* Against a sheet, a line of words is a label and moves, unless it could as well be a title. */
void table_read_bare_answer(Slice line, LineContext *context, InputEntry *entry);

#endif
