/* Fails each request of each command in turn: alone, and with all that follow it. The command must
 * then give its usual output, or say that it lacked memory and give nothing that is untrue. */
#include "support/program.h"
#include "support/script.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_LIMIT = 3, EXIT_FILE = 4 };

typedef struct {
    Run run;
    long requests;
    long balance;
} Outcome;

static Outcome run_failing(const char *arguments, long fail_at) {
    char text[FILENAME_MAX];
    snprintf(text, sizeof text, "FAIL_AT=%ld exec '%s' %s", fail_at, FAILING_PROGRAM, arguments);
    scratch_write("tally", "0 -1");
    Outcome outcome = {.run = run_shell(text, NULL)};
    snprintf(text, sizeof text, "%s/tally", scratch_folder());
    FILE *tally = fopen(text, "r");
    assert_true(tally != NULL && fgets(text, sizeof text, tally) != NULL && fclose(tally) == 0);
    char *rest = NULL;
    outcome.requests = strtol(text, &rest, 10);
    outcome.balance = strtol(rest, NULL, 10);
    return outcome;
}

static bool holds_line(const char *text, const char *line) {
    const size_t length = strlen(line);
    for (const char *at = strstr(text, line); at != NULL; at = strstr(at + 1, line)) {
        if ((at == text || at[-1] == '\n') && at[length] == '\n') {
            return true;
        }
    }
    return false;
}

/* Whether each line is one of the usual ones, or owns up to a limit. */
static bool rows_are_true(const char *out, const char *usual) {
    char *rows = strdup(out);
    bool all = out[0] == '\0' || out[strlen(out) - 1] == '\n';
    for (const char *row = strtok(rows, "\n"); row != NULL; row = strtok(NULL, "\n")) {
        all &=
            holds_line(usual, row) || strstr(row, "limit") != NULL || strstr(row, "memory") != NULL;
    }
    free(rows);
    return all;
}

/* A length that could not be found is left out of a hint, or given as a bound. */
static bool claims_less(const char *out) {
    return strstr(out, "--goal ordered and") != NULL ||
           strstr(out, "--goal blank-first\n") != NULL || strstr(out, "at least 5 moves") != NULL;
}

typedef enum {
    ROWS,  /* each line stands alone */
    PROSE, /* a limit may change any line */
    TIMED  /* and so may the clock */
} Output;

static const char *fault_in(const Outcome *outcome, const Run *usual, Output output) {
    const Run *run = &outcome->run;
    if (outcome->balance != 0) {
        return "a crash or a leak";
    }
    const bool is_usual = output == TIMED ? count_lines(run->out) == count_lines(usual->out)
                                          : strcmp(run->out, usual->out) == 0;
    if (run->status == usual->status && (is_usual || claims_less(run->out))) {
        return NULL;
    }
    const bool never_began = strstr(run->err, "cannot start") != NULL;
    if (!never_began && strstr(run->err, "memory") == NULL && strstr(run->out, "memory") == NULL) {
        return "a changed answer, with no word of memory";
    }
    if (run->status != EXIT_LIMIT && run->status != EXIT_FILE && run->status != usual->status) {
        return "a wrong exit status";
    }
    return output != ROWS || rows_are_true(run->out, usual->out) ? NULL : "a wrong row";
}

static void fail_each(const char *arguments, int status, Output output) {
    Outcome usual = run_failing(arguments, 0);
    assert_int_equal(usual.run.status, status);
    assert_true(usual.requests > 0 && usual.balance == 0);
    for (long i = 2; i < 2 * usual.requests + 2; i++) {
        const long fail_at = i % 2 == 0 ? i / 2 : -(i / 2);
        Outcome outcome = run_failing(arguments, fail_at);
        const char *fault = fault_in(&outcome, &usual.run, output);
        if (fault != NULL) {
            fprintf(stderr, "FAIL_AT=%ld %s %s\n%s: status %d, balance %ld\n%.600s%.600s\n",
                    fail_at, FAILING_PROGRAM, arguments, fault, outcome.run.status, outcome.balance,
                    outcome.run.out, outcome.run.err);
            fail();
        }
        run_free(&outcome.run);
    }
    run_free(&usual.run);
}

