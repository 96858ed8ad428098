#include "input/table/header.h"

#include "base/compiler.h"
#include "base/names.h"
#include "base/number.h"

/* While names are read, this marks one more column of the board before it. */
enum { USE_TILE = USE_COUNT, LEAST_TILE_COLUMNS = 6 };

/* The fields that the program writes beside those that it reads. */
static const char OWN_FIELDS[] = "source algo heuristic shortest expanded generated stored "
                                 "max_frontier max_depth ms memory reason message lower_bound cost "
                                 "f_values depth";

/* Each use goes to the first meaning here that some column has. */
static const struct {
    Meaning meaning;
    Use use;
    bool has_rivals; /* with the meaning before it, which is no better */
} CHOICES[] = {{MEANS_BOARD, USE_BOARD, false},    {MEANS_START, USE_BOARD, true},
               {MEANS_STATE, USE_BOARD, false},    {MEANS_GOAL, USE_GOAL, false},
               {MEANS_MOVES, USE_MOVES, false},    {MEANS_NAME, USE_LABEL, false},
               {MEANS_STUDENT, USE_LABEL, false},  {MEANS_INDEX, USE_LABEL, false},
               {MEANS_LENGTH, USE_LENGTH, false},  {MEANS_STATUS, USE_STATUS, false},
               {MEANS_SIZE, USE_SIZE, false},      {MEANS_ROWS, USE_ROWS, false},
               {MEANS_COLUMNS, USE_COLUMNS, false}};

static const uint8_t *find_use(const Header *header, unsigned use) {
    return memchr(header->uses, (int)use, header->count);
}

static void header_begin(Header *header, const Cells *cells) {
    header->count = cells->count;
    header->delimiter = cells->delimiter;
    header->ends_in_moves = false;
    header->fault.message[0] = header->skipped.message[0] = '\0';
    memset(header->uses, USE_UNKNOWN, cells->count);
}

/* Makes one column of a board's tiles, and lets moves at the end fill the rest of a line. */
static void header_finish(Header *header) {
    size_t kept = 0;
    for (size_t i = 0; i < header->count; i++) {
        header->uses[kept] = header->uses[i];
        kept += header->uses[i] != USE_TILE;
    }
    header->ends_in_moves =
        header->delimiter != NULL && kept > 1 && header->uses[kept - 1] == USE_MOVES;
    header->count = kept - header->ends_in_moves;
}

bool columns_parse(const char *text, ColumnNames *names, Header *header, EpError *error) {
    Cells cells;
    cells_split(slice_of(text), ",", &cells);
    header_begin(header, &cells);
    *names = (ColumnNames){.is_by_name = strchr(text, '=') != NULL};
    for (size_t i = 0; i < cells.count; i++) {
        const Slice item = cell_content(cells.at[i]);
        const char *equals = memchr(item.start, '=', slice_length(item));
        char word[WORD_SIZE];
        size_t use = 0;
        EpError cause;
        slice_copy(slice_trim((Slice){item.start, equals != NULL ? equals : item.end}), word,
                   sizeof word);
        if (!name_find(word, USE_NAMES, "column", &use, &cause)) {
            return error_set(error, "--columns: %.200s", cause.message);
        }
        if (names->is_by_name && (equals == NULL || equals + 1 == item.end || use == USE_NONE)) {
            return error_set(error, "--columns takes either names, as in board=NAME,goal=NAME, or "
                                    "positions, as in board,-,goal");
        }
        if (use != USE_NONE && find_use(header, (unsigned)use) != NULL) {
            return error_set(error, "--columns names '%s' twice; write - to skip a column", word);
        }
        header->uses[i] = (uint8_t)use;
        if (equals != NULL) {
            names->names[use] = cell_content((Slice){equals + 1, item.end});
        }
    }
    const bool has_key = find_use(header, USE_BOARD) != NULL || find_use(header, USE_LABEL) != NULL;
    header_finish(header);
    header->count = names->is_by_name ? 0 : header->count;
    header->delimiter = NULL;
    return names->is_by_name || has_key ||
           error_set(error, "--columns must name the board's column");
}

