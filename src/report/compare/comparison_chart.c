/* A comparison as a picture: a heading, then bars or lines, then notes. */
#include "report/compare/comparison.h"

#include "puzzle/packed.h"
#include "report/compare/chart.h"
#include "report/format/board.h"

enum { MOST_BARS = 50 };

static void put_heading(Chart *chart, const char *title) {
    const Comparison *comparison = chart->comparison;
    Text words = {0};
    text_format(&words, "%s\n%s", title, format_plural(comparison->board_count, "board").text);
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
    picture_put_heading(&chart->picture, &words);
}

/* `drawn` is how many of the groups are in the picture. */
static void put_notes(Chart *chart, size_t drawn) {
    const Sums all = groups_total(chart->groups);
    Text words = {0};
    chart->picture.height += PICTURE_LINE_HEIGHT / 2.0;
    text_put(&words, all.longer > 0 ? "* Found a path longer than the shortest\n" : "");
    if (all.limited > 0) {
        text_put(&words,
                 "Hollow: a run reached a limit, and counts with the work done until then\n");
    }
    if (drawn < chart->groups->count) {
        const uint64_t boards = group_at(chart->groups, drawn)->boards;
        text_format(&words, "%s left out: the shortest path is not known\n",
                    format_plural(boards, "board").text);
    }
    if (chart->groups == &chart->comparison->lengths) {
        text_left_out(&words, chart->comparison);
    }
    picture_put_notes(&chart->picture, &words);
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
    const size_t known = groups_known(chart.groups);
    const bool has_lines = !by_board && known >= 2;
    const char *title =
        by_board ? "Search cost by algorithm" : "Mean search cost by solution length";
    const MeasureList for_lines = {2, {MEASURE_GENERATED, MEASURE_SECONDS}};
    chart.panels = comparison_measures(comparison, has_lines ? for_lines : BOARD_MEASURES);
    put_heading(&chart, title);
    if (has_lines) {
        chart_draw_lines(&chart, known);
    } else if (count > 0) {
        chart_draw_bars(&chart);
    }
    put_notes(&chart, has_lines ? known : count);
    picture_finish(&chart.picture, text, title);
}
