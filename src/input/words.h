/* The one table of words, which names columns, JSON keys and captions. */
#ifndef INPUT_WORDS_H
#define INPUT_WORDS_H

#include "input/text/slice.h"
#include "puzzle/goal.h"

/* A name with several listed words means the first of them here: "goal_board" is the goal. */
typedef enum {
    MEANS_OTHER, /* as in "start time" */
    MEANS_LENGTH,
    MEANS_SOME_LENGTH, /* perhaps not of the moves, as in "response length" */
    MEANS_ROWS,
    MEANS_COLUMNS,
    MEANS_SIZE,
    MEANS_GOAL,
    MEANS_NAME,
    MEANS_INDEX,
    MEANS_START,
    MEANS_MOVES,
    MEANS_BOARD,
    MEANS_STATE, /* the board, where nothing else is */
    MEANS_STUDENT,
    MEANS_STATUS,
    MEANS_NOTHING
} Meaning;

typedef struct {
    Meaning meaning;
    bool is_exact; /* it has only listed words: "goal state", but not "Final exam" or "Case 4" */
} Name;

Name name_read(Slice text);

static inline bool means_label(Meaning meaning) {
    return meaning == MEANS_NAME || meaning == MEANS_INDEX || meaning == MEANS_STUDENT;
}

static inline bool means_board(Meaning meaning) {
    return meaning == MEANS_START || meaning == MEANS_BOARD || meaning == MEANS_STATE;
}

/* Reads a goal's name, perhaps in quotes or before a comma. */
bool goal_name_read(Slice text, NamedGoal *goal, EpError *error);

/* Whether `text` is a goal's name or nearly one, such as "orderd" or "blank". */
bool is_near_goal_name(Slice text);

#endif
