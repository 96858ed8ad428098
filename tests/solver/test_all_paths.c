#include "support/solving.h"

#include <string.h>

typedef struct {
    Question question;
    const char *order;
    size_t wanted;
    size_t count;
    char last[PATH_SIZE_LIMIT];
} Listing;

static bool comes_before(const char *first, const char *second, const char *order) {
    for (; *first != '\0' && *first == *second; first++) {
        second++;
    }
    return strchr(order, *first) < strchr(order, *second);
}

/* Paths of one length in strict order are distinct, so the right count means that
 * none is missed. */
static bool take_path(void *context, const char *moves, size_t length) {
    Listing *listing = context;
    const Question question = listing->question;
    assert_about(question, strlen(moves) == length);
    assert_about(question, path_reaches(question.start, moves, question.goal));
    if (listing->count > 0) {
        assert_about(question, strlen(listing->last) == length);
        assert_about(question, comes_before(listing->last, moves, listing->order));
    }
    memcpy(listing->last, moves, length + 1);
    return ++listing->count != listing->wanted;
}

static EpResult list_paths(const Rig *rig, Listing *listing) {
    const Question question = listing->question;
    return solver_each_shortest(rig->solver, question.plan, question.start, question.goal,
                                take_path, listing);
}

static void every_shortest_path_comes_once_and_in_order(void **state) {
    (void)state;
    Random random = {1};
    Rig rig = rig_new(0, 1, NULL);
    for (unsigned round = 0; round < 4; round++) {
        const EpBoard goal = random_goal(2 + round % 2, 4 - round % 2, &random);
        const MoveOrder order = random_order(&random);
        /* Neither an algorithm nor a convention may matter. */
        const Plan plan = plan_of("algo=astar weight=3 prune=closed order=%s", order.letters);
        Oracle oracle = oracle_new(&goal);
        for (size_t i = 0; i < 300; i += THINNING) {
            const size_t index = i < 5 ? i : random_below(&random, (uint32_t)oracle.count);
            const EpBoard start = oracle_board(&oracle, i % 9 == 8 ? oracle.count - i : index);
            const Question question = {&plan, &start, &goal};
            Listing listing = {.question = question, .order = order.letters};
            const EpResult result = list_paths(&rig, &listing);
            assert_about(question, result.status == EP_SOLVED && result.shortest);
            assert_about(question, result.length == oracle_distance(&oracle, &start));
            assert_about(question, strlen(listing.last) == result.length);
            assert_about(question, listing.count == oracle_count_paths(&oracle, &start));
        }
        oracle_free(&oracle);
    }
    rig_free(&rig);
}

/* Past the oracle's reach, the way back still has as many paths as the way there. */
static void large_boards_have_as_many_paths_each_way(void **state) {
    (void)state;
    Random random = {2};
    const Plan plan = plan_default();
    Rig rig = rig_new(0, 1, NULL);
    for (unsigned i = 0; i < 12; i++) {
        const bool is_wide = i % 3 == 0;
        const EpBoard goal = goal_with_blank(is_wide ? 6 : 4, 3, 0, &random);
        const EpBoard start = random_walk(&goal, is_wide ? 30 : 300, &random);
        Listing there = {.question = {&plan, &start, &goal}, .order = "UDLR"};
        Listing back = {.question = {&plan, &goal, &start}, .order = "UDLR"};
        assert_int_equal(list_paths(&rig, &there).status, EP_SOLVED);
        assert_int_equal(list_paths(&rig, &back).status, EP_SOLVED);
        assert_about(there.question, there.count > 0 && there.count == back.count);
    }
    rig_free(&rig);
}

static void a_list_that_is_cut_short_is_not_solved(void **state) {
    (void)state;
    const EpBoard start = board_of("867254301");
    const EpBoard goal = board_of("123456780");
    const Plan plan = plan_default();
    const Plan few_nodes = plan_of("max-nodes=5000");
    Rig rig = rig_new(0, 1, NULL);
    Listing listing = {.question = {&plan, &start, &goal}, .order = "UDLR", .wanted = 3};
    assert_int_equal(list_paths(&rig, &listing).limit, EP_LIMIT_STOPPED);
    assert_int_equal(listing.count, 3);
    listing = (Listing){.question = {&few_nodes, &start, &goal}, .order = "UDLR"};
    assert_int_equal(list_paths(&rig, &listing).limit, EP_LIMIT_NODES);
    assert_true(listing.count < 40);
    rig_free(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shortest_path_comes_once_and_in_order),
        cmocka_unit_test(large_boards_have_as_many_paths_each_way),
        cmocka_unit_test(a_list_that_is_cut_short_is_not_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
