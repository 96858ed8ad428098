#include "cli/options.h"

#include "base/error.h"
#include "base/names.h"
#include "base/number.h"
#include "base/platform/platform.h"
#include "base/platform/threads.h"
#include "cli/console.h"
#include "cli/heuristic_option.h"
#include "input/line/header.h"

#include <ctype.h>
#include <inttypes.h>

enum { NAME_SIZE = 41 };

static const char *option_name_at(const void *table, size_t index) {
    return index < OPTION_TOTAL ? ((const Option *)table)[index].name : NULL;
}

static const char *command_name_at(const void *table, size_t index) {
    return ((const Command *)table)[index].name;
}

/* A lone dash is standard input, and a board may begin with a dash for its blank. */
static bool is_option(const char *word) {
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

/* `word` is "--name" or "--name=value". Returns OPTION_TOTAL when there is no such option. */
static OptionId find_option(const char *word, EpError *error) {
    if (strcmp(word, "-h") == 0) {
        return OPTION_HELP;
    }
    const size_t dashes = word[1] == '-' ? 2 : 1;
    const size_t length = strcspn(word + dashes, "=");
    char name[NAME_SIZE] = {0};
    memcpy(name, word + dashes, length < sizeof name ? length : sizeof name - 1);
    for (OptionId id = 0; id < OPTION_TOTAL && dashes == 2; id++) {
        if (names_equal(name, OPTIONS[id].name) ||
            (OPTIONS[id].alias != NULL && names_equal(name, OPTIONS[id].alias))) {
            return id;
        }
    }
    const char *nearest = name_nearest(name, option_name_at, OPTIONS);
    if (nearest != NULL) {
        error_set(error, "unknown option '%.*s%s'; did you mean '--%s'?", (int)dashes, word, name,
                  nearest);
    } else {
        error_set(error, "unknown option '%.*s%s'; --help lists the options", (int)dashes, word,
                  name);
    }
    return OPTION_TOTAL;
}

/* Takes the option at `words[*at]`, and moves past its value if that is the next word. */
static bool take_option(Options *options, const char *const *words, size_t count, size_t *at,
                        EpError *error) {
    const OptionId id = find_option(words[*at], error);
    if (id == OPTION_TOTAL) {
        return false;
    }
    const Option *option = &OPTIONS[id];
    const char *equals = strchr(words[*at], '=');
    if (strcmp(words[*at], "-h") == 0) {
        options->wants_summary = true;
        /* Before the command, the next word is the command. */
        if (options->argument_count > 0 && *at + 1 < count && !is_option(words[*at + 1])) {
            return error_set(error,
                             "-h is help, and takes no value; for a heuristic write --h %.40s",
                             words[*at + 1]);
        }
    }
    if (option->value == NULL) {
        options->typed[id] = "";
        return equals == NULL || error_set(error, "--%s takes no value", option->name);
    }
    if (equals == NULL && (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0)) {
        return error_set(error, "--%s needs a value: --%s %s", option->name, option->name,
                         option->value);
    }
    options->typed[id] = equals != NULL ? equals + 1 : words[++*at];
    return true;
}

/* Sorts the words into options and arguments, gathering the arguments at the front. */
static bool take_words(Options *options, const char **words, size_t count, EpError *error) {
    bool options_ended = false;
    options->arguments = words;
    for (size_t at = 0; at < count; at++) {
        if (options_ended || !is_option(words[at])) {
            words[options->argument_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(options, words, count, &at, error)) {
            return false;
        }
    }
    return true;
}

static const char *take_argument(Options *options) {
    if (options->argument_count == 0) {
        return NULL;
    }
    options->argument_count--;
    return *options->arguments++;
}

static bool take_command(Options *options, const Command *commands, EpError *error) {
    const char *name = take_argument(options);
    if (name != NULL && names_equal(name, "help")) {
        options->typed[OPTION_HELP] = "";
        name = take_argument(options);
    }
    if (name == NULL) {
        return true;
    }
    size_t index = 0;
    if (name_find(name, command_name_at, commands, "command", &index, error)) {
        options->command = &commands[index];
        return true;
    }
    if (strpbrk(name, "0123456789.") != NULL) {
        error_set(error, "'%.40s' is not a command; to solve it, put 'solve' before it", name);
    }
    return false;
}

static bool take_action(Options *options, EpError *error) {
    const Command *command = options->command;
    if (command->actions != NULL) {
        const char *action = take_argument(options);
        if (action == NULL) {
            return error_set(error, "%s needs an action: %s", command->name, command->usage);
        }
        if (!name_find(action, name_in_list, command->actions, "action", &options->action, error)) {
            return false;
        }
    }
    return command->reads_boards || options->argument_count == 0 ||
           error_set(error, "%s has no use for '%.40s'; see 'eightpuzzle %s --help'", command->name,
                     options->arguments[0], command->name);
}

static bool refuse_foreign(const Command *commands, const Command *command, OptionId id,
                           EpError *error) {
    char owners[EP_MESSAGE_SIZE / 2] = "";
    for (const Command *owner = commands; owner->name != NULL; owner++) {
        if (command_takes(owner, id)) {
            names_append(owners, sizeof owners, ", ", owner->name);
        }
    }
    return error_set(error, "--%s is not an option of %s, only of %s", OPTIONS[id].name,
                     command->name, owners);
}

static bool read_choice(OptionId id, const char *const *names, const char *value, size_t *index,
                        EpError *error) {
    return name_find(value, name_in_list, names, short_text("--%s", OPTIONS[id].name).text, index,
                     error);
}

static bool read_format(Options *options, const char *value, EpError *error) {
    const Command *command = options->command;
    const char *offered[FORMAT_COUNT + 1] = {NULL};
    char list[EP_MESSAGE_SIZE / 2] = "";
    for (size_t i = 0; (offered[i] = option_choice(command, OPTION_FORMAT, i)) != NULL; i++) {
        names_append(list, sizeof list, ", ", offered[i]);
    }
    size_t index = 0;
    if (!name_find(value, name_in_list, FORMAT_NAMES, "format", &index, NULL)) {
        return read_choice(OPTION_FORMAT, offered, value, &index, error);
    }
    options->format = (Format)index;
    return (command->formats >> index & 1) != 0 ||
           error_set(error, "%s has no --format %s; choose from %s", command->name, value, list);
}

static bool read_number(OptionId id, const char *value, uint64_t least, uint64_t most,
                        uint64_t *number, EpError *error) {
    return number_parse(value, least, most, number) ||
           error_set(error,
                     "--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                     OPTIONS[id].name, least, most, value);
}

static bool read_value(Options *options, OptionId id, const char *value, EpError *error) {
    size_t index = 0;
    uint64_t jobs = 0;
    bool good = true;
    switch (id) {
    case OPTION_SIZE:
        return size_parse(value, &options->size, error);
    case OPTION_HEURISTIC:
        if (strcmp(value, "@-") == 0 && options->command->reads_boards &&
            options->argument_count == 0) {
            return error_set(error, "--heuristic @- takes standard input, so name the boards");
        }
        return heuristic_choose(&options->plan, value, &options->custom_heuristic, error);
    case OPTION_COLUMNS:
        return header_of_names(value, &(Header){0}, error);
    case OPTION_NAMES:
    case OPTION_AGAINST:
        return console_may_read(value, error);
    case OPTION_FORMAT:
        return read_format(options, value, error);
    case OPTION_COUNT:
        return read_number(id, value, 1, UINT32_MAX, &options->count, error);
    case OPTION_WALK:
        return read_number(id, value, 1, MILLION, &options->walk, error);
    case OPTION_SEED:
        /* Where a command makes boards, the seed is for those and not for its searches. */
        return options->command->reads_boards
                   ? plan_set(&options->plan, SETTING_SEED, value, error)
                   : read_number(id, value, 0, UINT64_MAX, &options->seed, error);
    case OPTION_STEPS:
        return read_number(id, value, 1, UINT32_MAX, &options->steps, error);
    case OPTION_JOBS:
        good = read_number(id, value, 1, MAX_JOBS, &jobs, error);
        options->jobs = jobs < platform_most_threads() ? (unsigned)jobs : platform_most_threads();
        return good;
    case OPTION_NOTATION:
        good = read_choice(id, OPTIONS[id].choices, value, &index, error);
        options->notation = (Notation)index;
        return good;
    case OPTION_COLOR:
        good = read_choice(id, OPTIONS[id].choices, value, &index, error);
        options->color = (ColorChoice)index;
        return good;
    default:
        break;
    }
    const bool is_list = id == OPTION_ALGO && options->command->lists_algorithms;
    if (id >= OPTION_ALGO && id <= OPTION_MAX_MEMORY && !is_list) {
        return plan_set(&options->plan, (Setting)(id - OPTION_ALGO), value, error);
    }
    return true;
}

/* After --size, which may give a goal its shape. */
static bool read_goal(Options *options, const char *variable, EpError *error) {
    if (option_given(options, OPTION_GOAL)) {
        return goal_choose(&options->goal, options->typed[OPTION_GOAL], GOAL_BY_OPTION,
                           options->size, error);
    }
    if (variable != NULL && variable[0] != '\0' && command_takes(options->command, OPTION_GOAL)) {
        return goal_choose(&options->goal, variable, GOAL_BY_ENVIRONMENT, options->size, error);
    }
    return true;
}

static bool check_inputs(const Options *options, EpError *error) {
    for (size_t i = 0; i < options->argument_count; i++) {
        if (!console_may_read(options->arguments[i], error)) {
            return false;
        }
    }
    return options->argument_count > 0 || !options->command->reads_boards ||
           console_may_read("-", error);
}

bool options_parse(Options *options, const Command *commands, const char **words, size_t count,
                   const char *goal_variable, EpError *error) {
    *options = (Options){.plan = plan_default(), .count = 1};
    if (!take_words(options, words, count, error) || !take_command(options, commands, error)) {
        return false;
    }
    if (options_want_help(options)) {
        return true;
    }
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (!option_given(options, id)) {
            continue;
        }
        if (!command_takes(options->command, id)) {
            return refuse_foreign(commands, options->command, id, error);
        }
        if (!read_value(options, id, options->typed[id], error)) {
            return false;
        }
    }
    return read_goal(options, goal_variable, error) && take_action(options, error) &&
           check_inputs(options, error);
}
