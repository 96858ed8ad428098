/* The few SVG elements that pictures are made of. Units are pixels, from the top left.
 *
 * `attributes` say how an element looks, such as "fill='none' stroke='black'", or are "". Word
 * processors that ignore style sheets still obey those. */
#ifndef REPORT_FORMAT_SVG_H
#define REPORT_FORMAT_SVG_H

#include "report/format/text.h"

/* The size of text whose attributes give none. The face is the viewer's sans-serif. */
enum { SVG_FONT_SIZE = 12 };

/* Starts a document with a white background. `title`, like any string below, may hold any bytes. */
void svg_open(Text *text, double width, double height, const char *title);
void svg_close(Text *text);

/* Until it is closed, elements are placed from (x, y) and inherit `attributes`. */
void svg_open_group(Text *text, double x, double y, const char *attributes);
void svg_close_group(Text *text);

void svg_line(Text *text, double x1, double y1, double x2, double y2, const char *attributes);
void svg_rect(Text *text, double x, double y, double width, double height, const char *attributes);

/* `y` is the baseline. `x` is the left end, unless the attributes have another text-anchor. */
void svg_text(Text *text, double x, double y, const char *attributes, const char *string);

/* Enough room for `string` in the common sans-serif faces, the wide DejaVu Sans included. */
double svg_text_width(const char *string, double font_size);

#endif
