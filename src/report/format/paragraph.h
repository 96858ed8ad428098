#ifndef REPORT_FORMAT_PARAGRAPH_H
#define REPORT_FORMAT_PARAGRAPH_H

#include "report/format/style.h"

/* The program's own words in one ink, wrapped to the style's width, and a line end. */
void text_paragraph(Text *text, const Style *style, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
