#include "input/line/tiles.h"

#include "base/number.h"

#include <stdio.h>

bool size_parse(const char *text, Size *size, EpError *error) {
    char word[WORD_SIZE];
    slice_fold(slice_of(text), word, sizeof word);
    char *cross = strpbrk(word, "x*,");
    if (cross != NULL) {
        *cross = '\0';
    }
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (number_parse(word, EP_MIN_SIDE, EP_MAX_SIDE, &rows) &&
        number_parse(cross != NULL ? cross + 1 : word, EP_MIN_SIDE, EP_MAX_SIDE, &columns)) {
        *size = (Size){(uint8_t)rows, (uint8_t)columns};
        return true;
    }
    return error_set(error,
                     "'%.*s' is not a size: give ROWSxCOLUMNS, each from %d to %d, as in 3x4",
                     slice_shown(slice_of(text)), text, EP_MIN_SIDE, EP_MAX_SIDE);
}

Size size_of_list(size_t count, Size known) {
    uint8_t side = 3;
    while (side < EP_MAX_SIDE && (size_t)side * side < count) {
        side++;
    }
    const Size square = (size_t)side * side == count ? (Size){side, side} : (Size){0};
    return count == size_cells(known) ? known : square;
}

bool board_check_size(const EpBoard *board, Size size, const char *what, EpError *error) {
    return size.rows == 0 || size_equal(size, board_size(board)) ||
           error_set(error, "the board is %ux%u but %s is %ux%u", board->rows, board->columns, what,
                     size.rows, size.columns);
}

bool refuse_tile(Slice text, EpError *error) {
    return error_set(error, "'%.*s' is not a tile: write numbers, and 0 for the blank",
                     slice_shown(text), text.start);
}

/* Names the first tile of a board of `cells` that is not among `count` tiles. */
static EpError missing_tile(const uint16_t *tiles, size_t count, size_t cells) {
    bool seen[EP_MAX_CELLS + 1] = {false};
    for (size_t i = 0; i < count; i++) {
        seen[tiles[i] <= cells ? tiles[i] : cells] |= tiles[i] <= cells;
    }
    unsigned tile = 1;
    while (tile < cells && seen[tile]) {
        tile++;
    }
    EpError text = {"the blank (0) is missing"};
    if (tile < cells) {
        error_set(&text, "%u is missing", tile);
    }
    return text;
}

bool tiles_to_board(const uint16_t *tiles, Size size, EpBoard *board, EpError *error) {
    const unsigned cells = size_cells(size);
    uint64_t seen[EP_MAX_CELLS / 64] = {0};
    unsigned cell = 0;
    for (; cell < cells && tiles[cell] <= cells; cell++) {
        const unsigned tile = tiles[cell] == cells ? 0 : tiles[cell];
        if ((seen[tile / 64] >> (tile % 64) & 1) != 0) {
            break;
        }
        seen[tile / 64] |= UINT64_C(1) << (tile % 64);
        board->tiles[cell] = (uint8_t)tile;
    }
    board->rows = size.rows;
    board->columns = size.columns;
    if (cell == cells || error == NULL) {
        return cell == cells;
    }
    unsigned uses = 0;
    for (unsigned other = 0; other < cells; other++) {
        uses += tiles[other] == tiles[cell];
    }
    const EpError missing = missing_tile(tiles, cells, cells);
    if (tiles[cell] > cells || uses == 1) {
        return error_set(error, "tile %u is too large for a %ux%u board (1 to %u) and %.40s",
                         uses == 1 && tiles[cell] == 0 ? cells : tiles[cell], size.rows,
                         size.columns, cells - 1, missing.message);
    }
    char name[16] = "the blank";
    if (tiles[cell] > 0) {
        snprintf(name, sizeof name, "tile %u", tiles[cell]);
    }
    return error_set(error, "%s appears %s and %.40s", name, uses == 2 ? "twice" : "many times",
                     missing.message);
}

