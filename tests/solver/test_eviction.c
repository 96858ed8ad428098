/* The tables of earlier boards neither cost a board its answer nor pile up. */
#include "base/platform/platform.h"
#include "support/program.h"
#include "support/script.h"
#include "support/solving.h"

#include <stdio.h>

static uint64_t evictions_of(Resources *resources) {
    const LockEntry entry = resources_lock(resources, false);
    resources_unlock(resources, entry);
    return entry.evictions;
}

/* A file of boards, each with a goal whose blank is in the next cell. */
static void write_boards(unsigned rows, unsigned columns, unsigned moves) {
    Random random = {1};
    char lines[12 * 2 * 64] = "";
    for (size_t i = 0, length = 0; i < 12; i++) {
        const EpBoard goal =
            goal_with_blank(rows, columns, (unsigned)i % (rows * columns), &random);
        const EpBoard start = random_walk(&goal, moves, &random);
        char texts[2][EP_BOARD_TEXT_SIZE];
        ep_board_format(&start, texts[0]);
        ep_board_format(&goal, texts[1]);
        length += (size_t)snprintf(lines + length, sizeof lines - length, "%.60s\t%.60s\n",
                                   texts[0], texts[1]);
    }
    scratch_write("boards", lines);
}

/* Each ends as it does with all the memory that it wants. */
static void expect_same_within(const char *command, const char *memory) {
    char script[512];
    snprintf(script, sizeof script,
             "eightpuzzle %s boards > free && for jobs in 1 3; do\n"
             "    eightpuzzle %s --max-memory %s --jobs $jobs boards | cmp - free || exit\n"
             "done",
             command, command, memory);
    expect_script(script, 0, "", "");
}

static void every_command_makes_room_for_a_new_goal(void **state) {
    (void)state;
    write_boards(3, 4, 12);
    expect_same_within("solve --algo idastar --h pdb --fields moves,expanded", "1M");
    expect_same_within("trace --algo astar --h pdb", "1M");
    expect_same_within("inspect --fields pdb", "1M");
    write_boards(3, 3, 12);
    expect_same_within("inspect --h manhattan --fields must_expand", "6M");
}

static void auto_gives_the_same_paths_in_little_memory(void **state) {
    (void)state;
    static const uint8_t SHAPES[][2] = {{2, 5}, {5, 2}, {3, 4}, {2, 6}, {6, 2}};
    Random random = {4};
    Rig ample = rig_new(0, 1, NULL);
    Rig tight = rig_new(2 << 20, 1, NULL);
    const Plan plan = plan_of("algo=auto");
    for (unsigned i = 0; i < 300 / THINNING; i++) {
        const uint8_t *shape = SHAPES[i % COUNT_OF(SHAPES)];
        const EpBoard goal = random_goal(shape[0], shape[1], &random);
        const EpBoard start = random_walk(&goal, 300, &random);
        const Question question = {&plan, &start, &goal};
        assert_string_equal(ask_for_path(&tight, question).moves,
                            ask_for_path(&ample, question).moves);
    }
    assert_true(evictions_of(tight.resources) > 0);
    rig_free(&ample);
    rig_free(&tight);
}

static void auto_does_without_tables_that_leave_it_no_room(void **state) {
    (void)state;
    write_boards(2, 5, 300);
    expect_same_within("solve", "300K");
    expect_same_within("solve", "600K");
}

static void generate_keeps_the_table_that_it_deals_from(void **state) {
    (void)state;
    expect_script("eightpuzzle generate --depth 8 --h pdb --expanded 1-90 --max-memory 4100K", 3,
                  "", "out of memory");
}

static void an_idle_solver_lets_go_of_evicted_tables(void **state) {
    (void)state;
    Random random = {2};
    Rig rig = rig_new(0, 1, NULL);
    Solver *other = solver_new(rig.resources, NULL);
    const EpBoard goal = random_goal(3, 3, &random);
    const Plan plans[] = {plan_of("algo=auto"), plan_of("algo=astar h=pdb"),
                          plan_of("algo=astar h=walking-distance")};
    for (unsigned i = 0; i < 2 * COUNT_OF(plans); i++) {
        solver_lock(rig.solver, false);
        for (unsigned board = 0; board < 200; board++) {
            const EpBoard start = random_walk(&goal, 100, &random);
            ask_for_path(&rig, (Question){&plans[i / 2], &start, &goal});
        }
        solver_unlock(rig.solver);
        const uint64_t evictions = evictions_of(rig.resources);
        solver_lock(other, true);
        solver_unlock(other);
        assert_true(evictions_of(rig.resources) > evictions);
    }
    solver_free(other);
    rig_free(&rig);
}

static const double TIME_LIMIT = 0.05;
static unsigned boards_scored;

/* Uses up all the time at one early board, between two looks at the clock. */
static Score stall_once(const Estimator *estimator, const uint8_t *tiles, Score zero) {
    (void)estimator;
    (void)tiles;
    if (++boards_scored == 10) {
        for (const double end = platform_seconds() + TIME_LIMIT; platform_seconds() <= end;) {
        }
    }
    return zero;
}

static void a_search_that_is_run_again_gets_no_more_time(void **state) {
    (void)state;
    Random random = {5};
    Rig rig = rig_new(0, 1, NULL);
    const EpBoard goal = random_goal(3, 3, &random);
    const EpBoard start = random_walk(&goal, 300, &random);
    Plan plan = plan_of("algo=astar h=pdb");
    ask_for_path(&rig, (Question){&plan, &start, &goal});
    solver_free(rig.solver);
    rig.solver = solver_new(rig.resources, NULL);

    plan = plan_of("algo=astar max-memory=64K max-time=%f", TIME_LIMIT);
    plan.heuristic = &(Heuristic){.name = "stalling", .finish = stall_once};
    assert_int_equal(ask(&rig, (Question){&plan, &start, &goal}).limit, EP_LIMIT_TIME);
    rig_free(&rig);
}

static void small_boards_with_mixed_goals_take_little_memory(void **state) {
    (void)state;
    Random random = {3};
    Rig rig = rig_new(0, 1, NULL);
    const Plan plan = plan_of("algo=auto");
    for (unsigned i = 0; i < 2000; i++) {
        const EpBoard goal = i % 2 == 0 ? random_goal(2, 5, &random) : random_goal(5, 2, &random);
        const EpBoard start = random_walk(&goal, 300, &random);
        assert_true(ask_for_path(&rig, (Question){&plan, &start, &goal}).shortest);
    }
    assert_in_range(atomic_load(&resources_budget(rig.resources)->used), 0, 8 << 20);
    rig_free(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_makes_room_for_a_new_goal),
        cmocka_unit_test(auto_gives_the_same_paths_in_little_memory),
        cmocka_unit_test(auto_does_without_tables_that_leave_it_no_room),
        cmocka_unit_test(generate_keeps_the_table_that_it_deals_from),
        cmocka_unit_test(an_idle_solver_lets_go_of_evicted_tables),
        cmocka_unit_test(a_search_that_is_run_again_gets_no_more_time),
        cmocka_unit_test(small_boards_with_mixed_goals_take_little_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
