/* Turns one field into a board, or says what is wrong with it. */
#ifndef INPUT_LINE_TILES_H
#define INPUT_LINE_TILES_H

#include "base/error.h"
#include "input/text/token.h"
#include "puzzle/puzzle.h"

enum { MOST_SPELLED = 16 };

/* Most boards are small, and a copy of fixed length is a few instructions. */
static inline void board_copy(EpBoard *to, const EpBoard *from) {
    if (board_cells(from) <= 16) {
        memcpy(to, from, offsetof(EpBoard, tiles) + 16);
    } else {
        *to = *from;
    }
}

/* The tokens that are meant as one board: a spelled one, a list of tiles, or rows of tiles. */
typedef struct {
    Span span;
    Gap row_mark; /* GAP_NONE unless it has rows */
} Field;

/* `known` shapes a list of as many tiles. */
bool field_to_board(Field field, Size known, EpBoard *board, EpError *error);

/* A tile a character of `word`, up to MOST_SPELLED; NO_TILE for one that is none. */
void tiles_of_word(const char *word, bool is_hex, uint16_t *tiles);

bool tiles_to_board(const uint16_t *tiles, Size size, EpBoard *board, EpError *error);

/* `what` is such as "--size" or "its goal". A size of zeroes fits any board. */
bool board_check_size(const EpBoard *board, Size size, const char *what, EpError *error);

#endif