/* The place of a tile's column in reading order, for a name such as 7, t7 or C1; or -1. */
static long tile_place(Slice name) {
    const size_t digits = slice_count(name, DIGITS);
    if (digits == 0 || digits > 3 || !(is_letter(*name.start) || digits == slice_length(name))) {
        return -1;
    }
    long place = is_letter(*name.start) ? *name.start : 0;
    for (const char *next = name.start; next < name.end; next++) {
        place = is_digit(*next) ? place * 10 + (*next - '0') : place;
    }
    return place;
}

/* Finds a column for each tile: names in a row with numbers in them. */
static void assign_tiles(const Cells *cells, Header *header) {
    for (size_t first = 0, end = 0; first < cells->count; first = greater(end, first + 1)) {
        const bool is_bare = slice_count(cells->at[first], LETTERS) == 0;
        bool rises = true;
        long last = 0;
        end = first;
        for (long place; end < cells->count && header->uses[end] == USE_UNKNOWN &&
                         (slice_count(cells->at[end], LETTERS) == 0) == is_bare &&
                         (place = tile_place(cell_content(cells->at[end]))) >= 0;
             last = place, end++) {
            rises &= end == first || (is_bare ? place == last + 1 : place > last);
        }
        if (end - first < LEAST_TILE_COLUMNS || (is_bare && !rises)) {
            continue;
        }
        if (!rises || find_use(header, USE_BOARD) != NULL) {
            error_set(&header->fault, "the numbered columns are not one board's tiles in reading "
                                      "order: list the columns with --columns");
        }
        memset(header->uses + first, USE_TILE, end - first);
        header->uses[first] = USE_BOARD;
    }
}

static void refuse_rivals(Slice first, Slice second, Use use, Header *header) {
    first = cell_content(first);
    second = cell_content(second);
    error_set(&header->fault,
              "the columns '%.*s' and '%.*s' could both be the %s: choose with --columns %s=NAME",
              slice_shown(first), first.start, slice_shown(second), second.start, USE_NAMES[use],
              USE_NAMES[use]);
}

/* Whether the table of words chooses the column for a use. */
static bool goes_by_words(Use use, const ColumnNames *picked) {
    const bool picks_board = picked->names[USE_BOARD].start != NULL;
    return use == USE_STATUS || (picked->names[use].start == NULL &&
                                 !(picks_board && (use == USE_GOAL || use == USE_LENGTH)));
}

/* Gives a use to the first free column with a meaning. */
static void assign_meaning(const Cells *cells, const Name *names, Meaning meaning, Use use,
                           bool must_be_single, Header *header) {
    for (size_t cell = 0; cell < cells->count; cell++) {
        if (names[cell].meaning != meaning || header->uses[cell] != USE_UNKNOWN) {
            continue;
        }
        const uint8_t *rival = find_use(header, use);
        if (rival == NULL) {
            header->uses[cell] = (uint8_t)use;
            continue;
        }
        if (must_be_single) {
            refuse_rivals(cells->at[rival - header->uses], cells->at[cell], use, header);
        }
        header->uses[cell] = use == USE_LABEL ? USE_NONE : USE_UNKNOWN;
    }
}

static void assign_by_words(const Cells *cells, const Name *names, const ColumnNames *picked,
                            const ReaderOptions *options, Header *header) {
    const bool is_roster = options->board_is_optional && !options->wants_moves;
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        const Use use = CHOICES[i].use;
        const bool must_be_single = is_roster ? use == USE_LABEL
                                              : use == USE_BOARD || use == USE_GOAL ||
                                                    (use == USE_MOVES && options->wants_moves);
        const bool is_settled = find_use(header, use) != NULL && !CHOICES[i].has_rivals;
        if ((!is_roster || use == USE_LABEL) && goes_by_words(use, picked)) {
            assign_meaning(cells, names, CHOICES[i].meaning, use, must_be_single && !is_settled,
                           header);
        }
    }
}

