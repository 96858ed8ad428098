#include "report/format/quantity.h"

ShortText format_count(uint64_t count) {
    char digits[MOST_DIGITS];
    const char *last = digits_put(digits, count) - 1;
    ShortText grouped = {""};
    char *end = grouped.text;
    for (const char *digit = digits; digit <= last; digit++) {
        *end++ = *digit;
        if (digit < last && (last - digit) % 3 == 0) {
            *end++ = ',';
        }
    }
    return grouped;
}

ShortText format_plural(uint64_t count, const char *noun) {
    return short_text("%s %s%s", format_count(count).text, noun, count == 1 ? "" : "s");
}

/* In the first unit that needs no more than three digits, each being `step` times the last. */
static ShortText scaled(double value, double step, const char *const *units, size_t count) {
    size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < count; unit++) {
        value /= step;
    }
    return short_text("%.*f%s", unit > 0 && value < 9.95 ? 1 : 0, value, units[unit]);
}

ShortText format_rough(double count) {
    static const char *const UNITS[] = {"", " k", " M", " G", " T"};
    return scaled(count, 1000, UNITS, COUNT_OF(UNITS));
}

ShortText format_bytes(uint64_t bytes) {
    static const char *const UNITS[] = {" B", " KiB", " MiB", " GiB", " TiB"};
    return scaled((double)bytes, 1024, UNITS, COUNT_OF(UNITS));
}

ShortText format_seconds(double seconds) {
    const double ms = seconds * 1000;
    if (ms >= 999.5) {
        return short_text("%.*f%s", seconds < 99.95 ? 1 : 0, seconds, " s");
    }
    if (ms < 0.00995) {
        return short_text("%.*f%s", ms < 0.000995 ? 2 : 1, ms * 1000, " us");
    }
    return short_text("%.*f%s", ms < 0.0995 ? 3 : ms < 0.995 ? 2 : ms < 9.95 ? 1 : 0, ms, " ms");
}
