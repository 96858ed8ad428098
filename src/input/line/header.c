#include "input/line/header.h"

#include "base/names.h"
#include "base/number.h"

#include <stdlib.h>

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

static const char *find_delimiter(const char *start, const char *end, const char *delimiter) {
    const char *found = memchr(start, *delimiter, (size_t)(end - start));
    while (found != NULL && delimiter[1] != '\0' &&
           strncmp(found, delimiter, strlen(delimiter)) != 0) {
        found = memchr(found + 1, *delimiter, (size_t)(end - found - 1));
    }
    return found;
}

void cells_split(Slice line, const char *delimiter, RowCells *cells) {
    cells->count = cells->total = 0;
    cells->is_open = cells->is_stray = false;
    const char *start = line.start;
    while (cells->total < MOST_CELLS) {
        while (*delimiter == ' ' && start < line.end && (*start == ' ' || *start == '\t')) {
            start++;
        }
        const char *closed = pass_quoted(start, line.end, cells);
        const char *end = find_delimiter(closed, line.end, delimiter);
        const Slice cell = {start, end != NULL ? end : line.end};
        cells->is_stray |=
            closed > start && slice_length(slice_trim((Slice){closed, cell.end})) > 0;
        cells->items[cells->total++] = cell;
        cells->count = slice_length(cell_content(cell)) > 0 ? cells->total : cells->count;
        if (end == NULL) {
            cells->total = *delimiter == ' ' && cells->count > 0 ? cells->count : cells->total;
            return;
        }
        start = end + (delimiter[1] == '\0' ? 1 : strlen(delimiter));
    }
    cells->items[MOST_CELLS - 1].end = line.end;
}

Slice cell_content(Slice cell) {
    cell = slice_trim(cell);
    const bool is_quoted = slice_length(cell) >= 2 && *cell.start == '"' && cell.end[-1] == '"';
    return is_quoted ? (Slice){cell.start + 1, cell.end - 1} : cell;
}

bool header_of_names(const char *names, Header *header, EpError *error) {
    RowCells cells;
    cells_split(slice_of(names), ",", &cells);
    *header = (Header){.count = cells.total};
    bool is_named[USE_NONE + 1] = {false};
    for (size_t i = 0; i < cells.total; i++) {
        char name[WORD_SIZE];
        size_t use = 0;
        slice_copy(cell_content(cells.items[i]), name, sizeof name);
        EpError cause;
        if (!name_find(name, name_in_list, USE_NAMES, "column", &use, &cause)) {
            return error_set(error, "--columns: %.200s", cause.message);
        }
        if (is_named[use] && use != USE_NONE) {
            return error_set(error, "--columns names '%s' twice; write - to pass over one", name);
        }
        is_named[use] = true;
        header->uses[i] = (uint8_t)use;
    }
    return is_named[USE_BOARD] || error_set(error, "--columns must name the board's column");
}

bool columns_check(const char *names, EpError *error) {
    Header header;
    return header_of_names(names, &header, error);
}

/* What each name of a line that may be a header means. */
typedef struct {
    RowCells cells;
    uint8_t meanings[MOST_CELLS];
    size_t of_meaning[MEANS_NOTHING + 1]; /* empty names aside */
    size_t exact;                         /* names made of listed words alone */
    size_t numbers;                       /* names that are mostly digits */
} HeaderNames;

static void read_names(HeaderNames *names) {
    memset(names->of_meaning, 0, sizeof names->of_meaning);
    names->exact = names->numbers = 0;
    for (size_t i = 0; i < names->cells.count; i++) {
        const Slice name = cell_content(names->cells.items[i]);
        const size_t digits = slice_count(name, DIGITS);
        const bool is_number = digits > 0 && (digits > 4 || !slice_count(name, LETTERS));
        bool is_exact = false;
        names->meanings[i] = (uint8_t)name_meaning(name, &is_exact);
        names->of_meaning[names->meanings[i]] += slice_length(name) > 0;
        names->exact += is_exact && (digits == 0 || slice_length(name) == strlen("s0"));
        names->numbers += is_number;
    }
}

/* How many names from `first` are numbered, as t1 to t9 are. `*rises` tells whether in order. */
static size_t count_numbered(const HeaderNames *names, size_t first, bool *rises) {
    size_t end = first;
    unsigned long last = 0;
    *rises = true;
    for (; end < names->cells.count; end++) {
        Slice name = cell_content(names->cells.items[end]);
        if (slice_count(name, DIGITS) == 0) {
            break;
        }
        unsigned long number = is_letter(*name.start) ? (uint8_t)*name.start : 0; /* A3, B1 */
        for (; name.start < name.end; name.start++) {
            number = is_digit(*name.start) ? number * 10 + (unsigned)(*name.start - '0') : number;
        }
        *rises = *rises && (end == first || number > last);
        last = number;
    }
    return end - first;
}

