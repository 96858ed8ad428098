/* `short` gives a path on every shape, for any goal, whatever its width and its jobs. */
#include "search/large/short_score.h"
#include "support/solving.h"

#include <stdlib.h>
#include <string.h>

static EpBoard random_start(const EpBoard *goal, Random *random) {
    EpBoard start;
    board_shuffle(goal, true, random, &start);
    return start;
}

static size_t reduced_length(const Rig *rig, const EpBoard *start, const EpBoard *goal) {
    const Plan reduce = plan_of("algo=reduce");
    return ask_for_path(rig, (Question){&reduce, start, goal}).length;
}

/* Such narrow beams stall often, so this is also the test of the stages. */
static void every_shape_gets_a_path_no_longer_than_that_of_reduce(void **state) {
    (void)state;
    enum { SIDES = EP_MAX_SIDE - EP_MIN_SIDE + 1 };
    Random random = {1};
    Rig rig = rig_new(0, 1, NULL);
    for (unsigned shape = 0; shape < SIDES * SIDES; shape += THINNING) {
        const EpBoard goal =
            random_goal(EP_MIN_SIDE + shape / SIDES, EP_MIN_SIDE + shape % SIDES, &random);
        const EpBoard start = shape % 8 == 3 ? random_walk(&goal, shape % 5 * shape, &random)
                                             : random_start(&goal, &random);
        const size_t reduced = reduced_length(&rig, &start, &goal);
        const Plan plan = plan_of("algo=short width=%u", 1U << random_below(&random, 6));
        const Question question = {&plan, &start, &goal};
        const EpResult result = ask_for_path(&rig, question);
        assert_about(question, result.length <= reduced && !result.shortest);
        assert_about(question, result.lower_bound <= result.length);
        for (size_t i = 1; i < result.length; i++) {
            assert_about(question, result.moves[i] != opposite_letter(result.moves[i - 1]));
        }
    }
    rig_free(&rig);
}

static void a_wider_beam_buys_shorter_paths(void **state) {
    (void)state;
    static const uint8_t SHAPES[][2] = {{5, 5}, {7, 7}, {3, 12}, {10, 4}, {2, 12}};
    Random random = {2};
    Rig rig = rig_new(0, 1, NULL);
    const Plan narrow = plan_of("algo=short width=10");
    const Plan wide = plan_of("algo=short width=1000");
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const EpBoard goal = random_goal(SHAPES[i][0], SHAPES[i][1], &random);
        const EpBoard start = random_start(&goal, &random);
        const Question question = {&wide, &start, &goal};
        const size_t length = ask_for_path(&rig, question).length;
        assert_about(question,
                     length < ask_for_path(&rig, (Question){&narrow, &start, &goal}).length);
        assert_about(question, length * 100 < reduced_length(&rig, &start, &goal) * 85);
    }
    rig_free(&rig);
}

static void the_usual_width_fits_its_memory_on_the_largest_board(void **state) {
    (void)state;
    if (THINNING > 1) {
        skip();
    }
    Random random = {3};
    const EpBoard goal = random_goal(EP_MAX_SIDE, EP_MAX_SIDE, &random);
    const EpBoard start = random_start(&goal, &random);
    const Plan plan = plan_of("algo=short");
    Rig rig = rig_new(64 << 20, 2, NULL);
    const size_t length = ask_for_path(&rig, (Question){&plan, &start, &goal}).length;
    assert_true(length * 100 < reduced_length(&rig, &start, &goal) * 70);
    rig_free(&rig);
}

/* The count pins every choice that the beams make, on each platform that runs the tests. */
static void the_search_is_the_same_everywhere_and_with_any_jobs(void **state) {
    (void)state;
    Random random = {4};
    const EpBoard goal = random_goal(6, 7, &random);
    const EpBoard start = random_start(&goal, &random);
    const Plan plan = plan_of("algo=short width=200");
    const Question question = {&plan, &start, &goal};
    Rig alone = rig_new(0, 1, NULL);
    const EpResult expected = ask_for_path(&alone, question);
    assert_int_equal(expected.length, 276);
    assert_int_equal(expected.counts.expanded, 110655);
    for (unsigned jobs = 2; jobs <= 5; jobs += 3) {
        Rig rig = rig_new(0, jobs, NULL);
        const EpResult result = ask(&rig, question);
        assert_same_search(question, &result, &expected);
        rig_free(&rig);
    }
    rig_free(&alone);
}

