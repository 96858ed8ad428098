#include "input/text/lines.h"

#include "base/compiler.h"
#include "base/platform/platform.h"

#include <errno.h>
#include <stdlib.h>

/* How much to read at once, and how far to look for the end of a refused line. */
enum { CHUNK = 1 << 16, MOST_DISCARDED = 32 * LONGEST_LINE };

Lines lines_of_string(const char *string) {
    return (Lines){.next = string, .end = string + strlen(string)};
}

Lines lines_of_file(const char *name, const atomic_bool *stop) {
    Lines lines = lines_of_string("");
    lines.stop = stop;
    lines.buffer = malloc(LONGEST_LINE + CHUNK + 1);
    if (lines.buffer != NULL) {
        lines.stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    }
    if (lines.stream == NULL) {
        lines.failure = lines.buffer == NULL ? ENOMEM : errno;
    } else {
        platform_use_bytes(lines.stream);
    }
    return lines;
}

static void stop_reading(Lines *lines) {
    if (lines->stream != NULL && lines->stream != stdin) {
        fclose(lines->stream);
    }
    lines->stream = NULL;
}

void lines_close(Lines *lines) {
    stop_reading(lines);
    free(lines->buffer);
    *lines = lines_of_string("");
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
    const ptrdiff_t count = platform_read(lines->stream, lines->buffer + kept, CHUNK, lines->stop);
    const size_t size = kept + (count > 0 ? (size_t)count : 0);
    lines->buffer[size] = '\0';
    lines->next = lines->buffer;
    lines->end = lines->buffer + size;
    lines->failure = count < 0 ? errno : 0;
    if (count <= 0) {
        stop_reading(lines);
    }
    /* A line that was broken off by a stop is not the user's line. */
    const bool is_stopped = count == 0 && lines->stop != NULL && atomic_load(lines->stop);
    return count < 0 ? LINE_FAILED : is_stopped ? LINE_END : LINE_READ;
}

/* Passes over as much of a refused line as has been read. */
static void discard(Lines *lines) {
    const char *start = lines->next;
    while (lines->next < lines->end && *lines->next != '\n' && *lines->next != '\r') {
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
                return LINE_ENDLESS;
            }
        }
        LineStatus status = take(lines, line);
        if (status != LINE_WOULD_WAIT) {
            return status;
        }
        status = lines->stream != NULL ? refill(lines, may_wait)
                 : lines->failure != 0 ? LINE_FAILED
                                       : LINE_END;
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
