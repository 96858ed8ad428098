/* The life of the real 7-8 tables. They are built once, so the tests run in order. */
#include "heuristic/pdb/table_file.h"
#include "support/korf.h"
#include "support/program.h"
#include "support/script.h"
#include "support/solving.h"

#include <string.h>

#define TABLES "eightpuzzle/" STORED_TABLES_NAME

/* One hard board, as published and turned round to face the other goal. */
#define SOLVE "eightpuzzle solve --fields length,moves "
#define SOLVE_BOTH                                                                                 \
    SOLVE "--goal blank-first " KORF_17_IN_66 " && " SOLVE                                         \
          "--goal ordered 4,6,14,13/7,8,11,9/3,10,15,5/12,0,2,1"

static Run without_tables;

static void need_real_tables(void) {
#if defined(UNDER_SANITIZER) || defined(EIGHTPUZZLE_PORTABLE)
    skip(); /* a sanitizer takes minutes over them, and ISO C can make no folder */
#endif
}

static void expect_part(const char *script, int status, const char *out) {
    Run run = run_shell(script, NULL);
    assert_contains(run.out, out);
    assert_int_equal(run.status, status);
    run_free(&run);
}

static void there_are_none_at_first(void **state) {
    (void)state;
    expect_part("eightpuzzle tables list", 0, "not built");
    expect_part("eightpuzzle tables remove", 0, "no tables to remove");
    expect_script("unset HOME; XDG_CACHE_HOME=relative eightpuzzle tables list", 4, "",
                  "XDG_CACHE_HOME");
    expect_script("ls", 0, "", "");
}

static void solving_writes_nothing(void **state) {
    (void)state;
    need_real_tables();
    without_tables = run_shell(SOLVE_BOTH, NULL);
    assert_int_equal(count_occurrences(without_tables.out, "66\t"), 2);
    expect_script("ls", 0, "", "");
}

static void a_build_that_cannot_begin_says_why(void **state) {
    (void)state;
    need_real_tables();
    expect_script("eightpuzzle tables build --max-memory 100M", 3, "", "--max-memory");
    expect_script("touch file; XDG_CACHE_HOME=$PWD/file eightpuzzle tables build", 4, "",
                  "cannot write in the folder");
    /* Under this limit a build that had begun would end with status 3. */
    expect_script("mkdir -p taken; touch taken/eightpuzzle\n"
                  "XDG_CACHE_HOME=$PWD/taken eightpuzzle tables build --max-memory 1M",
                  4, "", "cannot write in the folder");
}

static void built_tables_give_the_same_paths_for_both_goals(void **state) {
    (void)state;
    need_real_tables();
    expect_part("eightpuzzle tables build", 0, "built in");
    expect_script("ls eightpuzzle", 0, STORED_TABLES_NAME "\n", "");
    expect_part("eightpuzzle tables list", 0, "sound");
    expect_script("exec 2>&1; " SOLVE_BOTH, 0, without_tables.out, "");
    expect_script(SOLVE "--max-memory 64M --goal blank-first " KORF_17_IN_66 " 2>&1 | cut -f 1", 0,
                  "66\n", "");
}

/* A limit on the size of files stands in for the disk. */
static void a_full_disk_leaves_the_old_tables(void **state) {
    (void)state;
    need_real_tables();
    expect_script("ulimit -f 2048; eightpuzzle tables build", 4, "", "cannot write the tables");
    expect_script("ls eightpuzzle", 0, STORED_TABLES_NAME "\n", "");
    expect_part("eightpuzzle tables list", 0, "sound");
}

/* The file is touched between two boards of one run. */
static void a_file_that_changes_in_use_is_given_up(void **state) {
    (void)state;
    need_real_tables();
    Run run = run_shell("mkfifo answered; { echo " KORF_17_IN_66 "; read -r _ <answered; "
                        "touch -t 200001010000 " TABLES "; echo " KORF_17_IN_66 "; } | " SOLVE
                        "--goal blank-first --jobs 1 | "
                        "{ IFS= read -r row; echo \"$row\"; echo >answered; cat; }; rm answered",
                        NULL);
    const size_t row = strcspn(without_tables.out, "\n") + 1;
    assert_int_equal(strlen(run.out), 2 * row);
    assert_memory_equal(run.out, without_tables.out, row);
    assert_memory_equal(run.out + row, without_tables.out, row);
    assert_int_equal(count_occurrences(run.err, "it has changed while in use"), 1);
    run_free(&run);
}

/* That each goal gets the message also shows that each reads the file. */
static void expect_damage(const char *script, const char *cause) {
    expect_part(script, 0, "");
    expect_part("eightpuzzle tables list", 4, cause);
    Run run = run_shell(SOLVE_BOTH, NULL);
    assert_string_equal(run.out, without_tables.out);
    assert_int_equal(count_occurrences(run.err, cause), 2);
    assert_int_equal(run.status, 0);
    run_free(&run);
}

static void damage_costs_only_a_message(void **state) {
    (void)state;
    need_real_tables();
    expect_damage("printf damage | dd of=" TABLES " bs=1 seek=100000000 conv=notrunc", "checksum");
    expect_damage("dd if=/dev/null of=" TABLES " bs=1 seek=50000000", "cut short");
}

static void remove_takes_leftovers_and_nothing_else(void **state) {
    (void)state;
    need_real_tables();
    expect_part("touch eightpuzzle/notes " TABLES ".part-0123; eightpuzzle tables list", 4,
                ".part-0123: unfinished");
    expect_script("eightpuzzle tables remove | grep -c removed; ls eightpuzzle", 0, "2\nnotes\n",
                  "");
    run_free(&without_tables);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_none_at_first),
        cmocka_unit_test(solving_writes_nothing),
        cmocka_unit_test(a_build_that_cannot_begin_says_why),
        cmocka_unit_test(built_tables_give_the_same_paths_for_both_goals),
        cmocka_unit_test(a_full_disk_leaves_the_old_tables),
        cmocka_unit_test(a_file_that_changes_in_use_is_given_up),
        cmocka_unit_test(damage_costs_only_a_message),
        cmocka_unit_test(remove_takes_leftovers_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
