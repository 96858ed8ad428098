/* The one reader of boards, for arguments, files and standard input. docs/input.md has its rules:
 * a line is read in one way or refused, and never searched for something that would do. */
#ifndef INPUT_READER_H
#define INPUT_READER_H

#include "eightpuzzle/eightpuzzle.h"

#include <stdatomic.h>

typedef struct {
    uint8_t rows; /* both 0 when no size is given */
    uint8_t columns;
} Size;

/* Reads "ROWSxCOLUMNS", or one number for a square. */
bool size_parse(const char *text, Size *size, EpError *error);

/* Each reads exactly one board, in any accepted form. */
bool board_parse(const char *text, Size size, EpBoard *board, EpError *error);
bool board_read_file(const char *name, Size size, EpBoard *board, EpError *error);

/* Whether an argument is the name of a file, be it there or not, rather than a board. */
bool argument_is_file(const char *argument);

/* Checks a list such as "label,board,-,moves". */
bool columns_check(const char *names, EpError *error);

/* One board, good or bad. Its strings may hold any of the user's bytes except NUL, and last until
 * the next call of reader_next; `file` lasts as long as the arguments. */
typedef struct {
    const char *file;   /* "-" for standard input, NULL for an argument */
    uint64_t line;      /* where the board begins; for an argument, its position from 1 */
    const char *label;  /* the line's name or index, or NULL */
    const char *error;  /* NULL for a good board; else the cause and the mend, without the place */
    const char *text;   /* of a bad board: the start of what was written */
    const char *length; /* what the row has for a length, unchecked; or NULL */
    const char *moves;  /* under `wants_moves`: the path as written, or NULL when there is none */
    bool is_repeat;     /* `error` has been the same for so many rows that it need not be said */
    bool has_goal;      /* the input gave one, of the board's size */
    EpBoard board;
    EpBoard goal;
} Record;

typedef struct {
    Size size;
    const char *columns;     /* a list that columns_check accepts, or NULL */
    bool pairs;              /* successive boards are start and goal */
    bool wants_moves;        /* each board comes with a path, for `verify` */
    const atomic_bool *stop; /* once set, the input ends; may be NULL */
    /* Told how a doubtful line was read, such as a heading that was passed over; may be NULL. */
    void (*note)(void *context, const char *file, uint64_t line, const char *message);
    void *context;
} ReaderOptions;

typedef enum {
    READ_RECORD,
    READ_WOULD_WAIT, /* only when waiting was not allowed */
    READ_FAILED,     /* `file` cannot be read, for the cause in `error`; the next call goes on */
    READ_END
} ReadStatus;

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
