#include "base/number.h"

#include <ctype.h>
#include <string.h>

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* The scanners return the first character they did not use, or NULL on overflow or no digits. */
static const char *scan_whole(const char *text, uint64_t *value) {
    if (!is_digit(*text)) {
        return NULL;
    }
    for (*value = 0; is_digit(*text); text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (*value > (UINT64_MAX - digit) / 10) {
            return NULL;
        }
        *value = *value * 10 + digit;
    }
    return text;
}

static const char *scan_decimal(const char *text, uint64_t *whole, uint64_t *millionths) {
    *whole = 0;
    *millionths = 0;
    if (text[0] != '.' || !is_digit(text[1])) {
        text = scan_whole(text, whole);
    }
    if (text != NULL && *text == '.') {
        text++;
        for (uint64_t place = MILLION / 10; is_digit(*text) && (place > 0 || *text == '0');
             place /= 10) {
            *millionths += place * (uint64_t)(*text++ - '0');
        }
    }
    return text;
}

bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t parsed = 0;
    const char *end = scan_whole(text, &parsed);
    if (end == NULL || *end != '\0' || parsed < least || parsed > most) {
        return false;
    }
    *value = parsed;
    return true;
}

bool number_parse_millionths(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t whole = 0;
    uint64_t fraction = 0;
    const char *end = scan_decimal(text, &whole, &fraction);
    if (end == NULL || *end != '\0' || whole > most / MILLION) {
        return false;
    }
    const uint64_t parsed = whole * MILLION + fraction;
    if (parsed < least || parsed > most) {
        return false;
    }
    *value = parsed;
    return true;
}

bool number_parse_bytes(const char *text, uint64_t *bytes) {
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
    if (*end != '\0' || whole >= UINT64_MAX / unit) {
        return false;
    }
    *bytes = whole * unit + fraction * unit / MILLION;
    return true;
}
