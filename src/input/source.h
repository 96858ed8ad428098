/* One file or argument, read entry by entry. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include "input/grid.h"
#include "input/line/header.h"
#include "input/record.h"
#include "input/text/lines.h"

typedef struct {
    const ReaderOptions *options;
    const char *file; /* NULL for an argument, which has no headings */
    Lines lines;
    uint64_t taken; /* boards handed out, good or bad */
    uint64_t count; /* what that should come to, by the number on `count_line`; or 0 */
    uint64_t count_line;
    uint64_t unjoined; /* lines up to this one are not joined to close a quote */
    unsigned joined;   /* lines joined so far to close one */
    unsigned headings; /* passed over so far */
    Meaning caption;   /* the role of the next board */
    bool caption_is_named;
    bool may_put_goal_first; /* the last heading may name two columns in that order */
    bool has_header;
    bool in_gap;    /* the last line was empty or a heading */
    bool has_begun; /* a header, or a line that is meant as a board, has been read */
    bool is_text;   /* a header or a good board has been read */
    Header header;  /* this and the rest are large, and are not cleared */
    LineContext context;
    GridQueue queue;
} InputSource;

/* Reads `file`, or if that is NULL, `text`. End with lines_close. */
void source_open(InputSource *source, const char *file, const char *text,
                 const ReaderOptions *options);

/* The entry is a board or a goal's name, good or bad, or a stray line. It lasts until the next
 * call. After READ_FAILED, `lines.failure` is the cause. */
ReadStatus source_next(InputSource *source, InputEntry **entry, bool may_wait);

/* Takes the next line by the shortcut of plain.h, if it serves and nothing above bears on it. */
bool source_next_plain(InputSource *source, Record *record, Slice *moves);

/* Reads to the end. What is not exactly one board comes as a bad one. False for READ_FAILED. */
bool source_only_entry(InputSource *source, InputEntry *only);

void source_note(const InputSource *source, uint64_t line, const char *message);

#endif
