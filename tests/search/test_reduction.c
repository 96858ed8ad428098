#include "puzzle/goal.h"
#include "puzzle/puzzle.h"
#include "search/large/reduction.h"
#include "support/boards.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* Checks all that a path promises, and returns its length. */
static size_t reduce(const EpBoard *start, const EpBoard *goal) {
    MoveString path = {0};
    assert_true(reduction_path(start, goal, &path, NULL) &&
                block_grow(&path.letters, NULL, path.length + 1));
    const size_t length = path.length;
    char *moves = path.letters.data;
    moves[length] = '\0';
    assert_int_equal(strlen(moves), length);
    assert_true(path_reaches(start, moves, goal));
    assert_true(!strstr(moves, "UD") && !strstr(moves, "DU"));
    assert_true(!strstr(moves, "LR") && !strstr(moves, "RL"));
    block_free(&path.letters, NULL);
    return length;
}

static EpBoard random_board(unsigned rows, unsigned columns, Random *random) {
    EpBoard ordered;
    EpBoard board;
    goal_make(GOAL_ORDERED, rows, columns, &ordered);
    board_shuffle(&ordered, random_below(random, 2) == 0, random, &board);
    return board;
}

/* Tries every order of the tiles from `cell` on, and returns how many could reach the goal. */
static unsigned reduce_all(EpBoard board, unsigned cell, const EpBoard *goal) {
    if (cell == board_cells(goal)) {
        if (!board_can_reach(&board, goal)) {
            return 0;
        }
        assert_int_equal(reduce(&board, goal) == 0, board_equal(&board, goal));
        return 1;
    }
    unsigned count = 0;
    for (unsigned other = cell; other < board_cells(goal); other++) {
        const uint8_t tile = board.tiles[other];
        board.tiles[other] = board.tiles[cell];
        board.tiles[cell] = tile;
        count += reduce_all(board, cell + 1, goal);
    }
    return count;
}

static void solves_every_small_board_with_the_blank_anywhere(void **state) {
    (void)state;
    static const struct {
        const char *goal;
        unsigned boards;
    } SHAPES[] = {{"0,1/2,3", 12}, {"0,1,2/3,4,5", 360}, {"0,1/2,3/4,5", 360}};
    for (size_t i = 0; i < sizeof SHAPES / sizeof SHAPES[0]; i++) {
        EpBoard goal = board_of(SHAPES[i].goal);
        for (unsigned blank = 0; blank < board_cells(&goal); blank++) {
            goal.tiles[board_blank(&goal)] = goal.tiles[blank];
            goal.tiles[blank] = 0;
            assert_int_equal(reduce_all(goal, 0, &goal), SHAPES[i].boards);
        }
    }
}

static void solves_every_board_of_eight_and_nine_cells(void **state) {
    (void)state;
    const EpBoard strip = board_of("1,2,3,4/5,0,6,7");
    assert_int_equal(reduce_all(strip, 0, &strip), 20160);
    const EpBoard square = board_of("123456780");
    assert_int_equal(reduce_all(square, 0, &square), 181440);
}

static void solves_every_shape_for_random_goals(void **state) {
    (void)state;
    Random random = {1};
    for (unsigned rows = EP_MIN_SIDE; rows <= EP_MAX_SIDE; rows++) {
        for (unsigned columns = EP_MIN_SIDE; columns <= EP_MAX_SIDE; columns++) {
            const unsigned cells = rows * columns;
            for (unsigned sample = 0; sample <= 20000 / (cells * cells); sample++) {
                const EpBoard goal = random_board(rows, columns, &random);
                EpBoard start;
                board_shuffle(&goal, true, &random, &start);
                assert_in_range(reduce(&start, &goal), 0, 2 * cells * (rows + columns));
                assert_int_equal(reduce(&goal, &goal), 0);
            }
        }
    }
}

static void a_board_near_the_goal_gets_no_long_detour(void **state) {
    (void)state;
    Random random = {2};
    for (unsigned sample = 0; sample < 3000; sample++) {
        const EpBoard goal =
            random_board(2 + random_below(&random, 5), 2 + random_below(&random, 5), &random);
        EpBoard start = goal;
        const unsigned walk = 1 + sample % 8;
        Move back = MOVE_NONE;
        for (unsigned made = 0; made < walk;) {
            const Move move = (Move)random_below(&random, MOVE_COUNT);
            if (move != back && slide(&start, move_letter(move))) {
                back = move_opposite(move);
                made++;
            }
        }
        assert_in_range(reduce(&start, &goal), 1, walk <= 5 ? walk : 3 * walk);
    }
}

static void reports_refused_memory(void **state) {
    (void)state;
    Random random = {3};
    const EpBoard goal = random_board(4, 4, &random);
    EpBoard start;
    board_shuffle(&goal, true, &random, &start);
    const size_t needed = reduce(&start, &goal);
    bool solved = false;
    for (size_t limit = 1; !solved; limit++) {
        Budget budget;
        budget_init(&budget, NULL, limit);
        MoveString path = {0};
        solved = reduction_path(&start, &goal, &path, &budget);
        char moves[4096];
        snprintf(moves, sizeof moves, "%.*s", (int)path.length,
                 solved ? (const char *)path.letters.data : "");
        assert_true(solved ? path.length == needed && path_reaches(&start, moves, &goal)
                           : limit < 2 * needed);
        assert_true(!solved || limit >= needed);
        block_free(&path.letters, &budget);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_every_small_board_with_the_blank_anywhere),
        cmocka_unit_test(solves_every_board_of_eight_and_nine_cells),
        cmocka_unit_test(solves_every_shape_for_random_goals),
        cmocka_unit_test(a_board_near_the_goal_gets_no_long_detour),
        cmocka_unit_test(reports_refused_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
