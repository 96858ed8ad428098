/* Many boards: each entry's means against the shortest length, as a line in each panel. */
#include "report/compare/chart.h"

#include <stdio.h>

enum {
    LABEL_WIDTH = 50,
    PLOT_WIDTH = 330,
    PLOT_HEIGHT = 280,
    PANEL_PITCH = LABEL_WIDTH + PLOT_WIDTH + 24,
    WHOLE_WIDTH = PANEL_PITCH + LABEL_WIDTH + PLOT_WIDTH,
    INSET = 12, /* keeps the first and last markers off the edges */
    LINE_HEIGHT = 18,
    MOST_LABELS = 11,
    SAMPLE_WIDTH = 30
};

/* One panel, drawn from its own top left corner. */
typedef struct {
    Chart *chart;
    size_t count; /* of groups */
    Measure measure;
    Scale scale;
    size_t first_length;
    size_t last_length;
} Plot;

/* The shapes tell entries apart in print without colour. Their number shares no factor with that of
 * the colours, so no two entries look the same. */
static void put_marker(Text *text, double x, double y, size_t entry, bool hollow) {
    static const char *const SHAPES[] = {
        "M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0z", /* circle */
        "M-3-3h6v6h-6z",                                    /* square */
        "M0-4 3.8 3h-7.6z",                                 /* triangle */
        "M0-4.2 4.2 0 0 4.2-4.2 0z",                        /* diamond */
        "M0 4 3.8-3h-7.6z",                                 /* triangle, point down */
    };
    svg_open_group(text, x, y, entry_attributes(entry, hollow).text);
    text_format(text, "<path d='%s'/>", SHAPES[entry % COUNT_OF(SHAPES)]);
    svg_close_group(text);
}

static double length_x(const Plot *plot, size_t length) {
    return INSET + (PLOT_WIDTH - 2 * INSET) * (double)(length - plot->first_length) /
                       (double)(plot->last_length - plot->first_length);
}

/* The least of 1, 2, 5, 10, 20 and so on that needs few enough labels. */
static size_t length_step(const Plot *plot) {
    static const size_t LEADS[] = {1, 2, 5};
    for (size_t decade = 1;; decade *= 10) {
        for (size_t i = 0; i < COUNT_OF(LEADS); i++) {
            if ((plot->last_length - plot->first_length) / (LEADS[i] * decade) <= MOST_LABELS) {
                return LEADS[i] * decade;
            }
        }
    }
}

static void put_axes(const Plot *plot, const char *title) {
    Text *text = &plot->chart->text;
    const Scale scale = plot->scale;
    svg_text(text, 0, -12, "font-weight='bold'", title);
    for (int power = scale.low; power <= scale.high; power++) {
        const double y = PLOT_HEIGHT * (double)(scale.high - power) / (scale.high - scale.low);
        svg_line(text, 0, y, PLOT_WIDTH, y, power == scale.low ? AXIS_STROKE : GRID_STROKE);
        if ((power - scale.low) % scale.step == 0) {
            svg_text(text, -6, y + 4, "text-anchor='end' font-size='11'",
                     format_power(plot->measure, power).text);
        }
    }
    svg_line(text, 0, 0, 0, PLOT_HEIGHT, AXIS_STROKE);
    const size_t step = length_step(plot);
    for (size_t length = (plot->first_length + step - 1) / step * step; length <= plot->last_length;
         length += step) {
        const double x = length_x(plot, length);
        svg_line(text, x, PLOT_HEIGHT, x, PLOT_HEIGHT + 4, AXIS_STROKE);
        svg_text(text, x, PLOT_HEIGHT + LINE_HEIGHT, "text-anchor='middle' font-size='11'",
                 format_count(length).text);
    }
    svg_text(text, PLOT_WIDTH / 2.0, PLOT_HEIGHT + 2 * LINE_HEIGHT, "text-anchor='middle'",
             "Shortest path (moves)");
}

/* The line, or else its markers, which go over all the lines. */
static void put_series(const Plot *plot, size_t entry, bool markers) {
    Text *text = &plot->chart->text;
    double last_x = 0; /* no point lies there */
    double last_y = 0;
    for (size_t i = 0; i < plot->count; i++) {
        const BoardGroup *group = group_at(plot->chart->groups, i);
        double mean = 0;
        /* A log scale has no place for 0. */
        if (!sums_mean(&group->sums[entry], plot->measure, &mean) || mean <= 0) {
            last_x = 0;
            continue;
        }
        const double x = length_x(plot, group->shortest);
        const double y = PLOT_HEIGHT * (1 - scale_share(plot->scale, mean));
        if (markers) {
            put_marker(text, x, y, entry, group->sums[entry].limited > 0);
        } else if (last_x > 0) {
            svg_line(text, last_x, last_y, x, y, entry_attributes(entry, false).text);
        }
        last_x = x;
        last_y = y;
    }
}

static bool found_longer(const Chart *chart, size_t entry) {
    bool longer = false;
    for (size_t i = 0; i < chart->groups->count; i++) {
        longer |= group_at(chart->groups, i)->sums[entry].longer > 0;
    }
    return longer;
}

static void put_legend(Chart *chart) {
    const EntryList *entries = chart->comparison->entries;
    double x = LABEL_WIDTH;
    chart->height += LINE_HEIGHT;
    for (size_t entry = 0; entry < entries->count; entry++) {
        char name[ENTRY_NAME_SIZE + 1];
        snprintf(name, sizeof name, "%s%s", entries->names[entry],
                 found_longer(chart, entry) ? "*" : "");
        const double width = SAMPLE_WIDTH + svg_text_width(name, SVG_FONT_SIZE);
        if (x > LABEL_WIDTH && x + width > WHOLE_WIDTH) {
            x = LABEL_WIDTH;
            chart->height += LINE_HEIGHT;
        }
        const double y = chart->height - 8;
        svg_line(&chart->text, x, y, x + SAMPLE_WIDTH - 6, y, entry_attributes(entry, false).text);
        put_marker(&chart->text, x + (SAMPLE_WIDTH - 6) / 2.0, y, entry, false);
        svg_text(&chart->text, x + SAMPLE_WIDTH, y + 4, "", name);
        chart_widen(chart, x + width);
        x += width + LINE_HEIGHT;
    }
}

void chart_draw_lines(Chart *chart, size_t count) {
    const size_t entry_count = chart->comparison->entries->count;
    const double top = chart->height + LINE_HEIGHT + 6;
    for (size_t panel = 0; panel < PANEL_COUNT; panel++) {
        const Plot plot = {.chart = chart,
                           .count = count,
                           .measure = PANEL_MEASURES[panel],
                           .scale = scale_for(chart, count, PANEL_MEASURES[panel], MOST_LABELS),
                           .first_length = group_at(chart->groups, 0)->shortest,
                           .last_length = group_at(chart->groups, count - 1)->shortest};
        svg_open_group(&chart->text, LABEL_WIDTH + PANEL_PITCH * (double)panel, top, "");
        put_axes(&plot, PANEL_TITLES[panel]);
        for (size_t entry = 0; entry < entry_count; entry++) {
            put_series(&plot, entry, false);
        }
        for (size_t entry = 0; entry < entry_count; entry++) {
            put_series(&plot, entry, true);
        }
        svg_close_group(&chart->text);
    }
    chart->height = top + PLOT_HEIGHT + 3 * LINE_HEIGHT - 6;
    chart_widen(chart, WHOLE_WIDTH);
    put_legend(chart);
}
