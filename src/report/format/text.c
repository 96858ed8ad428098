#include "report/format/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

void text_free_scratch(Text *scratch, Text *result) {
    result->failed |= scratch->failed;
    text_free(scratch);
}

bool text_grow(Text *text, size_t extra) {
    size_t capacity = text->capacity > 0 ? text->capacity : FIRST_CAPACITY;
    while (capacity - text->length <= extra && capacity < SIZE_MAX / 4) {
        capacity *= 2;
    }
    char *bytes = capacity - text->length > extra ? realloc(text->bytes, capacity) : NULL;
    if (bytes == NULL) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void text_repeat(Text *text, char character, size_t count) {
    char *room = text_room(text, count);
    if (room != NULL) {
        memset(room, character, count);
        text->length += count;
    }
}

void text_number(Text *text, uint64_t number) {
    char *room = text_room(text, MOST_DIGITS);
    if (room != NULL) {
        text_end_at(text, digits_put(room, number));
    }
}

void text_vformat(Text *text, const char *format, va_list arguments) {
    /* The first try uses the room there is, and learns how much is needed. */
    for (size_t size = 0; text_room(text, size) != NULL;) {
        const size_t room = text->capacity - text->length;
        va_list copy;
        va_copy(copy, arguments);
        size = (size_t)vsnprintf(text->bytes + text->length, room, format, copy);
        va_end(copy);
        if (size < room) {
            text->length += size;
            return;
        }
    }
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_end_line(Text *text) {
    while (text->length > 0 && text->bytes[text->length - 1] == ' ') {
        text->length--;
    }
    text_char(text, '\n');
}

const char *text_next_line(Text *lines, size_t *at) {
    if (lines->failed || *at >= lines->length) {
        return NULL;
    }
    char *line = lines->bytes + *at;
    const char *end = memchr(line, '\n', lines->length - *at);
    const size_t length = end != NULL ? (size_t)(end - line) : lines->length - *at;
    line[length] = '\0'; /* a text always has room for one more byte */
    *at += length + 1;
    return line;
}

const char *text_string(Text *text) {
    char *end = text_room(text, 0);
    if (end == NULL || text->failed) {
        return "";
    }
    *end = '\0';
    return text->bytes;
}

ShortText short_text(const char *format, ...) {
    ShortText result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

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
