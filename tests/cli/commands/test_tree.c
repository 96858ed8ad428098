/* What `tree` draws. */
#include "support/program.h"
#include "support/test.h"

static void expect_count(const char *arguments, const char *part, size_t count) {
    Run run = run_program(arguments, NULL);
    assert_int_equal(run.status, 0);
    assert_int_equal(count_occurrences(run.out, part), count);
    run_free(&run);
}

static void the_classic_trees_have_their_sizes_in_every_format(void **state) {
    (void)state;
    expect_count("tree --h misplaced --format svg 283164705", "class='node'", 14);
    expect_count("tree --h manhattan --format svg 283164705", "class='node'", 12);
    expect_count("tree --h misplaced --format dot 283164705", "label=<", 14);
    expect_count("tree --h manhattan --format dot 283164705", " -> ", 11);
    /* Seven nodes are left waiting, and the counts at the end use the word too. */
    expect_count("tree --h misplaced 283164705", "waiting", 7 + 1);
    expect_count("tree --algo bfs --order LURD --goal-test generate 283164705", "GOAL", 1);
    /* A beam of one passes over six children, and the note is explained below the tree. */
    expect_count("tree --algo beam --width 1 283164705", "unchosen", 6 + 1);
}

static void text_marks_order_path_and_waiting_nodes(void **state) {
    (void)state;
    expect_count("tree 283164705",
                 "      #5 down\n"
                 "       1 2 3\n"
                 "       . 8 4\n"
                 "       7 6 5\n"
                 "       4+1=5\n"
                 "         *\n"
                 "    +----******\n"
                 "  down    #6 right\n"
                 "  1 2 3     1 2 3\n"
                 "  7 8 4     8 . 4\n"
                 "  . 6 5     7 6 5\n"
                 "  5+2=7     5+0=5\n"
                 " waiting    GOAL\n",
                 1);
    expect_count("tree --algo ids --steps 6 283164705", " bound 2", 1);
    expect_count("tree --algo bidirectional --format svg 283164705", ">MEETING<", 2);
    expect_count("tree --algo dfbnb 283164705", "marks the solution", 0);
    expect_count("tree --algo bfs 283164705", "#5 again", 1);
}

static void the_picture_in_the_manual_is_the_real_one(void **state) {
    (void)state;
    Run run = run_shell("eightpuzzle tree --algo astar --h manhattan --format svg 283164705 | "
                        "cmp - '" SOURCE_PATH "/docs/tree.svg'",
                        NULL);
    assert_int_equal(run.status, 0);
    run_free(&run);
}

static void a_label_stays_text(void **state) {
    (void)state;
    const char *const input = "name\tboard\n<b>&\"x\\\t283164705\n";
    Run svg = run_program("tree --format svg", input);
    assert_contains(svg.out, "Board &#60;b&#62;&#38;");
    run_free(&svg);
    Run dot = run_program("tree --format dot", input);
    assert_contains(dot.out, "\\\"x\\\\\\l");
    run_free(&dot);
}

static void a_very_deep_tree_needs_little_stack(void **state) {
    (void)state;
    Run run = run_shell("ulimit -s 1024; eightpuzzle tree --algo dfs --full 283164705 | "
                        "awk 'length > 80 { print \"too wide\" } /GOAL|Solved/'",
                        NULL);
    assert_contains(run.out, "GOAL");
    assert_contains(run.out, "Solved in 99,663 moves");
    assert_int_equal(count_lines(run.out), 2);
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_trees_have_their_sizes_in_every_format),
        cmocka_unit_test(text_marks_order_path_and_waiting_nodes),
        cmocka_unit_test(the_picture_in_the_manual_is_the_real_one),
        cmocka_unit_test(a_label_stays_text),
        cmocka_unit_test(a_very_deep_tree_needs_little_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
