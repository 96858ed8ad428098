#include "input/line/field.h"

#include "input/line/plain.h"

enum { FEWEST_TILES = EP_MIN_SIDE * EP_MIN_SIDE };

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
    bool seen[EP_MAX_CELLS + 1] = {false};
    unsigned cell = 0;
    /* The number of cells may stand for the blank. */
    for (; cell < cells && tiles[cell] <= cells && !seen[tiles[cell]]; cell++) {
        board->tiles[cell] = (uint8_t)(tiles[cell] < cells ? tiles[cell] : 0);
        seen[board->tiles[cell]] = true;
        seen[cells] = seen[0];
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
    if (plain_read_field(span_text(field.span), board)) {
        return true;
    }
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

/* In a run of tiles, the commonest mark parts the tiles. Any other parts rows or fields, the
 * loosest first. */
static Gap loosest_other_mark(Span run) {
    uint16_t uses[GAP_COLON + 1] = {0};
    Gap commonest = GAP_NONE;
    for (const Token *token = run.first + 1; token < run.end; token++) {
        if (++uses[token->gap] > uses[commonest] && token->gap <= GAP_TAB) {
            commonest = token->gap;
        }
    }
    Gap loosest = GAP_COLON;
    while (loosest > GAP_NONE && (uses[loosest] == 0 || loosest == commonest)) {
        loosest--;
    }
    return loosest;
}

/* The tokens from `first` up to the next `mark`. */
static Span part_at(const Token *first, Span run, Gap mark) {
    const Token *end = first + 1;
    while (end < run.end && end->gap != mark) {
        end++;
    }
    return (Span){first, end};
}

static bool is_long_enough(Span part, Size known) {
    const size_t count = span_count(part);
    return count >= SHORTEST_LIST || count == size_cells(known) ||
           (count >= FEWEST_TILES && loosest_other_mark(part) != GAP_NONE);
}

/* Whether a part between the marks is a whole board. Long rows hold tiles too large for that. */
static bool parts_are_fields(Span run, Gap mark, Size known) {
    const size_t width = span_count(part_at(run.first, run, mark));
    bool has_board = false;
    bool are_like_rows = true;
    for (Span part = {run.first, run.first}; part.end < run.end;) {
        part = part_at(part.end, run, mark);
        has_board |= is_long_enough(part, known);
        are_like_rows &= span_count(part) == width && loosest_other_mark(part) == GAP_NONE;
    }
    return mark != GAP_SLASH && has_board &&
           !(are_like_rows && span_numbers(run, (unsigned)width + 1, NO_TILE) > 1);
}

/* Empty fields around a list that has its blank are other columns. */
static Span without_margins(Span run) {
    const bool has_blank = span_numbers(run, 0, 0) > 0;
    while (has_blank && run.first->kind == TOKEN_EMPTY) {
        run.first++;
    }
    while (has_blank && run.end[-1].kind == TOKEN_EMPTY) {
        run.end--;
    }
    return run;
}

static void add_run(Span run, Size known, Fields *fields) {
    run = without_margins(run);
    const Gap mark = loosest_other_mark(run);
    if (mark != GAP_NONE && parts_are_fields(run, mark, known)) {
        for (Span part = {run.first, run.first}; part.end < run.end;) {
            part = part_at(part.end, run, mark);
            add_run(part, known, fields);
        }
        return;
    }
    const bool marks_rows =
        mark == GAP_SLASH || mark == GAP_SEMICOLON || mark == GAP_BAR || mark >= GAP_BRACKET;
    const bool is_board =
        run.first->kind == TOKEN_SPELLED ||
        (is_long_enough(run, known) && 2 * span_numbers(run, 0, NO_TILE) > span_count(run));
    if (is_board && fields->count < MOST_FIELDS) {
        fields->items[fields->count++] = (Field){run, marks_rows ? mark : GAP_NONE};
    }
}

Fields fields_find(Span line, Size known) {
    Fields fields = {.count = 0};
    for (Span run = {line.first, line.first}; run.end < line.end;) {
        run.first = run.end++;
        while (may_be_tile(run.first) && may_be_tile(run.end) && run.end->gap < GAP_ARROW) {
            run.end++;
        }
        if (span_count(run) >= FEWEST_TILES || run.first->kind == TOKEN_SPELLED) {
            fields.run = fields.count == 0 ? run : fields.run;
            add_run(run, known, &fields);
        }
    }
    return fields;
}

bool text_to_board(Slice text, Size known, EpBoard *board, EpError *error) {
    if (plain_read_field(text, board)) {
        return true;
    }
    Token tokens[MOST_TOKENS + 1];
    const Span all = tokenize(text, size_cells(known), false, tokens);
    if (span_count(all) <= span_numbers(all, 0, 0)) {
        return error_set(error, "the row has no board");
    }
    const Fields fields = fields_find(all, known);
    const bool is_whole = fields.count == 1 && span_count(fields.items[0].span) == span_count(all);
    return field_to_board(is_whole ? fields.items[0] : (Field){all, GAP_NONE}, known, board, error);
}
