/* Cuts a stream or a string into lines, in bounded memory. */
#ifndef INPUT_TEXT_LINES_H
#define INPUT_TEXT_LINES_H

#include "input/text/slice.h"

#include <stdatomic.h>
#include <stdio.h>

enum { LONGEST_LINE = 1 << 20 };

typedef enum {
    LINE_READ,
    LINE_HAS_NUL,  /* this and the next give the line's start, and pass over the rest */
    LINE_TOO_LONG, /* reported as soon as the limit is passed */
    LINE_WOULD_WAIT,
    LINE_ENDLESS, /* the line last reported goes on and on; no call may follow this or the rest */
    LINE_FAILED,
    LINE_END
} LineStatus;

/* The bytes not yet handed out run from `next` to `end`, where there is always a NUL. */
typedef struct {
    const char *next;
    const char *end;
    size_t scanned;   /* this many of them hold no line end */
    size_t discarded; /* bytes passed over of a refused line; 0 between lines */
    bool after_cr;    /* an LF that comes next belongs to the last line's end */
    int failure;      /* the errno of LINE_FAILED, or 0 */
    uint64_t number;  /* of the last line handed out */
    FILE *stream;     /* NULL once there is no more to read */
    char *buffer;     /* NULL for a string */
    const atomic_bool *stop;
} Lines;

Lines lines_of_string(const char *string);

/* "-" is standard input. A file that cannot be opened gives LINE_FAILED. */
Lines lines_of_file(const char *name, const atomic_bool *stop);
void lines_close(Lines *lines);

/* The line lasts until the next call. Nothing past its end is ever waited for. */
LineStatus lines_next(Lines *lines, Slice *line, bool may_wait);

/* Takes back the line just handed out. It comes again, and with `longer` the next is joined to it
 * and counted with it as one. */
void lines_put_back(Lines *lines, Slice line, bool longer);

/* For a caller that finds the end of a line by itself: what has been read of the lines to come.
 * It is empty wherever the line could be one to refuse. */
static inline Slice lines_unread(const Lines *lines) {
    const size_t length = (size_t)(lines->end - lines->next);
    const bool is_withheld = lines->discarded > 0 || length > LONGEST_LINE;
    return (Slice){lines->next, is_withheld ? lines->next : lines->end};
}

/* Counts a line, and passes it and the line end at `stop`, if there is one. */
static inline void lines_pass(Lines *lines, const char *stop) {
    const bool is_crlf = stop[0] == '\r' && stop[1] == '\n';
    lines->after_cr = stop[0] == '\r' && !is_crlf;
    lines->next = stop + (stop < lines->end) + is_crlf;
    lines->scanned = 0;
    lines->number++;
}

#endif
