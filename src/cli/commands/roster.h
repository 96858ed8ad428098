/* The file of `generate --names`: a name a line, as typed or as a spreadsheet saves one column. */
#ifndef CLI_COMMANDS_ROSTER_H
#define CLI_COMMANDS_ROSTER_H

#include "cli/status.h"
#include "input/labels.h"

/* Refuses, and says why, any name that would not be read back from a sheet as itself. */
ExitStatus roster_read(const char *file, Labels *names);

#endif
