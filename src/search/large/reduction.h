/* Solving a board line by line, as a person does: quick at any size, but seldom shortest. */
#ifndef SEARCH_LARGE_REDUCTION_H
#define SEARCH_LARGE_REDUCTION_H

#include "base/memory.h"
#include "puzzle/puzzle.h"

/* The blank's moves as UDLR letters, with no NUL. All zeroes is empty. */
typedef struct {
    Block letters;
    size_t length;
} MoveString;

/* There must be room. A move that undoes the last one erases it. */
static inline void moves_add(MoveString *moves, Move move) {
    char *letters = moves->letters.data;
    if (moves->length > 0 && letters[moves->length - 1] == move_letter(move_opposite(move))) {
        moves->length--;
    } else {
        letters[moves->length++] = move_letter(move);
    }
}

static inline Move moves_at(const MoveString *moves, size_t index) {
    return move_of_letter(((const char *)moves->letters.data)[index]);
}

/* Adds a path to `moves`. The boards must be valid, of one size, and able to reach each other.
 * False when memory is refused. */
bool reduction_path(const EpBoard *start, const EpBoard *goal, MoveString *moves, Budget *budget);

#endif
