#include "cli/setup.h"

#include "base/platform/platform.h"
#include "cli/console.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 80, LEAST_WIDTH = 20 };

static bool terminal_wants_color(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (refusal == NULL || refusal[0] == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

Style options_style(const Options *options, Format usual) {
    const bool on_terminal = platform_is_terminal(stdout);
    const unsigned width = on_terminal ? platform_terminal_width(stdout) : 0;
    const Format implied = option_given(options, OPTION_FIELDS) ? FORMAT_TSV : usual;
    const Format format = option_given(options, OPTION_FORMAT) ? options->format : implied;
    const bool color = options->color == COLOR_ALWAYS ||
                       (options->color == COLOR_AUTO && on_terminal && terminal_wants_color());
    return (Style){.format = format,
                   .notation = options->notation,
                   .width = width == 0            ? USUAL_WIDTH
                            : width < LEAST_WIDTH ? LEAST_WIDTH
                                                  : width,
                   .color = color && format == FORMAT_TEXT,
                   .full = option_given(options, OPTION_FULL),
                   .header = on_terminal || option_given(options, OPTION_HEADER)};
}

bool options_layout(const Options *options, Format usual, const FieldTable *table,
                    RowLayout *layout) {
    const Style style = options_style(options, usual);
    if (!format_is_rows(style.format) && !table->applies_to_all_formats &&
        option_given(options, OPTION_FIELDS)) {
        console_say("--fields does not apply to --format %s, and is ignored",
                    FORMAT_NAMES[style.format]);
    }
    EpError error;
    if (!rows_choose(layout, table, &style, options->typed[OPTION_FIELDS], &error)) {
        console_refuse(&error);
        return false;
    }
    return true;
}

void say_ignored(Settings ignored, const char *subject) {
    if (ignored == 0) {
        return;
    }
    const bool several = (ignored & (ignored - 1)) != 0;
    const Algorithm *algorithm = algorithm_find(subject, NULL);
    Text names = {0};
    for (Settings left = ignored; left != 0; left &= left - 1) {
        const bool is_last = (left & (left - 1)) == 0;
        text_format(&names, "%s--%s",
                    left == ignored ? ""
                    : is_last       ? " and "
                                    : ", ",
                    SETTING_NAMES[lowest_bit(left)]);
        /* An algorithm that takes --prune has only the one rule to ignore. */
        if (lowest_bit(left) == SETTING_PRUNE && algorithm != NULL &&
            algorithm_takes(algorithm, SETTING_PRUNE)) {
            text_format(&names, " %s", PRUNE_NAMES[PRUNE_MOVES]);
        }
    }
    text_format(&names, " %s not apply to %s, and %s ignored", several ? "do" : "does", subject,
                several ? "are" : "is");
    console_say_text(&names);
}

/* An incomplete search cannot try every board, and branch and bound needs a path to begin with. */
static bool can_skip_parity(const Algorithm *algorithm) {
    return algorithm->searches && algorithm->guarantee != GUARANTEE_NONE &&
           algorithm->bound != BOUND_BEST_PATH;
}

Plan options_plan(const Options *options) {
    Plan plan = options->plan;
    const bool skips_parity = option_given(options, OPTION_SKIP_PARITY);
    if (skips_parity && plan.algorithm->automatic) {
        plan.algorithm = &ASTAR;
    }
    const Settings ignored = plan_settle(&plan);
    say_ignored(ignored, plan.algorithm->name);
    plan.skips_parity = skips_parity && can_skip_parity(plan.algorithm);
    if (skips_parity && !plan.skips_parity) {
        console_say("--skip-parity does not apply to %s, and is ignored", plan.algorithm->name);
    }
    return plan;
}
