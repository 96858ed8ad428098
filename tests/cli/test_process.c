/* How the program lives within a process's limits, and how it ends. */
#include "support/program.h"
#include "support/script.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* The ISO C build cannot see limits, and a sanitizer cannot start under them. */
static void skip_unless_limits_apply(void) {
#if defined(EIGHTPUZZLE_PORTABLE) || defined(EIGHTPUZZLE_SANITIZED)
    skip();
#endif
}

static void many_jobs_fit_a_small_address_space(void **state) {
    (void)state;
    skip_unless_limits_apply();
    expect_script("eightpuzzle generate --count 2000 --seed 1 > boards\n"
                  "eightpuzzle solve --algo astar --jobs 1 boards > rows\n"
                  "for limit in '-v 262144' '-v 1048576' '-d 262144'; do\n"
                  "    (ulimit $limit; eightpuzzle solve --algo astar --jobs 256 boards) |\n"
                  "        cmp - rows && echo same\n"
                  "done",
                  0, "same\nsame\nsame\n", "");
}

static void the_memory_default_is_half_the_address_space(void **state) {
    (void)state;
    skip_unless_limits_apply();
    expect_script("ulimit -v 131072\n"
                  "eightpuzzle solve --algo bfs --fields reason,memory \\\n"
                  "    15,14,13,12/11,10,9,8/7,6,5,4/3,1,2,0 |\n"
                  "    awk '{ print $1, ($2 > 32 * 2^20 && $2 <= 64 * 2^20) }'",
                  0, "memory 1\n", "");
}

static void a_file_size_limit_is_a_failed_write(void **state) {
    (void)state;
    skip_unless_limits_apply();
    expect_script("ulimit -f 8; eightpuzzle generate --all > boards", 4, "", "cannot write");
}

static void an_interrupted_run_ends_by_the_signal(void **state) {
    (void)state;
#ifdef EIGHTPUZZLE_PORTABLE
    skip(); /* there, a read that is waiting cannot be broken off */
#endif
    char row[64];
    Process process = process_start("solve");
    process_write(&process, "283164705\n");
    process_read_line(&process, row, sizeof row);
    kill(process.id, SIGINT);
    siginfo_t end = {0};
    assert_int_equal(waitid(P_PID, (id_t)process.id, &end, WEXITED | WNOWAIT), 0);
    assert_int_equal(end.si_code, CLD_KILLED);
    assert_int_equal(end.si_status, SIGINT);
    Run run = process_finish(&process);
    assert_contains(run.err, "interrupted");
    run_free(&run);
}

static void skip_in_iso_c(void) {
#ifdef EIGHTPUZZLE_PORTABLE
    skip();
#endif
}

static void an_ignored_interrupt_stays_ignored(void **state) {
    (void)state;
    expect_script("trap '' INT; mkfifo in out\n"
                  "eightpuzzle solve --goal spiral --fields length < in > out &\n"
                  "exec 3> in 4< out; echo 283164705 >&3; read -r first <&4; kill -INT $!\n"
                  "echo 123804765 >&3; exec 3>&-; echo $first; cat <&4; wait $!",
                  0, "5\n0\n", "");
}

static void a_file_is_never_both_input_and_output(void **state) {
    (void)state;
    skip_in_iso_c();
    expect_script(
        "echo 283164705 > f; cp f g; ln f link; ulimit -f 100\n"
        "for command in 'solve f' 'solve g link' 'solve < f' 'compare g - < f' 'trace f' \\\n"
        "    'tree f' 'inspect f' 'verify f' 'verify --against f g' 'generate --names f' \\\n"
        "    'solve --goal f g' 'census --goal f'; do\n"
        "    eval \"eightpuzzle $command >> f\"; printf $?\n"
        "done; cmp f g",
        0, "222222222222", "link is both input and output");
    expect_script("EIGHTPUZZLE_GOAL=f eightpuzzle solve g >> f", 2, "", "f is both");
    expect_script("echo 123804765 0 > h; eightpuzzle solve --h @h 123804765 >> h", 2, "",
                  "h is both");
    expect_script("eightpuzzle compare --algo astar:@h 123804765 >> h", 2, "", "h is both");
    expect_script("eightpuzzle solve --goal spiral g > spiral", 0, "", "");
    expect_script("eightpuzzle solve f 2>> f", 2, "", "");
    expect_script("eightpuzzle solve g < f >> f && eightpuzzle solve g /dev/null > /dev/null", 0,
                  "", "");
}

