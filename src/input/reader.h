/* The one reader of boards, for arguments, files and standard input. docs/input.md has its rules:
 * a line is read in one way or refused, and never searched for something that would do.
 *
 * The steps, each of which knows only those before it:
 *   text/     bytes to lines, and a line to tokens
 *   line/     one line to an entry: by line.c, or by table.c where columns are named
 *   grid.c    rows and size lines to boards
 *   source.c  one file's entries, without its headers and headings
 *   pairs.c   goals that stand on other lines
 *   reader.c  the arguments' entries as records */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "input/record.h"

/* Each reads exactly one board, in any accepted form. */
bool board_parse(const char *text, Size size, EpBoard *board, EpError *error);
bool board_read_file(const char *name, Size size, EpBoard *board, EpError *error);

typedef struct Reader Reader;

/* Each argument is a board, a file name or "-"; none means standard input.
 * The arguments must outlive the reader. NULL when out of memory. */
Reader *reader_new(const char *const *arguments, size_t count, const ReaderOptions *options);
void reader_free(Reader *reader);

/* Whether there are arguments and none of them is a file or standard input. */
bool reader_is_typed(const Reader *reader);

/* A caller that holds unwritten answers passes `may_wait` false, so that a script that writes one
 * board and waits for its answer gets it. */
ReadStatus reader_next(Reader *reader, Record *record, bool may_wait);

#endif
