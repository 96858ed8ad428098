/* Tells what kind of line each is, judged without the lines below it. */
#include "input/line/entry.h"

#include "base/number.h"
#include "input/line/fields.h"

/* Such as +---+ or |:--|, in ASCII or drawn. */
static bool is_rule(Slice line) {
    if (line.start < line.end && is_digit(*line.start)) {
        return false;
    }
    size_t strokes = 0;
    while (line.start < line.end) {
        const bool is_drawn = strncmp(line.start, "─", strlen("─")) == 0 ||
                              strncmp(line.start, "━", strlen("━")) == 0 ||
                              strncmp(line.start, "═", strlen("═")) == 0;
        const char character = slice_take(&line.start);
        if (strchr(" \t,;|:=+-_*\"", character) == NULL) {
            return false;
        }
        strokes += is_drawn || strchr("-=_*", character) != NULL;
    }
    return strokes >= 3;
}

bool line_has_value(Slice line, Span tokens) {
    while (tokens.first < tokens.end && slice_length(tokens.first->text) == 0) {
        tokens.first++;
    }
    return tokens.first < tokens.end && !is_rule(line);
}

/* The tokens that would be the tiles of a row, without words such as "start = [" and "], dtype". */
static Span tiles_of_row(Span line, GridRow *row) {
    Span tiles = line;
    for (const Token *token = line.first + 1; token < line.end; token++) {
        const bool is_outside = token->gap >= GAP_BRACKET;
        if (is_outside && token->kind == TOKEN_WORD && may_be_tile(token - 1) &&
            token - tiles.first >= EP_MIN_SIDE) {
            tiles.end = token;
            break;
        }
        if (token->gap == GAP_COLON || (is_outside && token[-1].kind == TOKEN_WORD)) {
            tiles.first = token;
        }
    }
    for (row->before = 0; tiles.first->kind == TOKEN_EMPTY; tiles.first++) {
        row->before++;
    }
    row->after = (size_t)(tiles.end - without_padding(tiles).end);
    tiles.end -= row->after;
    row->has_border =
        tiles.end->gap == GAP_BAR || tiles.end->gap == GAP_BRACKET || tiles.end->gap == GAP_NESTED;
    return tiles;
}

static void read_spelled_row(const Token *token, GridRow *row) {
    char word[WORD_SIZE];
    const size_t length = token->text.end[-1] == '.' ? slice_fold(token->text, word, sizeof word)
                                                     : word_fold(token->text, word);
    if (length <= MOST_SPELLED / EP_MIN_SIDE && strcmp(word, "-1") != 0) {
        const size_t strays = tiles_of_word(word, length == 4 ? MOST_SPELLED : 0, row->tiles);
        const bool has_digit = strpbrk(word, DIGITS) != NULL;
        row->is_spelled = length - strays >= EP_MIN_SIDE && strays <= has_digit;
        row->width = row->is_spelled ? length : 0;
    }
}

static void read_row(Slice line, Span tiles, GridRow *row) {
    const size_t width = span_count(tiles);
    size_t numbers = 0;
    size_t words = 0;
    size_t large = 0;
    bool has_year = false; /* as a title may */
    uint16_t place = 0;
    for (size_t i = 0; i < width && width <= WIDEST_ROW; i++) {
        const Token *token = tiles.first + i;
        row->tiles[i] = token->tile;
        numbers += token->kind <= TOKEN_BLANK;
        words += !may_be_tile(token);
        has_year |= token->kind == TOKEN_NUMBER && token->tile > EP_MAX_CELLS;
        large += token->tile > greater(width + 1, 9) && token->tile != NO_TILE;
        for (; line.start < token->text.start; place++) {
            slice_take(&line.start);
        }
        row->starts[i] = place;
        row->ends[i] = (uint16_t)(place + slice_length(token->text));
    }
    row->width = numbers > words && 3 * numbers >= width && !(words > 0 && has_year) ? width : 0;
    row->is_small = large <= 1;
}

/* One or two plain numbers could be a size, and one could be a count. */
static void read_numbers(Span tiles, InputEntry *entry) {
    const Token *first = tiles.first;
    const Token *last = tiles.end - 1;
    if (span_count(tiles) <= 2 && first->kind == TOKEN_NUMBER && last->kind == TOKEN_NUMBER &&
        first->text.start[0] != '0' && last->text.start[0] != '0') {
        entry->count = first == last ? first->tile : 0;
        if (is_side(first->tile) && is_side(last->tile)) {
            entry->size = (Size){(uint8_t)first->tile, (uint8_t)last->tile};
        }
    }
}

/* Whether a bad list, as long as a board or nearly, is rather the row of a wide grid. */
static bool is_wide_row(const GridRow *row, const LineContext *context) {
    uint32_t seen = 0;
    bool is_board = false; /* it has a blank or a tile twice */
    for (size_t i = 0; i < row->width; i++) {
        const uint32_t bit = row->tiles[i] < 32 ? UINT32_C(1) << row->tiles[i] : 1;
        is_board =
            is_board || row->tiles[i] == 0 || (row->width >= 8 && (bit == 1 || (seen & bit) != 0));
        seen |= bit;
    }
    const bool is_short = row->width < SHORTEST_LIST && row->width != size_cells(context->listed);
    return !row->is_small || is_short || row->width == context->grid.columns + 1U ||
           (!is_board && context->given.rows == 0);
}

