#include "report/format/picture.h"

#include "report/format/paragraph.h"
#include "report/format/style.h"

enum { MARGIN = 20, WRAP_COLUMNS = 90, BOLD_TITLE_SIZE = 18, HEADING_GAP = 40 };

typedef double Pixels[5]; /* as many as any pattern takes */

/* Copies `pattern` with the next of `pixels`, to a tenth, in place of each #. A large tree has
 * millions of these numbers, which printf would take several times as long over. */
static void put_pattern(Text *text, const char *pattern, const double *pixels) {
    for (const char *hash; (hash = strchr(pattern, '#')) != NULL; pattern = hash + 1, pixels++) {
        const uint64_t tenths = (uint64_t)((*pixels < 0 ? -*pixels : *pixels) * 10 + 0.5);
        const char fraction[] = {'.', (char)('0' + tenths % 10)};
        text_add(text, pattern, (size_t)(hash - pattern));
        text_add(text, "-", *pixels < 0 && tenths > 0);
        text_number(text, tenths / 10);
        text_add(text, fraction, tenths % 10 != 0 ? sizeof fraction : 0);
    }
    text_put(text, pattern);
}

static void put_tag(Text *text, const char *pattern, const double *pixels, const char *attributes,
                    const char *end) {
    put_pattern(text, pattern, pixels);
    text_add(text, " ", attributes[0] != '\0');
    text_put(text, attributes);
    text_put(text, end);
}

void svg_open_group(Text *text, double x, double y, const char *attributes) {
    put_tag(text, "<g transform='translate(# #)'", (Pixels){x, y}, attributes, ">\n");
}

void svg_close_group(Text *text) {
    text_put(text, "</g>\n");
}

void svg_line(Text *text, double x1, double y1, double x2, double y2, const char *attributes) {
    put_tag(text, "<line x1='#' y1='#' x2='#' y2='#'", (Pixels){x1, y1, x2, y2}, attributes,
            "/>\n");
}

void svg_rect(Text *text, double x, double y, double width, double height, const char *attributes) {
    put_tag(text, "<rect x='#' y='#' width='#' height='#'", (Pixels){x, y, width, height},
            attributes, "/>\n");
}

void svg_text(Text *text, double x, double y, const char *attributes, const char *string) {
    put_tag(text, "<text x='#' y='#'", (Pixels){x, y}, attributes, ">");
    text_escape(text, string, ESCAPE_XML);
    text_put(text, "</text>\n");
}

/* In ems. A character beyond ASCII has two bytes or more, which together allow for a wide one. */
static double byte_width(char byte) {
    if (strchr(" ,.:;'()/|-fijlrtI", byte) != NULL) {
        return 0.38;
    }
    if (strchr("#%+=<>@mwMW", byte) != NULL) {
        return 0.92;
    }
    return byte >= 'A' && byte <= 'Z' ? 0.74 : 0.64;
}

double svg_text_width(const char *string, double font_size) {
    double ems = 0;
    for (; *string != '\0'; string++) {
        ems += byte_width(*string);
    }
    return ems * font_size;
}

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
        const double width = picture->width + 2 * MARGIN;
        const double height = picture->height + 2 * MARGIN;
        put_pattern(
            text,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width='#' height='#' viewBox='0 0 # #' "
            "font-family='Helvetica, Arial, sans-serif' font-size='#'>\n",
            (Pixels){width, height, width, height, SVG_FONT_SIZE});
        text_format(text, "<title>%s</title>\n", title);
        svg_rect(text, 0, 0, width, height, "fill='white'");
        svg_open_group(text, MARGIN, MARGIN, "");
        text_add(text, picture->text.bytes, picture->text.length);
        text_put(text, "</g>\n</svg>\n");
    }
    text_free_scratch(&picture->text, text);
}
