#include "report/format/board.h"

#include "base/number.h"
#include "report/format/quantity.h"

enum { MOST_ABREAST = 24, GRID_GAP = 3, CAPTION_GAP = 2 };

void text_board(Text *text, const EpBoard *board) {
    char *room = text_room(text, board_text_size(board));
    if (room != NULL) {
        text->length += ep_board_format(board, room);
    }
}

BoardText format_board(const EpBoard *board) {
    BoardText result;
    ep_board_format(board, result.text);
    return result;
}

/* The path is legal, so the blank's cell follows by addition, with no check at the edges. */
static char *tiles_moved_put(char *at, const EpBoard *start, const char *moves, size_t length) {
    EpBoard board = *start;
    uint8_t *blank = &board.tiles[board_blank(start)];
    for (size_t i = 0; i < length; i++) {
        uint8_t *tile = blank + move_offset(move_of_letter(moves[i]), start->columns);
        *blank = *tile;
        at = digits_put(at, *blank);
        *at++ = ',';
        blank = tile;
    }
    return at - (length > 0);
}

static char *boards_put(char *at, const EpBoard *start, const char *moves, size_t length) {
    EpBoard board = *start;
    unsigned blank = board_blank(start);
    for (size_t i = 0; i < length; i++) {
        at += ep_board_format(&board, at);
        *at++ = ' ';
        board_move(&board, &blank, move_of_letter(moves[i]));
    }
    return at + ep_board_format(&board, at);
}

char *path_put(char *at, const EpBoard *start, const char *moves, size_t length,
               Notation notation) {
    if (notation == NOTATION_BOARDS) {
        return boards_put(at, start, moves, length);
    }
    if (notation == NOTATION_NUMBERS) {
        return tiles_moved_put(at, start, moves, length);
    }
    memcpy(at, moves, length);
    for (size_t i = 0; notation == NOTATION_TILE && i < length; i++) {
        at[i] = move_letter(move_opposite(move_of_letter(moves[i])));
    }
    return at + length;
}

void text_path(Text *text, const EpBoard *start, const char *moves, size_t length,
               Notation notation) {
    char *room = text_room(text, path_text_size(start, length, notation));
    if (room != NULL) {
        text_end_at(text, path_put(room, start, moves, length, notation));
    }
}

const char *move_word(Move move, Notation notation) {
    static const char WORDS[MOVE_COUNT][6] = {"up", "down", "left", "right"};
    return WORDS[notation == NOTATION_TILE ? move_opposite(move) : move];
}

ShortText format_step(const Style *style, size_t step, Move move, unsigned tile) {
    return style->notation == NOTATION_NUMBERS
               ? short_text("%zu tile %u", step, tile)
               : short_text("%zu %s", step, move_word(move, style->notation));
}

unsigned grid_width(const EpBoard *board) {
    return board->columns * (digits_of(board_cells(board) - 1) + 1) - 1;
}

void text_grid_row(Text *text, const Style *style, const EpBoard *board, unsigned row,
                   unsigned marked) {
    const unsigned digits = digits_of(board_cells(board) - 1);
    for (unsigned column = 0; column < board->columns; column++) {
        const unsigned tile = board->tiles[row * board->columns + column];
        text_repeat(text, ' ', digits - digits_of(tile) + (column > 0));
        if (tile == 0) {
            text_char(text, '.');
        } else if (tile == marked) {
            text_ink(text, style, INK_MARK);
            text_number(text, tile);
            text_ink(text, style, INK_PLAIN);
        } else {
            text_number(text, tile);
        }
    }
}

/* Where a line of panels puts them. */
typedef struct {
    size_t pitch; /* from one panel's left edge to the next's */
    size_t abreast;
} Spacing;

static Spacing spacing_for(const Style *style, const EpBoard *board, size_t caption_width) {
    const size_t pitch = (size_t)greater(grid_width(board) + GRID_GAP, caption_width + CAPTION_GAP);
    const size_t fit = (style->width + CAPTION_GAP) / pitch;
    return (Spacing){.pitch = pitch, .abreast = (size_t)greater(1, lesser(fit, MOST_ABREAST))};
}

static void put_band(Text *text, const Style *style, const Panel *panels, size_t count,
                     size_t pitch) {
    for (size_t i = 0; i < count; i++) {
        text_paint(text, style, INK_FAINT, panels[i].caption.text);
        text_repeat(text, ' ', pitch - strlen(panels[i].caption.text));
    }
    text_end_line(text);
    for (unsigned row = 0; row < panels->board.rows; row++) {
        for (size_t i = 0; i < count; i++) {
            text_grid_row(text, style, &panels[i].board, row, panels[i].marked);
            text_repeat(text, ' ', pitch - grid_width(&panels->board));
        }
        text_end_line(text);
    }
}

void text_panels(Text *text, const Style *style, const Panel *panels, size_t count) {
    size_t caption_width = 0;
    for (size_t i = 0; i < count; i++) {
        caption_width = (size_t)greater(caption_width, strlen(panels[i].caption.text));
    }
    const Spacing spacing = spacing_for(style, &panels->board, caption_width);
    for (size_t first = 0; first < count; first += spacing.abreast) {
        const size_t left = count - first;
        text_add(text, "\n", first > 0);
        put_band(text, style, panels + first, left < spacing.abreast ? left : spacing.abreast,
                 spacing.pitch);
    }
}

void text_strip(Text *text, const Style *style, const EpBoard *start, const char *moves,
                size_t length) {
    const size_t longest_move = style->notation == NOTATION_NUMBERS
                                    ? strlen(" tile ") + digits_of(board_cells(start) - 1)
                                    : strlen(" right");
    Spacing spacing = spacing_for(style, start, digits_of(length) + longest_move);
    if (style->notation == NOTATION_BOARDS) {
        spacing.abreast = 1;
    }
    const bool shortened = length > LONGEST_SHOWN_PATH && !style->full;
    const size_t hidden = shortened ? length + 1 - 2 * spacing.abreast : 0;

    Panel band[MOST_ABREAST];
    band[0] = (Panel){.board = *start, .caption = {"start"}};
    size_t count = 1;
    Panel panel = band[0];
    unsigned blank = board_blank(start);
    for (size_t step = 1; step <= length; step++) {
        if (count == spacing.abreast) {
            put_band(text, style, band, count, spacing.pitch);
            text_char(text, '\n');
            count = 0;
        }
        const Move move = move_of_letter(moves[step - 1]);
        panel.marked = board_move(&panel.board, &blank, move);
        if (step < spacing.abreast || step >= spacing.abreast + hidden) {
            panel.caption = format_step(style, step, move, panel.marked);
            band[count++] = panel;
        } else if (step == spacing.abreast) {
            text_format(text, "... %s more boards; --full shows them all ...\n\n",
                        format_count(hidden).text);
        }
    }
    put_band(text, style, band, count, spacing.pitch);
}