static void solve(void **state) {
    (void)state;
    scratch_write("boards", "283164705\n2 0 3\n5 8 4\n7 1 6\n1,2,3/0,4,5\n710862453 123804765\n");
    scratch_write("mixed.csv", "name,board\nfirst,283164705\nbad,283164700\nodd,123456780\n");
    fail_each("solve --jobs 1 boards", 0, ROWS);
    fail_each("solve --jobs 2 --algo astar < boards", 0, ROWS);
    fail_each("solve --format json --fields label,status,moves,message mixed.csv", 2, ROWS);
    fail_each("solve --all --format csv --fields status,moves 710862453", 0, ROWS);
    fail_each("solve --algo bfs 2 8 3 1 6 4 7 0 5", 0, TIMED);
    fail_each("solve 123406758", 1, PROSE);
    scratch_write("h", "1,2/3,0 0\n1,2/0,3 1\n1,0/3,2 1\n0,2/1,3 2\n");
    fail_each("solve --h @h --fields status,length 1,2/0,3", 0, ROWS);
    fail_each("solve --h 2*misplaced --fields status,length 283164705", 0, ROWS);
    fail_each("compare --algo astar:2*misplaced --fields status,length 283164705", 0, ROWS);
}

static void compare(void **state) {
    (void)state;
    fail_each("compare --algo bfs,astar --fields entry,status,length 283164705", 0, ROWS);
    fail_each("compare --algo astar 283164705 283104765", 0, TIMED);
    fail_each("compare --algo astar --summary --format markdown 283164705", 0, TIMED);
    fail_each("compare --algo astar --format text --fields moves,solved 283164705", 0, PROSE);
    /* No times in the chart: the ticks of their axis would vary in number. */
    fail_each("compare --algo astar --format svg --fields length,expanded 283164705", 0, PROSE);
    fail_each("compare --algo astar --overall --cost tile 283164705", 0, TIMED);
    fail_each("compare --algo astar --fields status,f_values 283164705", 0, ROWS);
}

static void trace_and_tree(void **state) {
    (void)state;
    fail_each("trace --algo astar 283164705", 0, PROSE);
    fail_each("trace --algo ids --format json 283104765", 0, ROWS);
    fail_each("trace --algo ucs --cost tile --fields step,parent 283104765", 0, ROWS);
    fail_each("trace --algo rbfs --format tsv 283164705", 0, ROWS);
    fail_each("tree --algo astar 283164705", 0, PROSE);
    fail_each("solve --algo astar --format svg 283164705", 0, PROSE);
    fail_each("solve --algo astar --format markdown 283164705", 0, PROSE);
    fail_each("tree --algo bidirectional --format svg 283164705", 0, PROSE);
    fail_each("tree --algo idastar --format dot 283164705", 0, PROSE);
}

static void inspect_and_verify(void **state) {
    (void)state;
    scratch_write("marks.csv", "name,board,moves\nLu,283164705,UULDR\nDu,283164705,LRUULDR\n");
    fail_each("inspect 283164705", 0, PROSE);
    fail_each("inspect --fields board,status,inversions,reaches 283164705", 0, ROWS);
    fail_each("verify marks.csv", 0, ROWS);
    fail_each("verify --against marks.csv marks.csv", 0, ROWS);
    scratch_write("path.txt", "123084765\n123804765\n");
    fail_each("verify --notation boards path.txt", 0, ROWS);
    fail_each("verify --log --goal spiral 283164705 283164750", 1, PROSE);
    fail_each("verify --shortest 283164705 UULDR", 0, PROSE);
}

static void generate_and_census(void **state) {
    (void)state;
    fail_each("generate --seed 1 --count 5", 0, ROWS);
    scratch_write("roster", "Lu\nDu\n");
    fail_each("generate --seed 1 --names roster --walk 6 --expanded 6-9", 0, ROWS);
    fail_each("generate --seed 1 --count 3 --size 2x4 --depth 9,12", 0, ROWS);
    fail_each("generate --seed 1 --count 2 --size 4x4 --depth 6,24 --jobs 2", 0, ROWS);
    fail_each("census --size 2x3 --h manhattan", 0, PROSE);
    fail_each("census --size 2x3 --h pdb --format tsv", 0, ROWS);
}

static void tables_and_help(void **state) {
    (void)state;
    fail_each("tables list", 0, ROWS);
    fail_each("tables remove", 0, ROWS);
    /* The ISO C build cannot make the folder. */
    expect_script("mkdir -p \"$XDG_CACHE_HOME/eightpuzzle\"", 0, "", "");
    fail_each("tables build --max-memory 1M", EXIT_LIMIT, ROWS);
    fail_each("solve --help", 0, PROSE);
    fail_each("solve --algo astr 283164705", 2, PROSE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve),
        cmocka_unit_test(compare),
        cmocka_unit_test(trace_and_tree),
        cmocka_unit_test(inspect_and_verify),
        cmocka_unit_test(generate_and_census),
        cmocka_unit_test(tables_and_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
