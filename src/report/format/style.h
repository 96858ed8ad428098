/* How results are to look: the format, the notation of moves, colour and width. */
#ifndef REPORT_FORMAT_STYLE_H
#define REPORT_FORMAT_STYLE_H

#include "report/format/text.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_TSV,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_MARKDOWN,
    FORMAT_SVG,
    FORMAT_DOT,
    FORMAT_COUNT
} Format;

typedef enum { NOTATION_BLANK, NOTATION_TILE, NOTATION_NUMBERS, NOTATION_BOARDS } Notation;

/* Each is indexed by its enum and NULL-terminated. */
extern const char *const FORMAT_NAMES[];
extern const char *const NOTATION_NAMES[];

static inline bool format_is_rows(Format format) {
    return format == FORMAT_TSV || format == FORMAT_CSV || format == FORMAT_JSON;
}

typedef struct {
    Format format;
    Notation notation;
    unsigned width; /* columns that text should stay within */
    bool color;
    bool full;   /* nothing is left out for being long */
    bool header; /* TSV begins with the names of its fields */
} Style;

typedef enum { INK_PLAIN, INK_BOLD, INK_FAINT, INK_MARK, INK_GOOD, INK_WARN, INK_BAD } Ink;

/* What follows is in `ink`, until INK_PLAIN. Adds nothing when the style has no colour. */
void text_ink(Text *text, const Style *style, Ink ink);

/* One string in `ink`. */
void text_paint(Text *text, const Style *style, Ink ink, const char *string);

#endif
