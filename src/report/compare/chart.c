#include "report/compare/chart.h"

#include "report/format/board.h"

#include <stdio.h>

enum { MARGIN = 20, TITLE_SIZE = 16, LINE_HEIGHT = 18, MOST_BARS = 50, LINE_CHARACTERS = 100 };

const Measure PANEL_MEASURES[PANEL_COUNT] = {MEASURE_GENERATED, MEASURE_SECONDS};
const char *const PANEL_TITLES[PANEL_COUNT] = {"Nodes generated (log scale)", "Time (log scale)"};

/* Okabe and Ito's colours, which colour-blind readers can tell apart, less the faint yellow. */
const char *entry_color(size_t entry) {
    static const char *const COLORS[] = {"#0072b2", "#d55e00", "#009e73", "#e69f00",
                                         "#cc79a7", "#56b4e9", "#333333"};
    return COLORS[entry % COUNT_OF(COLORS)];
}

ShortText entry_attributes(size_t entry, bool hollow) {
    return short_text("fill='%s' stroke='%s' stroke-width='1.2'",
                      hollow ? "white" : entry_color(entry), entry_color(entry));
}

/* The greatest power of ten that is not above a positive value. */
static int power_below(double value) {
    const double log = decimal_log(value);
    return (int)log - (log < (int)log);
}

Scale scale_for(const Chart *chart, size_t count, Measure measure, int most_labels) {
    double least = 0;
    double most = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t entry = 0; entry < chart->comparison->entries->count; entry++) {
            double mean = 0;
            if (sums_mean(&chart_group(chart, i)->sums[entry], measure, &mean) && mean > 0) {
                least = least == 0 || mean < least ? mean : least;
                most = mean > most ? mean : most;
            }
        }
    }
    /* Nodes are shown from 1, and times from far enough below the least to leave it a bar. */
    Scale scale = {.low = measure == MEASURE_SECONDS && least > 0 ? power_below(least / 1.5) : 0};
    const int top = most > 0 ? power_below(most) + 1 : 0;
    const int decades = top > scale.low ? top - scale.low : 1;
    scale.step = (decades + most_labels - 2) / (most_labels - 1);
    scale.high = scale.low + decades;
    return scale;
}

double scale_share(Scale scale, double value) {
    const double above = value > 0 ? decimal_log(value) - scale.low : 0;
    return above > 0 ? above / (scale.high - scale.low) : 0;
}

ShortText format_power(Measure measure, int power) {
    static const char *const COUNTS[] = {"", " k", " M", " G", " T"};
    static const char *const TIMES[] = {" ns", " \xC2\xB5s", " ms", " s"};
    const bool is_time = measure == MEASURE_SECONDS;
    const int digits = is_time ? power + 9 : power;
    const int last_unit = (int)(is_time ? COUNT_OF(TIMES) : COUNT_OF(COUNTS)) - 1;
    ShortText label = {""};
    if (digits >= 0) {
        const int unit = digits / 3 < last_unit ? digits / 3 : last_unit;
        snprintf(label.text, sizeof label.text, "1%.*s%s", digits - 3 * unit, "000000000000",
                 (is_time ? TIMES : COUNTS)[unit]);
    }
    return label;
}

/* Writes the words below all else, on as many lines as they need, and empties them. */
static void put_lines(Chart *chart, Text *words, double size, const char *attributes) {
    Text lines = {0};
    text_wrap(&lines, text_string(words), 0, LINE_CHARACTERS);
    size_t at = 0;
    for (const char *line; words->length > 0 && (line = text_next_line(&lines, &at)) != NULL;) {
        chart->height += LINE_HEIGHT;
        svg_text(&chart->text, 0, chart->height - 4, attributes, line);
        chart_widen(chart, svg_text_width(line, size));
    }
    chart->text.failed |= lines.failed || words->failed;
    text_free(&lines);
    text_free(words);
}

static void put_note(Chart *chart, Text *words) {
    put_lines(chart, words, SVG_FONT_SIZE, "fill='#555555'");
}

static void put_heading(Chart *chart, const char *title) {
    const Comparison *comparison = chart->comparison;
    Text words = {0};
    text_put(&words, title);
    put_lines(chart, &words, TITLE_SIZE * 1.15, "font-size='16' font-weight='bold'");
    chart->height += 2;
    text_format(&words, "%s", format_plural(comparison->board_count, "board").text);
    if (comparison->goals_differ) {
        text_put(&words, " with different goals");
    } else if (comparison->invalid < comparison->board_count) {
        const EpBoard *goal = &comparison->goal;
        if (board_cells(goal) <= PACKED_MAX_CELLS) {
            text_put(&words, ", goal ");
            text_board(&words, goal);
        } else {
            text_format(&words, " of size %ux%u", goal->rows, goal->columns);
        }
    }
    if (comparison->entries->options[0] != '\0') {
        text_format(&words, ", %s", comparison->entries->options);
    }
    put_note(chart, &words);
    chart->height += LINE_HEIGHT;
}

/* `drawn` is how many of the groups are in the picture. */
static void put_notes(Chart *chart, size_t drawn) {
    const Sums all = groups_total(chart->groups, chart->comparison->entries);
    Text words = {0};
    chart->height += LINE_HEIGHT / 2.0;
    if (all.longer > 0) {
        text_put(&words, "* Found a path longer than the shortest");
        put_note(chart, &words);
    }
    if (all.limited > 0) {
        text_put(&words, "Hollow: a run reached a limit, and counts with the work done until then");
        put_note(chart, &words);
    }
    if (drawn < chart->groups->count) {
        const uint64_t boards = chart_group(chart, drawn)->boards;
        text_format(&words, "%s left out: the shortest path is not known",
                    format_plural(boards, "board").text);
        put_note(chart, &words);
    }
    if (chart->groups == &chart->comparison->lengths) {
        text_left_out(&words, chart->comparison);
        put_note(chart, &words);
    }
}

size_t chart_most_boards(const EntryList *entries) {
    /* A board's heading takes about the room of a bar. */
    return MOST_BARS / (entries->count + 1);
}

void svg_chart(Text *text, const Comparison *comparison) {
    const bool by_board = comparison->boards.count == comparison->board_count;
    Chart chart = {.comparison = comparison,
                   .groups = by_board ? &comparison->boards : &comparison->lengths};
    const size_t count = chart.groups->count;
    const size_t known =
        count - (count > 0 && chart_group(&chart, count - 1)->shortest == UNKNOWN_LENGTH);
    const bool has_lines = !by_board && known >= 2;
    const char *title =
        by_board ? "Search cost by algorithm" : "Mean search cost by solution length";
    put_heading(&chart, title);
    if (has_lines) {
        chart_draw_lines(&chart, known);
    } else if (count > 0) {
        chart_draw_bars(&chart);
    }
    put_notes(&chart, has_lines ? known : count);

    svg_open(text, chart.width + 2 * MARGIN, chart.height + 2 * MARGIN, title);
    svg_open_group(text, MARGIN, MARGIN, "");
    text_add(text, chart.text.bytes, chart.text.length);
    svg_close_group(text);
    svg_close(text);
    text->failed |= chart.text.failed;
    text_free(&chart.text);
}
