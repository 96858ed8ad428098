#include "input/line/line.h"

#include "input/line/boards.h"

/* Such as +---+ or |:--|, in ASCII or drawn. */
static bool is_rule(Slice line) {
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

/* The tokens that would be the tiles of a row, without words such as "start = [" and "], dtype". */
static Span tiles_of_row(Span line, GridRow *row) {
    Span tiles = line;
    for (const Token *token = line.first + 1; token < tiles.end; token++) {
        const bool is_outside = token->gap >= GAP_BRACKET;
        if (is_outside && token->kind == TOKEN_WORD && token - tiles.first >= EP_MIN_SIDE &&
            may_be_tile(token - 1)) {
            tiles.end = token;
        } else if (token->gap == GAP_COLON || (is_outside && token[-1].kind == TOKEN_WORD)) {
            tiles.first = token;
        }
    }
    for (; tiles.first->kind == TOKEN_EMPTY; tiles.first++) {
        row->indent++;
    }
    row->has_border =
        tiles.end->gap == GAP_BAR || tiles.end->gap == GAP_BRACKET || tiles.end->gap == GAP_NESTED;
    return tiles;
}

static void read_spelled_row(Slice text, GridRow *row) {
    char word[WORD_SIZE];
    const size_t length = slice_fold(text, word, sizeof word);
    const bool is_hex = length == 4 && strspn(word, DIGITS "abcdefx_") == length;
    if (length >= EP_MIN_SIDE && length <= SHORTEST_LIST && strcmp(word, "-1") != 0 &&
        (is_hex || 2 * slice_count(text, DIGITS) >= length)) {
        tiles_of_word(word, is_hex, row->tiles);
        row->is_spelled = true;
        row->width = length;
    }
}

static void read_row(Slice line, Span tiles, GridRow *row) {
    const size_t width = span_count(tiles);
    size_t words = 0;
    uint16_t place = 0;
    for (size_t i = 0; i < width && width <= WIDEST_ROW; i++) {
        const Token *token = tiles.first + i;
        row->tiles[i] = token->tile;
        words += !may_be_tile(token);
        for (; line.start < token->text.start; place++) {
            slice_take(&line.start);
        }
        row->starts[i] = place;
        row->ends[i] = (uint16_t)(place + slice_length(token->text));
    }
    const size_t numbers = span_numbers(tiles, 0, words > 0 ? EP_MAX_CELLS : NO_TILE);
    row->width = width <= WIDEST_ROW && numbers > words && 3 * numbers >= width ? width : 0;
}

/* One or two plain numbers could be a size, and one could be a count. */
static void read_numbers(Span tiles, InputEntry *entry) {
    const Token *first = tiles.first;
    const Token *last = tiles.end - 1;
    if (span_count(tiles) <= 2 && span_numbers(tiles, 1, NO_TILE) == span_count(tiles) &&
        first->text.start[0] != '0' && last->text.start[0] != '0') {
        entry->count = first == last ? first->tile : 0;
        if (is_side(first->tile) && is_side(last->tile)) {
            entry->size = (Size){(uint8_t)first->tile, (uint8_t)last->tile};
        }
    }
}

/* A bad list is rather a row of a wide grid if it has no blank, or tiles too large for a board. */
static bool is_wide_row(Span tiles) {
    const unsigned width = (unsigned)span_count(tiles);
    return span_numbers(tiles, 1, NO_TILE) == width ||
           span_numbers(tiles, width + 1, NO_TILE) > (width >= 8);
}

static bool is_mostly_digits(Span line) {
    size_t digits = 0;
    size_t letters = 0;
    for (const Token *token = line.first; token < line.end; token++) {
        /* After a word, those of a date do not count. */
        const bool counts = token->kind != TOKEN_WORD || letters == 0;
        digits += counts ? slice_count(token->text, DIGITS) : 0;
        letters += slice_count(token->text, LETTERS);
    }
    return digits > letters && (digits >= 5 || letters < 2);
}

/* "Goal: ordered" gives a goal. Any other line that names one, or promises one, is refused. */
static void read_words(Span line, bool wants_moves, InputEntry *entry) {
    /* Among answers, one word alone is the name of somebody who gave none. */
    const Span words = {line.first, wants_moves && span_count(line) == 1 ? line.first : line.end};
    const Mentions mentions = mentions_read(words, &entry->error);
    entry->is_bad = mentions.is_bad;
    const Span head = {line.first, line.end - 1};
    const Meaning role = words_role(line);
    const bool has_colon = line.end->gap == GAP_COLON;
    const bool is_goal_line = words_role(head) == MEANS_GOAL && words_are_caption(head);
    if (role != MEANS_NOTHING && mentions.goal_word == NULL &&
        (has_colon || (words_are_caption(line) && !wants_moves))) {
        entry->kind = ENTRY_CAPTION;
        entry->is_named =
            !words_are_caption(line) || !(has_colon || to_lower(*line.first->text.start) == 'g');
        entry->role = role;
    } else if (mentions.goal_word != NULL ||
               (role == MEANS_GOAL &&
                (entry->is_bad || (is_goal_line && head.end->gap == GAP_COLON)))) {
        entry->kind = ENTRY_GOAL;
        entry->role = MEANS_GOAL;
        entry->name = mentions.goal;
        if (!is_goal_line || mentions.goal_word != head.end) {
            entry_refuse(entry, "the line seems to give a goal: write it as in 'Goal: ordered', or "
                                "begin a comment with #");
        }
    } else if (!entry->is_bad) {
        entry->kind = mentions.size.rows == 0 && is_mostly_digits(line) ? ENTRY_BOARD : ENTRY_WORDS;
        entry->size = mentions.size;
        error_set(entry_fault(entry),
                  "'%s' is not a board: write tiles as in 283164705, or begin a comment with #",
                  entry->excerpt);
    }
}

static void read_tokens(Slice text, LineContext *context, InputEntry *entry) {
    entry_reset(entry, ENTRY_BOARD);
    const Span line = context->all =
        tokenize(text, size_cells(context->known), context->wants_moves, context->tokens);
    if (is_rule(text) || span_count(line) == 0 || strspn(text.start, " |") >= slice_length(text)) {
        entry->kind = is_rule(text) || *line.end->text.start == '#' ? ENTRY_COMMENT : ENTRY_EMPTY;
        return;
    }
    slice_copy(slice_trim(text), entry->excerpt, sizeof entry->excerpt);
    GridRow *row = &entry->row;
    const Span tiles = tiles_of_row(line, row);
    const bool is_alone = span_count(line) == row->indent + 1;
    const Fields fields = fields_find(tiles, context->known);
    if ((!context->wants_moves || context->as_boards) && (span_count(tiles) > 1 || is_alone) &&
        (fields.count == 0 || (fields.count == 1 && fields.items[0].row_mark == GAP_NONE))) {
        read_row(text, tiles, row);
        if (is_alone && fields.count == 0) {
            read_spelled_row(tiles.first->text, row);
        }
    }
    const bool is_board = boards_read(context, text.end, entry);
    const bool is_expected = row->width <= context->grid.columns + 1U &&
                             row->width + 1 < size_cells(context->grid) &&
                             (entry->is_bad || context->known.rows != 0);
    if (row->width > 0 && (!is_board || is_expected || (entry->is_bad && is_wide_row(tiles)))) {
        entry->kind = ENTRY_ROW;
        entry->role = words_role((Span){line.first, tiles.first});
        entry->size = mentions_read(tiles, NULL).size;
        entry->label[0] = entry->length[0] = '\0';
        read_numbers(tiles, entry);
    } else if (!is_board) {
        read_words(line, context->wants_moves, entry);
    }
}

/* Among answers, a line that begins with '#' is somebody's row if a name or a board follows. */
void line_read(Slice line, LineContext *context, InputEntry *entry) {
    read_tokens(line, context, entry);
    const Slice text = slice_trim(line);
    if (!context->wants_moves || entry->kind != ENTRY_COMMENT || *text.start != '#') {
        return;
    }
    read_tokens((Slice){text.start + 1, text.end}, context, entry);
    if (entry->kind == ENTRY_BOARD) {
        const InputEntry named = *entry;
        entry->label[0] = '#';
        slice_copy(slice_of(named.label), entry->label + 1, sizeof entry->label - 1);
    } else if (!is_letter(text.start[1]) && !is_digit(text.start[1])) {
        entry->kind = ENTRY_COMMENT;
    }
}
