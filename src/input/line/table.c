#include "input/line/table.h"

#include "base/number.h"
#include "input/plain.h"

static const char NOTHING[] = "";

static void copy_cell(Slice cell, char *copy, size_t capacity) {
    Slice text = cell_content(cell);
    const bool is_quoted = text.start > cell.start && text.start[-1] == '"';
    /* The apostrophe that keeps a spreadsheet from seeing a formula. */
    if (slice_length(text) >= 2 && *text.start == '\'') {
        text.start += strchr("=+-@", text.start[1 + strspn(text.start + 1, " \"")]) != NULL;
    }
    slice_copy(text, copy, capacity);
    char *kept = copy;
    for (const char *next = copy; is_quoted && *next != '\0'; next++) {
        next += next[0] == '"' && next[1] == '"';
        *kept++ = *next;
    }
    if (is_quoted || (copy[0] == '-' && copy[1] == '\0')) {
        *(strcmp(copy, "-") == 0 ? copy : kept) = '\0';
    }
}

/* Whether a cell is only the start of a board, whose other tiles are in the cells after it. */
static bool is_fragment(const RowCells *cells, size_t index) {
    const Slice text = index < cells->count ? cell_content(cells->items[index]) : slice_of("word");
    return slice_length(text) <= 4 && slice_count(text, "acdefghijklmpqrstuvwyz") <= 1;
}

/* A row may have more cells than its header has columns. They are bare tiles of the board, or of it
 * and the goal, or else moves. Returns how many more cells each such board takes. */
static size_t spread_of(const Header *header, const RowCells *cells, size_t column, Size known) {
    size_t count = cells->count;
    char word[WORD_SIZE] = "u";
    while (header->uses[header->count - 1] == USE_MOVES && count > header->count &&
           word_fold(cell_content(cells->items[count - 2]), word) > 0 && word_is_path(word)) {
        count--;
    }
    size_t boards = 1;
    for (size_t later = column + 1; later < header->count && count > header->count; later++) {
        const bool is_board = header->uses[later] == USE_BOARD || header->uses[later] == USE_GOAL;
        const size_t cell = later + count - header->count;
        boards += is_board && is_fragment(cells, cell) && is_fragment(cells, cell - 1) &&
                  size_of_list(count - header->count + 1, known).rows == 0;
    }
    const size_t padded = cells->total - lesser(cells->total, header->count + header->padding);
    if (known.rows != 0 && count + boards >= header->count + boards * size_cells(known)) {
        return size_cells(known) - 1;
    }
    if (count == cells->count && size_of_list(padded / boards + 1, known).rows != 0) {
        return padded / boards;
    }
    return (count - lesser(count, header->count)) / boards;
}

/* A column that the header does not explain must not hold what the user meant as a board or goal.
 */
static bool check_unknown(Header *header, size_t column, Slice cell, LineContext *context,
                          Mentions *mentions, InputEntry *entry) {
    const Slice text = cell_content(cell);
    if (slice_length(text) < strlen("2x2") || strspn(text.start, "UDLR") >= slice_length(text) ||
        slice_length(text) > 2 * (size_t)EP_BOARD_TEXT_SIZE) {
        return true;
    }
    const bool is_board =
        text_to_board(text, context->listed, &context->tokens, &entry->goal, NULL);
    const Span words = context->tokens.all;
    const bool is_labelled = span_count(words) == 2 && first_role(words) == ROLE_GOAL;
    if ((span_count(words) == 1 || is_labelled) && !mentions_add(mentions, words, &entry->error)) {
        return false;
    }
    const bool names_goal =
        mentions->goal_word != NULL && memchr(header->uses, USE_GOAL, header->count) == NULL;
    mentions->goal_word = NULL;
    if (is_board || names_goal) {
        error_set(&header->fault,
                  "column %u holds boards or goals, but its name does not say which: call it "
                  "goal, or give --columns",
                  (unsigned)column + 1);
    }
    return true;
}

static bool read_board(Slice cell, Size known, Tokens *tokens, EpBoard *board, EpError *error) {
    return plain_read_field(cell, board) || text_to_board(cell, known, tokens, board, error);
}

static bool read_goal(Slice cell, Tokens *tokens, InputEntry *entry) {
    char name[WORD_SIZE];
    EpError cause;
    copy_cell(cell, name, sizeof name);
    entry->has_goal = name[0] != '\0';
    if (!entry->has_goal) {
        return true;
    }
    if (strpbrk(name, DIGITS) == NULL && (uint8_t)name[0] < 0x80) {
        if (!goal_find(name, &entry->name, &entry->error)) {
            return false;
        }
        goal_make(entry->name, entry->board.rows, entry->board.columns, &entry->goal);
    } else if (!read_board(cell, board_size(&entry->board), tokens, &entry->goal, &cause)) {
        return error_set(&entry->error, "in the goal: %.200s", cause.message);
    }
    return board_check_size(&entry->board, board_size(&entry->goal), "its goal", &entry->error);
}

