#include "cli/goals.h"

#include "base/error.h"
#include "cli/console.h"
#include "input/argument.h"
#include "puzzle/puzzle.h"

static const char *origin_name(GoalOrigin origin) {
    return origin == GOAL_BY_OPTION ? "--goal" : "EIGHTPUZZLE_GOAL";
}

bool goal_choose(GoalChoice *choice, const char *text, GoalOrigin origin, Size size,
                 EpError *error) {
    EpError cause;
    choice->origin = origin;
    choice->is_board = !goal_find(text, &choice->name, &cause);
    if (!choice->is_board) {
        return true;
    }
    if (argument_is_file(text)) {
        return console_may_read(text, error) &&
               (board_read_file(text, size, &choice->board, &cause) ||
                error_set(error, "%s: %.80s: %s", origin_name(origin), text, cause.message));
    }
    return (strpbrk(text, "0123456789") != NULL &&
            board_parse(text, size, &choice->board, &cause)) ||
           error_set(error, "%s: %s", origin_name(origin), cause.message);
}

bool goal_at_size(const GoalChoice *choice, Size size, EpBoard *goal, EpError *error) {
    if (!choice->is_board) {
        const unsigned rows = size.rows > 0 ? size.rows : 3;
        const unsigned columns = size.rows > 0 ? size.columns : 3;
        goal_make(choice->origin == GOAL_BY_DEFAULT ? goal_default(rows, columns) : choice->name,
                  rows, columns, goal);
        return true;
    }
    const EpBoard *board = &choice->board;
    if (size.rows > 0 && (size.rows != board->rows || size.columns != board->columns)) {
        return error_set(error,
                         "the board is %ux%u but %s is %ux%u; give a goal of the board's size, or "
                         "a name such as ordered",
                         size.rows, size.columns, origin_name(choice->origin), board->rows,
                         board->columns);
    }
    *goal = *board;
    return true;
}

/* NULL when there is no goal of the board's size. */
static const EpBoard *chosen_goal(const GoalChoice *choice, GoalCache *cache,
                                  const EpBoard *board) {
    const Size size = {.rows = board->rows, .columns = board->columns};
    const bool found = board_same_size(&cache->goal, board) ||
                       goal_at_size(choice, size, &cache->goal, &cache->error);
    return found ? &cache->goal : NULL;
}

static const char *contradiction(GoalCache *cache) {
    char goal[EP_BOARD_TEXT_SIZE];
    const int shown = 60;
    const size_t length = ep_board_format(&cache->goal, goal);
    error_set(&cache->error,
              "the board comes with a goal that contradicts --goal %.*s%s; leave out one of them",
              shown, goal, length > (size_t)shown ? "..." : "");
    return cache->error.message;
}

void goal_resolve(const GoalChoice *choice, GoalCache *cache, const Record *record,
                  Problem *problem) {
    *problem = (Problem){.record = record, .error = record->error};
    if (record->error != NULL) {
        return;
    }
    problem->start = &record->board;
    problem->goal = &record->goal;
    problem->goal_origin = GOAL_BY_INPUT;
    if (record->has_goal && choice->origin != GOAL_BY_OPTION) {
        return;
    }
    const EpBoard *chosen = chosen_goal(choice, cache, &record->board);
    if (!record->has_goal) {
        problem->goal = chosen;
        problem->goal_origin = choice->origin;
    }
    if (chosen == NULL) {
        problem->error = cache->error.message;
    } else if (record->has_goal && !board_equal(chosen, &record->goal)) {
        problem->error = contradiction(cache);
    }
}
