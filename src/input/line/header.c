#include "input/line/header.h"

#include "base/names.h"

const char *const DELIMITERS[] = {"\t", ";", ",", "|", "，", " ", NULL};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char *const USE_NAMES[] = {"label", "board", "goal", "length", "moves", "-", NULL};

/* Passes a cell that is in quotes, up to the closing one. */
static const char *pass_quoted(const char *start, const char *end, RowCells *cells) {
    const char *cursor = start;
    while (cursor < end && *cursor == ' ') {
        cursor++;
    }
    if (cursor == end || *cursor != '"') {
        return start;
    }
    while (cursor < end && *cursor == '"') {
        cursor = memchr(cursor + 1, '"', (size_t)(end - cursor - 1));
        if (cursor == NULL) {
            cells->is_open = true;
            return end;
        }
        cursor++;
    }
    return cursor;
}

void cells_split(Slice line, const char *delimiter, RowCells *cells) {
    const size_t width = strlen(delimiter);
    cells->delimiter = delimiter;
    cells->count = 0;
    cells->is_open = cells->is_stray = false;
    line = *delimiter == ' ' ? slice_trim(line) : line;
    for (const char *end = NULL; end != line.end; line.start = end + (end < line.end ? width : 0)) {
        line.start += *delimiter == ' ' && line.start < line.end ? strspn(line.start, " \t") : 0;
        const char *closed = end = pass_quoted(line.start, line.end, cells);
        while (end < line.end &&
               (*end != *delimiter || (width > 1 && strncmp(end, delimiter, width) != 0) ||
                cells->count == MOST_TOKENS - 1)) {
            end++;
        }
        cells->is_stray |=
            closed > line.start && slice_length(slice_trim((Slice){closed, end})) > 0;
        cells->items[cells->count++] = (Slice){line.start, end};
    }
}

Slice cell_content(Slice cell) {
    cell = slice_trim(cell);
    const bool is_quoted = slice_length(cell) >= 2 && *cell.start == '"' && cell.end[-1] == '"';
    return is_quoted ? (Slice){cell.start + 1, cell.end - 1} : cell;
}

bool header_of_names(const char *names, Header *header, EpError *error) {
    RowCells cells;
    cells_split(slice_of(names), ",", &cells);
    *header = (Header){.count = cells.count};
    bool is_named[USE_NONE + 1] = {false};
    for (size_t i = 0; i < cells.count; i++) {
        char name[WORD_SIZE];
        size_t use = 0;
        slice_copy(cell_content(cells.items[i]), name, sizeof name);
        EpError cause;
        if (!name_find(name, USE_NAMES, "column", &use, &cause)) {
            return error_set(error, "--columns: %.200s", cause.message);
        }
        if (is_named[use] && use != USE_NONE) {
            return error_set(error, "--columns names '%s' twice; write - to pass over one", name);
        }
        is_named[use] = true;
        header->uses[i] = (uint8_t)use;
    }
    return is_named[USE_BOARD] || (is_named[USE_LABEL] && is_named[USE_MOVES]) ||
           error_set(error, "--columns must name the board's column");
}

/* The names of a line that may be a header. */
typedef struct {
    RowCells cells;
    uint8_t meanings[MOST_TOKENS];
    size_t known;
    size_t unknown;
    size_t numbered; /* the tiles' columns, which are neither */
    size_t bare;     /* those of them that are just a number */
    bool has_value;  /* another name is a number, or holds a board */
    bool has_phrase; /* a known name has several words */
} HeaderNames;

/* Finds a column a tile: six or more names in a row with numbers in them, such as t1 to t9. */
static void assign_tiles(HeaderNames *names, size_t first, Header *header) {
    size_t end = first;
    size_t bare = 0;
    bool rises = true;
    for (unsigned long last = 0; end < header->count; end++) {
        const Slice name = cell_content(names->cells.items[end]);
        const size_t digits = slice_count(name, DIGITS);
        if (digits == 0 || digits > 3 ||
            !(is_letter(*name.start) || digits == slice_length(name))) {
            break;
        }
        unsigned long number = is_letter(*name.start) ? (uint8_t)*name.start : 0; /* A3, B1 */
        for (const char *next = name.start; next < name.end; next++) {
            number = is_digit(*next) ? number * 10 + (unsigned)(*next - '0') : number;
        }
        bare += is_digit(*name.start);
        rises &= end == first || (is_digit(*name.start) ? number == last + 1 : number > last);
        last = number;
    }
    if (end - first < SHORTEST_LIST || (bare > 0 && !rises)) {
        return;
    }
    if (!rises || names->numbered > 0 || name_meaning(names->cells.items[first]) == MEANS_GOAL) {
        error_set(&header->fault, "the numbered columns are not one board's tiles in reading "
                                  "order: name them with --columns");
    }
    memset(header->uses + first, USE_TILE, end - first);
    header->uses[first] = USE_BOARD;
    names->numbered += end - first;
    names->bare += bare;
}

