/* What the reader is told, and what it gives. */
#ifndef INPUT_RECORD_H
#define INPUT_RECORD_H

#include "input/text/size.h"

#include <stdatomic.h>

/* One board, good or bad. Its strings may hold any of the user's bytes except NUL, and last until
 * the next call of reader_next; `file` lasts as long as the arguments. */
typedef struct {
    const char *file;   /* "-" for standard input, NULL for an argument */
    uint64_t line;      /* where the board begins; for an argument, its position from 1 */
    const char *label;  /* the line's name or index, or NULL */
    const char *error;  /* NULL for a good board; else the cause and the mend, without the place */
    const char *text;   /* the start of a bad board as written; see also sheet_match */
    const char *length; /* what the row has for a length, unchecked; or NULL */
    const char *moves;  /* under `wants_moves`: the path as written, or NULL when there is none */
    bool is_repeat;     /* `error` has been the same for so many rows that it need not be said */
    bool has_goal;      /* the input gave one, of the board's size */
    EpBoard board;
    EpBoard goal;
} Record;

typedef struct {
    Size size;
    const char *columns;     /* a list that header_of_names accepts, or NULL */
    bool pairs;              /* successive boards are start and goal */
    bool wants_moves;        /* each board comes with a path, for `verify` */
    bool as_boards;          /* a path is its boards, and a source with no moves is one path */
    bool board_is_optional;  /* a table may have labels and moves alone; `board.rows` is then 0 */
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

#endif
