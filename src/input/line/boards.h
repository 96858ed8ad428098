#ifndef INPUT_LINE_BOARDS_H
#define INPUT_LINE_BOARDS_H

#include "input/line/entry.h"

/* Reads the board among the tokens of `context`, with its label, goal, length and moves. The line
 * ends at `end`. Returns false if no field is meant as a board. */
bool boards_read(LineContext *context, const char *end, InputEntry *entry);

#endif
