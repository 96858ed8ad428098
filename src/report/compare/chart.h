/* What the two kinds of chart share: a picture that grows, log scales, and colours. */
#ifndef REPORT_COMPARE_CHART_H
#define REPORT_COMPARE_CHART_H

#include "report/compare/statistics.h"
#include "report/format/svg.h"

/* Every chart has a panel for each of these. */
enum { PANEL_COUNT = 2 };
extern const Measure PANEL_MEASURES[PANEL_COUNT];
extern const char *const PANEL_TITLES[PANEL_COUNT];

/* A picture, drawn from the top down with its left edge at 0. Its size is known only at the end. */
typedef struct {
    Text text;
    double width; /* so far */
    double height;
    const Comparison *comparison;
    const GroupList *groups; /* what is charted */
} Chart;

static inline void chart_widen(Chart *chart, double width) {
    chart->width = width > chart->width ? width : chart->width;
}

/* From 10^low to 10^high, with a label at every `step` powers. */
typedef struct {
    int low;
    int high;
    int step;
} Scale;

/* Covers the means of the first `count` groups, with at most `most_labels`. */
Scale scale_for(const Chart *chart, size_t count, Measure measure, int most_labels);

/* From 0 to 1 along the scale. */
double scale_share(Scale scale, double value);
ShortText format_power(Measure measure, int power);

/* Attributes for an entry's bar or marker, which is hollow if a run reached a limit. */
ShortText entry_attributes(size_t entry, bool hollow);

#define GRID_STROKE "stroke='#dddddd'"
#define AXIS_STROKE "stroke='#555555'"

/* A bar for each group and entry. */
void chart_draw_bars(Chart *chart);

/* A line for each entry over the first `count` groups: two or more, of known and rising lengths. */
void chart_draw_lines(Chart *chart, size_t count);

#endif
