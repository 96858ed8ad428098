/* Reads a line that no header describes, judged without the lines below it. */
#ifndef INPUT_LINE_LINE_H
#define INPUT_LINE_LINE_H

#include "input/line/entry.h"

/* Leaves the line's tokens in `context`. */
void line_read(Slice line, LineContext *context, InputEntry *entry);

#endif
