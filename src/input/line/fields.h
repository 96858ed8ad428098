/* Finds the fields of a line that are meant as boards, by its marks alone. */
#ifndef INPUT_LINE_FIELDS_H
#define INPUT_LINE_FIELDS_H

#include "input/line/tiles.h"

/* Fewer numbers than these, with no rows marked, are other columns or a row of a grid. */
enum { SHORTEST_LIST = 6, MOST_FIELDS = 3 };

typedef struct {
    Field items[MOST_FIELDS]; /* a third is only there to be refused */
    size_t count;
} Fields;

Fields fields_find(Span line, Size known);

/* For text that may hold nothing but the board. */
bool text_to_board(Slice text, Size known, Token *tokens, EpBoard *board, EpError *error);

#endif
