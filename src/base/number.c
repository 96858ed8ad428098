#include "base/number.h"

#include <ctype.h>
#include <string.h>

/* The scanners return the first character they did not use, or NULL on overflow or no digits. */
static const char *scan_whole(const char *text, uint64_t *value) {
    if (!isdigit((unsigned char)*text)) {
        return NULL;
    }
    for (*value = 0; isdigit((unsigned char)*text); text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (*value > (UINT64_MAX - digit) / 10) {
            return NULL;
        }
        *value = *value * 10 + digit;
    }
    return text;
}

/* Both parts start as 0. */
static const char *scan_decimal(const char *text, uint64_t *whole, uint64_t *millionths) {
    if (text[0] != '.' || !isdigit((unsigned char)text[1])) {
        text = scan_whole(text, whole);
    }
    if (text != NULL && *text == '.') {
        text++;
        for (uint64_t place = MILLION / 10;
             isdigit((unsigned char)*text) && (place > 0 || *text == '0'); place /= 10) {
            *millionths += place * (uint64_t)(*text++ - '0');
        }
    }
    return text;
}

/* Takes the number, if it was all of the text and is in range. */
static bool accept_number(const char *end, uint64_t number, uint64_t least, uint64_t most,
                          uint64_t *value) {
    const bool is_good = end != NULL && *end == '\0' && number >= least && number <= most;
    *value = is_good ? number : *value;
    return is_good;
}

bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t whole = 0;
    const char *end = scan_whole(text, &whole);
    return accept_number(end, whole, least, most, value);
}

bool number_parse_millionths(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t whole = 0;
    uint64_t fraction = 0;
    const char *end = scan_decimal(text, &whole, &fraction);
    return whole <= most / MILLION &&
           accept_number(end, whole * MILLION + fraction, least, most, value);
}

bool number_parse_bytes(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    static const char PREFIXES[] = "KMGT";
    uint64_t whole = 0;
    uint64_t fraction = 0;
    const char *end = scan_decimal(text, &whole, &fraction);
    if (end == NULL) {
        return false;
    }
    uint64_t unit = 1;
    const char *prefix = *end == '\0' ? NULL : strchr(PREFIXES, toupper((unsigned char)*end));
    if (prefix != NULL) {
        unit <<= 10 * (prefix - PREFIXES + 1);
        end++;
    }
    end += prefix != NULL && toupper((unsigned char)end[0]) == 'I' && end[1] != '\0';
    end += toupper((unsigned char)*end) == 'B';
    return whole < UINT64_MAX / unit &&
           accept_number(end, whole * unit + fraction * unit / MILLION, least, most, value);
}