/* Deals with the columns that have no use. */
static void assign_others(const Cells *cells, const Name *names, const ColumnNames *picked,
                          const ReaderOptions *options, Header *header) {
    const bool is_picked = picked->is_by_name;
    const bool has_goal = find_use(header, USE_GOAL) != NULL;
    const bool lacks_length = options->wants_moves && goes_by_words(USE_LENGTH, picked) &&
                              find_use(header, USE_LENGTH) == NULL;
    for (size_t i = 0; i < cells->count; i++) {
        const Slice name = cell_content(cells->at[i]);
        uint8_t *use = &header->uses[i];
        if (*use == USE_MOVES && !options->wants_moves && !has_goal && !is_picked) {
            *use = USE_UNKNOWN; /* a "solution" may be the goal */
        } else if (*use != USE_UNKNOWN && *use != USE_NONE) {
            continue;
        }
        if (slice_is_empty(name) && i > 0 && (use[-1] == USE_BOARD || use[-1] == USE_TILE)) {
            *use = USE_TILE; /* a spreadsheet's merged cell */
        } else if (slice_is_empty(name) && i == 0 && find_use(header, USE_LABEL) == NULL &&
                   header->delimiter != NULL && *header->delimiter != '|') {
            *use = USE_LABEL; /* the index of pandas */
        } else if (slice_is_among(name, OWN_FIELDS)) {
            *use = USE_NONE;
        } else if (names[i].meaning == MEANS_SOME_LENGTH && lacks_length) {
            error_set(&header->fault,
                      "'%.*s' may or may not be the number of moves: to check it give --columns "
                      "length=NAME, and to skip it --columns length=-",
                      slice_shown(name), name.start);
        } else if (!slice_is_empty(name) &&
                   (options->wants_moves || (names[i].meaning == MEANS_GOAL && !has_goal))) {
            char shown[WORD_SIZE];
            slice_copy(name, shown, sizeof shown);
            names_append(header->skipped.message, sizeof header->skipped.message, ", ", shown);
        }
        *use = *use == USE_UNKNOWN && is_picked ? USE_NONE : *use;
    }
}

static void check_needed(const ReaderOptions *options, Header *header) {
    const Use needed[] = {options->board_is_optional ? USE_LABEL : USE_BOARD, USE_MOVES};
    for (size_t i = 0; i < 1U + options->wants_moves && header->fault.message[0] == '\0'; i++) {
        if (find_use(header, needed[i]) == NULL) {
            error_set(&header->fault, "no column is named as the %s: give --columns %s=NAME",
                      USE_NAMES[needed[i]], USE_NAMES[needed[i]]);
        }
    }
}

static const Slice *assign(const Cells *cells, Name *names, const ColumnNames *picked,
                           const ReaderOptions *options, Header *header) {
    header_begin(header, cells);
    for (size_t i = 0; i < cells->count; i++) {
        names[i] = name_read(cell_content(cells->at[i]));
    }
    for (Use use = 0; use < USE_NONE; use++) {
        if (picked->names[use].start == NULL || cell_has_no_value(picked->names[use])) {
            continue;
        }
        char wanted[LABEL_SIZE];
        size_t cell = 0;
        slice_copy(picked->names[use], wanted, sizeof wanted);
        while (cell < cells->count &&
               !slice_equals(slice_trim(cell_content(cells->at[cell])), wanted)) {
            cell++;
        }
        if (cell == cells->count) {
            return &picked->names[use];
        }
        header->uses[cell] = (uint8_t)use;
    }
    if (goes_by_words(USE_BOARD, picked) && (options->wants_moves || !options->board_is_optional)) {
        assign_tiles(cells, header);
    }
    assign_by_words(cells, names, picked, options, header);
    assign_others(cells, names, picked, options, header);
    check_needed(options, header);
    return NULL;
}

const Slice *header_assign(const Cells *cells, const ColumnNames *picked,
                           const ReaderOptions *options, Header *header) {
    Name names[MOST_CELLS];
    const Slice *missing = assign(cells, names, picked, options, header);
    header_finish(header);
    return missing;
}

