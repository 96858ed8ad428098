/* Users' bytes, written so that they stay text. */
#ifndef REPORT_FORMAT_ESCAPE_H
#define REPORT_FORMAT_ESCAPE_H

#include "report/format/text.h"

/* Every form writes control characters, marks that reorder text, and bytes that are not UTF-8 as
 * \xNN, except JSON, which has \uNNNN. None adds the quotes around the whole. */
typedef enum {
    ESCAPE_PLAIN,    /* for a terminal or a TSV field */
    ESCAPE_CSV,      /* inside double quotes */
    ESCAPE_JSON,     /* inside a string */
    ESCAPE_XML,      /* in content or an attribute */
    ESCAPE_DOT,      /* inside a quoted string */
    ESCAPE_MARKDOWN, /* in a paragraph or a table's cell */
} Escape;

void text_escape(Text *text, const char *string, Escape escape);

/* Whether a spreadsheet could take a field that begins so for a formula. */
bool looks_like_formula(const char *string);

#endif
