/* Finds the fields of a line that are meant as boards, by its marks alone, and turns each into a
 * board or says what is wrong with it. */
#ifndef INPUT_LINE_FIELD_H
#define INPUT_LINE_FIELD_H

#include "base/error.h"
#include "input/text/token.h"
#include "puzzle/puzzle.h"

/* Fewer numbers than SHORTEST_LIST, with no rows marked, are other columns or a row of a grid. */
enum { SHORTEST_LIST = 6, MOST_SPELLED = 16, MOST_FIELDS = 3 };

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

typedef struct {
    Field items[MOST_FIELDS]; /* a third is only there to be refused */
    size_t count;
    Span run; /* the tiles in a row, whatever parts them, that the first was cut from */
} Fields;

/* `known` shapes a list of as many tiles. */
Fields fields_find(Span line, Size known);
bool field_to_board(Field field, Size known, EpBoard *board, EpError *error);

/* For text that may hold nothing but the board. */
bool text_to_board(Slice text, Size known, EpBoard *board, EpError *error);

/* A tile a character of `word`, up to MOST_SPELLED; NO_TILE for one that is none. */
void tiles_of_word(const char *word, bool is_hex, uint16_t *tiles);

bool tiles_to_board(const uint16_t *tiles, Size size, EpBoard *board, EpError *error);

/* `what` is such as "--size" or "its goal". A size of zeroes fits any board. */
bool board_check_size(const EpBoard *board, Size size, const char *what, EpError *error);

#endif
