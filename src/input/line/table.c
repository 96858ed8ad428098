#include "input/line/table.h"

#include <stdlib.h>

/* Undoes doubled quotes, and the apostrophes that hide a formula or a quote from a spreadsheet. */
static void copy_cell(Slice cell, char *copy, size_t capacity) {
    const Slice text = cell_content(cell);
    const bool is_quoted = text.start > cell.start && text.start[-1] == '"';
    const bool is_none = slice_length(text) == 1 && *text.start == '-';
    if (is_none || (!is_quoted && memchr(text.start, '\'', slice_length(text)) == NULL)) {
        slice_copy(text, copy, is_none ? 1 : capacity);
        return;
    }
    char whole[4 * LABEL_SIZE];
    slice_copy(text, whole, sizeof whole);
    char *kept = whole;
    bool begins_part = true;
    for (const char *next = whole; *next != '\0'; next++) {
        next += begins_part && *next == '\'' &&
                (looks_like_formula(next) || (next == whole && next[1] == '"'));
        next += is_quoted && next[0] == '"' && next[1] == '"';
        begins_part = splits_cell(*next);
        *kept++ = *next;
    }
    slice_copy((Slice){whole, kept}, copy, capacity);
}

static bool cell_is(Slice cell, const char *word) {
    cell = cell_content(cell);
    return slice_length(cell) == strlen(word) && memcmp(cell.start, word, strlen(word)) == 0;
}

/* A column that the header does not explain must not hold a board or a goal. It may hold a size. */
static void check_unknown(Header *header, size_t column, Slice cell, LineContext *context,
                          Size *stated) {
    if (slice_length(cell) < strlen("2x2") || strspn(cell.start, "UDLR") >= slice_length(cell)) {
        return;
    }
    EpBoard board;
    const Span words = tokenize(cell, 0, false, context->tokens);
    const Mentions mentions = mentions_read(words, NULL);
    const bool names_goal = (mentions.is_bad || mentions.goal_word != NULL) &&
                            (span_count(words) == 1 || words_role(words) == MEANS_GOAL);
    *stated = span_count(words) == 1 && mentions.size.rows != 0 ? mentions.size : *stated;
    if ((names_goal && !header_has(header, USE_GOAL)) ||
        text_to_board(cell, context->known, &board, NULL)) {
        error_set(&header->fault,
                  "column %u holds boards or goals, but its name does not say which: call it "
                  "goal, or give --columns",
                  (unsigned)column + 1);
    }
}

/* Finds the text of each use. Cells beyond the header's count are the bare tiles of the board, or
 * of it and the goal, or else further moves. */
static bool place_cells(Header *header, const RowCells *cells, LineContext *context, Slice *texts,
                        Size *stated, EpError *error) {
    const size_t extra = cells->count > header->count ? cells->count - header->count : 0;
    const bool is_one_board = extra == 0 || !header_has(header, USE_GOAL) ||
                              size_of_list(extra + 1, context->known).rows != 0;
    size_t next = 0;
    for (size_t column = 0; column < header->count && next < cells->count; column++) {
        const ColumnUse use = header->uses[column];
        const Slice first = cells->items[next];
        for (; column + 1 < header->count && header->uses[column + 1] == USE_TILE; column++) {
            next++;
        }
        if ((use == USE_BOARD || use == USE_GOAL) && slice_length(first) <= strlen("[[10") &&
            (use == USE_BOARD || !is_one_board)) {
            next += is_one_board ? extra : extra / 2;
        }
        next = next >= cells->count || (use == USE_MOVES && column + 1 == header->count)
                   ? cells->count
                   : next + 1;
        texts[use] = (Slice){first.start, cells->items[next - 1].end};
        if (use == USE_UNKNOWN) {
            check_unknown(header, column, texts[use], context, stated);
        }
    }
    while (next < cells->count && slice_length(cell_content(cells->items[next])) == 0) {
        next++;
    }
    /* With a tile lost, the next column's value would take its place. */
    const bool has_lost_tile = cells->count < header->count && header_has(header, USE_TILE) &&
                               header->uses[header->count - 1] != USE_TILE;
    if (cells->is_open) {
        return error_set(error, "a quote is not closed: add the closing one");
    }
    return (next == cells->count && !has_lost_tile) ||
           error_set(error,
                     "%u fields for %u columns: mend the row, or quote a field that holds '%s'",
                     (unsigned)cells->count, (unsigned)header->count, cells->delimiter);
}

static bool read_goal(Slice cell, InputEntry *entry) {
    char name[WORD_SIZE];
    EpError cause;
    copy_cell(cell, name, sizeof name);
    entry->has_goal = name[0] != '\0';
    if (!entry->has_goal) {
        return true;
    }
    if (!is_digit(name[0]) && strpbrk(name, DIGITS) == NULL && (uint8_t)name[0] < 0x80) {
        if (!goal_find(name, &entry->name, &entry->error)) {
            return false;
        }
        goal_make(entry->name, entry->board.rows, entry->board.columns, &entry->goal);
    } else if (!text_to_board(cell, board_size(&entry->board), &entry->goal, &cause)) {
        return error_set(&entry->error, "in the goal: %.200s", cause.message);
    }
    return board_check_size(&entry->board, board_size(&entry->goal), "its goal", &entry->error);
}

