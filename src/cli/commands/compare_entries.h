/* The --algo list of `compare`: entries such as "astar:misplaced" or "dfs:max-depth=20". */
#ifndef CLI_COMMANDS_COMPARE_ENTRIES_H
#define CLI_COMMANDS_COMPARE_ENTRIES_H

#include "cli/options.h"
#include "report/compare/statistics.h"

/* Each entry starts from the options of the whole command, and its own override them. One note
 * names whatever no entry could use. False, having said why, when the list is wrong. */
bool entries_choose(EntryList *entries, const Options *options);
void entries_free(EntryList *entries); /* also after a refusal */

#endif
