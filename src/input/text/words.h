/* The words that mean something: in headers, in labels such as "Goal:", and as goals and sizes. */
#ifndef INPUT_TEXT_WORDS_H
#define INPUT_TEXT_WORDS_H

#include "input/text/token.h"
#include "puzzle/goal.h"

/* A name with several listed words means the first of them here: "goal_board" is the goal. */
typedef enum {
    MEANS_OTHER, /* as in "start time" */
    MEANS_SIDE,
    MEANS_LENGTH,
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

Meaning name_meaning(Slice name);

/* MEANS_START or MEANS_GOAL, by the first of the words that is either; else MEANS_NOTHING. */
Meaning words_role(Span words);

/* Whether the words call a board something and do not name it, as "the goal state" does. */
bool words_are_caption(Span words);

/* What words beside a board, or above it, say of its goal and size. */
typedef struct {
    const Token *goal_word;
    NamedGoal goal;
    const Token *size_word;
    Size size;
    bool has_any; /* of these, good or bad */
    bool is_bad;  /* a goal is mistyped, a size is past the limit, or there are two of either */
} Mentions;

Mentions mentions_read(Span words, EpError *error);

#endif
