/* Users' bytes, written so that they stay text. */
#ifndef REPORT_FORMAT_ESCAPE_H
#define REPORT_FORMAT_ESCAPE_H

#include "report/format/text.h"

/* Every form writes control characters, marks that reorder text, and bytes that are not UTF-8 as
 * \xNN, except JSON, which has \uNNNN. None adds the quotes around the whole. */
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