/* Finds the text of each use. Returns false if the row is already seen to be bad. */
static bool place_cells(Header *header, const RowCells *cells, LineContext *context, Slice *texts,
                        Mentions *mentions, InputEntry *entry) {
    bool is_good = true;
    size_t spread = SIZE_MAX;
    size_t next = 0;
    for (size_t column = 0; column < header->count && next < cells->total; column++) {
        const ColumnUse use = header->uses[column];
        size_t last = next;
        while (column + 1 < header->count && header->uses[column + 1] == USE_TILE) {
            column++;
            last++;
        }
        if ((use == USE_BOARD || use == USE_GOAL) && last == next && cells->count > header->count &&
            (is_fragment(cells, next) || *cells->items[next].start == '[')) {
            spread =
                spread != SIZE_MAX ? spread : spread_of(header, cells, column, context->listed);
            last += spread;
        } else if (use == USE_MOVES && column + 1 == header->count) {
            last = greater(last, cells->count - 1);
        }
        last = lesser(last, cells->total - 1);
        texts[use] = (Slice){cells->items[next].start, cells->items[last].end};
        next = last + 1;
        if (use == USE_UNKNOWN && is_good) {
            is_good = check_unknown(header, column, texts[use], context, mentions, entry);
        }
    }
    if (next < cells->count) {
        return error_set(
            &entry->error,
            "%u fields, which are too many for %u columns: quote any that holds a '%s'",
            (unsigned)cells->count, (unsigned)header->count, header->delimiter);
    }
    /* With a tile lost, the next column's value would take its place. */
    if (cells->total < header->count && memchr(header->uses, USE_TILE, header->count) != NULL) {
        return error_set(&entry->error, "%u fields, which are too few for %u columns",
                         (unsigned)cells->total, (unsigned)header->count);
    }
    return is_good;
}

/* A list of sixteen tiles is read as 4x4, which a column of widths may contradict. */
static bool check_side(Slice cell, InputEntry *entry) {
    char text[WORD_SIZE];
    uint64_t side = 0;
    if (cell.start == NOTHING) {
        return true;
    }
    copy_cell(cell, text, sizeof text);
    return !number_parse(text, EP_MIN_SIDE, EP_MAX_SIDE, &side) || side == entry->board.rows ||
           side == entry->board.columns ||
           error_set(
               &entry->error,
               "the row gives a side of %s, but the board is %ux%u: mark its rows, or give --size",
               text, entry->board.rows, entry->board.columns);
}

static bool read_texts(const Header *header, const Slice *texts, Size stated, LineContext *context,
                       InputEntry *entry) {
    const Slice status = cell_content(texts[USE_STATUS]);
    if (header->fault.message[0] != '\0') {
        entry->error = header->fault;
        return false;
    }
    if (slice_length(status) == strlen("invalid") && memcmp(status.start, "invalid", 7) == 0) {
        return error_set(&entry->error, "the row is marked invalid: mend the line it came from");
    }
    return read_board(texts[USE_BOARD], stated.rows != 0 ? stated : context->listed,
                      &context->tokens, &entry->board, &entry->error) &&
           board_check_size(&entry->board, stated, "the size beside it", &entry->error) &&

           check_side(texts[USE_SIDE], entry) &&
           (texts[USE_GOAL].start == NOTHING ||
            read_goal(texts[USE_GOAL], &context->tokens, entry));
}

void table_read_row(Header *header, const RowCells *cells, LineContext *context,
                    InputEntry *entry) {
    Slice texts[USE_TILE];
    for (size_t use = 0; use < USE_TILE; use++) {
        texts[use] = (Slice){NOTHING, NOTHING};
    }
    Mentions mentions = {0};
    entry_reset(entry, ENTRY_BOARD);
    entry->is_bad = !place_cells(header, cells, context, texts, &mentions, entry) ||
                    !read_texts(header, texts, mentions.size, context, entry);
    if (cells->is_open) {
        entry->is_bad = !error_set(&entry->error, "a quote is not closed: add the closing one");
    }
    copy_cell(texts[USE_LABEL], entry->label, sizeof entry->label);
    if (texts[USE_LENGTH].start != NOTHING) {
        copy_cell(texts[USE_LENGTH], entry->length, sizeof entry->length);
    }
    if (entry->is_bad) {
        const bool has_board = slice_length(texts[USE_BOARD]) > 0;
        copy_cell(has_board ? texts[USE_BOARD] : cells->items[0], entry->excerpt, EXCERPT_SIZE);
    } else if (context->wants_moves && memchr(header->uses, USE_MOVES, header->count) != NULL) {
        entry->moves = texts[USE_MOVES];
    }
}

void table_read_first_row(Header *header, Slice line, LineContext *context, InputEntry *entry) {
    RowCells cells;
    const char *likeliest = NULL;
    for (const char *const *delimiter = DELIMITERS; *delimiter != NULL; delimiter++) {
        header->delimiter = *delimiter;
        cells_split(line, *delimiter, &cells);
        if (cells.total > 1 || header->count == 1) {
            table_read_row(header, &cells, context, entry);
            if (!entry->is_bad) {
                return;
            }
            likeliest = likeliest == NULL ? *delimiter : likeliest;
        }
    }
    header->delimiter = likeliest == NULL ? "," : likeliest;
    cells_split(line, header->delimiter, &cells);
    table_read_row(header, &cells, context, entry);
    header->delimiter = NULL;
}

bool table_read_own_row(Slice line, LineContext *context, InputEntry *entry) {
    RowCells cells;
    char status[WORD_SIZE];
    cells_split(line, "\t", &cells);
    if (cells.total != 5) {
        return false;
    }
    slice_copy(cells.items[2], status, sizeof status);
    /* "easy 283164705 solved 5 UULDR" has the status in the same place, but begins with a name. */
    const bool begins_with_board = is_digit(*line.start) && slice_length(cells.items[0]) >= 7;
    if (!word_is_among(status, begins_with_board ? "invalid solved unsolvable limit" : "invalid")) {
        return false;
    }
    Header own = {.count = 5,
                  .delimiter = "\t",
                  .uses = {USE_BOARD, USE_GOAL, USE_STATUS, USE_LENGTH, USE_MOVES}};
    table_read_row(&own, &cells, context, entry);
    return true;
}
