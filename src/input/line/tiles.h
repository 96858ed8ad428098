/* Turns one field into a board, or says what is wrong with it. */
#ifndef INPUT_LINE_TILES_H
#define INPUT_LINE_TILES_H

#include "base/error.h"
#include "input/text/token.h"
#include "puzzle/puzzle.h"

/* Fewer numbers than these, beside a board, are other columns. */
enum { SHORTEST_LIST = 6, MOST_SPELLED = 16 };

static inline unsigned size_cells(Size size) {
    return (unsigned)size.rows * size.columns;
}

static inline bool size_equal(Size first, Size second) {
    return first.rows == second.rows && first.columns == second.columns;
}

static inline Size board_size(const EpBoard *board) {
    return (Size){board->rows, board->columns};
}

static inline bool is_side(size_t side) {
    return side >= EP_MIN_SIDE && side <= EP_MAX_SIDE;
}

/* Most boards are small, and a copy of fixed length is a few instructions. */
static inline void board_copy(EpBoard *to, const EpBoard *from) {
    if (board_cells(from) <= 16) {
        memcpy(to, from, offsetof(EpBoard, tiles) + 16);
    } else {
        *to = *from;
    }
}

/* The size of a list of `count` tiles: `known` if it has so many, else a square, else zeroes. */
Size size_of_list(size_t count, Size known);

/* Tokens that belong together: a word, a spelled board, a list of tiles, or rows of tiles. */
typedef struct {
    Span span;
    size_t columns; /* the tiles of its first row */
    Gap row_mark;   /* GAP_NONE unless its rows give its shape */
} Field;

/* The field that begins at `first`. */
Field field_at(const Token *first);

/* `known` shapes a list of as many tiles. */
bool field_to_board(Field field, Size known, EpBoard *board, EpError *error);

/* For text that may hold nothing but the board. */
bool text_to_board(Slice text, Size known, Tokens *tokens, EpBoard *board, EpError *error);

/* A tile a character of `word`, up to MOST_SPELLED. Returns how many of them are no tiles. */
size_t tiles_of_word(const char *word, size_t cells, uint16_t *tiles);

bool tiles_to_board(const uint16_t *tiles, Size size, EpBoard *board, EpError *error);

/* `what` is such as "--size" or "its goal". A size of zeroes fits any board. */
bool board_check_size(const EpBoard *board, Size size, const char *what, EpError *error);

bool refuse_tile(Slice text, EpError *error);

#endif
