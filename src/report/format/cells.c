/* The values of a row. A batch writes millions, so each cell makes its room once, and then writes
 * through a plain pointer. */
#include "input/text/slice.h"
#include "report/format/board.h"
#include "report/format/rows.h"

/* Makes room for a value of `size` bytes, writes what comes before it, and returns where it goes.
 * NULL when out of memory. */
static ALWAYS_INLINE char *open_cell(const Row *row, size_t size, bool quoted) {
    const RowColumn *column = row->column;
    char *at = text_room(row->text, sizeof column->lead + size + strlen("\"\""));
    if (at == NULL) {
        return NULL;
    }
    if (column != NULL) {
        /* Copying a fixed size is a few instructions, where a varying one is a call. */
        const size_t length = column->lead_length;
        memcpy(at, column->lead, sizeof column->lead);
        at += length;
    }
    *at = '"';
    return at + quoted;
}

static ALWAYS_INLINE void close_cell(Text *text, char *end, bool quoted) {
    text_end_at(text, end + quoted);
    *end = '"';
}

static ALWAYS_INLINE void put_bytes(const Row *row, const char *bytes, size_t length, bool quoted) {
    Text *text = row->text;
    char *at = open_cell(row, length, quoted);
    if (at != NULL) {
        memcpy(at, bytes, length);
        close_cell(text, at + length, quoted);
    }
}

static ALWAYS_INLINE void put_string(const Row *row, const char *string, bool quoted) {
    put_bytes(row, string, strlen(string), quoted);
}

void cell_none(const Row *row) {
    if (row->format == FORMAT_JSON) {
        put_string(row, "null", false);
    } else {
        put_string(row, "-", false);
    }
}

void cell_word(const Row *row, const char *word) {
    if (word == NULL) {
        cell_none(row);
    } else {
        put_string(row, word, row->format == FORMAT_JSON);
    }
}

void cell_flag(const Row *row, bool flag) {
    if (flag) {
        put_string(row, "true", false);
    } else {
        put_string(row, "false", false);
    }
}

/* Opens a cell of users' text, and returns how to escape it: ESCAPE_CELL if it is not quoted. */
static Escape open_text(const Row *row, const char *string) {
    if (row->format == FORMAT_JSON) {
        put_string(row, "\"", false);
        return ESCAPE_JSON;
    }
    /* Some spreadsheets split at semicolons too, and spaces around a cell are lost unless quoted.
     */
    const bool quoted =
        row->format == FORMAT_CSV && (strpbrk(string, ",;\"") != NULL ||
                                      slice_length(slice_trim(slice_of(string))) < strlen(string));
    put_bytes(row, "\"", quoted, false);
    /* TSV has no quoting, but a spreadsheet would read on to a closing quote. */
    if (looks_like_formula(string) || (row->format == FORMAT_TSV && string[0] == '"')) {
        text_char(row->text, '\'');
    }
    return quoted ? ESCAPE_CSV : ESCAPE_CELL;
}

static void close_text(const Row *row, Escape escape) {
    if (escape != ESCAPE_CELL) {
        text_char(row->text, '"');
    }
}

void cell_text(const Row *row, const char *string) {
    if (string == NULL || string[0] == '\0') {
        cell_none(row);
        return;
    }
    const Escape escape = open_text(row, string);
    text_escape(row->text, string, escape);
    close_text(row, escape);
}

void cell_source(const Row *row, const Record *record) {
    const Escape escape = open_text(row, record->file != NULL ? record->file : "");
    text_place(row->text, record->file, record->line, escape);
    close_text(row, escape);
}

void cell_number(const Row *row, uint64_t number) {
    Text *text = row->text;
    char *at = open_cell(row, MOST_DIGITS, false);
    if (at != NULL) {
        text_end_at(text, digits_put(at, number));
    }
}

void cell_decimal(const Row *row, double value, unsigned places) {
    uint64_t scale = 1;
    for (unsigned i = 0; i < places; i++) {
        scale *= 10;
    }
    const double scaled = value * (double)scale + 0.5;
    if (!(scaled >= 0 && scaled < 1e19)) {
        cell_none(row);
        return;
    }
    char *at = open_cell(row, 2 * (size_t)MOST_DIGITS, false);
    if (at != NULL) {
        char *point = digits_put(at, (uint64_t)scaled / scale);
        /* Adding `scale` keeps the leading zeroes, and its 1 becomes the point. */
        const char *end = digits_put(point, scale + (uint64_t)scaled % scale);
        *point = '.';
        text_end_at(row->text, places > 0 ? end : point);
    }
}

/* CSV gets 283/164/705, since a spreadsheet would take nine
 * digits for a number and drop a leading 0. */
static void put_3x3(const Row *row, const uint8_t *tiles) {
    char digits[9];
    for (size_t cell = 0; cell < sizeof digits; cell++) {
        digits[cell] = (char)('0' + tiles[cell]);
    }
    if (row->format == FORMAT_CSV) {
        const char slashed[] = {digits[0], digits[1], digits[2], '/',       digits[3], digits[4],
                                digits[5], '/',       digits[6], digits[7], digits[8]};
        put_bytes(row, slashed, sizeof slashed, false);
    } else {
        put_bytes(row, digits, sizeof digits, row->format == FORMAT_JSON);
    }
}

void cell_board(const Row *row, const EpBoard *board) {
    if (board == NULL) {
        cell_none(row);
    } else if (board->rows == 3 && board->columns == 3) {
        put_3x3(row, board->tiles);
    } else {
        const bool quoted = row->format != FORMAT_TSV;
        char *at = open_cell(row, board_text_size(board), quoted);
        if (at != NULL) {
            close_cell(row->text, at + ep_board_format(board, at), quoted);
        }
    }
}

void cell_start(const Row *row, const Problem *problem) {
    if (problem->start != NULL) {
        cell_board(row, problem->start);
    } else {
        cell_text(row, problem->record->text);
    }
}

void cell_path(const Row *row, const EpBoard *start, const char *moves, size_t length) {
    if (moves == NULL || (length == 0 && row->format != FORMAT_JSON)) {
        cell_board(row, moves != NULL && row->notation == NOTATION_BOARDS ? start : NULL);
        return;
    }
    const bool has_commas = row->notation == NOTATION_NUMBERS || row->notation == NOTATION_BOARDS;
    const bool quoted = row->format == FORMAT_JSON || (row->format == FORMAT_CSV && has_commas);
    char *at = open_cell(row, path_text_size(start, length, row->notation), quoted);
    if (at != NULL) {
        close_cell(row->text, path_put(at, start, moves, length, row->notation), quoted);
    }
}