static void pairs_are_suggested_only_where_two_boards_could_be_one(void **state) {
    (void)state;
    expect_script("printf '283164705\\n283104765\\n' > two; eightpuzzle solve two > /dev/null", 0,
                  "", "with --goal, or give --pairs");
    expect_script("eightpuzzle verify --log two > /dev/null", 0, "", "with --goal\n");
    expect_script("printf '283164705 UULDR\\n283104765 ULDR\\n' | eightpuzzle verify > /dev/null",
                  0, "", "with --goal\n");
}

/* Some of the paths fill a chunk's text by themselves, and others only together. */
static void long_rows_keep_their_own_labels_and_moves(void **state) {
    (void)state;
    expect_script(
        "awk 'BEGIN { print \"name,board,moves\"; for (i = 0; i < 200; i++) {\n"
        "    turns = i % 50 == 9 ? 40000 : i * 37 % 3000; printf \"n%d,123456708,\", i\n"
        "    for (j = 0; j < turns; j++) printf \"LR\"\n"
        "    print \"R\"; print \"n\" i \"\\t\" (2 * turns + 1) > \"lengths\" } }' > long\n"
        "eightpuzzle verify --goal ordered --fields label,length long | cmp - lengths",
        0, "", "");
}

static void a_full_non_blocking_pipe_is_waited_for(void **state) {
    (void)state;
    skip_in_iso_c();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[1], F_SETFL, O_NONBLOCK), 0);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        execl(PROGRAM_PATH, PROGRAM_PATH, "generate", "--all", "--goal", "spiral", (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    /* Small reads let the pipe fill. */
    size_t total = 0;
    char bytes[64];
    for (ssize_t count; (count = read(ends[0], bytes, sizeof bytes)) > 0;) {
        total += (size_t)count;
    }
    close(ends[0]);
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_int_equal(total, 181440 * sizeof "283164705 123804765");
}

static void columns_sets_the_width(void **state) {
    (void)state;
    expect_script(
        "widest() { eightpuzzle solve 567408321 | awk 'length > n { n = length } END { print n }'; "
        "}\n"
        "usual=$(widest)\n"
        "[ $(export COLUMNS=60; widest) -le 60 ] && [ $(export COLUMNS=200; widest) -gt 150 ] &&\n"
        "for COLUMNS in '' 0 -5 wide; do export COLUMNS; [ $(widest) = $usual ] || exit; done",
        0, "", "");
}

static void reports_fit_a_narrow_width(void **state) {
    (void)state;
    expect_script(
        "export COLUMNS=36\n"
        "for command in 'solve --algo dfs --max-depth 300' inspect 'trace --algo rbfs' \\\n"
        "    'trace --algo ids' 'trace --algo bidirectional' 'tree --algo bfs' compare; do\n"
        "    eightpuzzle $command 283164705\n"
        "done >narrow 2>/dev/null\n"
        "eightpuzzle verify 283164705 UULDR >>narrow\n"
        "eightpuzzle verify 123456780 unsolvable >>narrow\n"
        "eightpuzzle census --size 2x3 --h misplaced >>narrow\n"
        "awk 'length > 36' narrow; grep -c '^Goal' narrow",
        0, "10\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_jobs_fit_a_small_address_space),
        cmocka_unit_test(the_memory_default_is_half_the_address_space),
        cmocka_unit_test(a_file_size_limit_is_a_failed_write),
        cmocka_unit_test(an_interrupted_run_ends_by_the_signal),
        cmocka_unit_test(an_ignored_interrupt_stays_ignored),
        cmocka_unit_test(a_file_is_never_both_input_and_output),
        cmocka_unit_test(pairs_are_suggested_only_where_two_boards_could_be_one),
        cmocka_unit_test(long_rows_keep_their_own_labels_and_moves),
        cmocka_unit_test(a_full_non_blocking_pipe_is_waited_for),
        cmocka_unit_test(columns_sets_the_width),
        cmocka_unit_test(reports_fit_a_narrow_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
