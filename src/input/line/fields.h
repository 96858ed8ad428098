/* Finds the board on a line that no header describes. */
#ifndef INPUT_LINE_FIELDS_H
#define INPUT_LINE_FIELDS_H

#include "input/line/entry.h"

/* Finds the board among the `tokens` of `context`, with its label, goal, length and moves. The line
 * ends at `end`. Returns false if no field is meant as a board. */
bool fields_read(LineContext *context, const char *end, InputEntry *entry);

#endif
