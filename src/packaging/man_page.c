#include "packaging/describe.h"

#include "cli/commands/commands.h"

#include <ctype.h>

/* `before` and `after` are roff. The words between are written so that roff shows them as they are,
 * and an example can be pasted into a shell. */
static void put_between(FILE *out, const char *before, const char *words, const char *after) {
    static const char *const ESCAPES[UINT8_MAX + 1] = {
        ['-'] = "\\-", ['\\'] = "\\e", ['\''] = "\\(aq"};
    fprintf(out, "%s%s", before, *words == '.' ? "\\&" : "");
    for (; *words != '\0'; words++) {
        const char *escape = ESCAPES[(uint8_t)*words];
        fputs(escape != NULL ? escape : (char[]){*words, '\0'}, out);
    }
    fputs(after, out);
}

static void put_entry(FILE *out, const char *name, const char *alias, const char *summary) {
    put_between(out, ".TP\n\\fB", name, "\\fR");
    if (alias != NULL) {
        put_between(out, ", \\fB", alias, "\\fR");
    }
    put_between(out, "\n", summary, ".\n");
}

static void put_option(FILE *out, OptionId id, const char *help) {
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

static void put_command(FILE *out, const Command *command) {
    put_between(out, ".SS ", command->name, "\n");
    put_between(out, "\\fBeightpuzzle ", command->name, "\\fR");
    put_between(out, " [OPTION]... ", command->usage, "\n");
    put_between(out, ".PP\n", command->summary, ".\n");
    put_between(out, "", command->description, "\n.PP\nOptions: ");
    put_between(out, "\\-\\-", names_join(option_names(command->options).at, " --").text, "\n");
    if (command->formats != 0) {
        put_between(out, ".PP\nFormats: ",
                    names_join(option_choices(command, OPTION_FORMAT).at, ", ").text, "\n");
    }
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

static void put_options(FILE *out) {
    fputs(".SH OPTIONS\n", out);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (OPTIONS[id].heading != NULL) {
            put_between(out, ".SS \"", OPTIONS[id].heading, "\"\n");
        }
        put_option(out, id, OPTIONS[id].help);
    }
    fputs(".SH ALGORITHMS\n", out);
    for (const Algorithm *const *each = ALGORITHMS; *each != NULL; each++) {
        put_entry(out, (*each)->name, (*each)->alias, (*each)->summary);
    }
    fputs(".SH HEURISTICS\n", out);
    for (const Heuristic *const *each = HEURISTICS; *each != NULL; each++) {
        put_entry(out, (*each)->name, (*each)->alias, (*each)->summary);
    }
}

void describe_for_man(FILE *out) {
    /* Neither hyphenated nor justified, since so much of it is names. */
    fputs(".TH EIGHTPUZZLE 1 \"\" \"eightpuzzle " EIGHTPUZZLE_VERSION
          "\" \"User Commands\"\n.nh\n.ds AD l\n.ad l\n",
          out);
    fprintf(out, ".SH NAME\neightpuzzle \\- %c", tolower((unsigned char)HELP_PURPOSE[0]));
    put_between(out, "", HELP_PURPOSE + 1, "\n");
    put_between(out, ".SH SYNOPSIS\n.B eightpuzzle\n", HELP_USAGE, "\n");
    put_between(out, ".SH DESCRIPTION\n", HELP_INTRODUCTION, "\n.SH COMMANDS\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        put_command(out, command);
    }
    put_options(out);
    put_between(out, ".SH \"EXIT STATUS\"\n", HELP_EXIT_STATUS, ".\n");
    fputs(".SH ENVIRONMENT\n", out);
    put_entry(out, "EIGHTPUZZLE_GOAL", NULL, "The goal, unless --goal or the input gives one");
    put_entry(out, "NO_COLOR", NULL, "Turns colour off, unless --color always is given");
    put_entry(out, "XDG_CACHE_HOME", NULL,
              "The tables are kept below it, in eightpuzzle. Default: $HOME/.cache");
    fputs(".SH \"SEE ALSO\"\nThe manual, in \\fIshare/doc/eightpuzzle\\fR below the "
          "prefix that the program is installed in.\n",
          out);
}
