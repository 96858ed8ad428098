/* Reads what a person or a program hands in for one board: a path, perhaps after a label and a
 * count, or the claim that there is none. */
#ifndef INPUT_ANSWER_H
#define INPUT_ANSWER_H

#include "input/moves.h"
#include "input/record.h"

/* Reads the record's moves and length. Under `as_boards`, numbers are the tiles of the boards along
 * the path. False when they are no answer. */
bool answer_read(const Record *record, Mover mover, bool as_boards, Answer *answer, EpError *error);

/* Copies the length, if any, that a line such as "Number of moves = 4" or "No solution" gives. */
void answer_find_claim(const char *words, char *length, size_t capacity);

#endif
