#include "report/format/quantity.h"

#include "base/compiler.h"

#include <inttypes.h>
#include <stdio.h>

Figure figure_count(uint64_t count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    Figure figure = {{0}};
    char *end = figure.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = digits[i];
    }
    return figure;
}

static Figure with_unit(double value, int places, const char *unit) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%.*f%s", places, value, unit);
    return figure;
}

/* In the first unit that needs no more than three digits, each being `step` times the last. */
static Figure scaled(double value, double step, const char *const *units, size_t count) {
    size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < count; unit++) {
        value /= step;
    }
    return with_unit(value, unit > 0 && value < 9.95 ? 1 : 0, units[unit]);
}

Figure figure_rough(double count) {
    static const char *const UNITS[] = {"", " k", " M", " G", " T"};
    return scaled(count, 1000, UNITS, COUNT_OF(UNITS));
}

Figure figure_bytes(uint64_t bytes) {
    static const char *const UNITS[] = {" B", " KiB", " MiB", " GiB", " TiB"};
    return scaled((double)bytes, 1024, UNITS, COUNT_OF(UNITS));
}

Figure figure_seconds(double seconds) {
    const double ms = seconds * 1000;
    if (ms >= 999.5) {
        return with_unit(seconds, seconds < 99.95 ? 1 : 0, " s");
    }
    if (ms < 0.00995) {
        return with_unit(ms * 1000, ms < 0.000995 ? 2 : 1, " us");
    }
    return with_unit(ms, ms < 0.0995 ? 3 : ms < 0.995 ? 2 : ms < 9.95 ? 1 : 0, " ms");
}
