/* The commands. command_table.c describes them all, and names the function that runs each. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/options.h"

/* Ends at one with no name. */
extern const Command COMMANDS[];

/* The prose of the help that the man page shares. */
extern const char HELP_PURPOSE[];
extern const char HELP_USAGE[];
extern const char HELP_INTRODUCTION[];
extern const char HELP_EXIT_STATUS[];

/* Answers --help, --version, or a command line that names no command. */
ExitStatus run_help(const Options *options);

ExitStatus run_solve(const Options *options);
ExitStatus run_compare(const Options *options);
ExitStatus run_trace(const Options *options);
ExitStatus run_tree(const Options *options);
ExitStatus run_inspect(const Options *options);
ExitStatus run_verify(const Options *options);
ExitStatus run_verify_log(const Options *options);
ExitStatus run_generate(const Options *options);
ExitStatus run_census(const Options *options);
ExitStatus run_tables(const Options *options);

#endif
