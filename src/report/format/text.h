/* A growing buffer that all output is composed in, so that a row is written whole or not at all. */
#ifndef REPORT_FORMAT_TEXT_H
#define REPORT_FORMAT_TEXT_H

#include "base/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All zeroes is empty. The bytes end with no NUL; text_string adds one. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed; /* memory was refused and something is missing: check once, before using it */
} Text;

void text_free(Text *text);

/* Frees a text that served to make `result`, which has failed if it did. */
void text_free_scratch(Text *scratch, Text *result);

/* The slow half of text_room. */
bool text_grow(Text *text, size_t extra);

/* Where up to `size` more bytes may go, or NULL. See text_end_at. */
static inline char *text_room(Text *text, size_t size) {
    if (UNLIKELY(size >= text->capacity - text->length) && !text_grow(text, size)) {
        return NULL;
    }
    return text->bytes + text->length;
}

static inline void text_add(Text *text, const void *bytes, size_t size) {
    char *room = text_room(text, size);
    if (room != NULL && size > 0) {
        memcpy(room, bytes, size);
        text->length += size;
    }
}

static inline void text_put(Text *text, const char *string) {
    text_add(text, string, strlen(string));
}

static inline void text_char(Text *text, char character) {
    text_add(text, &character, 1);
}

/* Ends a write into the room that text_room gave. */
static inline void text_end_at(Text *text, const char *end) {
    text->length = (size_t)(end - text->bytes);
}

enum { MOST_DIGITS = 20 };

static inline unsigned digits_of(size_t number) {
    return number < 10 ? 1 : 1 + digits_of(number / 10);
}

/* Writes a number in decimal, and returns its end. */
static inline char *digits_put(char *at, uint64_t number) {
    if (number < 100) {
        /* Lengths and tiles, whose number of digits would defeat branch prediction. */
        *at = (char)('0' + number / 10);
        at += number >= 10;
        *at = (char)('0' + number % 10);
        return at + 1;
    }
    char *end = at;
    for (uint64_t rest = number; rest > 0; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

void text_repeat(Text *text, char character, size_t count);
void text_number(Text *text, uint64_t number);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vformat(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Ends a line, dropping the spaces at its end. */
void text_end_line(Text *text);

/* Cuts the next line out of `lines`, from `*at` on. NULL after the last. */
const char *text_next_line(Text *lines, size_t *at);

/* The contents as a string, until the next change; "" after a failure. */
const char *text_string(Text *text);

/* A few words, returned by value so that `format_count(n).text` can be an argument of a call. It
 * lasts until the end of that statement. */
typedef struct {
    char text[64];
} ShortText;

ShortText short_text(const char *format, ...) PRINTF_LIKE(1, 2);

/* What comes before an item of a list such as "a, b and c". */
static inline const char *list_gap(size_t index, size_t count) {
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

/* Users' bytes are written so that they stay text. Every form writes control characters, marks that
 * reorder text, and bytes that are not UTF-8 as \xNN, except JSON, which has \uNNNN. None adds the
 * quotes around the whole. */
typedef enum {
    ESCAPE_PLAIN,    /* for a terminal */
    ESCAPE_CELL,     /* in a field of TSV or CSV: an apostrophe disarms a formula after , or ; */
    ESCAPE_CSV,      /* the same inside double quotes */
    ESCAPE_JSON,     /* inside a string */
    ESCAPE_XML,      /* in content or an attribute */
    ESCAPE_DOT,      /* inside a quoted string, where Graphviz reads entities too */
    ESCAPE_MARKDOWN, /* in a paragraph or a table's cell */
} Escape;

void text_escape(Text *text, const char *string, Escape escape);

#endif
