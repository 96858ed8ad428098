/* Runs the built program as a user would. Everything goes through sh, with `eightpuzzle` first on
 * the PATH, no EIGHTPUZZLE_GOAL, NO_COLOR or COLUMNS, and the scratch folder as the current folder
 * and as XDG_CACHE_HOME. Any failure to run, or a run of over a minute, fails the test. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct {
    char *out;
    char *err;
    int status; /* 128 plus the signal, if one ended it */
} Run;

/* `arguments` are split and unquoted by the shell. A NULL `input` is an empty standard input. */
Run run_program(const char *arguments, const char *input);

/* `environment` is such as "NO_COLOR=1 EIGHTPUZZLE_GOAL=ordered". */
Run run_program_with(const char *environment, const char *arguments, const char *input);

/* Any script, such as "eightpuzzle generate | eightpuzzle solve". */
Run run_shell(const char *script, const char *input);

/* A script with all three streams on one terminal, whose screen is `out`.
 * Skips the test in the ISO C build, which knows no terminals. */
Run run_on_terminal(const char *script, unsigned short columns);

void run_free(Run *run);

/* A running program, with pipes to its standard input and from its standard output. */
typedef struct {
    pid_t id;
    int input;
    int output;
    int errors; /* a file */
} Process;

Process process_start(const char *arguments);
void process_write(const Process *process, const char *text);

/* Waits for one whole line, and gives it without its line end. */
void process_read_line(const Process *process, char *line, size_t capacity);

/* Closes the input, and waits for the rest of the output and the end. */
Run process_finish(Process *process);

/* An empty folder for this test program, removed when it exits. */
const char *scratch_folder(void);
void scratch_write(const char *name, const char *contents);

size_t count_lines(const char *text);
size_t count_occurrences(const char *text, const char *part);

/* Fails the test, showing `text`, unless it holds `part`. */
void assert_contains(const char *text, const char *part);

#endif
