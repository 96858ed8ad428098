/* Recursive best-first search against the textbook's recursion. */
#include "base/number.h"
#include "support/boards.h"
#include "support/solving.h"

typedef struct {
    const Estimator *estimator;
    const Plan *plan;
    uint64_t expanded;
    bool solved;
} Recursion;

typedef struct {
    EpBoard board;
    Move move;
    uint32_t f;
    uint64_t age; /* the oldest goes first among equals */
} Child;

static uint32_t recurse(Recursion *recursion, const Child *node, uint32_t g, uint32_t f_limit) {
    recursion->solved = board_equal(&node->board, &recursion->estimator->goal);
    if (recursion->solved) {
        return 0;
    }
    recursion->expanded++;
    Child children[MOVE_COUNT];
    uint64_t clock = 0;
    for (unsigned i = 0; i < MOVE_COUNT; i++) {
        Child *child = &children[i];
        *child = (Child){node->board, recursion->plan->order[i], NO_BOUND, clock++};
        if (move_opposite(child->move) != node->move &&
            slide(&child->board, move_letter(child->move))) {
            const uint32_t h =
                score_moves(estimator_score(recursion->estimator, child->board.tiles));
            child->f = (uint32_t)greater(g + 1 + h, node->f);
        }
    }
    while (!recursion->solved) {
        Child *best = children;
        uint32_t alternative = NO_BOUND;
        for (Child *child = children + 1; child < children + MOVE_COUNT; child++) {
            alternative = (uint32_t)lesser(alternative, greater(child->f, best->f));
            best = child->f < best->f || (child->f == best->f && child->age < best->age) ? child
                                                                                         : best;
        }
        if (best->f > f_limit) {
            return best->f;
        }
        best->f = recurse(recursion, best, g + 1, (uint32_t)lesser(f_limit, alternative));
        best->age = clock++;
    }
    return 0;
}

static void it_expands_what_the_recursion_does_in_linear_memory(void **state) {
    (void)state;
    Random random = {1};
    Rig rig = rig_new(0, 1, NULL);
    for (unsigned i = 0; i < 300; i += THINNING) {
        const EpBoard goal = random_goal(2 + i % 4, 3 + i % 3, &random);
        const EpBoard start = random_walk(&goal, i % 23, &random);
        const Plan plan = plan_of("algo=rbfs order=%s h=%s", random_order(&random).letters,
                                  i % 5 < 3 ? "manhattan" : "linear-conflict");
        Recursion recursion = {solver_estimator(rig.solver, plan.heuristic, &goal), &plan, 0,
                               false};
        const uint32_t h = score_moves(estimator_score(recursion.estimator, start.tiles));
        recurse(&recursion, &(Child){start, MOVE_NONE, h, 0}, 0, NO_BOUND);
        const Question question = {&plan, &start, &goal};
        const EpResult result = ask_for_path(&rig, question);
        assert_about(question, result.counts.expanded == recursion.expanded);
        assert_about(question, result.counts.max_frontier <= 2 * result.counts.max_depth + 2);
        assert_about(question, result.memory <= 300 * (result.counts.max_depth + 1));
    }
    rig_free(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_expands_what_the_recursion_does_in_linear_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