static bool refuse_count(const uint16_t *tiles, unsigned count, Size known, EpError *error) {
    if (known.rows != 0) {
        return error_set(error, "%u tiles, but a %ux%u board has %u, the blank included", count,
                         known.rows, known.columns, size_cells(known));
    }
    unsigned side = 3;
    while (side * (side + 1) < count) {
        side++;
    }
    unsigned rows = side;
    while (rows > 1 && (count % rows != 0 || count / rows < rows)) {
        rows--;
    }
    const bool has_shape = rows > 1 && is_side(count / rows);
    if (count + 1 == side * side) {
        return error_set(error, "%u tiles, and for a %ux%u board %.40s%s", count, side, side,
                         missing_tile(tiles, count, count + 1).message,
                         has_shape ? "; for another shape give --size" : "");
    }
    if (has_shape && count < side * side) {
        return error_set(error,
                         "%u tiles make no square of 3x3 or more: give --size, such as %ux%u",
                         count, rows, count / rows);
    }
    return error_set(error,
                     "%u tiles, but a %ux%u board has %u, the blank included: give --size for "
                     "another shape, or --columns for other columns",
                     count, side, side, side * side);
}

size_t tiles_of_word(const char *word, size_t cells, uint16_t *tiles) {
    static const char HEX[] = DIGITS "abcdef";
    size_t strays = 0;
    for (size_t i = 0; word[i] != '\0' && i < MOST_SPELLED; i++) {
        const char *digit = strchr(cells > 10 ? HEX : DIGITS, word[i]);
        if (digit != NULL) {
            tiles[i] = (uint16_t)(strchr(HEX, *digit) - HEX);
        } else {
            tiles[i] = strchr("xb_*.-", word[i]) != NULL ? 0 : NO_TILE;
        }
        strays += tiles[i] == NO_TILE;
    }
    return strays;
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
    char *word = word_fold(text, folded) > 9 && strncmp(folded, "0x", 2) == 0 &&
                         strpbrk(folded, " /") == NULL
                     ? folded + 2
                     : folded;
    if (strstr(word, "e+") != NULL) {
        return error_set(error,
                         "a spreadsheet has rounded this board to %.*s: format the column as "
                         "text, or write rows as in 283/164/705",
                         slice_shown(text), text.start);
    }
    const size_t rows = join_rows(word);
    if (rows == 0) {
        return error_set(error, "the rows of '%.*s' are not equally long", slice_shown(text),
                         text.start);
    }
    const size_t count = strlen(word);
    const Size size =
        rows > 1 ? (Size){(uint8_t)rows, (uint8_t)(count / rows)} : size_of_list(count, known);
    if (count == 8 && size.rows == 0 && strspn(word, "123456789") == count) {
        return error_set(error, "8 digits where a 3x3 board has 9; a spreadsheet may have dropped "
                                "a leading 0: put it back, and write rows as in 012/345/678");
    }
    if (!is_side(size.columns) || count > MOST_SPELLED) {
        return error_set(error,
                         "'%.*s' is not a board: one without separators has 9 digits (3x3) or 16 "
                         "in hex (4x4); write others as in 1,2,3/4,5,0",
                         slice_shown(text), text.start);
    }
    uint16_t tiles[MOST_SPELLED] = {0};
    if (tiles_of_word(word, count, tiles) > 0) {
        return error_set(error, "'%.*s' holds a character that is not a tile", slice_shown(text),
                         text.start);
    }
    return tiles_to_board(tiles, size, board, error);
}

/* The end of the tiles from `first` that `gap` joins. */
static const Token *list_end(const Token *first, Gap gap) {
    const Token *end = first + 1;
    while (gap < GAP_QUOTE && may_be_tile(end) && end->gap == gap) {
        end++;
    }
    return end;
}

