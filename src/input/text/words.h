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

/* `*is_exact` tells whether every word of the name is listed. */
Meaning name_meaning(Slice name, bool *is_exact);

typedef enum { ROLE_NONE, ROLE_START, ROLE_GOAL } BoardRole;

/* What the last words of `label` call a board, as in "my goal state". `*rest` is the part that
 * could be a name instead, and is empty in "the goal state". */
BoardRole label_role(Span label, Span *rest);

/* What the first of `words` that calls anything a start or a goal calls it. */
BoardRole first_role(Span words);

/* Whether a heading could be names of columns, such as "finish start", with the goal's first. */
bool may_put_goal_first(Span heading);

/* What words beside a board, or above it, say of its goal and size. It starts as all zeroes. */
typedef struct {
    const Token *goal_word;
    NamedGoal goal;
    const Token *size_word;
    Size size;
} Mentions;

/* Fails on a mistyped goal, a size past the limit, and two of either that differ. */
bool mentions_add(Mentions *mentions, Span words, EpError *error);

#endif
