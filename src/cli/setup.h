/* From parsed options to what a command works with. These look at the terminal, and may print. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "cli/options.h"
#include "input/sheet.h"
#include "report/format/rows.h"

/* The format is that of --format, else TSV under --fields, else `usual`. */
Style options_style(const Options *options, Format usual);

/* The style, and the fields to show. False, having said why, when --fields is wrong. */
bool options_layout(const Options *options, Format usual, const FieldTable *table,
                    RowLayout *layout);

/* The plan, settled, with one note on any options that its algorithm ignores. */
Plan options_plan(const Options *options);

/* Says that `ignored`, unless it is empty, does not apply to `subject`, such as an algorithm's
 * name. */
void say_ignored(Settings ignored, const char *subject);

/* Reads the sheet of --against, or the roster of --names, if `option` is given. One bad row refuses
 * it all, and is reported: marks from part of a sheet would mislead. */
ExitStatus sheet_read(Sheet *sheet, const Options *options, OptionId option);

#endif
