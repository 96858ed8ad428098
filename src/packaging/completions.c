/* Each shell completes commands, a command's own options and their values, and file names. */
#include "packaging/describe.h"

#include "cli/commands/commands.h"

#define FISH_AFTER_COMMAND "complete -c eightpuzzle -n '__fish_seen_subcommand_from %s'"

static JoinedNames choices_of(const Command *command, OptionId id) {
    return names_join(option_choices(command, id).at, " ");
}

typedef struct {
    char text[1024];
} Brief;

/* The first sentence of `help`, for the inside of single quotes. Each character that is in
 * `special` gets a backslash. */
static Brief brief(const char *help, const char *special) {
    Brief quoted = {""};
    for (; *help != '\0' && strncmp(help, ". ", 2) != 0; help++) {
        const size_t used = strlen(quoted.text);
        const char *escape = *help == '\'' ? "'\\'" : strchr(special, *help) != NULL ? "\\" : "";
        snprintf(quoted.text + used, sizeof quoted.text - used, "%s%c", escape, *help);
    }
    return quoted;
}

typedef void PutOption(FILE *out, const Command *command, OptionId id, const char *name);

/* An alias counts as an option of its own. */
static void put_each_option(FILE *out, const Command *command, PutOption *put) {
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (command_takes(command, id)) {
            put(out, command, id, OPTIONS[id].name);
            if (OPTIONS[id].alias != NULL) {
                put(out, command, id, OPTIONS[id].alias);
            }
        }
    }
}

static void put_bash_values(FILE *out, const Command *command, OptionId id, const char *name) {
    if (OPTIONS[id].value != NULL) {
        fprintf(out, "    %s:--%s) words='%s' ;;\n", command->name, name,
                choices_of(command, id).text);
    }
}

void describe_for_bash(FILE *out) {
    const NameList commands = command_names(COMMANDS, OPTION_HELP);
    fprintf(out,
            "_eightpuzzle() {\n"
            "    local word command='' options='' words='' previous=$3\n"
            "    # bash splits --name=value into three words.\n"
            "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
            "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
            "        case $word in %s) command=$word; break ;; esac\n"
            "    done\n"
            "    case $command:$previous in\n",
            names_join(commands.at, "|").text);
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        put_each_option(out, command, put_bash_values);
        fprintf(out, "    %s:*)\n        options=' --%s'\n        words='%s'\n        %s;;\n",
                command->name, names_join(option_names(command->options).at, " --").text,
                names_join(command->actions, " ").text,
                command->reads_boards ? "compopt -o default " : "");
    }
    fprintf(out,
            "    *) options='--help --version' words='%s' ;;\n"
            "    esac\n"
            "    [[ $2 == -* ]] && words=$options\n"
            "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
            "}\n"
            "complete -F _eightpuzzle eightpuzzle\n",
            names_join(commands.at, " ").text);
}

static void put_zsh_option(FILE *out, const Command *command, OptionId id, const char *name) {
    const char *value = OPTIONS[id].value;
    /* An alias is understood but not offered. */
    fprintf(out, " \\\n        '%s--%s%s[%s]", name == OPTIONS[id].alias ? "!" : "", name,
            value != NULL ? "=" : "", brief(option_help(command, id), "[]:\\").text);
    if (value != NULL) {
        fprintf(out, ":%s:(%s)", value, choices_of(command, id).text);
    }
    fputc('\'', out);
}

void describe_for_zsh(FILE *out) {
    fputs("#compdef eightpuzzle\n\nif (( CURRENT == 2 )); then\n    local -a names=(\n", out);
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        fprintf(out, "        '%s:%s'\n", command->name, brief(command->summary, "\\").text);
    }
    fputs("    )\n"
          "    _describe command names || compadd -- --help --version\n"
          "    return\n"
          "fi\n"
          "shift words\n"
          "(( CURRENT-- ))\n"
          "case $words[1] in\n",
          out);
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        fprintf(out, "%s)\n    _arguments -S", command->name);
        put_each_option(out, command, put_zsh_option);
        if (command->actions != NULL) {
            fprintf(out, " ':action:(%s)'", names_join(command->actions, " ").text);
        }
        fputs(command->reads_boards ? " '*:board or file:_files' ;;\n" : " ;;\n", out);
    }
    fputs("esac\n", out);
}

static void put_fish_option(FILE *out, const Command *command, OptionId id, const char *name) {
    fprintf(out, FISH_AFTER_COMMAND " -l %s -d '%s'", command->name, name,
            brief(option_help(command, id), "\\").text);
    if (OPTIONS[id].value != NULL) {
        fprintf(out, " -x -a '%s'", choices_of(command, id).text);
    }
    fputc('\n', out);
}

void describe_for_fish(FILE *out) {
    fputs("complete -c eightpuzzle -f\n"
          "complete -c eightpuzzle -n __fish_use_subcommand -l help -l version\n",
          out);
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        fprintf(out, "\ncomplete -c eightpuzzle -n __fish_use_subcommand -a %s -d '%s'\n",
                command->name, brief(command->summary, "\\").text);
        put_each_option(out, command, put_fish_option);
        fprintf(out, FISH_AFTER_COMMAND "%s -a '%s'\n", command->name,
                command->reads_boards ? " -F" : "", names_join(command->actions, " ").text);
    }
}