/* In "7,2 8 3" two lists share the 2. It goes to the longer, or to the more closely joined. */
static const Token *first_row_end(const Token *first) {
    const Gap gap = first[1].gap;
    const Token *end = list_end(first, gap);
    const ptrdiff_t length = end - first;
    if (length == 1 || length >= SHORTEST_LIST) {
        return end;
    }
    const Token *rival = list_end(end - 1, end->gap);
    const bool is_closer = end->gap != GAP_SLASH && (end->gap < gap || rival->gap == GAP_SLASH);
    return rival - (end - 1) + is_closer > length ? end - 1 : end;
}

/* Two rows of a board always hold a tile above their width, and two whole boards never do. */
static bool are_two_boards(Span both, size_t width) {
    for (const Token *token = both.first; token < both.end; token++) {
        if (token->tile > width && token->tile != NO_TILE) {
            return false;
        }
    }
    return width >= 4;
}

Field field_at(const Token *first) {
    if (!may_be_tile(first)) {
        return (Field){{first, first + 1}, 1, GAP_NONE};
    }
    const Token *end = first_row_end(first);
    const size_t width = (size_t)(end - first);
    const Gap mark = end->gap;
    while (may_be_tile(end) && end->gap == mark && mark <= GAP_BRACKET) {
        const Token *next = list_end(end, width > 1 ? first[1].gap : end[1].gap);
        while ((size_t)(next - end) > width && next[-1].kind == TOKEN_EMPTY) {
            next--;
        }
        const bool is_second = end == first + width;
        const bool is_row = width > 1 && (size_t)(next - end) == width &&
                            !(is_second && are_two_boards((Span){first, next}, width));
        const bool is_ragged =
            mark == GAP_SLASH || (mark == GAP_BRACKET && width > 1 && width < SHORTEST_LIST &&
                                  next - end > 1 && next - end < SHORTEST_LIST);
        if (!is_row && !is_ragged) {
            break;
        }
        end = next;
    }
    const bool is_mark = mark >= GAP_SLASH && mark != GAP_TAB && mark != GAP_QUOTE;
    return (Field){{first, end}, width, is_mark && end > first + width ? mark : GAP_NONE};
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
    uint16_t tiles[EP_MAX_CELLS] = {0};
    bool is_ragged = field.row_mark != GAP_NONE && count % field.columns != 0;
    for (size_t i = 0; i < count; i++) {
        tiles[i] = first[i].tile;
        if (tiles[i] == NO_TILE) {
            return refuse_tile(first[i].text, error);
        }
        is_ragged |= field.row_mark != GAP_NONE && i > 0 &&
                     (first[i].gap == field.row_mark) != (i % field.columns == 0);
    }
    if (field.row_mark == GAP_NONE) {
        const Size size = size_of_list(count, known);
        return size.rows != 0 ? tiles_to_board(tiles, size, board, error)
                              : error != NULL && refuse_count(tiles, (unsigned)count, known, error);
    }
    if (is_ragged) {
        return error_set(error, "the rows are not equally long: the first has %u of %u tiles",
                         (unsigned)field.columns, (unsigned)count);
    }
    if (!is_side(field.columns) || !is_side(count / field.columns)) {
        return error_set(error, "sides run from %d to %d", EP_MIN_SIDE, EP_MAX_SIDE);
    }
    const Size size = {(uint8_t)(count / field.columns), (uint8_t)field.columns};
    return tiles_to_board(tiles, size, board, error);
}

bool text_to_board(Slice text, Size known, Tokens *tokens, EpBoard *board, EpError *error) {
    const Span all = tokenize(text, size_cells(known), false, tokens);
    if (span_count(all) == 0 || (span_count(all) == 1 && all.first->kind == TOKEN_BLANK)) {
        return error_set(error, "the row has no board");
    }
    const Field field = field_at(all.first);
    return field_to_board(field.span.end == all.end ? field : (Field){all, 1, GAP_NONE}, known,
                          board, error);
}
