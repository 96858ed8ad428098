/* Tells what the arguments are: files, boards, the tiles of a board one by one, or moves. */
#ifndef INPUT_ARGUMENT_H
#define INPUT_ARGUMENT_H

#include "input/record.h"
#include "input/text/token.h"

/* How many arguments in a row are each part of one typed record. */
typedef struct {
    size_t board; /* 0 when the first names a file or standard input */
    size_t goal;  /* this and `moves` only under `wants_moves`: BOARD [GOAL] MOVES... */
    size_t moves;
} Typed;

/* Whether an argument is the name of a file, be it there or not, rather than a board. */
bool argument_is_file(const char *argument);

/* `count` must not be 0. `tokens` is room to work in. */
Typed arguments_typed(const char *const *arguments, size_t count, const ReaderOptions *options,
                      Token *tokens);

static inline size_t typed_total(Typed typed) {
    return typed.board + typed.goal + typed.moves;
}

#endif
