/* What defines the command line: the table of options, and the form of the table of commands. The
 * parser, the help, the man page and the shell completions all read those tables. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include "base/names.h"
#include "cli/status.h"

/* In the order of the help. From OPTION_ALGO to OPTION_SEED they follow Setting. */
typedef enum {
    OPTION_GOAL,
    OPTION_SIZE,
    OPTION_PAIRS,
    OPTION_COLUMNS,
    OPTION_ALGO,
    OPTION_HEURISTIC,
    OPTION_WEIGHT,
    OPTION_WIDTH,
    OPTION_SIDEWAYS,
    OPTION_RESTARTS,
    OPTION_TEMPERATURE,
    OPTION_COOLING,
    OPTION_ORDER,
    OPTION_GOAL_TEST,
    OPTION_PRUNE,
    OPTION_TIE_BREAK,
    OPTION_MAX_DEPTH,
    OPTION_MAX_NODES,
    OPTION_MAX_TIME,
    OPTION_MAX_MEMORY,
    OPTION_SEED,
    OPTION_COUNT, /* --count */
    OPTION_NAMES,
    OPTION_DEPTH,
    OPTION_EXPANDED,
    OPTION_WALK,
    OPTION_UNSOLVABLE,
    OPTION_ALL,
    OPTION_SKIP_PARITY,
    OPTION_AGAINST,
    OPTION_SHORTEST,
    OPTION_LOG,
    OPTION_SUMMARY,
    OPTION_STEPS,
    OPTION_FORMAT,
    OPTION_FIELDS,
    OPTION_HEADER,
    OPTION_NOTATION,
    OPTION_FULL,
    OPTION_COLOR,
    OPTION_JOBS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL
} OptionId;

typedef uint64_t OptionSet;
#define OPTION_BIT(id) ((OptionSet)1 << (id))

typedef struct {
    const char *heading; /* of the group that begins with it, or NULL */
    const char *name;    /* without the dashes */
    const char *alias;   /* or NULL */
    const char *value;   /* what its value is called in help; NULL for a flag */
    const char *help;
    const char *const *choices; /* see option_choices */
    uint64_t most;              /* unless 0, the value is a whole number up to this */
} Option;

extern const Option OPTIONS[OPTION_TOTAL];

typedef struct {
    const char *arguments; /* what follows "eightpuzzle" */
    const char *purpose;
} Example;

typedef struct Options Options;

enum { MOST_EXAMPLES = 5 };

typedef struct {
    const char *name;
    const char *summary; /* one line */
    const char *usage;   /* its arguments */
    const char *description;
    Example examples[MOST_EXAMPLES + 1]; /* ends at one with no arguments */
    OptionSet options;
    const char *own_help[OPTION_TOTAL]; /* says more than the option's own help could */
    double usual_seconds;               /* for lack of --max-time, unless 0 */
    unsigned formats;                   /* a bit for each Format */
    bool lists_algorithms;              /* its --algo is a list, which it reads itself */
    bool reads_boards;                  /* its arguments are boards and files */
    const char *const *actions;         /* or else one of these, NULL-terminated; NULL for none */
    ExitStatus (*run)(const Options *options);
} Command;

static inline bool command_takes(const Command *command, OptionId id) {
    return (command->options & OPTION_BIT(id)) != 0;
}

const char *option_help(const Command *command, OptionId id);

/* The named values of an option under a command. */
NameList option_choices(const Command *command, OptionId id);

NameList option_names(OptionSet options);

/* The commands that take an option; for OPTION_HELP, all. */
NameList command_names(const Command *commands, OptionId id);

#endif
