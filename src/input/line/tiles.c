#include "input/line/tiles.h"

bool board_check_size(const EpBoard *board, Size size, const char *what, EpError *error) {
    return size.rows == 0 || size_equal(size, board_size(board)) ||
           error_set(error, "the board is %ux%u but %s is %ux%u", board->rows, board->columns, what,
                     size.rows, size.columns);
}

/* Names the first tile of a board of `cells` that is not among `count` tiles. */
static EpError missing_tile(const uint16_t *tiles, size_t count, unsigned cells) {
    EpError text = {"the blank (0) is missing"};
    for (unsigned tile = cells - 1; tile > 0; tile--) {
        size_t place = 0;
        while (place < count && tiles[place] != tile) {
            place++;
        }
        if (place == count) {
            error_set(&text, "%u is missing", tile);
        }
    }
    return text;
}

bool tiles_to_board(const uint16_t *tiles, Size size, EpBoard *board, EpError *error) {
    const unsigned cells = size_cells(size);
    bool seen[EP_MAX_CELLS] = {false};
    unsigned cell = 0;
    /* The number of cells may stand for the blank. */
    for (; cell < cells && tiles[cell] <= cells && !seen[tiles[cell] % cells]; cell++) {
        board->tiles[cell] = (uint8_t)(tiles[cell] % cells);
        seen[board->tiles[cell]] = true;
    }
    board->rows = size.rows;
    board->columns = size.columns;
    if (cell == cells || error == NULL) {
        return cell == cells;
    }
    const EpError missing = missing_tile(tiles, cells, cells);
    if (tiles[cell] == NO_TILE) {
        return error_set(error, "place %u holds something that is not a tile, and %.40s", cell + 1,
                         missing.message);
    }
    if (tiles[cell] >= cells) {
        return error_set(error, "tile %u is too large for a %ux%u board (1 to %u) and %.40s",
                         tiles[cell], size.rows, size.columns, cells - 1, missing.message);
    }
    return tiles[cell] == 0
               ? error_set(error, "the blank appears twice and %.40s", missing.message)
               : error_set(error, "tile %u appears twice and %.40s", tiles[cell], missing.message);
}

static bool refuse_count(const uint16_t *tiles, unsigned count, Size known, EpError *error) {
    const Size size = known.rows != 0 ? known : size_of_list(count + 1, known);
    if (size_cells(size) == count + 1) {
        return error_set(
            error, "%u tiles, and for a %ux%u board %.40s; give --size for another shape", count,
            size.rows, size.columns, missing_tile(tiles, count, count + 1).message);
    }
    return known.rows != 0
               ? error_set(error, "%u tiles, but a %ux%u board has %u, the blank included", count,
                           known.rows, known.columns, size_cells(known))
               : error_set(error,
                           "%u tiles make no square of 3x3 or more: give --size for another "
                           "shape, or --columns for other columns",
                           count);
}

void tiles_of_word(const char *word, bool is_hex, uint16_t *tiles) {
    static const char HEX[] = DIGITS "abcdef";
    for (size_t i = 0; word[i] != '\0' && i < MOST_SPELLED; i++) {
        const char *digit = memchr(HEX, word[i], is_hex ? 16 : 10);
        const uint16_t other = strchr("xb_*.-", word[i]) != NULL ? 0 : NO_TILE;
        tiles[i] = digit != NULL ? (uint16_t)(digit - HEX) : other;
    }
}

/* Takes the marks from between the rows of a spelled board. Returns its rows, or 0 if ragged. */
static size_t join_rows(char *word) {
    const bool has_points = strlen(word) == 11 && word[3] == '.' && word[7] == '.';
    const char *marks = has_points ? "." : " \t\r\n,;|/\"'()[]{}";
    const size_t width = strcspn(word, marks);
    size_t rows = 0;
    for (const char *row = word; *row != '\0'; row += width, row += strspn(row, marks)) {
        if (strcspn(row, marks) != width || width == 0) {
            return 0;
        }
        memmove(word + rows++ * width, row, width);
    }
    word[rows * width] = '\0';
    return rows;
}

static bool spelled_to_board(Slice text, Size known, EpBoard *board, EpError *error) {
    char folded[WORD_SIZE];
    const bool has_prefix = word_fold(text, folded) == 18 && strncmp(folded, "0x", 2) == 0;
    char *word = has_prefix ? folded + 2 : folded;
    const size_t rows = join_rows(word);
    const size_t count = strlen(word);
    const Size size =
        rows > 1 ? (Size){(uint8_t)rows, (uint8_t)(count / rows)} : size_of_list(count, known);
    if (slice_count(text, "+") > 0 && (count != 9 || strstr(word, "00") != NULL)) {
        return error_set(error,
                         "a spreadsheet has rounded this board to %.*s: format the column as "
                         "text, or write rows as in 283/164/705",
                         slice_shown(text), text.start);
    }
    if (count == 8 && size.rows == 0 && strspn(word, "123456789") == count) {
        return error_set(error, "8 digits where a 3x3 board has 9; a spreadsheet may have dropped "
                                "a leading 0: put it back, and write rows as in 012/345/678");
    }
    if (rows == 0 || !is_side(size.columns) || count > MOST_SPELLED) {
        return error_set(error,
                         "'%.*s' is not a board: write 9 digits, 16 in hex, or equally long rows "
                         "as in 1,2,3/4,5,0",
                         slice_shown(text), text.start);
    }
    uint16_t tiles[MOST_SPELLED] = {0};
    tiles_of_word(word, count > 10, tiles);
    return tiles_to_board(tiles, size, board, error);
}

bool field_to_board(Field field, Size known, EpBoard *board, EpError *error) {
    const Token *first = field.span.first;
    const size_t count = span_count(field.span);
    if (count == 1) {
        return spelled_to_board(first->text, known, board, error);
    }
    if (count > EP_MAX_CELLS) {
        return error_set(error, "too many tiles: the largest board is %dx%d", EP_MAX_SIDE,
                         EP_MAX_SIDE);
    }
    size_t columns = 1;
    while (columns < count && first[columns].gap != field.row_mark) {
        columns++;
    }
    uint16_t tiles[EP_MAX_CELLS] = {0};
    bool is_ragged = count % columns != 0;
    for (size_t i = 0; i < count; i++) {
        if (first[i].kind != TOKEN_TILE && first[i].kind != TOKEN_EMPTY) {
            return error_set(error, "'%.*s' is not a tile: write numbers, and 0 for the blank",
                             slice_shown(first[i].text), first[i].text.start);
        }
        tiles[i] = first[i].tile;
        is_ragged |= i > 0 && (first[i].gap == field.row_mark) != (i % columns == 0);
    }
    if (field.row_mark == GAP_NONE) {
        const Size size = size_of_list(count, known);
        return size.rows != 0 ? tiles_to_board(tiles, size, board, error)
                              : error != NULL && refuse_count(tiles, (unsigned)count, known, error);
    }
    if (is_ragged || !is_side(columns) || !is_side(count / columns)) {
        return error_set(error, "the rows are not equally long, or a side is not from %d to %d",
                         EP_MIN_SIDE, EP_MAX_SIDE);
    }
    return tiles_to_board(tiles, (Size){(uint8_t)(count / columns), (uint8_t)columns}, board,
                          error);
}
