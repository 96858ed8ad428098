/* Hill climbing and annealing make only the moves that their rules allow. */
#include "support/solving.h"

#include <math.h>

/* What an observer makes of the steps. A draw is not seen, but the move that it ends in is. */
typedef struct {
    const Plan *plan;
    unsigned restart;
    unsigned roots;
    unsigned sideways;
    unsigned all_sideways;
    SeenNode last;
    double expected_rises;
    unsigned rises;
} Watch;

static const SeenNode *chosen_child(const Step *step) {
    const SeenNode *chosen = NULL;
    for (unsigned i = 0; i < step->child_count; i++) {
        if (step->children[i].fate != FATE_NOT_CHOSEN) {
            assert_null(chosen);
            assert_int_equal(step->children[i].fate, FATE_KEPT);
            chosen = &step->children[i];
        }
    }
    return chosen;
}

static bool watch_climb(void *context, const Step *step) {
    Watch *watch = context;
    if (step->kind == STEP_ROOT) {
        watch->restart = watch->roots++;
        watch->sideways = 0;
    }
    if (step->kind != STEP_EXPANDED) {
        return true;
    }
    watch->last = step->node;
    const SeenNode *chosen = chosen_child(step);
    const SeenNode *best = &step->children[0];
    for (unsigned i = 1; i < step->child_count; i++) {
        best = step->children[i].h < best->h ? &step->children[i] : best;
    }
    if (step->node.g < watch->restart) {
        assert_true(chosen != NULL && move_opposite(chosen->move) != step->node.move);
    } else if (best->h < step->node.h) {
        assert_ptr_equal(chosen, best);
        watch->sideways = 0;
    } else if (best->h == step->node.h && watch->sideways++ < watch->plan->sideways) {
        assert_true(chosen != NULL && chosen->h == best->h);
        watch->all_sideways++;
    } else {
        assert_null(chosen);
    }
    return true;
}

static void hill_climbing_descends_until_it_is_stuck(void **state) {
    (void)state;
    Random random = {1};
    Watch watch = {.roots = 0};
    Rig rig = rig_new(0, 1, &(Observer){.context = &watch, .step = watch_climb});
    unsigned solved = 0;
    for (unsigned i = 0; i < 600; i++) {
        const EpBoard goal = random_goal(2 + i % 4, 3 + i % 3, &random);
        const EpBoard start = random_walk(&goal, i % 17, &random);
        const Plan plan =
            plan_of("algo=hill-climbing h=%s order=%s sideways=%u restarts=%u seed=%u",
                    i % 2 == 0 ? "manhattan" : "misplaced", random_order(&random).letters, i % 7,
                    i % 5 * 3, i);
        const Question question = {&plan, &start, &goal};
        watch.plan = &plan;
        watch.roots = 0;
        if (ask(&rig, question).limit == EP_LIMIT_STUCK) {
            assert_int_equal(watch.roots, plan.restarts + 1);
            assert_true(board_equal(&solver_stuck_at(rig.solver)->board, &watch.last.board));
            assert_int_equal(solver_stuck_at(rig.solver)->h, watch.last.h);
        } else {
            watch.roots = 0;
            assert_false(ask_for_path(&rig, question).shortest);
            solved++;
        }
    }
    assert_in_range(solved, 100, 500);
    assert_true(watch.all_sideways > 100);
    rig_free(&rig);
}

/* Under Manhattan distance every move changes h by 1. */
static bool watch_anneal(void *context, const Step *step) {
    Watch *watch = context;
    const SeenNode *chosen = chosen_child(step);
    if (chosen != NULL) {
        const double chance = exp(-1e6 / watch->plan->temperature);
        unsigned up = 0;
        for (unsigned i = 0; i < step->child_count; i++) {
            up += step->children[i].h > step->node.h;
        }
        watch->expected_rises += up * chance / (up * chance + step->child_count - up);
        watch->rises += chosen->h > step->node.h;
    }
    return true;
}

static void annealing_climbs_as_often_as_its_temperature_says(void **state) {
    (void)state;
    static const char *const TEMPERATURES[] = {"0.6", "1", "3", "1000"};
    Random random = {2};
    for (size_t i = 0; i < COUNT_OF(TEMPERATURES); i++) {
        const Plan plan = plan_of("algo=simulated-annealing temperature=%s cooling=0.999999 "
                                  "max-nodes=2000",
                                  TEMPERATURES[i]);
        Watch watch = {.plan = &plan};
        Rig rig = rig_new(0, 1, &(Observer){.context = &watch, .step = watch_anneal});
        for (unsigned boards = 0; boards < 20; boards++) {
            const EpBoard goal = random_goal(5, 5, &random);
            const EpBoard start = random_walk(&goal, 500, &random);
            assert_int_equal(ask(&rig, (Question){&plan, &start, &goal}).limit, EP_LIMIT_NODES);
        }
        assert_true(fabs(watch.rises / watch.expected_rises - 1) < 0.02);
        rig_free(&rig);
    }
}

/* With no heuristic every draw is accepted, and 1/2^7 is the first power below 0.01. */
static void annealing_ends_when_it_is_frozen(void **state) {
    (void)state;
    const EpBoard start = board_of("458032761");
    const EpBoard goal = board_of("123804765");
    const Plan plan = plan_of("algo=anneal h=zero temperature=1 cooling=0.5");
    Rig rig = rig_new(0, 1, NULL);
    const EpResult result = ask(&rig, (Question){&plan, &start, &goal});
    assert_int_equal(result.limit, EP_LIMIT_STUCK);
    assert_int_equal(result.counts.max_depth, 7);
    rig_free(&rig);
}

static void the_seed_decides_every_choice(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"algo=anneal", "algo=hill-climb restarts=300"};
    const EpBoard start = board_of("458032761");
    const EpBoard goal = board_of("123804765");
    Rig rig = rig_new(0, 1, NULL);
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        uint64_t generated[3];
        for (unsigned run = 0; run < 3; run++) {
            const Plan plan = plan_of("%s seed=%u", SETTINGS[i], run % 2);
            generated[run] = ask(&rig, (Question){&plan, &start, &goal}).counts.generated;
        }
        assert_int_equal(generated[0], generated[2]);
        assert_int_not_equal(generated[0], generated[1]);
    }
    rig_free(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hill_climbing_descends_until_it_is_stuck),
        cmocka_unit_test(annealing_climbs_as_often_as_its_temperature_says),
        cmocka_unit_test(annealing_ends_when_it_is_frozen),
        cmocka_unit_test(the_seed_decides_every_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
