/* One file or argument, read entry by entry. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include "input/grid.h"
#include "input/line/header.h"
#include "input/text/lines.h"

typedef struct {
    const ReaderOptions *options;
    const char *file; /* NULL for an argument, which has no headings */
    Lines lines;
    uint64_t taken;      /* entries handed out */
    uint64_t boards;     /* those of them that are boards, good or bad */
    uint64_t count;      /* what `boards` should come to, by the count on `count_line` */
    uint64_t count_line; /* or 0 */
    uint64_t unjoined;   /* lines up to this one are not joined to close a quote */
    unsigned joined;     /* lines joined so far to close one */
    unsigned headings;   /* passed over so far */
    unsigned titles;     /* the queue holds only so many lines of words, which await a header */
    BoardRole caption;   /* for the next board */
    bool is_caption_named;
    Size stated;             /* likewise, by a heading */
    bool may_put_goal_first; /* the last heading speaks of a goal before any start */
    bool has_header;
    bool in_gap;    /* the last line was empty or a heading */
    bool has_begun; /* a line that is meant as a board has been read */
    bool is_text;   /* a good board or a header has been read */
    Header header;  /* this and the rest are large, and are not cleared */
    LineContext context;
    EntryQueue queue;
} InputSource;

void source_init(InputSource *source, Lines lines, const char *file, const ReaderOptions *options);

/* The entry is a board or a goal's name, good or bad, or a stray line. It lasts until the next
 * call. READ_FAILED leaves the cause in errno. */
ReadStatus source_next(InputSource *source, InputEntry **entry, bool may_wait);

/* Reads to the end. What is not exactly one board comes as a bad one. */
ReadStatus source_only_entry(InputSource *source, InputEntry *only);

void source_note(const InputSource *source, uint64_t line, const char *message);

#endif
