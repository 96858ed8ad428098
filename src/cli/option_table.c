#include "cli/option_table.h"

#include "base/number.h"
#include "base/platform/threads.h"
#include "puzzle/goal.h"
#include "report/format/style.h"
#include "solver/settings.h"

_Static_assert(OPTION_SEED - OPTION_ALGO + 1 == SETTING_COUNT, "an option for each setting");

static const char *const COLOR_NAMES[] = {"auto", "always", "never", NULL};

const Option OPTIONS[OPTION_TOTAL] = {
    [OPTION_GOAL] =
        {.heading = "Boards and goals",
         .name = "goal",
         .value = "GOAL",
         .choices = GOAL_NAMES,
         .help = "A board, a file that holds one, or spiral (123804765), ordered (123456780) or "
                 "blank-first (012345678). "
                 "Default: $EIGHTPUZZLE_GOAL, else spiral on 3x3 and ordered on other sizes"},
    [OPTION_SIZE] = {.name = "size",
                     .value = "ROWSxCOLUMNS",
                     .help = "The shape of the boards, such as 2x3; sides run from 2 to 16"},
    [OPTION_PAIRS] = {.name = "pairs",
                      .help = "Read successive boards, or two files, as a start and its goal"},
    [OPTION_COLUMNS] = {.name = "columns",
                        .value = "A,B,C",
                        .help = "What the columns hold, in order: label, board, goal, length, "
                                "moves, or - to pass over one"},
    [OPTION_ALGO] = {.heading = "Search",
                     .name = "algo",
                     .alias = "algorithm",
                     .value = "NAME",
                     .help = "The algorithm, from the list below"},
    [OPTION_HEURISTIC] = {.name = "heuristic",
                          .alias = "h",
                          .value = "NAME",
                          .help = "The heuristic: one from the list below, an expression such as "
                                  "'max(manhattan, 2*misplaced)', or @FILE of boards and values"},
    [OPTION_WEIGHT] = {.name = "weight",
                       .value = "W",
                       .help = "Order A* by g + W*h: quicker, and within W times the shortest"},
    [OPTION_WIDTH] = {.name = "width",
                      .value = "K",
                      .help = "The nodes that a beam keeps of each layer. Default: 100 for beam; "
                              "for short, by the size of the board"},
    [OPTION_SIDEWAYS] = {.name = "sideways",
                         .value = "N",
                         .help = "Let hill-climb make N moves in a row that leave h as it is"},
    [OPTION_RESTARTS] = {.name = "restarts",
                         .value = "N",
                         .help = "Let hill-climb try N more times, after a random walk"},
    [OPTION_TEMPERATURE] = {.name = "temperature",
                            .value = "T",
                            .help = "The first temperature of anneal (default 2)"},
    [OPTION_COOLING] = {.name = "cooling",
                        .value = "FACTOR",
                        .help = "What each draw multiplies it by (default 0.9999)"},
    [OPTION_ORDER] = {.heading = "Conventions, which change the counts (the default comes first)",
                      .name = "order",
                      .value = "MOVES",
                      .help = "The order of a node's children: UDLR, or any permutation"},
    [OPTION_GOAL_TEST] =
        {.name = "goal-test",
         .value = "WHEN",
         .choices = GOAL_TEST_NAMES,
         .help = "Test a node as it leaves the frontier (expand) or as it is produced (generate)"},
    [OPTION_PRUNE] =
        {.name = "prune",
         .value = "RULE",
         .choices = PRUNE_NAMES,
         .help = "Drop a child already seen (visited), already expanded (closed; the default of "
                 "dfs), on its own path (path), equal to its grandparent (parent; the default of "
                 "idastar), never (none), or that ends a redundant sequence (moves; idastar only)"},
    [OPTION_TIE_BREAK] =
        {.name = "tie-break",
         .value = "RULE",
         .choices = TIE_BREAK_NAMES,
         .help = "Among equal f take the lowest h, then newest (deep), the oldest (fifo), the "
                 "newest (lifo) or the least board in reading order (board)"},
    [OPTION_MAX_DEPTH] = {.heading = "Limits, on each search",
                          .name = "max-depth",
                          .value = "N",
                          .help = "Try no path of more than N moves"},
    [OPTION_MAX_NODES] = {.name = "max-nodes", .value = "N", .help = "Expand at most N nodes"},
    [OPTION_MAX_TIME] = {.name = "max-time",
                         .value = "SECONDS",
                         .help = "Stop after this long, or never (none)"},
    [OPTION_MAX_MEMORY] =
        {.name = "max-memory",
         .value = "SIZE",
         .help = "Such as 512M or 2G, for all jobs together. Default: the lesser of 4G and half of "
                 "the machine's memory"},
    [OPTION_SEED] = {.heading = "Results",
                     .name = "seed",
                     .value = "N",
                     .most = UINT64_MAX,
                     .help = "The same seed makes the same random choices, on every platform"},
    [OPTION_COUNT] = {.name = "count",
                      .value = "N",
                      .most = UINT32_MAX,
                      .help = "How many distinct boards, of each depth (default 1)"},
    [OPTION_NAMES] = {.name = "names",
                      .value = "FILE",
                      .help = "A board for each name in FILE, as a sheet for verify --against"},
    [OPTION_DEPTH] =
        {.name = "depth",
         .value = "DEPTHS",
         .help = "Exact shortest lengths: 14, a list such as 10,20 or a range such as 6-28"},
    [OPTION_EXPANDED] = {.name = "expanded",
                         .value = "RANGE",
                         .help = "Boards that --algo solves in so many expansions, as in 8-12"},
    [OPTION_WALK] = {.name = "walk",
                     .value = "N",
                     .most = MILLION,
                     .help = "Boards scrambled from the goal by N random moves"},
    [OPTION_UNSOLVABLE] = {.name = "unsolvable", .help = "Boards that cannot reach the goal"},
    [OPTION_ALL] = {.name = "all", .help = "Every shortest solution, a row each"},
    [OPTION_SKIP_PARITY] = {.name = "skip-parity",
                            .help = "Search an unsolvable board anyway, until no board is left"},
    [OPTION_AGAINST] = {.name = "against",
                        .value = "FILE",
                        .help = "Mark each answer against its label's board in this sheet"},
    [OPTION_SHORTEST] = {.name = "shortest",
                         .help = "Fail unless each path is known to be shortest"},
    [OPTION_LOG] = {.name = "log",
                    .help = "Check instead that --algo could expand the boards in this order"},
    [OPTION_SUMMARY] = {.name = "summary",
                        .help = "Group the boards by shortest length, and give means"},
    [OPTION_STEPS] = {.name = "steps",
                      .value = "N",
                      .most = UINT32_MAX,
                      .help = "Show the first N steps of the search"},
    [OPTION_FORMAT] = {.heading = "Output",
                       .name = "format",
                       .value = "FORMAT",
                       .choices = FORMAT_NAMES,
                       .help = "How to write the results"},
    [OPTION_FIELDS] = {.name = "fields",
                       .value = "A,B,C",
                       .help =
                           "The fields of each row; implies --format tsv unless another is given"},
    [OPTION_HEADER] = {.name = "header",
                       .help = "Begin TSV with the names of its fields, as on a terminal"},
    [OPTION_NOTATION] =
        {.name = "notation",
         .value = "NAME",
         .choices = NOTATION_NAMES,
         .help = "Moves are the blank's directions (blank, the default), the tile's (tile), the "
                 "tiles moved (numbers) or the boards passed through (boards)"},
    [OPTION_FULL] = {.name = "full", .help = "Leave nothing out, however long"},
    [OPTION_COLOR] = {.name = "color",
                      .alias = "colour",
                      .value = "WHEN",
                      .choices = COLOR_NAMES,
                      .help = "auto (on a terminal, unless $NO_COLOR is set), always or never"},
    [OPTION_JOBS] = {.heading = "General",
                     .name = "jobs",
                     .value = "N",
                     .most = MAX_JOBS,
                     .help = "Use up to N threads (default: one for each core)"},
    [OPTION_HELP] = {.name = "help", .help = "Show this help; -h sums it up"},
    [OPTION_VERSION] = {.name = "version", .help = "Show the version"},
};

