/* The solver's threaded paths give the answers of one thread. Built with
 * -DEIGHTPUZZLE_SANITIZE=thread, this is also the test for data races. */
#include "base/platform/threads.h"
#include "heuristic/pdb/pattern_set.h"
#include "support/korf.h"
#include "support/program.h"
#include "support/solving.h"

#include <string.h>

enum { JOBS = 4, BOARDS = 24 };

typedef struct {
    Resources *resources;
    Plan plan;
    EpBoard goal;
    EpBoard starts[BOARDS];
    atomic_uint next;
    EpStatus statuses[BOARDS];
    char paths[BOARDS][PATH_SIZE_LIMIT];
} Batch;

/* cmocka's checks are for the main thread, so the workers only record. */
static void work(void *context, unsigned worker) {
    (void)worker;
    Batch *batch = context;
    Solver *solver = solver_new(batch->resources, NULL);
    for (unsigned i = 0; solver != NULL && (i = atomic_fetch_add(&batch->next, 1)) < BOARDS;) {
        const EpResult result = solver_run(solver, &batch->plan, &batch->starts[i], &batch->goal);
        batch->statuses[i] = result.status;
        memcpy(batch->paths[i], result.moves, result.length + 1);
    }
    solver_free(solver);
}

static void check_batch(Batch *batch, size_t max_memory) {
    Rig shared = rig_new(max_memory, JOBS, NULL);
    Rig single = rig_new(0, 1, NULL);
    batch->resources = shared.resources;
    threads_run(JOBS, work, batch);
    for (unsigned i = 0; i < BOARDS; i++) {
        const Question question = {&batch->plan, &batch->starts[i], &batch->goal};
        assert_about(question, batch->statuses[i] == EP_SOLVED);
        assert_about(question, strcmp(batch->paths[i], ask_for_path(&single, question).moves) == 0);
    }
    rig_free(&single);
    rig_free(&shared);
}

static void solvers_share_tables(void **state) {
    (void)state;
    static const struct {
        uint8_t rows;
        uint8_t columns;
        const char *settings;
    } CASES[] = {
        {2, 4, "algo=auto"}, {3, 4, "algo=auto"}, {3, 3, "algo=idastar h=pdb prune=moves"}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Batch batch = {.plan = plan_of("%s", CASES[i].settings),
                       .goal = random_goal(CASES[i].rows, CASES[i].columns, &random)};
        for (unsigned j = 0; j < BOARDS; j++) {
            batch.starts[j] = random_walk(&batch.goal, 1000, &random);
        }
        check_batch(&batch, 0);
    }
}

/* Each search needs over half of the memory, so any two at once make one run again alone. */
static void a_batch_short_of_memory_is_still_solved(void **state) {
    (void)state;
    Batch batch = {.plan = plan_of("algo=bfs"), .goal = board_of("123804765")};
    for (unsigned i = 0; i < BOARDS; i++) {
        batch.starts[i] = board_of(i % 3 == 0 ? "567408321" : "710862453");
    }
    check_batch(&batch, 6 << 20);
}

/* One search stands still, holding most of the memory, until the other has begun and given up. */
typedef struct {
    Question question;
    Rig rig;
    EpResult result;
    atomic_bool is_holding;
    atomic_uint roots; /* of the other: one for each time that it is run */
} Crowding;

enum { CROWDED_MEMORY = 6 << 20 };

static bool hold_memory(void *context, const Step *step) {
    (void)step;
    Crowding *crowding = context;
    if (atomic_load(&resources_budget(crowding->rig.resources)->used) <
        (size_t)CROWDED_MEMORY / 3 * 2) {
        return true;
    }
    atomic_store(&crowding->is_holding, true);
    while (atomic_load(&crowding->roots) == 0 || resources_spare_jobs(crowding->rig.resources) <
                                                     resources_jobs(crowding->rig.resources)) {
    }
    return false;
}

static void crowd(void *context, unsigned worker) {
    Crowding *crowding = context;
    if (worker == 0) {
        while (!atomic_load(&crowding->is_holding)) {
        }
        crowding->result = ask(&crowding->rig, crowding->question);
        return;
    }
    const Observer observer = {.context = crowding, .step = hold_memory};
    Solver *solver = solver_new(crowding->rig.resources, &observer);
    ask(&(Rig){.solver = solver}, crowding->question);
    solver_free(solver);
}

static bool count_roots(void *context, const Step *step) {
    atomic_fetch_add(&((Crowding *)context)->roots, step->kind == STEP_ROOT);
    return true;
}

static void a_search_refused_memory_runs_again_alone(void **state) {
    (void)state;
    const Plan plan = plan_of("algo=bfs");
    const EpBoard start = board_of("567408321");
    const EpBoard goal = board_of("123804765");
    Crowding crowding = {.question = {&plan, &start, &goal}};
#ifndef HAVE_THREADS
    skip();
#endif
    crowding.rig =
        rig_new(CROWDED_MEMORY, 2, &(Observer){.context = &crowding, .step = count_roots});
    threads_run(2, crowd, &crowding);
    assert_int_equal(atomic_load(&crowding.roots), 2);
    assert_true(crowding.result.status == EP_SOLVED && crowding.result.length == 30);
    rig_free(&crowding.rig);
}

static void one_hard_board_gets_one_path_from_any_number_of_threads(void **state) {
    (void)state;
    const EpBoard start = board_of(KORF_1_IN_57);
    const EpBoard goal = board_of(KORF_GOAL);
    const Plan plan = plan_of("order=RULD");
    const Question question = {&plan, &start, &goal};
    Rig single = rig_new(0, 1, NULL);
    const EpResult expected = ask_for_path(&single, question);
    assert_int_equal(expected.length, 57);
    for (unsigned jobs = 3; jobs <= 8; jobs += 5 * THINNING) {
        Rig rig = rig_new(0, jobs, NULL);
        assert_string_equal(ask_for_path(&rig, question).moves, expected.moves);
        rig_free(&rig);
    }
    rig_free(&single);
}

static void threads_build_the_same_tables(void **state) {
    (void)state;
    const EpBoard goal = board_of(KORF_GOAL);
    Rig rigs[] = {rig_new(0, 1, NULL), rig_new(0, JOBS, NULL)};
    const PatternSet *sets[2];
    for (size_t i = 0; i < 2; i++) {
        sets[i] = pattern_set_shared(rigs[i].resources, family_of(&goal), PATTERNS_STANDARD, NULL,
                                     (ProgressCallback){0});
        assert_non_null(sets[i]);
    }
    assert_true(memcmp(sets[0]->tables[0].bits, sets[1]->tables[0].bits, sets[0]->bytes) == 0);
    rig_free(&rigs[0]);
    rig_free(&rigs[1]);
}

static void generate_gives_the_same_boards(void **state) {
    (void)state;
    Run one = run_program("generate --size 4x4 --depth 42 --count 12 --seed 1 --jobs 1", NULL);
    Run many = run_program("generate --size 4x4 --depth 42 --count 12 --seed 1 --jobs 4", NULL);
    assert_true(one.status == 0 && many.status == 0 && count_lines(one.out) == 12);
    assert_string_equal(many.out, one.out);
    run_free(&one);
    run_free(&many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solvers_share_tables),
        cmocka_unit_test(a_batch_short_of_memory_is_still_solved),
        cmocka_unit_test(a_search_refused_memory_runs_again_alone),
        cmocka_unit_test(one_hard_board_gets_one_path_from_any_number_of_threads),
        cmocka_unit_test(threads_build_the_same_tables),
        cmocka_unit_test(generate_gives_the_same_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
