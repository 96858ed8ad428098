#include "input/text/lines.h"

#include "base/compiler.h"
#include "base/platform/platform.h"

#include <string.h>

/* How far to look for the end of a refused line. */
enum { MOST_DISCARDED = 32 * LONGEST_LINE };

Lines lines_of_string(const char *string) {
    return (Lines){.next = string, .end = string + strlen(string)};
}

Lines lines_of_stream(FILE *stream, char *buffer, const atomic_bool *stop) {
    buffer[0] = '\0';
    return (Lines){.next = buffer, .end = buffer, .stream = stream, .buffer = buffer, .stop = stop};
}

static LineStatus give_up(Lines *lines, LineStatus status) {
    lines->stream = NULL;
    lines->next = lines->end;
    lines->scanned = 0;
    lines->discarded = 0;
    return status;
}

/* Reads more behind the unfinished line. Short lines only ever touch the buffer's first pages. */
static LineStatus refill(Lines *lines, bool may_wait) {
    if (!may_wait && !platform_can_read(lines->stream)) {
        return LINE_WOULD_WAIT;
    }
    const size_t kept = (size_t)(lines->end - lines->next);
    if (lines->next != lines->buffer) {
        memmove(lines->buffer, lines->next, kept);
    }
    const ptrdiff_t count =
        platform_read(lines->stream, lines->buffer + kept, LINES_CHUNK, lines->stop);
    const size_t size = kept + (count > 0 ? (size_t)count : 0);
    lines->buffer[size] = '\0';
    lines->next = lines->buffer;
    lines->end = lines->buffer + size;
    if (count < 0) {
        return give_up(lines, LINE_FAILED);
    }
    if (count == 0) {
        /* A line that was broken off by a stop is not the user's line. */
        if (lines->stop != NULL && atomic_load(lines->stop)) {
            return give_up(lines, LINE_END);
        }
        lines->stream = NULL;
    }
    return LINE_READ;
}

static bool ends_line(char character) {
    return character == '\n' || character == '\r';
}

/* Passes over as much of a refused line as has been read. */
static void discard(Lines *lines) {
    const char *start = lines->next;
    while (lines->next < lines->end && !ends_line(*lines->next)) {
        lines->next++;
    }
    lines->discarded += (size_t)(lines->next - start);
    if (lines->next < lines->end) {
        lines->discarded = 0;
        lines->number--; /* it was counted when it was refused */
        lines_pass(lines, lines->next);
    }
}

/* Hands out the next line if enough of it has been read to judge it. */
static ALWAYS_INLINE LineStatus take(Lines *lines, Slice *line) {
    if (lines->after_cr && lines->next < lines->end) {
        lines->next += *lines->next == '\n';
        lines->after_cr = false;
    }
    const size_t length = lines->scanned + strcspn(lines->next + lines->scanned, "\n\r");
    const char *stop = lines->next + length;
    if (stop == lines->end && length <= LONGEST_LINE && (lines->stream != NULL || length == 0)) {
        lines->scanned = length;
        return LINE_WOULD_WAIT;
    }
    *line = (Slice){lines->next, stop};
    if (UNLIKELY(length > LONGEST_LINE || (*stop == '\0' && stop < lines->end))) {
        lines->next = stop;
        lines->scanned = 0;
        lines->number++;
        lines->discarded = 1;
        return length > LONGEST_LINE ? LINE_TOO_LONG : LINE_HAS_NUL;
    }
    lines_pass(lines, stop);
    return LINE_READ;
}

LineStatus lines_next(Lines *lines, Slice *line, bool may_wait) {
    for (;;) {
        if (UNLIKELY(lines->discarded > 0)) {
            discard(lines);
            if (lines->discarded > MOST_DISCARDED) {
                return give_up(lines, LINE_ENDLESS);
            }
        }
        LineStatus status = take(lines, line);
        if (status != LINE_WOULD_WAIT) {
            return status;
        }
        status = lines->stream == NULL ? LINE_END : refill(lines, may_wait);
        if (status != LINE_READ) {
            return status;
        }
    }
}

void lines_put_back(Lines *lines, Slice line, bool longer) {
    lines->scanned = longer ? (size_t)(lines->next - line.start) : 0;
    lines->next = line.start;
    lines->after_cr = false;
    lines->number--;
}
