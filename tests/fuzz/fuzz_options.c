/* Fuzzes the command line. The input's lines are the value of EIGHTPUZZLE_GOAL and
 * then the words. */
#include "base/platform/threads.h"
#include "cli/commands/commands.h"
#include "report/solution.h"

#include <stdlib.h>

enum { MOST_WORDS = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

/* A refusal says something, and is safe to show. */
static void check_refusal(const EpError *error) {
    Text text = {0};
    text_escape(&text, error->message, ESCAPE_PLAIN);
    require(text.length > 0);
    for (size_t i = 0; i < text.length; i++) {
        require((unsigned char)text.bytes[i] >= ' ');
    }
    text_free(&text);
}

static void check_accepted(const Options *options) {
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        require(!option_given(options, id) || command_takes(options->command, id));
    }
    require(options->jobs <= MAX_JOBS &&
            (options->number[OPTION_COUNT] > 0) == option_given(options, OPTION_COUNT));
    require(!option_given(options, OPTION_FORMAT) ||
            (options->command->formats >> options->format & 1) != 0);
    Plan plan = options->plan;
    require((plan_settle(&plan) & ~options->plan.given) == 0);

    EpError error = {""};
    EpBoard goal;
    if (goal_at_size(&options->goal, options->size, &goal, &error)) {
        require(board_is_valid(&goal));
    } else {
        check_refusal(&error);
    }
    RowLayout layout;
    const Style style = {.format = FORMAT_JSON};
    if (rows_choose(&layout, &SOLUTION_FIELDS, &style, options->typed[OPTION_FIELDS], &error)) {
        require(layout.count > 0 && layout.count <= SOLUTION_FIELD_COUNT);
    } else {
        check_refusal(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* --h @FILE would read a file, or wait for standard input. */
    if (size > 0 && memchr(data, '@', size) != NULL) {
        return 0;
    }
    /* Each word has its own block, so that a sanitizer sees a read past its end. */
    char *copies[MOST_WORDS];
    const char *words[MOST_WORDS];
    size_t count = 0;
    for (size_t start = 0, end = 0; start <= size && count < MOST_WORDS; start = ++end) {
        while (end < size && data[end] != '\n') {
            end++;
        }
        copies[count] = calloc(1, end - start + 1);
        require(copies[count] != NULL);
        words[count] = memcpy(copies[count], data + start, end - start);
        count++;
    }
    Options options;
    EpError error = {""};
    if (!options_parse(&options, COMMANDS, words + 1, count - 1, words[0], &error)) {
        check_refusal(&error);
    } else if (!options_want_help(&options)) {
        check_accepted(&options);
    }
    free(options.custom_heuristic);
    for (size_t i = 0; i < count; i++) {
        free(copies[i]);
    }
    return 0;
}
