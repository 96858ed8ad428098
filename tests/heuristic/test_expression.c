#include "heuristic/expression/expression.h"
#include "support/boards.h"
#include "support/program.h"
#include "support/solving.h"

#include <stdio.h>
#include <stdlib.h>

enum { FORMULA_SIZE = 200 };

static Heuristic *parsed(const char *text) {
    EpError error;
    Heuristic *heuristic = expression_new(text, &error);
    if (heuristic == NULL) {
        fail_msg("%s: %s", text, error.message);
        abort(); /* for the analyser: cmocka does not declare that a failure never returns */
    }
    return heuristic;
}

static void values_follow_the_arithmetic(void **state) {
    (void)state;
    /* Here manhattan and linear-conflict are 5, misplaced is 4 and sequence is 32. */
    static const struct {
        const char *text;
        unsigned h;
    } CASES[] = {
        {"7", 7},
        {"max(manhattan, 2*misplaced)", 8},
        {" MIN ( 9 , Hamming , nilsson ) ", 4},
        {"1+2*manhattan", 11},
        {"(1+2)*manhattan", 15},
        {"sequence-manhattan-misplaced", 23},
        {"linear-conflict-1", 4},
        {"sequence-linear-conflict", 27},
        {"manhattan*misplaced", 20},
        {".5*manhattan", 3},
        {"manhattan+0.000001", 6},
        {"0.1*3*10", 3},
        {"0.3-0.1-0.2", 0},
        {"max(misplaced-manhattan,0)", 0},
        {"12000*manhattan", 60000},
    };
    const EpBoard start = board_of("283164705");
    const EpBoard goal = board_of("123804765");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rig rig = rig_new(0, 1, NULL);
        Heuristic *heuristic = parsed(CASES[i].text);
        const Estimator *estimator = solver_estimator(rig.solver, heuristic, &goal);
        assert_int_equal(score_moves(estimator_score(estimator, start.tiles)), CASES[i].h);
        assert_null(estimator_fault(estimator));
        rig_free(&rig);
        free(heuristic);
    }
}

static void expect_refusal(const char *text, const char *cause) {
    EpError error;
    assert_null(expression_new(text, &error));
    assert_contains(error.message, cause);
}

static void refusals_name_their_cause(void **state) {
    (void)state;
    expect_refusal("", "at the end");
    expect_refusal("manhattan+", "at the end");
    expect_refusal("max(manhattan", "')' at the end");
    expect_refusal("max+1", "expected '('");
    expect_refusal("(manhattan,zero)", "at ',zero)'");
    expect_refusal("manhattan/2", "+, - or * at '/2'");
    expect_refusal("2manhattan", "+, - or * at 'manhattan'");
    expect_refusal("-1", "from 0 up");
    expect_refusal("1.2.3", "a decimal");
    expect_refusal("99999999999999999999999*zero", "up to 1000000");
    expect_refusal("2*manhatan", "did you mean 'manhattan'");
    expect_refusal("misplaced-tiles", "did you mean 'misplaced'");
}

static void nesting_and_length_have_limits(void **state) {
    (void)state;
    free(parsed("((((((((((((((((1))))))))))))))))"));
    expect_refusal("(((((((((((((((((1)))))))))))))))))", "more than 16 deep");
    char text[257] = "";
    for (size_t i = 0; i < 255; i++) {
        text[i] = "1+"[i % 2];
    }
    free(parsed(text));
    text[255] = '1';
    expect_refusal(text, "255 characters");
}

static void expect_proof(const char *text, bool admissible) {
    Heuristic *heuristic = parsed(text);
    if (heuristic->admissible != admissible) {
        fail_msg("%s", text);
    }
    free(heuristic);
}

static void only_a_proof_makes_it_admissible(void **state) {
    (void)state;
    expect_proof("max(manhattan,gaschnig,0)", true);
    expect_proof("(manhattan+pdb)*0.5", true);
    expect_proof("0.1*manhattan+0.2*misplaced+0.7*pdb", true);
    expect_proof("min(sequence,manhattan)", true);
    expect_proof("manhattan+0*sequence", true);
    expect_proof("1.000001*manhattan", false);
    expect_proof("max(manhattan,1)", false);
    expect_proof("manhattan+misplaced", false);
    expect_proof("manhattan*misplaced", false);
    expect_proof("0.1*sequence", false);
    expect_proof("manhattan-(0-pdb)", false);
}

