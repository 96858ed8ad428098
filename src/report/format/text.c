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