/* A list of sixteen tiles is read as 4x4, which a column of widths may contradict. */
static bool check_side(Slice cell, InputEntry *entry) {
    cell = cell_content(cell);
    const unsigned long side = slice_length(cell) > 0 ? strtoul(cell.start, NULL, 10) : 0;
    return !is_side(side) || side == entry->board.rows || side == entry->board.columns ||
           error_set(&entry->error,
                     "the row gives a side of %lu: mark the board's rows, or give --size", side);
}

static bool read_texts(const Header *header, const Slice *texts, Size stated, LineContext *context,
                       InputEntry *entry) {
    if (header->fault.message[0] != '\0') {
        return error_set(&entry->error, "%s", header->fault.message);
    }
    if (cell_is(texts[USE_STATUS], "invalid")) {
        return error_set(&entry->error, "the row is marked invalid: mend the line it came from");
    }
    return !header_has(header, USE_BOARD) ||
           (text_to_board(texts[USE_BOARD], stated.rows != 0 ? stated : context->known,
                          &entry->board, &entry->error) &&
            board_check_size(&entry->board, stated, "the size beside it", &entry->error) &&
            check_side(texts[USE_SIDE], entry) && read_goal(texts[USE_GOAL], entry));
}

void table_read_row(Header *header, const RowCells *cells, LineContext *context,
                    InputEntry *entry) {
    Slice texts[USE_TILE];
    for (size_t use = 0; use < USE_TILE; use++) {
        texts[use] = slice_of("");
    }
    Size stated = {0};
    entry_reset(entry, ENTRY_BOARD);
    entry->is_bad = !place_cells(header, cells, context, texts, &stated, &entry->error) ||
                    !read_texts(header, texts, stated, context, entry);
    copy_cell(texts[USE_LABEL], entry->label, sizeof entry->label);
    copy_cell(texts[USE_LENGTH], entry->length, sizeof entry->length);
    const bool has_board = slice_length(texts[USE_BOARD]) > 0;
    copy_cell(has_board ? texts[USE_BOARD] : cells->items[0], entry->excerpt, EXCERPT_SIZE);
    if (context->wants_moves && header_has(header, USE_MOVES) && !entry->is_bad) {
        const bool is_unsolvable = cell_is(texts[USE_STATUS], "unsolvable");
        entry->moves = is_unsolvable ? slice_of("unsolvable") : texts[USE_MOVES];
    }
}

void table_read_first_row(Header *header, Slice line, LineContext *context, InputEntry *entry) {
    const char *likeliest = NULL;
    RowCells cells;
    for (const char *const *delimiter = DELIMITERS; *delimiter != NULL; delimiter++) {
        cells_split(line, *delimiter, &cells);
        if (cells.count > 1 || header->count == 1) {
            table_read_row(header, &cells, context, entry);
            if (!entry->is_bad) {
                header->delimiter = *delimiter;
                return;
            }
            likeliest = likeliest == NULL ? *delimiter : likeliest;
        }
    }
    cells_split(line, likeliest == NULL ? "," : likeliest, &cells);
    table_read_row(header, &cells, context, entry);
}

bool table_read_own_row(Slice line, LineContext *context, InputEntry *entry) {
    RowCells cells;
    char status[WORD_SIZE] = "";
    cells_split(line, "\t", &cells);
    if (cells.count == 5) {
        slice_copy(cells.items[2], status, sizeof status);
    }
    /* "easy 283164705 solved 5 UULDR" has the status in the same place, but begins with a name. */
    const bool begins_with_board = is_digit(*line.start) && slice_length(cells.items[0]) >= 7;
    if (!word_is_among(status, begins_with_board ? "invalid solved unsolvable limit" : "invalid")) {
        return false;
    }
    Header own = {.count = 5, .uses = {USE_BOARD, USE_GOAL, USE_STATUS, USE_LENGTH, USE_MOVES}};
    table_read_row(&own, &cells, context, entry);
    return true;
}

void table_read_bare_answer(Slice line, LineContext *context, InputEntry *entry) {
    Header bare = {.count = 2, .uses = {USE_LABEL, USE_MOVES}};
    InputEntry row;
    row.line = entry->line;
    table_read_first_row(&bare, line, context, &row);
    if (bare.delimiter != NULL &&
        (*bare.delimiter != ' ' || slice_count(row.moves, "udlr") == slice_length(row.moves)) &&
        slice_count(row.moves, ",;\t") < slice_length(row.moves)) {
        *entry = row;
    }
}
