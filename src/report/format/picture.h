/* An SVG picture, drawn from the top down with its left edge at 0. A document begins with its size,
 * so the picture is held until all of it is drawn. */
#ifndef REPORT_FORMAT_PICTURE_H
#define REPORT_FORMAT_PICTURE_H

#include "puzzle/puzzle.h"
#include "report/format/svg.h"

enum { PICTURE_MOST_MIB = 128, PICTURE_LINE_HEIGHT = 18, GRID_CELL_HEIGHT = 16 };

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

/* A board as a grid, with its top left corner at (x, y). Shades tile `marked`, unless 0. */
void svg_grid(Text *text, double x, double y, const EpBoard *board, unsigned marked);
int svg_grid_width(const EpBoard *board);

/* Adds the document to `text`, unless nothing was drawn, and frees the picture. */
void picture_finish(Picture *picture, Text *text, const char *title);

#endif
