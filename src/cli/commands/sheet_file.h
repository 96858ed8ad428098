/* Reads the files of --names and --against. Each says why, if any row is bad: marks from part of a
 * sheet would mislead. */
#ifndef CLI_COMMANDS_SHEET_FILE_H
#define CLI_COMMANDS_SHEET_FILE_H

#include "cli/options.h"
#include "input/sheet.h"

/* A name a line, as typed or as a spreadsheet saves one column. */
ExitStatus roster_read(Sheet *roster, const Options *options);
ExitStatus sheet_read(Sheet *sheet, const Options *options);

#endif
