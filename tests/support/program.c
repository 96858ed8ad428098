#include "support/program.h"

#include "support/test.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The patience is there to end a hang. A sound script can take over a minute under a sanitizer. */
enum { PATIENCE_SECONDS = 300, SCRIPT_SIZE = 16384, PATH_SIZE = 4096, NOT_RUN = 127 };

static char scratch[PATH_SIZE];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void) {
    if (scratch[0] == '\0') {
        const char *above = getenv("TMPDIR");
        snprintf(scratch, sizeof scratch, "%s/eightpuzzle-XXXXXX", above != NULL ? above : "/tmp");
        assert_non_null(mkdtemp(scratch));
        atexit(remove_scratch);
    }
    return scratch;
}

static void write_all(int file, const char *text) {
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
}

static int open_scratch(const char *name, bool keep) {
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    const int file = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    assert_true(file >= 0);
    if (!keep) {
        unlink(path);
    }
    return file;
}

void scratch_write(const char *name, const char *contents) {
    const int file = open_scratch(name, true);
    write_all(file, contents);
    close(file);
}

/* Reads to the end, and closes the file. */
static char *read_all(int file) {
    size_t length = 0;
    size_t capacity = 0;
    char *text = NULL;
    for (ssize_t count = 1; count > 0;) {
        if (length + 1 >= capacity) {
            capacity = 2 * capacity + 4096;
            char *grown = realloc(text, capacity);
            if (grown == NULL) {
                abort();
            }
            text = grown;
        }
        count = read(file, text + length, capacity - length - 1);
        length += count > 0 ? (size_t)count : 0;
    }
    text[length] = '\0';
    close(file);
    return text;
}

static void set_environment(void) {
    static const char PROGRAM[] = PROGRAM_PATH;
    const char *old_path = getenv("PATH");
    char path[SCRIPT_SIZE];
    snprintf(path, sizeof path, "%.*s:%s", (int)(strrchr(PROGRAM, '/') - PROGRAM), PROGRAM,
             old_path != NULL ? old_path : "/usr/bin:/bin");
    setenv("PATH", path, 1);
    setenv("XDG_CACHE_HOME", scratch, 1);
    setenv("TERM", "xterm", 1);
    unsetenv("EIGHTPUZZLE_GOAL");
    unsetenv("NO_COLOR");
    unsetenv("COLUMNS");
}

static pid_t start_script(const char *script, int input, int output, int errors) {
    const char *folder = scratch_folder();
    const pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        signal(SIGPIPE, SIG_DFL);
        signal(SIGINT, SIG_DFL);
        set_environment();
        alarm(PATIENCE_SECONDS);
        if (chdir(folder) == 0) {
            execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        }
        _exit(NOT_RUN);
    }
    return id;
}

static void open_pipe(int ends[2]) {
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

/* Takes over `input`. */
static Process start_piped(const char *script, int input) {
    int output[2];
    open_pipe(output);
    Process process = {.input = -1, .output = output[0], .errors = open_scratch(".err", false)};
    process.id = start_script(script, input, output[1], process.errors);
    close(input);
    close(output[1]);
    return process;
}

Run process_finish(Process *process) {
    if (process->input >= 0) {
        close(process->input);
    }
    Run run = {.out = read_all(process->output)};
    int status = 0;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    lseek(process->errors, 0, SEEK_SET);
    run.err = read_all(process->errors);
    assert_int_not_equal(run.status, NOT_RUN);
    assert_int_not_equal(run.status, 128 + SIGALRM);
    return run;
}

Run run_shell(const char *script, const char *input) {
    const int file = open_scratch(".in", false);
    write_all(file, input != NULL ? input : "");
    lseek(file, 0, SEEK_SET);
    Process process = start_piped(script, file);
    return process_finish(&process);
}

static void make_script(char script[SCRIPT_SIZE], const char *environment, const char *arguments) {
    const int length =
        snprintf(script, SCRIPT_SIZE, "%s exec eightpuzzle %s", environment, arguments);
    assert_in_range(length, 0, SCRIPT_SIZE - 1);
}

Run run_program_with(const char *environment, const char *arguments, const char *input) {
    char script[SCRIPT_SIZE];
    make_script(script, environment, arguments);
    return run_shell(script, input);
}

Run run_program(const char *arguments, const char *input) {
    return run_program_with("", arguments, input);
}

Run run_on_terminal(const char *script, unsigned short columns) {
#ifdef EIGHTPUZZLE_PORTABLE
    skip();
#endif
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    const int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY | O_CLOEXEC);
    const struct winsize size = {.ws_row = 24, .ws_col = columns};
    assert_int_equal(ioctl(terminal, TIOCSWINSZ, &size), 0);
    Process process = {.input = -1, .output = screen, .errors = open_scratch(".err", false)};
    process.id = start_script(script, terminal, terminal, terminal);
    close(terminal);
    return process_finish(&process);
}

void run_free(Run *run) {
    free(run->out);
    free(run->err);
}

Process process_start(const char *arguments) {
    char script[SCRIPT_SIZE];
    make_script(script, "", arguments);
    int input[2];
    open_pipe(input);
    Process process = start_piped(script, input[0]);
    process.input = input[1];
    return process;
}

void process_write(const Process *process, const char *text) {
    write_all(process->input, text);
}

void process_read_line(const Process *process, char *line, size_t capacity) {
    for (size_t length = 0; length < capacity; length++) {
        assert_int_equal(read(process->output, &line[length], 1), 1);
        if (line[length] == '\n') {
            line[length] = '\0';
            return;
        }
    }
    fail_msg("a line of over %zu bytes", capacity);
}

size_t count_occurrences(const char *text, const char *part) {
    const size_t length = strlen(part);
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *part && strncmp(text, part, length) == 0;
    }
    return count;
}

size_t count_lines(const char *text) {
    return count_occurrences(text, "\n");
}

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in:\n%.2000s", part, text);
    }
}