/* What the names of a line that may be a header add up to. */
typedef struct {
    size_t known;
    size_t unknown;
    size_t used;
    bool has_key;       /* a column that no table could do without */
    bool has_exact_key; /* whose name says nothing else */
    bool has_value;     /* a name is a number, a board, a goal's name or moves, or has a caption */
    const Slice *tiles; /* the first of a column for each tile, or NULL */
} Tally;

static Tally tally_names(const Cells *cells, const Name *names, const ReaderOptions *options,
                         const Header *header) {
    Tally tally = {0};
    for (size_t i = 0; i < cells->count; i++) {
        const Slice name = cell_content(cells->at[i]);
        const unsigned use = header->uses[i];
        if (slice_is_empty(name) || use == USE_TILE) {
            continue;
        }
        if (i + 1 < cells->count && header->uses[i + 1] == USE_TILE && tile_place(name) >= 0) {
            tally.tiles = &cells->at[i];
            continue;
        }
        const bool wants_labels = options->wants_moves || options->board_is_optional;
        const bool is_key = use == USE_BOARD || use == USE_GOAL ||
                            (use == USE_MOVES && options->wants_moves) ||
                            (use == USE_LABEL && wants_labels);
        const bool is_own = slice_is_among(name, OWN_FIELDS);
        const size_t digits = slice_count(name, DIGITS);
        ++*(names[i].meaning != MEANS_NOTHING || is_own ? &tally.known : &tally.unknown);
        tally.used += use != USE_UNKNOWN && (use != USE_NONE || is_own);
        tally.has_key |= is_key;
        tally.has_exact_key |= is_key && names[i].is_exact;
        tally.has_value |=
            digits > strlen("2025") || (digits > 0 && !cell_is_word(name)) ||
            slice_count(name, ":=") > 0 || goal_name_read(name, &(NamedGoal){0}, NULL) ||
            (options->wants_moves && strspn(name.start, "UDLR") >= slice_length(name));
    }
    return tally;
}

/* 0,1,...,8 is a board, so a word must follow, or an index or a listed name come first. */
static bool numbers_are_header(const Cells *cells, const Name *names, const Tally *tally,
                               const Header *header) {
    const Slice *first = cells->at;
    const Slice last = cell_content(cells->at[cells->count - 1]);
    const bool is_named = slice_is_empty(cell_content(*first)) || names[0].is_exact;
    return header->fault.message[0] == '\0' && !is_near_goal_name(last) &&
           (tally->tiles == first
                ? tally->known + tally->unknown > 0
                : tally->tiles == first + 1 && is_named && *header->delimiter != '|');
}

bool header_read(Slice line, bool is_at_top, const ReaderOptions *options, Header *header) {
    Cells cells;
    Name names[MOST_CELLS];
    if (!cells_split_next(line, &(const char *const *){DELIMITERS}, &cells)) {
        return false;
    }
    Header found;
    assign(&cells, names, &(ColumnNames){0}, options, &found);
    const Tally tally = tally_names(&cells, names, options, &found);
    bool is_header = tally.has_key && tally.known + tally.unknown > 1;
    if (tally.tiles != NULL) {
        is_header = slice_count(*tally.tiles, LETTERS) > 0 ||
                    (is_at_top && numbers_are_header(&cells, names, &tally, &found));
    } else if (*cells.delimiter == ' ') {
        /* "Goal state" is a caption, and most other phrases are titles. */
        is_header &= tally.unknown == 0 && tally.used > 1 &&
                     !(cells.count == 2 && names[0].meaning == MEANS_GOAL &&
                       names[1].meaning >= MEANS_BOARD && means_board(names[1].meaning));
    } else {
        is_header &= is_at_top ? tally.known > 1 || tally.has_exact_key
                               : tally.unknown == 0 || (find_use(&found, USE_BOARD) != NULL &&
                                                        find_use(&found, USE_GOAL) != NULL);
    }
    if (!is_header || tally.has_value) {
        return false;
    }
    header_finish(&found);
    *header = found;
    return true;
}
