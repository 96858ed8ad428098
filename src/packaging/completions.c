/* Each shell completes commands, a command's own options and their values, and file names. */
#include "packaging/describe.h"

#include "cli/commands/commands.h"

static void put_choices(Text *out, const Command *command, OptionId id) {
    for (size_t i = 0; option_choice(command, id, i) != NULL; i++) {
        text_format(out, "%s%s", i > 0 ? " " : "", option_choice(command, id, i));
    }
}

static void put_actions(Text *out, const Command *command) {
    for (size_t i = 0; command->actions != NULL && command->actions[i] != NULL; i++) {
        text_format(out, "%s%s", i > 0 ? " " : "", command->actions[i]);
    }
}

static void put_commands(Text *out, const char *between) {
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        text_format(out, "%s%s", command > COMMANDS ? between : "", command->name);
    }
}

/* The first sentence of `help`, for the inside of single quotes. Each character that is in
 * `special` gets a backslash. */
static void put_brief(Text *out, const char *help, const char *special) {
    for (; *help != '\0' && strncmp(help, ". ", 2) != 0; help++) {
        if (*help == '\'') {
            text_put(out, "'\\''");
        } else {
            text_format(out, "%s%c", strchr(special, *help) != NULL ? "\\" : "", *help);
        }
    }
}

typedef void PutOption(Text *out, const Command *command, OptionId id, const char *name);

/* An alias counts as an option of its own. */
static void put_each_option(Text *out, const Command *command, PutOption *put) {
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (command_takes(command, id)) {
            put(out, command, id, OPTIONS[id].name);
            if (OPTIONS[id].alias != NULL) {
                put(out, command, id, OPTIONS[id].alias);
            }
        }
    }
}

static void put_bash_values(Text *out, const Command *command, OptionId id, const char *name) {
    if (OPTIONS[id].value != NULL) {
        text_format(out, "    %s:--%s) words='", command->name, name);
        put_choices(out, command, id);
        text_put(out, "' ;;\n");
    }
}

static void put_bash_command(Text *out, const Command *command) {
    put_each_option(out, command, put_bash_values);
    text_format(out, "    %s:*)\n        options='", command->name);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (command_takes(command, id)) {
            text_format(out, " --%s", OPTIONS[id].name);
        }
    }
    text_put(out, "'\n        words='");
    put_actions(out, command);
    text_format(out, "'\n        %s;;\n", command->reads_boards ? "compopt -o default " : "");
}

void describe_for_bash(Text *out) {
    text_put(out, "_eightpuzzle() {\n"
                  "    local word command='' options='' words='' previous=$3\n"
                  "    # bash splits --name=value into three words.\n"
                  "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                  "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
                  "        case $word in ");
    put_commands(out, "|");
    text_put(out, ") command=$word; break ;; esac\n"
                  "    done\n"
                  "    case $command:$previous in\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        put_bash_command(out, command);
    }
    text_put(out, "    *) options='--help --version' words='");
    put_commands(out, " ");
    text_put(out, "' ;;\n"
                  "    esac\n"
                  "    [[ $2 == -* ]] && words=$options\n"
                  "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
                  "}\n"
                  "complete -F _eightpuzzle eightpuzzle\n");
}

static void put_zsh_option(Text *out, const Command *command, OptionId id, const char *name) {
    const char *value = OPTIONS[id].value;
    /* An alias is understood but not offered. */
    text_format(out, " \\\n        '%s--%s%s[", name == OPTIONS[id].alias ? "!" : "", name,
                value != NULL ? "=" : "");
    put_brief(out, option_help(command, id), "[]:\\");
    text_char(out, ']');
    if (value != NULL) {
        text_format(out, ":%s:(", value);
        put_choices(out, command, id);
        text_char(out, ')');
    }
    text_char(out, '\'');
}

void describe_for_zsh(Text *out) {
    text_put(out, "#compdef eightpuzzle\n\nif (( CURRENT == 2 )); then\n    local -a names=(\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        text_format(out, "        '%s:", command->name);
        put_brief(out, command->summary, "\\");
        text_put(out, "'\n");
    }
    text_put(out, "    )\n"
                  "    _describe command names || compadd -- --help --version\n"
                  "    return\n"
                  "fi\n"
                  "shift words\n"
                  "(( CURRENT-- ))\n"
                  "case $words[1] in\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        text_format(out, "%s)\n    _arguments -S", command->name);
        put_each_option(out, command, put_zsh_option);
        if (command->reads_boards) {
            text_put(out, " '*:board or file:_files'");
        } else if (command->actions != NULL) {
            text_put(out, " ':action:(");
            put_actions(out, command);
            text_put(out, ")'");
        }
        text_put(out, " ;;\n");
    }
    text_put(out, "esac\n");
}

static void put_fish_condition(Text *out, const Command *command) {
    text_format(out, "complete -c eightpuzzle -n '__fish_seen_subcommand_from %s'", command->name);
}

static void put_fish_option(Text *out, const Command *command, OptionId id, const char *name) {
    put_fish_condition(out, command);
    text_format(out, " -l %s -d '", name);
    put_brief(out, option_help(command, id), "\\");
    if (OPTIONS[id].value != NULL) {
        text_put(out, "' -x -a '");
        put_choices(out, command, id);
    }
    text_put(out, "'\n");
}

void describe_for_fish(Text *out) {
    text_put(out, "complete -c eightpuzzle -f\n"
                  "complete -c eightpuzzle -n __fish_use_subcommand -l help -l version\n");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        text_format(out, "\ncomplete -c eightpuzzle -n __fish_use_subcommand -a %s -d '",
                    command->name);
        put_brief(out, command->summary, "\\");
        text_put(out, "'\n");
        put_each_option(out, command, put_fish_option);
        put_fish_condition(out, command);
        text_put(out, command->reads_boards ? " -F -a '" : " -a '");
        put_actions(out, command);
        text_put(out, "'\n");
    }
}
