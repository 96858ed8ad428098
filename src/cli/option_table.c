#include "cli/option_table.h"

#include "puzzle/goal.h"
#include "report/format/style.h"
#include "solver/settings.h"

_Static_assert(OPTION_SEED - OPTION_ALGO + 1 == SETTING_COUNT, "an option for each setting");

const char *const GROUP_TITLES[] = {
    [GROUP_BOARDS] = "Boards and goals",
    [GROUP_SEARCH] = "Search",
    [GROUP_CONVENTIONS] = "Conventions, which change the counts (the default comes first)",
    [GROUP_LIMITS] = "Limits, on each search",
    [GROUP_RESULTS] = "Results",
    [GROUP_OUTPUT] = "Output",
    [GROUP_GENERAL] = "General",
};

static const char *const COLOR_NAMES[] = {"auto", "always", "never", NULL};

const Option OPTIONS[OPTION_TOTAL] = {
    [OPTION_GOAL] =
        {.name = "goal",
         .value = "GOAL",
         .group = GROUP_BOARDS,
         .choices = GOAL_NAMES,
         .help = "A board, a file that holds one, or spiral (123804765), ordered (123456780) or "
                 "blank-first (012345678). "
                 "Default: $EIGHTPUZZLE_GOAL, else spiral on 3x3 and ordered on other sizes"},
    [OPTION_SIZE] = {.name = "size",
                     .value = "ROWSxCOLUMNS",
                     .group = GROUP_BOARDS,
                     .help = "The shape of the boards, such as 2x3; sides run from 2 to 16"},
    [OPTION_PAIRS] = {.name = "pairs",
                      .group = GROUP_BOARDS,
                      .help = "Read successive boards, or two files, as a start and its goal"},
    [OPTION_COLUMNS] = {.name = "columns",
                        .value = "A,B,C",
                        .group = GROUP_BOARDS,
                        .help = "What the columns hold, in order: label, board, goal, length, "
                                "moves, or - to pass over one"},
    [OPTION_ALGO] = {.name = "algo",
                     .alias = "algorithm",
                     .value = "NAME",
                     .group = GROUP_SEARCH,
                     .help = "The algorithm, from the list below"},
    [OPTION_HEURISTIC] = {.name = "heuristic",
                          .alias = "h",
                          .value = "NAME",
                          .group = GROUP_SEARCH,
                          .help = "The heuristic: one from the list below, an expression such as "
                                  "'max(manhattan, 2*misplaced)', or @FILE of boards and values"},
    [OPTION_WEIGHT] = {.name = "weight",
                       .value = "W",
                       .group = GROUP_SEARCH,
                       .help = "Order A* by g + W*h: quicker, and within W times the shortest"},
    [OPTION_WIDTH] = {.name = "width",
                      .value = "K",
                      .group = GROUP_SEARCH,
                      .help = "The nodes that a beam keeps of each layer. Default: 100 for beam; "
                              "for short, by the size of the board"},
    [OPTION_SIDEWAYS] = {.name = "sideways",
                         .value = "N",
                         .group = GROUP_SEARCH,
                         .help = "Let hill-climb make N moves in a row that leave h as it is"},
    [OPTION_RESTARTS] = {.name = "restarts",
                         .value = "N",
                         .group = GROUP_SEARCH,
                         .help = "Let hill-climb try N more times, after a random walk"},
    [OPTION_TEMPERATURE] = {.name = "temperature",
                            .value = "T",
                            .group = GROUP_SEARCH,
                            .help = "The first temperature of anneal (default 2)"},
    [OPTION_COOLING] = {.name = "cooling",
                        .value = "FACTOR",
                        .group = GROUP_SEARCH,
                        .help = "What each draw multiplies it by (default 0.9999)"},
    [OPTION_ORDER] = {.name = "order",
                      .value = "MOVES",
                      .group = GROUP_CONVENTIONS,
                      .help = "The order of a node's children: UDLR, or any permutation"},
    [OPTION_GOAL_TEST] =
        {.name = "goal-test",
         .value = "WHEN",
         .group = GROUP_CONVENTIONS,
         .choices = GOAL_TEST_NAMES,
         .help = "Test a node as it leaves the frontier (expand) or as it is produced (generate)"},
    [OPTION_PRUNE] =
        {.name = "prune",
         .value = "RULE",
         .group = GROUP_CONVENTIONS,
         .choices = PRUNE_NAMES,
         .help = "Drop a child already seen (visited), already expanded (closed; the default of "
                 "dfs), on its own path (path), equal to its grandparent (parent; the default of "
                 "idastar), never (none), or that ends a redundant sequence (moves; idastar only)"},
    [OPTION_TIE_BREAK] =
        {.name = "tie-break",
         .value = "RULE",
         .group = GROUP_CONVENTIONS,
         .choices = TIE_BREAK_NAMES,
         .help = "Among equal f take the lowest h, then newest (deep), the oldest (fifo), the "
                 "newest (lifo) or the least board in reading order (board)"},
    [OPTION_MAX_DEPTH] = {.name = "max-depth",
                          .value = "N",
                          .group = GROUP_LIMITS,
                          .help = "Try no path of more than N moves"},
    [OPTION_MAX_NODES] = {.name = "max-nodes",
                          .value = "N",
                          .group = GROUP_LIMITS,
                          .help = "Expand at most N nodes"},
    [OPTION_MAX_TIME] = {.name = "max-time",
                         .value = "SECONDS",
                         .group = GROUP_LIMITS,
                         .help = "Stop after this long, or never (none)"},
    [OPTION_MAX_MEMORY] =
        {.name = "max-memory",
         .value = "SIZE",
         .group = GROUP_LIMITS,
         .help = "Such as 512M or 2G, for all jobs together. Default: the lesser of 4G and half of "
                 "the machine's memory"},
    [OPTION_COUNT] = {.name = "count",
                      .value = "N",
                      .group = GROUP_RESULTS,
                      .help = "How many distinct boards, of each depth (default 1)"},
    [OPTION_NAMES] = {.name = "names",
                      .value = "FILE",
                      .group = GROUP_RESULTS,
                      .help = "A board for each name in FILE, as a sheet for verify --against"},
    [OPTION_DEPTH] =
        {.name = "depth",
         .value = "DEPTHS",
         .group = GROUP_RESULTS,
         .help = "Exact shortest lengths: 14, a list such as 10,20 or a range such as 6-28"},
    [OPTION_EXPANDED] = {.name = "expanded",
                         .value = "RANGE",
                         .group = GROUP_RESULTS,
                         .help = "Boards that --algo solves in so many expansions, as in 8-12"},
    [OPTION_WALK] = {.name = "walk",
                     .value = "N",
                     .group = GROUP_RESULTS,
                     .help = "Boards scrambled from the goal by N random moves"},
    [OPTION_SEED] = {.name = "seed",
                     .value = "N",
                     .group = GROUP_RESULTS,
                     .help = "The same seed makes the same random choices, on every platform"},
    [OPTION_UNSOLVABLE] = {.name = "unsolvable",
                           .group = GROUP_RESULTS,
                           .help = "Boards that cannot reach the goal"},
    [OPTION_ALL] = {.name = "all",
                    .group = GROUP_RESULTS,
                    .help = "Every shortest solution, a row each"},
    [OPTION_SKIP_PARITY] = {.name = "skip-parity",
                            .group = GROUP_RESULTS,
                            .help = "Search an unsolvable board anyway, until no board is left"},
    [OPTION_AGAINST] = {.name = "against",
                        .value = "FILE",
                        .group = GROUP_RESULTS,
                        .help = "Mark each answer against its label's board in this sheet"},
    [OPTION_SHORTEST] = {.name = "shortest",
                         .group = GROUP_RESULTS,
                         .help = "Fail unless each path is known to be shortest"},
    [OPTION_LOG] = {.name = "log",
                    .group = GROUP_RESULTS,
                    .help = "Check instead that --algo could expand the boards in this order"},
    [OPTION_SUMMARY] = {.name = "summary",
                        .group = GROUP_RESULTS,
                        .help = "Group the boards by shortest length, and give means"},
    [OPTION_STEPS] = {.name = "steps",
                      .value = "N",
                      .group = GROUP_RESULTS,
                      .help = "Show the first N steps of the search"},
    [OPTION_FORMAT] = {.name = "format",
                       .value = "FORMAT",
                       .group = GROUP_OUTPUT,
                       .help = "How to write the results"},
    [OPTION_FIELDS] = {.name = "fields",
                       .value = "A,B,C",
                       .group = GROUP_OUTPUT,
                       .help =
                           "The fields of each row; implies --format tsv unless another is given"},
    [OPTION_HEADER] = {.name = "header",
                       .group = GROUP_OUTPUT,
                       .help = "Begin TSV with the names of its fields, as on a terminal"},
    [OPTION_NOTATION] =
        {.name = "notation",
         .value = "NAME",
         .group = GROUP_OUTPUT,
         .choices = NOTATION_NAMES,
         .help = "Moves are the blank's directions (blank, the default), the tile's (tile), the "
                 "tiles moved (numbers) or the boards passed through (boards)"},
    [OPTION_FULL] = {.name = "full",
                     .group = GROUP_OUTPUT,
                     .help = "Leave nothing out, however long"},
    [OPTION_COLOR] = {.name = "color",
                      .alias = "colour",
                      .value = "WHEN",
                      .group = GROUP_OUTPUT,
                      .choices = COLOR_NAMES,
                      .help = "auto (on a terminal, unless $NO_COLOR is set), always or never"},
    [OPTION_JOBS] = {.name = "jobs",
                     .value = "N",
                     .group = GROUP_GENERAL,
                     .help = "Use up to N threads (default: one for each core)"},
    [OPTION_HELP] = {.name = "help",
                     .group = GROUP_GENERAL,
                     .help = "Show this help; -h sums it up"},
    [OPTION_VERSION] = {.name = "version", .group = GROUP_GENERAL, .help = "Show the version"},
};

const char *option_help(const Command *command, OptionId id) {
    for (size_t i = 0; i < MOST_OWN_HELP; i++) {
        if (command->own_help[i].help != NULL && command->own_help[i].id == id) {
            return command->own_help[i].help;
        }
    }
    return OPTIONS[id].help;
}

static const char *format_choice(const Command *command, size_t index) {
    for (unsigned format = 0; format < FORMAT_COUNT; format++) {
        if ((command->formats >> format & 1) != 0 && index-- == 0) {
            return FORMAT_NAMES[format];
        }
    }
    return NULL;
}

const char *option_choice(const Command *command, OptionId id, size_t index) {
    switch (id) {
    case OPTION_ALGO:
        return ALGORITHMS[index] != NULL ? ALGORITHMS[index]->name : NULL;
    case OPTION_HEURISTIC:
        return HEURISTICS[index] != NULL ? HEURISTICS[index]->name : NULL;
    case OPTION_FORMAT:
        return format_choice(command, index);
    default:
        return OPTIONS[id].choices != NULL ? OPTIONS[id].choices[index] : NULL;
    }
}
