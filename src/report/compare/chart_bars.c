/* A few boards: under a heading for each, a row for each entry with a bar in each panel. */
#include "report/compare/chart.h"
#include "report/solution.h"

#include <math.h>

enum {
    ROW_HEIGHT = 17,
    BAR_HEIGHT = 11,
    HEADING_HEIGHT = 24,
    GAP = 22,
    AXIS_WIDTH = 170,
    VALUE_WIDTH = 40, /* for a label beyond the longest bar, together with the gap */
    MOST_LABELS = 5
};

typedef struct {
    double lefts[MEASURE_COUNT];
    Scale scales[MEASURE_COUNT];
} BarColumns;

/* Returns the width of the whole. A panel is as wide as its bars and their labels need. */
static double place_columns(const Chart *chart, BarColumns *columns) {
    const EntryList *entries = chart->comparison->entries;
    double right = 0;
    for (size_t entry = 0; entry < entries->count; entry++) {
        const double width = svg_text_width(entries->names[entry], SVG_FONT_SIZE);
        right = width > right ? width : right;
    }
    for (size_t panel = 0; panel < chart->panels.count; panel++) {
        const Scale scale =
            scale_for(chart, chart->groups->count, chart->panels.at[panel], MOST_LABELS);
        columns->scales[panel] = scale;
        columns->lefts[panel] = right + GAP;
        /* Labels of counts grow with their scale: a digit for each power, and commas. */
        const double top = scale.is_log ? scale.high : log10(scale.high * scale.unit);
        right += GAP + AXIS_WIDTH + VALUE_WIDTH + (top > 4 ? (top - 4) * 9 : 0);
    }
    return right + GAP;
}

static double tick_x(const BarColumns *columns, size_t panel, int tick) {
    const Scale scale = columns->scales[panel];
    return columns->lefts[panel] +
           AXIS_WIDTH * (double)(tick - scale.low) / (scale.high - scale.low);
}

static void put_axes(Chart *chart, const BarColumns *columns) {
    Text *text = &chart->picture.text;
    const double title_y = chart->picture.height + SVG_FONT_SIZE;
    for (size_t panel = 0; panel < chart->panels.count; panel++) {
        const Scale scale = columns->scales[panel];
        svg_text(text, columns->lefts[panel], title_y, "font-weight='bold'",
                 format_panel_title(scale).text);
        for (int tick = scale.low; tick <= scale.high; tick += scale.step) {
            svg_text(text, tick_x(columns, panel, tick), title_y + ROW_HEIGHT,
                     "text-anchor='middle' font-size='11' fill='#555555'",
                     format_tick(scale, tick).text);
        }
    }
    chart->picture.height = title_y + ROW_HEIGHT;
}

static void put_grid(Chart *chart, const BarColumns *columns) {
    const double top = chart->picture.height;
    const double bottom = top + ROW_HEIGHT * (double)chart->comparison->entries->count;
    for (size_t panel = 0; panel < chart->panels.count; panel++) {
        const Scale scale = columns->scales[panel];
        for (int tick = scale.low; tick <= scale.high; tick++) {
            const double x = tick_x(columns, panel, tick);
            svg_line(&chart->picture.text, x, top, x, bottom,
                     tick == scale.low ? AXIS_STROKE : GRID_STROKE);
        }
    }
}

static void put_heading(Chart *chart, const BoardGroup *group) {
    const bool is_board = chart->groups == &chart->comparison->boards;
    ShortText heading =
        is_board ? short_text("%s", group->name) : format_plural(group->boards, "board");
    if (group->status != EP_SOLVED) {
        heading = short_text("%s: %s", heading.text, status_name(group->status));
    } else if (group->shortest != UNKNOWN_LENGTH) {
        heading = short_text("%s: %s", heading.text, format_plural(group->shortest, "move").text);
    }
    chart->picture.height += HEADING_HEIGHT;
    svg_text(&chart->picture.text, 0, chart->picture.height - 5, "font-weight='bold'",
             heading.text);
}

/* A terminal gets "us", but a picture can have the real sign, as its axes do. */
static ShortText with_micro_sign(ShortText label) {
    static const char UNIT[] = " \xC2\xB5s";
    char *unit = strstr(label.text, " us");
    if (unit != NULL) {
        memcpy(unit, UNIT, sizeof UNIT);
    }
    return label;
}

static void put_row(Chart *chart, const BarColumns *columns, const Sums *sums, size_t entry) {
    Text *text = &chart->picture.text;
    const double top = chart->picture.height + (ROW_HEIGHT - BAR_HEIGHT) / 2.0;
    const double baseline = top + BAR_HEIGHT - 1.5;
    svg_entry_name(text, 0, baseline, chart->comparison->entries->names[entry], sums->longer > 0);
    for (size_t panel = 0; panel < chart->panels.count; panel++) {
        const double mean = sums_mean(sums, chart->panels.at[panel]);
        const double left = columns->lefts[panel];
        const double width = AXIS_WIDTH * scale_share(columns->scales[panel], mean);
        const ShortText label = with_micro_sign(format_mean(sums, chart->panels.at[panel]));
        /* No grid line runs through a label. */
        svg_rect(text, left + width + 1, top - 1, 4 + svg_text_width(label.text, 10),
                 BAR_HEIGHT + 2, "fill='white'");
        if (mean >= 0) {
            svg_rect(text, left, top, width, BAR_HEIGHT,
                     entry_attributes(entry, sums->limited > 0).text);
        }
        svg_text(text, left + width + 5, baseline, "font-size='11'", label.text);
    }
    chart->picture.height += ROW_HEIGHT;
}

void chart_draw_bars(Chart *chart) {
    BarColumns columns = {0};
    picture_widen(&chart->picture, place_columns(chart, &columns));
    put_axes(chart, &columns);
    for (size_t i = 0; i < chart->groups->count; i++) {
        const BoardGroup *group = group_at(chart->groups, i);
        put_heading(chart, group);
        if (group->status == EP_SOLVED) {
            put_grid(chart, &columns);
            for (size_t entry = 0; entry < chart->comparison->entries->count; entry++) {
                put_row(chart, &columns, &group->sums[entry], entry);
            }
        }
    }
}
