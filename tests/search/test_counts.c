/* The five counts: as defined, and the same however the search is run. */
#include "support/reference.h"

static const uint8_t SHAPES[][2] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 3}, {4, 2},
                                    {2, 5}, {3, 4}, {4, 4}, {8, 2}, {3, 6}, {5, 5}};

/* Any conventions, and half of the time a depth bound. */
static Plan random_plan(const Algorithm *algorithm, const Heuristic *heuristic, unsigned rules,
                        unsigned nodes, Random *random) {
    static const char *const WEIGHTS[] = {"1", "1", "1.5", "5"};
    const MoveOrder order = random_order(random);
    const unsigned choice = random_below(random, rules * 2 * 4 * 4);
    Plan plan = plan_of("algo=%s order=%s goal-test=%s tie-break=%s prune=%s max-nodes=%u width=8",
                        algorithm->name, order.letters, GOAL_TEST_NAMES[choice % 2],
                        TIE_BREAK_NAMES[choice / 2 % 4], PRUNE_NAMES[choice / 32], nodes);
    if (algorithm != &AUTO) {
        assert_true(plan_set(&plan, SETTING_HEURISTIC, heuristic->name, NULL));
        assert_true(plan_set(&plan, SETTING_WEIGHT, WEIGHTS[choice / 8 % 4], NULL));
        plan_settle(&plan);
    }
    if (random_below(random, 2) == 0) {
        plan.max_depth = random_below(random, 26);
    }
    return plan;
}

static void counts_equal_those_of_the_definitions(void **state) {
    (void)state;
    static const Algorithm *const KNOWN[] = {&BFS,           &DFS,   &IDS,     &ASTAR, &GREEDY,
                                             &BIDIRECTIONAL, &DFBNB, &IDASTAR, &UCS};
    static const Heuristic *const SIMPLE[] = {&MANHATTAN, &MANHATTAN, &MISPLACED, &ZERO};
    Random random = {1};
    Rig rig = rig_new(0, 1, NULL);
    unsigned solved = 0;
    for (unsigned i = 0; i < 8000; i += THINNING) {
        const uint8_t *shape = SHAPES[random_below(&random, COUNT_OF(SHAPES))];
        const EpBoard goal = random_goal(shape[0], shape[1], &random);
        const EpBoard start = random_walk(&goal, random_below(&random, 26), &random);
        const Heuristic *heuristic = SIMPLE[random_below(&random, COUNT_OF(SIMPLE))];
        const unsigned nodes = i % 101 == 0 ? REFERENCE_MAX_NODES : random_below(&random, 600);
        const Plan plan =
            random_plan(KNOWN[i % COUNT_OF(KNOWN)], heuristic, PRUNE_MOVES, nodes, &random);
        const Question question = {&plan, &start, &goal};
        char moves[REFERENCE_MAX_NODES + 1];
        const EpResult expected = reference_search(question, moves);
        const EpResult result = ask(&rig, question);
        assert_same_search(question, &result, &expected);
        solved += result.status == EP_SOLVED;
    }
    assert_in_range(solved * THINNING, 3000, 7000);
    rig_free(&rig);
}

/* These searches dive, and jump between deep branches. */
static void long_paths_are_pruned_as_defined(void **state) {
    (void)state;
    Random random = {4};
    Rig rig = rig_new(0, 1, NULL);
    unsigned deep = 0;
    for (unsigned i = 0; i < 48; i++) {
        const unsigned side = 3 + i % 4;
        const EpBoard goal = random_goal(side, side, &random);
        const EpBoard start = random_walk(&goal, 500, &random);
        const Plan plan = plan_of("algo=greedy prune=path tie-break=lifo h=%s max-nodes=2000",
                                  i % 3 == 0 ? "zero" : "manhattan");
        const Question question = {&plan, &start, &goal};
        char moves[REFERENCE_MAX_NODES + 1];
        const EpResult expected = reference_search(question, moves);
        const EpResult result = ask(&rig, question);
        assert_same_search(question, &result, &expected);
        deep += result.counts.max_depth > 100;
    }
    assert_true(deep >= 24);
    rig_free(&rig);
}

