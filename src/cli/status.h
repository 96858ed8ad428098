#ifndef CLI_STATUS_H
#define CLI_STATUS_H

typedef enum {
    EXIT_DONE = 0,
    EXIT_NO_PATH = 1, /* a board is unsolvable, or a path is wrong */
    EXIT_BAD_INPUT = 2,
    EXIT_LIMIT = 3,
    EXIT_FILE = 4,
    EXIT_INTERRUPTED = 130
} ExitStatus;

/* The one that a batch with both ends in: the first of 130, 4, 2, 3, 1 and 0. */
static inline ExitStatus status_worse(ExitStatus first, ExitStatus second) {
    const ExitStatus greater = first > second ? first : second;
    const ExitStatus lesser = first > second ? second : first;
    return greater == EXIT_LIMIT && lesser == EXIT_BAD_INPUT ? lesser : greater;
}

#endif
