/* A shortcut for the lines that large inputs are made of: a good 3x3 board as 283164705 or with one
 * space or comma between its tiles, then perhaps a tab and its goal, then perhaps the rest of a row
 * that `solve` has solved. Each is read exactly as the full rules would read it. */
#ifndef INPUT_LINE_PLAIN_H
#define INPUT_LINE_PLAIN_H

#include "input/line/entry.h"

/* Whether a cell is such a board as 283164705 or 283/164/705. */
bool plain_read_field(Slice field, EpBoard *board);

/* Reads the line that begins `unread` into as many of the rest as it has; with no goal,
 * `goal->rows` is 0. Returns where the line ends, or NULL if it is not plain. */
const char *plain_read_line(Slice unread, EpBoard *board, EpBoard *goal, char length[EXCERPT_SIZE],
                            Slice *moves);

/* The same for a board as 283164705, a tab, and moves in capitals. */
const char *plain_read_answer(Slice unread, EpBoard *board, Slice *moves);

#endif
