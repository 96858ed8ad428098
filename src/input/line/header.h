/* Columns, as a header or --columns names them, and the splitting of a row into its cells. */
#ifndef INPUT_LINE_HEADER_H
#define INPUT_LINE_HEADER_H

#include "input/line/entry.h"

/* The first six are in the order of the names that --columns takes. */
typedef enum {
    USE_LABEL,
    USE_BOARD,
    USE_GOAL,
    USE_LENGTH,
    USE_MOVES,
    USE_NONE,
    USE_STATUS,
    USE_SIDE,    /* the rows or the columns of the board */
    USE_UNKNOWN, /* passed over unless it holds a board, a goal's name or a size */
    USE_TILE     /* one more column of the board before it */
} ColumnUse;

typedef struct {
    size_t count;          /* 0 when there is no header */
    const char *delimiter; /* NULL until --columns has met a header or a good row */
    EpError fault;         /* unless empty, why no row can be read */
    uint8_t uses[MOST_TOKENS];
} Header;

static inline bool header_has(const Header *header, ColumnUse use) {
    return memchr(header->uses, (int)use, header->count) != NULL;
}

typedef struct {
    const char *delimiter;
    size_t count;
    bool is_open;  /* the last begins a quote that the text does not close */
    bool is_stray; /* something follows a closing quote */
    Slice items[MOST_TOKENS];
} RowCells;

/* Splits by RFC 4180. Cells keep their quotes. Spaces in a row are one delimiter. */
void cells_split(Slice line, const char *delimiter, RowCells *cells);

/* Without the spaces and quotes around it. */
Slice cell_content(Slice cell);

/* The delimiters, in the order in which they count, and then NULL. */
extern const char *const DELIMITERS[];

/* Changes `header` only if the line is one. One that is not above all boards could be somebody's
 * row, and needs more known names. */
bool header_read(Slice line, bool is_first, bool wants_moves, Header *header);

/* Reads a list such as "label,board,-,moves". */
bool header_of_names(const char *names, Header *header, EpError *error);

#endif
