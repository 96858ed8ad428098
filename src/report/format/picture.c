#include "report/format/picture.h"

#include "report/format/paragraph.h"

enum { MARGIN = 20, WRAP_COLUMNS = 90, BOLD_TITLE_SIZE = 18, HEADING_GAP = 40 };

static void put_lines(Picture *picture, Text *words, bool titled) {
    text_wrap_all(words, WRAP_COLUMNS);
    size_t at = 0;
    for (const char *line; (line = text_next_line(words, &at)) != NULL; titled = false) {
        picture->height += PICTURE_LINE_HEIGHT;
        svg_text(&picture->text, 0, picture->height - (titled ? 6 : 4),
                 titled ? "font-size='16' font-weight='bold'" : "fill='#333333'", line);
        picture_widen(picture, svg_text_width(line, titled ? BOLD_TITLE_SIZE : SVG_FONT_SIZE));
    }
    text_free_scratch(words, &picture->text);
}

void picture_put_heading(Picture *picture, Text *words) {
    picture->height += picture->height > 0 ? HEADING_GAP : 0;
    put_lines(picture, words, true);
    picture->height += PICTURE_LINE_HEIGHT;
}

void picture_put_notes(Picture *picture, Text *words) {
    put_lines(picture, words, false);
}

int svg_grid_width(const EpBoard *board) {
    const unsigned cells = board_cells(board);
    return (cells <= 10 ? 16 : cells <= 100 ? 20 : 27) * board->columns;
}

void svg_grid(Text *text, double x, double y, const EpBoard *board, unsigned marked) {
    const int width = svg_grid_width(board);
    const int cell_width = width / board->columns;
    const int height = GRID_CELL_HEIGHT * board->rows;
    svg_open_group(text, x, y, "text-anchor='middle'");
    svg_rect(text, 0, 0, width, height, "fill='white'");
    const uint8_t *tile = board->tiles;
    for (int top = 0; top < height; top += GRID_CELL_HEIGHT) {
        for (int left = 0; left < width; left += cell_width, tile++) {
            if (*tile == 0 || *tile == marked) {
                svg_rect(text, left, top, cell_width, GRID_CELL_HEIGHT,
                         *tile == 0 ? "fill='#888'" : "fill='#c4d9f7'");
            }
            if (*tile != 0) {
                svg_text(text, left + cell_width / 2.0, top + GRID_CELL_HEIGHT - 3.5, "",
                         short_text("%d", *tile).text);
            }
        }
    }
    text_put(text, "<path stroke='#888' stroke-width='0.6' d='");
    for (int left = 0; left <= width; left += cell_width) {
        text_format(text, "M%d 0v%d", left, height);
    }
    for (int top = 0; top <= height; top += GRID_CELL_HEIGHT) {
        text_format(text, "M0 %dh%d", top, width);
    }
    text_put(text, "'/>\n");
    svg_close_group(text);
}

void picture_finish(Picture *picture, Text *text, const char *title) {
    if (picture->text.length > 0) {
        svg_open(text, picture->width + 2 * MARGIN, picture->height + 2 * MARGIN, title);
        svg_open_group(text, MARGIN, MARGIN, "");
        text_add(text, picture->text.bytes, picture->text.length);
        svg_close_group(text);
        svg_close(text);
    }
    text_free_scratch(&picture->text, text);
}