const char *option_help(const Command *command, OptionId id) {
    return command->own_help[id] != NULL ? command->own_help[id] : OPTIONS[id].help;
}

NameList option_choices(const Command *command, OptionId id) {
    NameList names = {0};
    for (size_t i = 0; id == OPTION_ALGO && ALGORITHMS[i] != NULL; i++) {
        names.at[names.count++] = ALGORITHMS[i]->name;
    }
    for (size_t i = 0; id == OPTION_HEURISTIC && HEURISTICS[i] != NULL; i++) {
        names.at[names.count++] = HEURISTICS[i]->name;
    }
    for (size_t i = 0; OPTIONS[id].choices != NULL && OPTIONS[id].choices[i] != NULL; i++) {
        if (id != OPTION_FORMAT || (command->formats >> i & 1) != 0) {
            names.at[names.count++] = OPTIONS[id].choices[i];
        }
    }
    return names;
}

NameList option_names(OptionSet options) {
    NameList names = {0};
    for (; options != 0; options &= options - 1) {
        names.at[names.count++] = OPTIONS[lowest_bit(options)].name;
    }
    return names;
}

NameList command_names(const Command *commands, OptionId id) {
    NameList names = {0};
    for (; commands->name != NULL; commands++) {
        if (command_takes(commands, id)) {
            names.at[names.count++] = commands->name;
        }
    }
    return names;
}