static bool is_mostly_digits(Span line) {
    size_t digits = 0;
    size_t letters = 0;
    size_t longest_list = 0;
    for (const Token *token = line.first; token < line.end; token = field_at(token).span.end) {
        longest_list = greater(longest_list, span_count(field_at(token).span));
    }
    for (const Token *token = line.first; token < line.end; token++) {
        /* The digits of a date or a time in a title do not count. */
        const bool is_plain =
            token->kind != TOKEN_WORD && token[1].gap != GAP_COLON && token->gap != GAP_COLON;
        digits += is_plain || letters == 0 ? slice_count(token->text, DIGITS) : 0;
        letters += slice_count(token->text, LETTERS);
    }
    return (longest_list >= 4 && digits >= 4) || (digits > letters && (digits >= 5 || letters < 2));
}

/* "Goal: ordered" gives a goal. Any other line that names one, or promises one, is refused. */
static bool read_goal_line(Span line, const Mentions *mentions, InputEntry *entry) {
    const Token *value = mentions->goal_word != NULL ? mentions->goal_word : line.end;
    for (const Token *token = line.end - 1; token > line.first; token--) {
        value = token->gap == GAP_COLON ? token : value;
    }
    Span rest;
    const BoardRole role = label_role((Span){line.first, value}, &rest);
    const bool is_label = span_count(rest) == 0;
    const bool is_caption = is_label || (line.end->gap == GAP_COLON && span_count(rest) <= 2 &&
                                         !token_is(rest.end - 1, "to for"));
    if (value == line.end && role != ROLE_NONE && is_caption && !entry->is_bad) {
        entry->is_named = !is_label;
        entry->kind = ENTRY_CAPTION;
        entry->role = role;
        return true;
    }
    if (mentions->goal_word == NULL && !(role == ROLE_GOAL && is_label) &&
        !(entry->is_bad && first_role(line) == ROLE_GOAL)) {
        return false;
    }
    entry->kind = ENTRY_GOAL;
    entry->role = ROLE_GOAL;
    entry->name = mentions->goal;
    if (value != mentions->goal_word || value + 1 < line.end || role == ROLE_START || !is_label) {
        entry_refuse(entry, "the line seems to give a goal: write it as in 'Goal: ordered', or "
                            "begin a comment with #");
    }
    return true;
}

static void read_words(Slice text, Span line, bool wants_moves, InputEntry *entry) {
    Mentions mentions = {0};
    entry->kind = ENTRY_STRAY;
    entry->is_bad = !mentions_add(&mentions, line, &entry->error);
    /* Among answers, one word alone may be the name of somebody who gave none. */
    const bool may_be_name = wants_moves && slice_count(text, ":=") == 0 && span_count(line) == 1;
    if ((!may_be_name && read_goal_line(line, &mentions, entry)) || entry->is_bad) {
        return;
    }
    entry->size = mentions.size;
    if (mentions.size.rows != 0 || !is_mostly_digits(line)) {
        entry->kind = ENTRY_WORDS;
    }
    entry->is_bad =
        !error_set(&entry->error,
                   "'%.*s' is not a board: write tiles as in 283164705, or begin a comment with #",
                   slice_shown(text), text.start);
}

void entry_read(Slice text, LineContext *context, InputEntry *entry) {
    entry_reset(entry, ENTRY_BOARD);
    const Span line =
        tokenize(text, size_cells(context->listed), context->wants_moves, &context->tokens);
    if (!line_has_value(text, line)) {
        entry->kind = is_rule(text) || *line.end->text.start == '#' ? ENTRY_COMMENT : ENTRY_EMPTY;
        return;
    }
    GridRow *row = &entry->row;
    const Span tiles = tiles_of_row(line, row);
    if (span_count(tiles) > 1 ? field_at(tiles.first).row_mark == GAP_NONE || span_count(tiles) < 4
                              : tiles.first == line.first + row->before) {
        read_row(text, tiles, row);
        if (span_count(tiles) == 1 && tiles.first->kind != TOKEN_SPELLED &&
            slice_length(tiles.first->text) > 1 && !context->wants_moves) {
            read_spelled_row(tiles.first, row);
        }
    }
    const bool is_expected = row->width > 0 && row->width == context->grid.columns &&
                             row->width != size_cells(context->listed);
    const bool is_short =
        row->width > 0 && slice_length(text) < strlen("1 2/3 0") && context->listed.rows == 0;
    const bool is_board = !is_expected && !is_short && fields_read(context, text.end, entry);
    if (is_board && !entry->is_bad) {
        slice_copy((Slice){text.start, row->width > 0 ? text.end : text.start}, entry->excerpt,
                   sizeof entry->excerpt);
        return;
    }
    slice_copy(slice_trim(text), entry->excerpt, sizeof entry->excerpt);
    if (row->width > 0 && (!is_board || is_wide_row(row, context))) {
        Span rest;
        Mentions mentions = {0};
        entry->kind = ENTRY_ROW;
        entry->role = label_role((Span){line.first, tiles.first}, &rest);
        entry->label[0] = entry->length[0] = '\0';
        if (span_count(rest) > row->before) {
            slice_copy(span_text((Span){line.first, tiles.first}), entry->label, LABEL_SIZE);
        }
        mentions_add(&mentions, tiles, NULL);
        entry->size = row->is_spelled ? mentions.size : (Size){0};
        read_numbers(tiles, entry);
    } else if (!is_board) {
        read_words(slice_trim(text), without_padding(line), context->wants_moves, entry);
    }
}
