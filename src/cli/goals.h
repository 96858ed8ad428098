/* Which goal a board gets: its line's, then --goal, then EIGHTPUZZLE_GOAL, then the default. */
#ifndef CLI_GOALS_H
#define CLI_GOALS_H

#include "puzzle/goal.h"
#include "report/format/problem.h"

/* The goal for boards that bring none. All zeroes is the default. */
typedef struct {
    GoalOrigin origin;
    bool is_board;
    NamedGoal name; /* unless it is a board, or the default */
    EpBoard board;
} GoalChoice;

/* Reads a name, a board, or the file of one. The message names the option or the variable. */
bool goal_choose(GoalChoice *choice, const char *text, GoalOrigin origin, Size size,
                 EpError *error);

/* The chosen goal at a size; a size of zeroes is the goal's own, or else 3x3.
 * Fails when the choice is a board of another size. */
bool goal_at_size(const GoalChoice *choice, Size size, EpBoard *goal, EpError *error);

/* What one thread remembers from board to board. It starts as all zeroes. */
typedef struct {
    EpBoard goal; /* the chosen goal, at the size of the last board */
    EpError error;
} GoalCache;

/* Fills in all of `problem` but its index. It lasts until the cache is next used. */
void goal_resolve(const GoalChoice *choice, GoalCache *cache, const Record *record,
                  Problem *problem);

#endif
