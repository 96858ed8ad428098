/* A shortcut for the lines that large inputs are made of: a good 3x3 board as 283164705 or with one
 * space or comma between its tiles, then perhaps a tab and its goal, then perhaps the rest of a row
 * that `solve` has solved; or, for `verify`, the nine digits and a path. Each is read exactly as
 * the full rules would read it. */
#ifndef INPUT_PLAIN_H
#define INPUT_PLAIN_H

#include "input/source.h"

/* Whether a cell is such a board as 283164705 or 283/164/705. */
bool plain_read_field(Slice field, EpBoard *board);

/* Takes the next line into `record` and `moves`, if it is a plain one and nothing above bears on
 * it. */
bool plain_next(InputSource *source, Record *record, Slice *moves);

#endif