static void what_equals_a_term_runs_as_that_term(void **state) {
    (void)state;
    static const struct {
        const char *text;
        const Heuristic *term;
    } CASES[] = {
        {"1*manhattan+0", &MANHATTAN},
        {"max(misplaced,manhattan,0,zero)", &MANHATTAN},
        {"(manhattan+manhattan)*0.5", &MANHATTAN},
        {"2*manhattan-manhattan+0*pdb", &MANHATTAN},
        {"min(2*pdb,linear-conflict,manhattan)", NULL}, /* the first two have no order */
        {"max(manhattan,linear-conflict)", &LINEAR_CONFLICT},
        {"min(gaschnig,misplaced)", &MISPLACED},
        {"max(manhattan,gaschnig)", NULL},
        {"max(manhattan,2*misplaced)", NULL},
        {"max(manhattan,1)", NULL},
        {"min(manhattan,1)", NULL},
        {"manhattan+1", NULL},
        {"manhattan*manhattan", NULL},
        {"0-manhattan", NULL},
        {"1+0*manhattan", NULL},
        {"1+zero", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Heuristic *heuristic = parsed(CASES[i].text);
        const Heuristic *runs_as = NULL;
        for (const Heuristic *const *named = HEURISTICS; *named != NULL; named++) {
            runs_as = (*named)->summary == heuristic->summary ? *named : runs_as;
        }
        if (runs_as != CASES[i].term) {
            fail_msg("%s", CASES[i].text);
        }
        assert_string_equal(heuristic->name, CASES[i].text);
        free(heuristic);
    }
}

static unsigned named_h(const Rig *rig, const Heuristic *heuristic, const EpBoard *board,
                        const EpBoard *goal) {
    return score_moves(
        estimator_score(solver_estimator(rig->solver, heuristic, goal), board->tiles));
}

static void write_formula(char *text, unsigned depth, Random *random) {
    static const char *const LEAVES[] = {
        "0",         "1",         "2",         "0.5",      "zero",
        "manhattan", "manhattan", "misplaced", "gaschnig", "linear-conflict"};
    static const char *const JOINS[][2] = {
        {"(", "+"}, {"(", " - "}, {"(", "*"}, {"max(", ","}, {"min(", ","}};
    if (depth == 0 || random_below(random, 4) == 0) {
        snprintf(text, FORMULA_SIZE, "%s", LEAVES[random_below(random, COUNT_OF(LEAVES))]);
        return;
    }
    const char *const *join = JOINS[random_below(random, COUNT_OF(JOINS))];
    char operands[2][FORMULA_SIZE];
    write_formula(operands[0], depth - 1, random);
    write_formula(operands[1], depth - 1, random);
    snprintf(text, FORMULA_SIZE, "%s%.90s%s%.90s)", join[0], operands[0], join[1], operands[1]);
}

/* Adding 1 makes the same formula be worked out in full. */
static void running_as_a_term_changes_no_value(void **state) {
    (void)state;
    Random random = {5};
    const EpBoard goal = board_of("123456780");
    unsigned simplified = 0;
    for (unsigned i = 0; i < 3000 / THINNING; i++) {
        char text[FORMULA_SIZE];
        char longer[FORMULA_SIZE + 2];
        write_formula(text, 3, &random);
        snprintf(longer, sizeof longer, "%s+1", text);
        Heuristic *forms[] = {parsed(text), parsed(longer)};
        if (forms[0]->summary != NULL) {
            Rig rig = rig_new(0, 1, NULL);
            const EpBoard board = random_walk(&goal, 60, &random);
            assert_int_equal(named_h(&rig, forms[0], &board, &goal) + 1,
                             named_h(&rig, forms[1], &board, &goal));
            simplified++;
            rig_free(&rig);
        }
        free(forms[0]);
        free(forms[1]);
    }
    assert_true(simplified > 300 / THINNING);
}

/* Euclidean distance has so many scores that the table of them overflows. */
static void updates_stay_right_on_a_long_walk(void **state) {
    (void)state;
    Random random = {3};
    Heuristic *heuristic = parsed("euclidean+2*linear-conflict-min(gaschnig,manhattan)");
    Rig rig = rig_new(0, 1, NULL);
    Rig other = rig_new(0, 1, NULL);
    for (unsigned side = 3; side <= 5; side++) {
        const EpBoard goal = random_goal(side, side, &random);
        const Estimator *estimator = solver_estimator(rig.solver, heuristic, &goal);
        EpBoard board = goal;
        Score score = estimator_score(estimator, board.tiles);
        for (unsigned moves = 0; moves < 40000 / THINNING; moves++) {
            const unsigned to = blank_cell(&board);
            board = random_walk(&board, 1, &random);
            score = estimator_update(estimator, board.tiles, blank_cell(&board), to, score);
            if (moves % 16 == 0) {
                const unsigned jumps = named_h(&other, &GASCHNIG, &board, &goal);
                const unsigned steps = named_h(&other, &MANHATTAN, &board, &goal);
                assert_int_equal(score_moves(score) + (jumps < steps ? jumps : steps),
                                 named_h(&other, &EUCLIDEAN, &board, &goal) +
                                     2 * named_h(&other, &LINEAR_CONFLICT, &board, &goal));
            }
        }
    }
    rig_free(&other);
    rig_free(&rig);
    free(heuristic);
}

static void every_search_runs_as_under_the_name(void **state) {
    (void)state;
    Random random = {4};
    const EpBoard goal = board_of("123804765");
    for (const Heuristic *const *named = HEURISTICS; *named != NULL; named++) {
        char text[64];
        snprintf(text, sizeof text, "min(%s,999)", (*named)->name);
        Heuristic *expression = parsed(text);
        Rig rigs[] = {rig_new(0, 1, NULL), rig_new(0, 1, NULL)};
        for (const Algorithm *const *each = ALGORITHMS; *each != NULL; each++) {
            if (algorithm_takes(*each, SETTING_HEURISTIC)) {
                const EpBoard start = random_walk(&goal, 12, &random);
                const Plan plan =
                    plan_of("algo=%s h=%s max-nodes=20000", (*each)->name, (*named)->name);
                Plan own = plan;
                own.heuristic = expression;
                const EpResult expected = ask(&rigs[0], (Question){&plan, &start, &goal});
                const EpResult result = ask(&rigs[1], (Question){&own, &start, &goal});
                assert_same_search((Question){&own, &start, &goal}, &expected, &result);
                assert_int_equal(result.shortest, expected.shortest);
            }
        }
        rig_free(&rigs[0]);
        rig_free(&rigs[1]);
        free(expression);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_follow_the_arithmetic),
        cmocka_unit_test(refusals_name_their_cause),
        cmocka_unit_test(nesting_and_length_have_limits),
        cmocka_unit_test(only_a_proof_makes_it_admissible),
        cmocka_unit_test(what_equals_a_term_runs_as_that_term),
        cmocka_unit_test(running_as_a_term_changes_no_value),
        cmocka_unit_test(updates_stay_right_on_a_long_walk),
        cmocka_unit_test(every_search_runs_as_under_the_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