static size_t heuristic_count(void) {
    size_t count = 0;
    while (HEURISTICS[count] != NULL) {
        count++;
    }
    return count;
}

static void counts_ignore_observers_and_earlier_searches(void **state) {
    (void)state;
    Random random = {2};
    Rig used = rig_new(0, 1, NULL);
    for (unsigned i = 0; i < 400; i += THINNING) {
        for (const Algorithm *const *algorithm = ALGORITHMS; *algorithm != NULL; algorithm++) {
            const uint8_t *shape = SHAPES[random_below(&random, COUNT_OF(SHAPES))];
            const EpBoard goal = random_goal(shape[0], shape[1], &random);
            const EpBoard start = random_walk(&goal, random_below(&random, 40), &random);
            const Heuristic *heuristic =
                HEURISTICS[random_below(&random, (uint32_t)heuristic_count())];
            const Plan plan =
                random_plan(*algorithm, heuristic, PRUNE_MOVES + 1, 1U << (i % 16), &random);
            /* Large tables would take most of the time, and other tests cover them. */
            if ((plan.heuristic->uses_tables || *algorithm == &AUTO) && board_cells(&goal) > 10) {
                continue;
            }
            const Question question = {&plan, &start, &goal};
            const EpResult expected = ask(&used, question);
            for (unsigned observed = 0; observed < 2; observed++) {
                Rig fresh = {used.resources,
                             solver_new(used.resources, observed ? &IDLE_OBSERVER : NULL)};
                const EpResult result = ask(&fresh, question);
                assert_same_search(question, &result, &expected);
                solver_free(fresh.solver);
            }
        }
    }
    rig_free(&used);
}

/* Unobserved, IDA* counts large subtrees in bulk where each move changes h by 1. */
static void bulk_counting_equals_one_node_at_a_time(void **state) {
    (void)state;
    static const uint8_t LARGE[][2] = {{4, 4}, {3, 4}, {5, 3}, {2, 6}, {8, 2}, {2, 5},
                                       {3, 3}, {5, 5}, {4, 8}, {3, 6}, {6, 6}};
    Random random = {3};
    Rig bulk = rig_new(0, 1, NULL);
    Rig single = {bulk.resources, solver_new(bulk.resources, &IDLE_OBSERVER)};
    unsigned large_solved = 0;
    for (unsigned i = 0; i < 176 / THINNING; i++) {
        const uint8_t *shape = LARGE[i % COUNT_OF(LARGE)];
        const EpBoard goal = random_goal(shape[0], shape[1], &random);
        const EpBoard start = random_walk(&goal, 50 + 10 * (i % 5), &random);
        const bool is_small = shape[0] <= 4 && shape[1] <= 4;
        const char *const names[] = {"manhattan", "linear-conflict",
                                     is_small ? "walking-distance" : "manhattan"};
        Plan plan =
            plan_of("algo=idastar h=%s prune=%s order=%s max-nodes=400000", names[i / 3 % 3],
                    i % 2 == 0 ? "parent" : "moves", random_order(&random).letters);
        const Question question = {&plan, &start, &goal};
        const EpResult whole = ask(&single, question);
        EpResult result = ask(&bulk, question);
        assert_same_search(question, &result, &whole);
        large_solved += whole.status == EP_SOLVED && whole.counts.expanded > 30000;

        /* Then cut it short: at the last node, anywhere, or by depth. */
        const uint32_t nodes = (uint32_t)whole.counts.expanded;
        plan.max_nodes = i % 3 == 0 ? random_below(&random, nodes + 1) : nodes - i % 2;
        plan.max_depth = i % 3 == 1 ? whole.bound - i % 4 : NO_DEPTH_LIMIT;
        const EpResult cut = ask(&single, question);
        result = ask(&bulk, question);
        assert_same_search(question, &result, &cut);
    }
    assert_true(large_solved >= 20 / THINNING);
    solver_free(single.solver);
    rig_free(&bulk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_equal_those_of_the_definitions),
        cmocka_unit_test(long_paths_are_pruned_as_defined),
        cmocka_unit_test(counts_ignore_observers_and_earlier_searches),
        cmocka_unit_test(bulk_counting_equals_one_node_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