static void the_greatest_width_costs_a_small_board_little(void **state) {
    (void)state;
    const EpBoard start = board_of("867254301");
    const EpBoard goal = board_of("123456780");
    const Plan plan = plan_of("algo=short width=%d max-memory=128M", MAX_WIDTH);
    Rig rig = rig_new(0, 1, NULL);
    assert_int_equal(ask_for_path(&rig, (Question){&plan, &start, &goal}).length, 31);
    rig_free(&rig);
}

static int away(unsigned tile, unsigned cell, unsigned columns, bool across) {
    return across ? (int)(tile % columns) - (int)(cell % columns)
                  : (int)(tile / columns) - (int)(cell / columns);
}

/* The score as short_score.h defines it, of tiles that are named by their homes. */
static int whole_score(const uint8_t *tiles, const EpBoard *goal) {
    const unsigned columns = goal->columns;
    const unsigned blank = blank_cell(goal);
    int score = 0;
    for (unsigned cell = 0; cell < board_cells(goal); cell++) {
        if (tiles[cell] == blank) {
            continue;
        }
        const int down = away(tiles[cell], cell, columns, false);
        const int across = away(tiles[cell], cell, columns, true);
        const int frames =
            (cell / columns % (goal->rows - 1U) == 0) + (cell % columns % (columns - 1) == 0);
        score += SQUARE_COST * (down * down + across * across) +
                 DIAGONAL_COST * abs(down * across) +
                 MISMATCH_COST * frames * (abs(down) + abs(across));
        for (unsigned other = cell + 1; other < board_cells(goal); other++) {
            const int other_down = away(tiles[other], other, columns, false);
            const int other_across = away(tiles[other], other, columns, true);
            const bool same_row = other / columns == cell / columns;
            const bool same_column = other % columns == cell % columns;
            if (tiles[other] == blank) {
                continue;
            }
            if ((same_row && other == cell + 1) || other == cell + columns) {
                score += MISMATCH_COST * (abs(down - other_down) + abs(across - other_across));
            }
            if (tiles[other] < tiles[cell] && ((same_row && down == 0 && other_down == 0) ||
                                               (same_column && across == 0 && other_across == 0))) {
                score += CONFLICT_COST;
            }
        }
    }
    return score;
}

static void a_move_changes_the_score_as_its_definition_says(void **state) {
    (void)state;
    static const uint8_t SHAPES[][2] = {{2, 2}, {2, 16}, {16, 3}, {5, 5}, {16, 16}};
    Random random = {5};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const EpBoard goal = random_goal(SHAPES[i][0], SHAPES[i][1], &random);
        const EpBoard start = random_start(&goal, &random);
        uint8_t home[EP_MAX_CELLS] = {0};
        uint8_t tiles[EP_MAX_CELLS] = {0};
        board_locate(&goal, home);
        for (unsigned cell = 0; cell < board_cells(&goal); cell++) {
            tiles[cell] = home[start.tiles[cell]];
        }
        Block block = {0};
        const ShortScorer *scorer = short_scorer_make(&block, NULL, &goal);
        int score = whole_score(tiles, &goal);
        for (unsigned blank = blank_cell(&start), step = 0; step < 400; step++) {
            const TileMove *move =
                &scorer->moves[blank][random_below(&random, scorer->move_count[blank])];
            assert_int_equal(scorer->moves[move->from][move->back].from, blank);
            score += short_score_change(scorer, tiles, blank, move);
            tiles[blank] = tiles[move->from];
            blank = move->from;
            tiles[blank] = home[0];
            assert_int_equal(score, whole_score(tiles, &goal));
        }
        block_free(&block, NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_gets_a_path_no_longer_than_that_of_reduce),
        cmocka_unit_test(a_wider_beam_buys_shorter_paths),
        cmocka_unit_test(the_usual_width_fits_its_memory_on_the_largest_board),
        cmocka_unit_test(the_search_is_the_same_everywhere_and_with_any_jobs),
        cmocka_unit_test(the_greatest_width_costs_a_small_board_little),
        cmocka_unit_test(a_move_changes_the_score_as_its_definition_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
