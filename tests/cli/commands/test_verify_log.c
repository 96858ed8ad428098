/* What `verify --log` says, and its exit status. */
#include "base/compiler.h"
#include "support/program.h"
#include "support/test.h"

#define LOG_OF(options) "eightpuzzle trace --fields board --full " options " | "
#define EXPANDED "283164705 283104765 203184765 023184765 123084765 "
#define FORWARD "283104765 203184765 023184765 123084765 123804765 "
#define BACK "123084765 023184765 203184765 283104765 283164705 "
#define CHECK "eightpuzzle verify --log "

static void each_verdict_has_its_words(void **state) {
    (void)state;
    static const struct {
        const char *script;
        int status;
        const char *says; /* on standard error if the status is 2 */
    } CASES[] = {
        {LOG_OF("--goal ordered --tie-break board 871602543") CHECK "--goal ordered", 0,
         "Sound: 245 steps in a correct order, to the end\nChecked as A* with Manhattan"},
        {"eightpuzzle trace --algo bfs --format tsv --header 283164705 | " CHECK "--algo bfs", 0,
         "30 steps in a correct order, but the log stops early"},
        {LOG_OF("--algo dfs --prune visited --skip-parity 213804765") CHECK "--algo dfs", 0,
         "181,440 steps in a correct order, to the end"},
        {CHECK "283164705 283164750", 1,
         "step 2 takes a board with f = 7 while one with f = 5 waits\n"
         "Taken: 283164750 (1+6=7), a child of step 1\n"
         "Waiting: 283104765 (1+4=5), a child of step 1\n"},
        {CHECK "--algo greedy 283164705 283164750", 1, "with h = 6 while one with h = 4 waits"},
        {CHECK "--algo bfs 283164705 283104765 203184765", 1,
         "step 3 takes a board at depth 2 while one at depth 1 waits"},
        {CHECK "--algo dfs 283164705 283104765 283164750", 1,
         "step 3 takes a board at depth 1 while one at depth 2 waits"},
        {CHECK "283164705 283104765 283164705", 1, "step 3 expands the board of step 1 again"},
        {CHECK "283164705 203184765", 1, "step 2 takes a board that is no child"},
        {CHECK "123804765 123084765", 1, "step 2 comes after the goal"},
        {CHECK EXPANDED "283164705 " FORWARD, 0,
         "5 steps in a correct order, to the end, and then"},
        {CHECK EXPANDED FORWARD, 0, "5 steps in a correct order, to the end, and then a solution"},
        {CHECK EXPANDED "123804765 283164705 " FORWARD, 0, "6 steps in a correct order"},
        {CHECK EXPANDED "123804765 " BACK, 0, "and then a solution"},
        {CHECK EXPANDED "123804765 123804765 " BACK, 0, "6 steps in a correct order"},
        {CHECK EXPANDED "283164705 283104765 123804765", 1, "step 6 expands the board of step 1"},
        {CHECK EXPANDED "123804765 123084765 023184765", 1, "step 7 comes after the goal"},
        {CHECK "283164705 283104765 283164705 " FORWARD, 1, "step 3 expands the board of step 1"},
        {LOG_OF("--goal ordered 871602543") CHECK, 1, "another goal: --goal 123456780"},
        {CHECK "--goal ordered 871602543 871620543 871623540 871642503 871642053 871642530", 1,
         "a heuristic that counts the blank"},
        {CHECK "283164705 1,2/3,0", 2, "argument:2: a log is of one search"},
        {CHECK "283164705 28316470", 2, "argument:2: "},
        {CHECK "--h pdb 213804765", 2, "no value for a board that cannot reach the goal"},
        {LOG_OF("--h 3*manhattan 458032761") CHECK "--h 3*manhattan", 0, "to the end"},
        {"echo 283164705 5 | " CHECK "--h @- 283164705 283104765", 2, "has no value for 283104765"},
        {CHECK "--algo ids 283164705", 2, "--log cannot check ids"},
        {CHECK "--algo dfs --max-depth 5 283164705", 2, "--max-depth cannot be used with --log"},
        {CHECK "--format json 283164705", 2, "--format cannot be used"},
        {"eightpuzzle verify --algo bfs 283164705 UULDR", 2, "only with --log"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Run run = run_shell(CASES[i].script, NULL);
        assert_contains(CASES[i].status == 2 ? run.err : run.out, CASES[i].says);
        assert_int_equal(run.out[0] == '\0', CASES[i].status == 2);
        assert_int_equal(run.status, CASES[i].status);
        run_free(&run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_verdict_has_its_words)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
