/* That the sampler is uniform where it says so. */
#include "analysis/sampling.h"

#include "puzzle/goal.h"
#include "support/test.h"

enum { BOARDS_2X3 = 360, DRAWS_EACH = 40 };

typedef struct {
    const EpBoard *goal;
    bool solvable;
    unsigned skip; /* boards of each draw that are passed over before one is counted */
    unsigned left;
    unsigned (*bin_of)(const EpBoard *board);
    unsigned seen[BOARDS_2X3];
} Counter;

static bool count_board(void *context, const EpBoard *board) {
    Counter *counter = context;
    assert_true(board_is_valid(board));
    assert_int_equal(board_can_reach(board, counter->goal), counter->solvable);
    if (counter->left-- == 0) {
        counter->seen[counter->bin_of(board)]++;
    }
    return true;
}

static bool go_on(void *context) {
    (void)context;
    return true;
}

/* Pearson's statistic over one draw for each seed, where `bins` should be equally likely. */
static double chi_squared(Sampling order, Counter counter, unsigned bins) {
    Resources *resources = resources_new(0, 1);
    assert_non_null(resources);
    counter.goal = &order.goal;
    counter.solvable = order.solvable;
    order.count = counter.skip + 1;
    order.max_seconds = 60;
    order.resources = resources;
    order.context = &counter;
    order.take = count_board;
    order.pause = go_on;
    for (order.seed = 0; order.seed < (uint64_t)bins * DRAWS_EACH; order.seed++) {
        counter.left = counter.skip;
        Sampling run = order;
        sampler_run(&run);
        assert_int_equal(run.limit, EP_LIMIT_NONE);
    }
    resources_free(resources);
    double sum = 0;
    unsigned used = 0;
    for (unsigned bin = 0; bin < BOARDS_2X3; bin++) {
        if (counter.seen[bin] > 0) {
            const double error = (double)counter.seen[bin] - DRAWS_EACH;
            sum += error * error / DRAWS_EACH;
            used++;
        }
    }
    assert_int_equal(used, bins);
    return sum;
}

static unsigned rank_2x3(const EpBoard *board) {
    return packed_rank(packed_from(board->tiles, 6), board_blank(board), 6);
}

/* Here and below, the bounds are the 0.1% and 99.9% points of the distribution. */
static void every_2x3_board_is_equally_likely(void **state) {
    (void)state;
    for (unsigned variant = 0; variant < 4; variant++) {
        Sampling order = {.solvable = variant % 2 == 0};
        goal_make(variant < 2 ? GOAL_ORDERED : GOAL_SPIRAL, 2, 3, &order.goal);
        const Counter counter = {.skip = variant * 7, .bin_of = rank_2x3};
        assert_in_range((unsigned)chi_squared(order, counter, BOARDS_2X3), 281, 448);
    }
}

/* 2x3 has 44 boards at 14 moves. */
static void every_board_of_a_depth_is_equally_likely(void **state) {
    (void)state;
    static const bool DEPTHS[DEPTH_END] = {[14] = true};
    Sampling order = {.solvable = true, .depths = DEPTHS};
    goal_make(GOAL_ORDERED, 2, 3, &order.goal);
    assert_in_range((unsigned)chi_squared(order, (Counter){.bin_of = rank_2x3}, 44), 19, 78);
    assert_in_range((unsigned)chi_squared(order, (Counter){.skip = 43, .bin_of = rank_2x3}, 44), 19,
                    78);
}

static unsigned first_two_tiles(const EpBoard *board) {
    return board->tiles[0] * 16U + board->tiles[1];
}

/* These are the cells that a shuffle swaps to mend its parity. */
static void a_large_board_begins_with_any_two_tiles_alike(void **state) {
    (void)state;
    Sampling order = {.solvable = true};
    goal_make(GOAL_SPIRAL, 4, 4, &order.goal);
    assert_in_range((unsigned)chi_squared(order, (Counter){.bin_of = first_two_tiles}, 16 * 15),
                    177, 313);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_2x3_board_is_equally_likely),
        cmocka_unit_test(every_board_of_a_depth_is_equally_likely),
        cmocka_unit_test(a_large_board_begins_with_any_two_tiles_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
