/* Each stage runs a beam. If that stops short of the goal, the stage goes on as `reduce` would
 * until an outer row or column is in place, and the next stage has the smaller puzzle that is left.
 */
#include "search/large/short_stages.h"

#include "puzzle/puzzle.h"
#include "search/large/reduction.h"

typedef struct {
    EpBoard board;
    EpBoard goal;
    unsigned blank;
} Stage;

static bool is_at_edge(const EpBoard *shape, unsigned cell, Move side) {
    return cell_after(shape->rows, shape->columns, cell, side) == NO_CELL;
}

static bool can_cut(const Stage *stage, Move side) {
    const EpBoard *goal = &stage->goal;
    bool can = (side == MOVE_UP || side == MOVE_DOWN ? goal->rows : goal->columns) > EP_MIN_SIDE;
    for (unsigned cell = 0; can && cell < board_cells(goal); cell++) {
        can = (stage->board.tiles[cell] == goal->tiles[cell] && cell != stage->blank) ||
              !is_at_edge(goal, cell, side);
    }
    return can;
}

/* Takes away the line on one side, and numbers the other tiles afresh. */
static void cut(Stage *stage, Move side) {
    const Stage whole = *stage;
    uint8_t renamed[EP_MAX_CELLS] = {0};
    uint8_t names = 0;
    for (unsigned cell = 0; cell < board_cells(&whole.goal); cell++) {
        if (whole.goal.tiles[cell] != 0 && !is_at_edge(&whole.goal, cell, side)) {
            renamed[whole.goal.tiles[cell]] = ++names;
        }
    }
    for (unsigned cell = 0, left = 0; cell < board_cells(&whole.goal); cell++) {
        if (!is_at_edge(&whole.goal, cell, side)) {
            stage->board.tiles[left] = renamed[whole.board.tiles[cell]];
            stage->goal.tiles[left++] = renamed[whole.goal.tiles[cell]];
        }
    }
    if (side == MOVE_UP || side == MOVE_DOWN) {
        stage->board.rows = --stage->goal.rows;
    } else {
        stage->board.columns = --stage->goal.columns;
    }
    stage->blank = board_blank(&stage->board);
}

/* Cuts off the outer lines that are in place, and returns whether there were any. */
static bool shrink(Stage *stage) {
    const unsigned cells = board_cells(&stage->goal);
    for (Move side = MOVE_UP; side < MOVE_NONE; side++) {
        while (can_cut(stage, side)) {
            cut(stage, side);
        }
    }
    return board_cells(&stage->goal) < cells;
}

static bool run_beam(ShortRun *run, Stage *stage) {
    size_t played = run->path.length;
    const bool has_memory = short_beam(run, &stage->board, &stage->goal);
    for (const char *letters = run->path.letters.data; played < run->path.length; played++) {
        board_move(&stage->board, &stage->blank, move_of_letter(letters[played]));
    }
    return has_memory;
}

static bool reduce_until_smaller(ShortRun *run, Stage *stage) {
    Path *path = &run->path;
    Path rest = {0};
    const bool has_memory =
        reduction_path(&stage->board, &stage->goal, &rest.letters, run->budget, &rest.length) &&
        block_grow(&path->letters, run->budget, path->length + rest.length + 1);
    for (size_t i = 0; has_memory && i < rest.length && !shrink(stage); i++) {
        const char letter = ((const char *)rest.letters.data)[i];
        ((char *)path->letters.data)[path->length++] = letter;
        board_move(&stage->board, &stage->blank, move_of_letter(letter));
    }
    block_free(&rest.letters, run->budget);
    return has_memory;
}

/* Where stages join, a move may undo the one before. */
static void erase_steps_back(Path *path) {
    char *letters = path->letters.data;
    size_t length = 0;
    for (size_t i = 0; i < path->length; i++) {
        if (length > 0 &&
            move_of_letter(letters[length - 1]) == move_opposite(move_of_letter(letters[i]))) {
            length--;
        } else {
            letters[length++] = letters[i];
        }
    }
    path->length = length;
}

bool short_stages(ShortRun *run, const EpBoard *start, const EpBoard *goal) {
    Stage stage = {.board = *start, .goal = *goal, .blank = board_blank(start)};
    while (!board_equal(&stage.board, &stage.goal)) {
        if (!run_beam(run, &stage) || !reduce_until_smaller(run, &stage)) {
            return false;
        }
    }
    erase_steps_back(&run->path);
    return true;
}
