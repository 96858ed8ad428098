/* Tells what the arguments are: files, boards, the tiles of a board one by one, or moves. */
#ifndef INPUT_ARGUMENT_H
#define INPUT_ARGUMENT_H

#include "input/record.h"

/* How many arguments in a row are each part of one typed record. */
typedef struct {
    size_t board; /* 0 when the first names a file or standard input */
    size_t moves; /* only under `wants_moves`: BOARD [GOAL] MOVES... */
    size_t total;
    EpBoard goal; /* no rows if there is none */
} Typed;

/* Whether an argument is the name of a file, be it there or not, rather than a board. */
bool argument_is_file(const char *argument);

/* `count` must not be 0. */
Typed arguments_typed(const char *const *arguments, size_t count, const ReaderOptions *options);

#endif
