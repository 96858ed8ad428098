/* How results are to look, and prose that is coloured and wrapped accordingly. */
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

/* Whatever is added to a text between paragraph_begin and paragraph_end is wrapped to the style's
 * width, and a line end among it begins another paragraph. Markdown is escaped instead, and there
 * INK_BOLD makes a heading. Users' bytes must be added by text_escape, as anywhere. */
typedef struct {
    Text *text;
    const Style *style;
    Ink ink;
    size_t start;
    unsigned indent;
} Paragraph;

Paragraph paragraph_begin(Text *text, const Style *style, Ink ink);
void paragraph_end(Paragraph paragraph);

/* Begins in column `indent`, beside `label` or else below it. */
Paragraph paragraph_begin_item(Text *text, const Style *style, const char *label, unsigned indent);

/* The two kinds of paragraph, each in one call. */
void text_paragraph(Text *text, const Style *style, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);
void text_item(Text *text, const Style *style, const char *label, unsigned indent,
               const char *format, ...) PRINTF_LIKE(5, 6);

/* Adds words and a line end to a line that already fills `indent` columns, breaking at spaces to
 * stay within `width` and indenting each further line as much. */
void text_wrap(Text *text, const char *words, unsigned indent, unsigned width);

/* Ends a line that may hold ink and aligned columns. What passes the style's width goes on below,
 * from column `indent`. Markdown is left as it is. */
void text_end_wrapped(Text *text, const Style *style, unsigned indent);

/* Wraps each line that `text` already holds. */
void text_wrap_all(Text *text, unsigned width);

/* Writes and frees `words`, a paragraph a line: wrapped, or in Markdown as a list, which if
 * `titled` has the first line for its heading. */
void text_notes(Text *out, const Style *style, Text *words, bool titled);

#endif
