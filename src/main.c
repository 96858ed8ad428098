#include "base/platform/platform.h"
#include "cli/commands/help.h"
#include "cli/console.h"
#include "cli/options.h"

#include <stdlib.h>

static ExitStatus run(const char **words, size_t count) {
    Options options;
    EpError error;
    if (!options_parse(&options, words, count, getenv("EIGHTPUZZLE_GOAL"), &error)) {
        return console_refuse(&error);
    }
    if (options_want_help(&options)) {
        return run_help(&options);
    }
    return options.command->run(&options);
}

int main(int argc, char **argv) {
    platform_survive_file_limit();
    if (argc < 1 || !console_open()) {
        fputs("eightpuzzle: cannot start\n", stderr);
        return EXIT_LIMIT;
    }
    /* The parser reorders the words, but changes none. */
    const char **words = (const char **)(void *)(argv + 1);
    const ExitStatus status = console_close(run(words, (size_t)argc - 1));
    if (status == EXIT_INTERRUPTED) {
        /* A shell leaves its loop only if the signal is what ended the command. */
        platform_pass_on_interrupt();
    }
    return (int)status;
}
