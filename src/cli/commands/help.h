/* The help, made from the tables of options, commands, algorithms and heuristics. */
#ifndef CLI_COMMANDS_HELP_H
#define CLI_COMMANDS_HELP_H

#include "cli/commands/commands.h"

/* The prose that the man page shares. */
extern const char HELP_PURPOSE[];
extern const char HELP_USAGE[];
extern const char HELP_INTRODUCTION[];
extern const char HELP_EXIT_STATUS[];

/* Answers --help, --version, or a command line that names no command. */
ExitStatus run_help(const Options *options);

#endif
