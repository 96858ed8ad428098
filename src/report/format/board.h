/* Boards as text: on one line, as grids, and as a strip of grids along a path. */
#ifndef REPORT_FORMAT_BOARD_H
#define REPORT_FORMAT_BOARD_H

#include "puzzle/puzzle.h"
#include "report/format/style.h"

/* "283164705" or "1,2,3/4,5,0", by value like a ShortText. */
typedef struct {
    char text[EP_BOARD_TEXT_SIZE];
} BoardText;

BoardText format_board(const EpBoard *board);
void text_board(Text *text, const EpBoard *board); /* quicker, for what every row may need */

/* "up" for where the blank goes, or under NOTATION_TILE the tile; or "tile 6". `board` is the one
 * that the move led to. */
ShortText format_move(const Style *style, const EpBoard *board, Move move);

/* Whose moves those words name: "blank's" or "tiles'". */
static inline const char *notation_owner(Notation notation) {
    return notation == NOTATION_TILE || notation == NOTATION_NUMBERS ? "tiles'" : "blank's";
}

/* The columns that each row of a board's grid takes. */
unsigned grid_width(const EpBoard *board);

/* One row of the grid, such as "1 . 4", with no line end. Highlights tile `marked`, unless 0. */
void text_grid_row(Text *text, const Style *style, const EpBoard *board, unsigned row,
                   unsigned marked);

typedef struct {
    EpBoard board;
    ShortText caption;
    unsigned marked; /* the tile to highlight, or 0 */
} Panel;

/* Makes move number `step` of a path, and gives the panel a caption such as "3 up". */
void panel_move(Panel *panel, const Style *style, size_t step, Move move);

/* Grids of one size side by side under their captions, wrapped to the style's width. */
void text_panels(Text *text, const Style *style, const Panel *panels, size_t count);

/* A longer path shows only its two ends, unless the style is full. */
enum { LONGEST_SHOWN_PATH = 100 };

/* Every board along a legal path, as panels: one under another in NOTATION_BOARDS. */
void text_strip(Text *text, const Style *style, const EpBoard *start, const char *moves,
                size_t length);

#endif
