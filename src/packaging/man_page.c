#include "packaging/describe.h"

#include "cli/commands/help.h"
#include "solver/settings.h"

#include <ctype.h>

/* Writes words so that roff shows them as they are, and an example can be pasted into a shell. */
static void put_words(Text *out, const char *words) {
    text_put(out, *words == '.' ? "\\&" : "");
    for (; *words != '\0'; words++) {
        switch (*words) {
        case '-':
            text_put(out, "\\-");
            break;
        case '\\':
            text_put(out, "\\e");
            break;
        case '\'':
            text_put(out, "\\(aq");
            break;
        default:
            text_char(out, *words);
        }
    }
}

/* `before` and `after` are roff. */
static void put_between(Text *out, const char *before, const char *words, const char *after) {
    text_put(out, before);
    put_words(out, words);
    text_put(out, after);
}

static void put_entry(Text *out, const char *name, const char *alias, const char *summary) {
    put_between(out, ".TP\n\\fB", name, "\\fR");
    if (alias != NULL) {
        put_between(out, ", \\fB", alias, "\\fR");
    }
    put_between(out, "\n", summary, ".\n");
}

static void put_option(Text *out, OptionId id, const char *help) {
    const Option *option = &OPTIONS[id];
    put_between(out, ".TP\n\\fB\\-\\-", option->name, "\\fR");
    if (option->alias != NULL) {
        put_between(out, ", \\fB\\-\\-", option->alias, "\\fR");
    }
    if (option->value != NULL) {
        put_between(out, " \\fI", option->value, "\\fR");
    }
    put_between(out, "\n", help, ".\n");
}

static void put_command(Text *out, const Command *command) {
    put_between(out, ".SS ", command->name, "\n");
    put_between(out, "\\fBeightpuzzle ", command->name, "\\fR");
    put_between(out, " [OPTION]... ", command->usage, "\n");
    put_between(out, ".PP\n", command->summary, ".\n");
    put_between(out, "", command->description, "\n.PP\nOptions:");
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (command_takes(command, id)) {
            put_between(out, " \\-\\-", OPTIONS[id].name, "");
        }
    }
    for (size_t i = 0; option_choice(command, OPTION_FORMAT, i) != NULL; i++) {
        put_between(out, i == 0 ? "\n.PP\nFormats: " : ", ",
                    option_choice(command, OPTION_FORMAT, i), "");
    }
    text_char(out, '\n');
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (option_help(command, id) != OPTIONS[id].help) {
            put_option(out, id, option_help(command, id));
        }
    }
    for (const Example *example = command->examples; example->arguments != NULL; example++) {
        put_between(out, ".PP\n", example->purpose, ":\n");
        put_between(out, ".RS 4\n\\fBeightpuzzle ", example->arguments, "\\fR\n.RE\n");
    }
}

static void put_options(Text *out) {
    text_put(out, ".SH OPTIONS\n");
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (id == 0 || OPTIONS[id].group != OPTIONS[id - 1].group) {
            put_between(out, ".SS \"", GROUP_TITLES[OPTIONS[id].group], "\"\n");
        }
        put_option(out, id, OPTIONS[id].help);
    }
    text_put(out, ".SH ALGORITHMS\n");
    for (const Algorithm *const *each = ALGORITHMS; *each != NULL; each++) {
        put_entry(out, (*each)->name, (*each)->alias, (*each)->summary);
    }
    text_put(out, ".SH HEURISTICS\n");
    for (const Heuristic *const *each = HEURISTICS; *each != NULL; each++) {
        put_entry(out, (*each)->name, (*each)->alias, (*each)->summary);
    }
}

void describe_for_man(Text *out) {
    /* Neither hyphenated nor justified, since so much of it is names. */
    text_put(out, ".TH EIGHTPUZZLE 1 \"\" \"eightpuzzle " EIGHTPUZZLE_VERSION
                  "\" \"User Commands\"\n.nh\n.ds AD l\n.ad l\n");
    text_format(out, ".SH NAME\neightpuzzle \\- %c", tolower((unsigned char)HELP_PURPOSE[0]));
    put_words(out, HELP_PURPOSE + 1);
    put_between(out, "\n.SH SYNOPSIS\n.B eightpuzzle\n", HELP_USAGE, "\n");
    put_between(out, ".SH DESCRIPTION\n", HELP_INTRODUCTION, "\n.SH COMMANDS\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        put_command(out, command);
    }
    put_options(out);
    put_between(out, ".SH \"EXIT STATUS\"\n", HELP_EXIT_STATUS, ".\n");
    text_put(out, ".SH ENVIRONMENT\n");
    put_entry(out, "EIGHTPUZZLE_GOAL", NULL, "The goal, unless --goal or the input gives one");
    put_entry(out, "NO_COLOR", NULL, "Turns colour off, unless --color always is given");
    put_entry(out, "XDG_CACHE_HOME", NULL,
              "The tables are kept below it, in eightpuzzle. Default: $HOME/.cache");
    text_put(out, ".SH \"SEE ALSO\"\nThe manual, in \\fIshare/doc/eightpuzzle\\fR below the "
                  "prefix that the program is installed in.\n");
}
