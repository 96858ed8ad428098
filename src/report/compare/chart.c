#include "report/compare/chart.h"

#include <math.h>

const Measure PANEL_MEASURES[PANEL_COUNT] = {MEASURE_GENERATED, MEASURE_SECONDS};
const char *const PANEL_TITLES[PANEL_COUNT] = {"Nodes generated (log scale)", "Time (log scale)"};

/* Okabe and Ito's colours, which colour-blind readers can tell apart, less the faint yellow. */
static const char *const COLORS[] = {"#0072b2", "#d55e00", "#009e73", "#e69f00",
                                     "#cc79a7", "#56b4e9", "#333333"};

ShortText entry_attributes(size_t entry, bool hollow) {
    const char *color = COLORS[entry % COUNT_OF(COLORS)];
    return short_text("fill='%s' stroke='%s' stroke-width='1.2'", hollow ? "white" : color, color);
}

Scale scale_for(const Chart *chart, size_t count, Measure measure, int most_labels) {
    double least = 0;
    double most = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t entry = 0; entry < chart->comparison->entries->count; entry++) {
            double mean = 0;
            if (sums_mean(&group_at(chart->groups, i)->sums[entry], measure, &mean) && mean > 0) {
                least = least == 0 || mean < least ? mean : least;
                most = mean > most ? mean : most;
            }
        }
    }
    /* Nodes are shown from 1, and times from far enough below the least to leave it a bar. */
    Scale scale = {.low = measure == MEASURE_SECONDS && least > 0 ? (int)floor(log10(least / 1.5))
                                                                  : 0};
    const int top = most > 0 ? (int)floor(log10(most)) + 1 : 0;
    const int decades = top > scale.low ? top - scale.low : 1;
    scale.step = (decades + most_labels - 2) / (most_labels - 1);
    scale.high = scale.low + decades;
    return scale;
}

double scale_share(Scale scale, double value) {
    const double above = value > 0 ? log10(value) - scale.low : 0;
    return above > 0 ? above / (scale.high - scale.low) : 0;
}

ShortText format_power(Measure measure, int power) {
    static const char *const COUNTS[] = {"", " k", " M", " G", " T"};
    static const char *const TIMES[] = {" ns", " \xC2\xB5s", " ms", " s"};
    const bool is_time = measure == MEASURE_SECONDS;
    const int digits = is_time ? power + 9 : power;
    const int last_unit = (int)(is_time ? COUNT_OF(TIMES) : COUNT_OF(COUNTS)) - 1;
    const int unit = digits / 3 < last_unit ? digits / 3 : last_unit;
    return digits < 0 ? (ShortText){""}
                      : short_text("1%.*s%s", digits - 3 * unit, "000000000000",
                                   (is_time ? TIMES : COUNTS)[unit]);
}