static void read_names(HeaderNames *names, Header *header) {
    names->known = names->unknown = names->numbered = names->bare = 0;
    names->has_value = names->has_phrase = false;
    memset(header->uses, USE_UNKNOWN, header->count);
    for (size_t i = 0; i < header->count; i++) {
        const Slice name = cell_content(names->cells.items[i]);
        names->meanings[i] = (uint8_t)name_meaning(name);
        if (header->uses[i] == USE_UNKNOWN && i + SHORTEST_LIST <= header->count) {
            assign_tiles(names, i, header);
        }
        if (header->uses[i] == USE_UNKNOWN && slice_length(name) > 0) {
            ++*(names->meanings[i] != MEANS_NOTHING ? &names->known : &names->unknown);
            const size_t digits = slice_count(name, DIGITS);
            names->has_value |= slice_count(name, ":=") > 0 || digits > strlen("2025") ||
                                (digits > 0 && !slice_count(name, LETTERS));
            names->has_phrase |= names->meanings[i] != MEANS_NOTHING && slice_count(name, " ") > 0;
        }
    }
}

static void assign(const HeaderNames *names, Meaning meaning, ColumnUse use, Header *header) {
    for (size_t i = 0; i < header->count; i++) {
        if (names->meanings[i] != meaning || header->uses[i] != USE_UNKNOWN) {
            continue;
        }
        const uint8_t *rival = memchr(header->uses, (int)use, header->count);
        header->uses[i] = (uint8_t)(rival == NULL ? use : USE_NONE);
        if (rival != NULL && (use == USE_BOARD || use == USE_GOAL || use == USE_MOVES)) {
            const Slice first = cell_content(names->cells.items[rival - header->uses]);
            const Slice second = cell_content(names->cells.items[i]);
            error_set(&header->fault,
                      "the columns '%.*s' and '%.*s' could both be the %s: choose with --columns",
                      slice_shown(first), first.start, slice_shown(second), second.start,
                      USE_NAMES[use]);
        }
    }
}

static void assign_all(const HeaderNames *names, bool wants_moves, Header *header) {
    assign(names, MEANS_BOARD, USE_BOARD, header);
    assign(names, MEANS_START, USE_BOARD, header);
    if (!header_has(header, USE_BOARD) && names->known > 1) {
        assign(names, MEANS_STATE, USE_BOARD, header);
    }
    assign(names, MEANS_GOAL, USE_GOAL, header);
    if (wants_moves) {
        assign(names, MEANS_MOVES, USE_MOVES, header);
    }
    assign(names, MEANS_NAME, USE_LABEL, header);
    assign(names, MEANS_STUDENT, USE_LABEL, header);
    assign(names, MEANS_INDEX, USE_LABEL, header);
    assign(names, MEANS_LENGTH, USE_LENGTH, header);
    assign(names, MEANS_STATUS, USE_STATUS, header);
    assign(names, MEANS_SIDE, USE_SIDE, header);
    /* Names left empty are a board's further tiles, or pandas' index. */
    for (size_t i = 0; i < header->count; i++) {
        if (slice_length(cell_content(names->cells.items[i])) > 0) {
            continue;
        }
        if (i > 0 && (header->uses[i - 1] == USE_BOARD || header->uses[i - 1] == USE_TILE)) {
            header->uses[i] = USE_TILE;
        } else if (i == 0 && !header_has(header, USE_LABEL) && *header->delimiter != '|') {
            header->uses[i] = USE_LABEL;
        }
    }
}

/* A title may hold a listed word, and a row may be 0,1,...,8 beside a name. */
static bool is_header(const HeaderNames *names, bool is_first, const Header *header) {
    if (names->bare > 0) {
        const bool has_index = header->uses[0] == USE_LABEL && header->uses[1] == USE_BOARD;
        return is_first && size_of_list(names->bare, (Size){0}).rows != 0 &&
               header->fault.message[0] == '\0' && !header_has(header, USE_GOAL) &&
               (has_index || (names->known > 0 && names->unknown == 0)) && !names->has_phrase;
    }
    const bool has_board = header_has(header, USE_BOARD);
    const bool has_goal = header_has(header, USE_GOAL);
    const bool has_any = has_board || has_goal || header_has(header, USE_MOVES);
    if (*header->delimiter == ' ') {
        return names->numbered > 0 || (has_any && names->known > 1 && names->unknown == 0);
    }
    return has_any &&
           ((is_first && (names->known > 1 || (has_board && !names->has_phrase))) ||
            names->numbered > 0 || (has_board && has_goal) || names->known > 2 * names->unknown);
}

bool header_read(Slice line, bool is_first, bool wants_moves, Header *header) {
    HeaderNames names;
    line.start += strncmp(line.start, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    const char *const *delimiter = DELIMITERS;
    do {
        cells_split(line, *delimiter, &names.cells);
    } while (names.cells.count < 2 && *++delimiter != NULL);
    if (*delimiter == NULL) {
        return false;
    }
    Header found = {.count = names.cells.count, .delimiter = *delimiter};
    read_names(&names, &found);
    assign_all(&names, wants_moves, &found);
    if (names.known + names.unknown + names.numbered < 2 || names.has_value ||
        !is_header(&names, is_first, &found)) {
        return false;
    }
    *header = found;
    return true;
}