static void assign(const HeaderNames *names, Meaning meaning, ColumnUse use, Header *header) {
    for (size_t i = 0; i < header->count; i++) {
        if (names->meanings[i] != meaning || header->uses[i] != USE_UNKNOWN ||
            slice_length(cell_content(names->cells.items[i])) == 0) {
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

/* Gives the board a column a tile, if there are such. Returns how many there are. */
static size_t assign_tiles(const HeaderNames *names, Header *header) {
    size_t tiles = 0;
    for (size_t first = 0, count = 0; first < header->count; first += count + 1) {
        bool rises = true;
        count = count_numbered(names, first, &rises);
        if (count < SHORTEST_LIST) {
            continue;
        }
        if (names->numbers > 0 && (!rises || size_of_list(count, (Size){0}).rows == 0)) {
            return 0;
        }
        if (!rises || tiles > 0 || names->meanings[first] == MEANS_GOAL) {
            error_set(&header->fault, "the numbered columns are not one board's tiles in reading "
                                      "order: name them with --columns");
        }
        memset(header->uses + first, USE_TILE, count);
        header->uses[first] = USE_BOARD;
        tiles = count;
    }
    return tiles;
}

static void assign_all(const HeaderNames *names, bool wants_moves, Header *header) {
    const size_t *of_meaning = names->of_meaning;
    assign(names, MEANS_BOARD, USE_BOARD, header);
    assign(names, MEANS_START, USE_BOARD, header);
    if (memchr(header->uses, USE_BOARD, header->count) == NULL) {
        assign(names, MEANS_STATE, USE_BOARD, header);
    }
    if (memchr(header->uses, USE_BOARD, header->count) == NULL && of_meaning[MEANS_NOTHING] == 1 &&
        of_meaning[MEANS_GOAL] + of_meaning[MEANS_MOVES] > 0) {
        assign(names, MEANS_NOTHING, USE_BOARD, header);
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
    for (size_t i = 0; i < header->count; i++) {
        if (names->meanings[i] == MEANS_SIDE && header->uses[i] == USE_UNKNOWN) {
            header->uses[i] = USE_SIDE;
        }
        /* Names left empty are a board's further tiles, or pandas' index. */
        if (slice_length(cell_content(names->cells.items[i])) > 0) {
            continue;
        }
        if (i > 0 && (header->uses[i - 1] == USE_BOARD || header->uses[i - 1] == USE_TILE)) {
            header->uses[i] = USE_TILE;
        } else if (i == 0 && memchr(header->uses, USE_LABEL, header->count) == NULL) {
            header->uses[i] = USE_LABEL;
        }
    }
}

/* A title may hold a listed word or two, and a row may be 0,1,...,8 beside a name. */
static bool is_header(const HeaderNames *names, size_t tiles, bool is_first, const Header *header) {
    const size_t count = header->count;
    const size_t *of_meaning = names->of_meaning;
    const size_t unknown = of_meaning[MEANS_NOTHING];
    const size_t boards =
        of_meaning[MEANS_BOARD] + of_meaning[MEANS_START] + of_meaning[MEANS_GOAL];
    if (names->numbers > 0) {
        const bool has_index = slice_length(cell_content(names->cells.items[0])) == 0 &&
                               *header->delimiter != '|' && header->uses[1] == USE_BOARD;
        return is_first && names->numbers == tiles && boards == 0 &&
               (has_index || (names->exact > 0 && names->exact + tiles == count));
    }
    const bool has_board = memchr(header->uses, USE_BOARD, count) != NULL;
    if (tiles > 0 || *header->delimiter == ' ') {
        return tiles > 0 || (has_board && unknown == 0 && names->exact > 0);
    }
    if (!is_first) {
        return has_board && names->exact >= 2 &&
               (names->exact > 2 * unknown || boards > of_meaning[MEANS_START]);
    }
    return (has_board || of_meaning[MEANS_GOAL] > 0) && names->exact > 0 &&
           (boards > 0 || count - unknown >= 2);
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
    Header found = {.count = names.cells.count,
                    .padding = names.cells.total - names.cells.count,
                    .delimiter = *delimiter};
    memset(found.uses, USE_UNKNOWN, found.count);
    read_names(&names);
    const size_t tiles = assign_tiles(&names, &found);
    assign_all(&names, wants_moves, &found);
    if (!is_header(&names, tiles, is_first, &found)) {
        return false;
    }
    if (memchr(found.uses, USE_BOARD, found.count) == NULL) {
        error_set(&found.fault, "the header names no column as the board: give --columns");
    }
    *header = found;
    return true;
}
