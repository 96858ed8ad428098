/* An SVG picture, drawn from the top down with its left edge at 0. Units are pixels. A document
 * begins with its size, so the picture is held until all of it is drawn.
 *
 * `attributes` say how an element looks, such as "fill='none' stroke='black'", or are "". Word
 * processors that ignore style sheets still obey those. Any other string may hold any bytes. */
#ifndef REPORT_FORMAT_PICTURE_H
#define REPORT_FORMAT_PICTURE_H

#include "puzzle/puzzle.h"
#include "report/format/text.h"

enum {
    PICTURE_MOST_MIB = 128,
    PICTURE_LINE_HEIGHT = 18,
    GRID_CELL_HEIGHT = 16,
    SVG_FONT_SIZE = 12
};

/* All zeroes is empty. */
typedef struct {
    Text text;
    double width; /* so far */
    double height;
} Picture;

static inline void picture_widen(Picture *picture, double width) {
    picture->width = width > picture->width ? width : picture->width;
}

/* Whatever draws without bound stops once this is true. */
static inline bool picture_is_full(const Picture *picture) {
    return picture->text.length >> 20 >= PICTURE_MOST_MIB;
}

/* Writes paragraphs, a line each, below all else, and frees them. A heading's first is a title. */
void picture_put_heading(Picture *picture, Text *words);
void picture_put_notes(Picture *picture, Text *words);

/* Until it is closed, elements are placed from (x, y) and inherit `attributes`. */
void svg_open_group(Text *text, double x, double y, const char *attributes);
void svg_close_group(Text *text);

void svg_line(Text *text, double x1, double y1, double x2, double y2, const char *attributes);
void svg_rect(Text *text, double x, double y, double width, double height, const char *attributes);

/* `y` is the baseline. `x` is the left end, unless the attributes have another text-anchor. */
void svg_text(Text *text, double x, double y, const char *attributes, const char *string);

/* Enough room for `string` in the common sans-serif faces, the wide DejaVu Sans included. */
double svg_text_width(const char *string, double font_size);

/* A board as a grid, with its top left corner at (x, y). Shades tile `marked`, unless 0. */
void svg_grid(Text *text, double x, double y, const EpBoard *board, unsigned marked);
int svg_grid_width(const EpBoard *board);

/* Adds the document to `text`, unless nothing was drawn, and frees the picture. The title is the
 * program's own, and is not escaped. */
void picture_finish(Picture *picture, Text *text, const char *title);

#endif
