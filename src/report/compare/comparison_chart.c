/* A comparison as a picture: a heading, then bars or lines, then notes. */
#include "report/compare/comparison.h"

#include "puzzle/packed.h"
#include "report/compare/chart.h"
#include "report/format/board.h"
#include "report/format/paragraph.h"

enum { MARGIN = 20, TITLE_SIZE = 16, LINE_HEIGHT = 18, MOST_BARS = 50, LINE_CHARACTERS = 100 };

/* Writes a line below all else. */
static void put_line(Chart *chart, const char *line, double size, const char *attributes) {
    chart->height += LINE_HEIGHT;
    svg_text(&chart->text, 0, chart->height - 4, attributes, line);
    chart_widen(chart, svg_text_width(line, size));
}

/* Writes and frees some paragraphs, a line each. */
static void put_paragraphs(Chart *chart, Text *words) {
    text_wrap_all(words, LINE_CHARACTERS);
    size_t at = 0;
    for (const char *line; (line = text_next_line(words, &at)) != NULL;) {
        put_line(chart, line, SVG_FONT_SIZE, "fill='#555555'");
    }
    text_free_scratch(words, &chart->text);
}

static void put_heading(Chart *chart, const char *title) {
    const Comparison *comparison = chart->comparison;
    Text words = {0};
    put_line(chart, title, TITLE_SIZE * 1.15, "font-size='16' font-weight='bold'");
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
    put_paragraphs(chart, &words);
    chart->height += LINE_HEIGHT;
}

/* `drawn` is how many of the groups are in the picture. */
static void put_notes(Chart *chart, size_t drawn) {
    const Sums all = groups_total(chart->groups);
    Text words = {0};
    chart->height += LINE_HEIGHT / 2.0;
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
    put_paragraphs(chart, &words);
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
    text_free_scratch(&chart.text, text);
}
