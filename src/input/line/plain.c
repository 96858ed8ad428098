#include "input/line/plain.h"

/* Whether the nine characters `stride` apart are the digits 0 to 8. */
static ALWAYS_INLINE bool nine_digits_to_board(const char *digits, size_t stride, EpBoard *board) {
    uint32_t seen = 0;
    unsigned excess = 0;
    for (size_t cell = 0; cell < 9; cell++) {
        const unsigned tile = (uint8_t)digits[cell * stride] ^ (unsigned)'0';
        board->tiles[cell] = (uint8_t)tile;
        seen |= UINT32_C(1) << (tile & 31);
        excess |= tile;
    }
    board->rows = 3;
    board->columns = 3;
    return seen == 0x1FF && excess < 16;
}

bool plain_read_field(Slice field, EpBoard *board) {
    const char *text = field.start;
    if (slice_length(field) == 11 && text[3] == '/' && text[7] == '/') {
        const char digits[] = {text[0], text[1], text[2], text[4], text[5],
                               text[6], text[8], text[9], text[10]};
        return nine_digits_to_board(digits, 1, board);
    }
    return slice_length(field) == 9 && nine_digits_to_board(text, 1, board);
}

/* Returns the character after the board, which is there to be read, or NULL. */
static ALWAYS_INLINE const char *take_board(Slice text, EpBoard *board) {
    const char *start = text.start;
    if (slice_length(text) <= 9) {
        return NULL;
    }
    const char separator = start[1];
    if (separator != ' ' && separator != ',') {
        return nine_digits_to_board(start, 1, board) ? start + 9 : NULL;
    }
    bool is_even = slice_length(text) > 17;
    for (size_t place = 3; place < 17 && is_even; place += 2) {
        is_even = start[place] == separator;
    }
    return is_even && nine_digits_to_board(start, 2, board) ? start + 17 : NULL;
}

static const char *take_solution(Slice text, char length_text[EXCERPT_SIZE], Slice *moves) {
    static const char SOLVED[] = "\tsolved\t";
    const size_t length = sizeof SOLVED - 1;
    if (slice_length(text) <= length || memcmp(text.start, SOLVED, length) != 0) {
        return NULL;
    }
    const char *cursor = text.start + length;
    while (is_digit(*cursor)) {
        cursor++;
    }
    if (*cursor != '\t') {
        return NULL;
    }
    slice_copy((Slice){text.start + length, cursor}, length_text, EXCERPT_SIZE);
    moves->start = cursor + 1;
    moves->end = moves->start + strcspn(moves->start, "\n\r\t\"");
    return moves->end;
}

const char *plain_read_line(Slice unread, EpBoard *board, EpBoard *goal, char length[EXCERPT_SIZE],
                            Slice *moves) {
    const char *cursor = take_board(unread, board);
    goal->rows = 0;
    if (cursor != NULL && *cursor == '\t') {
        cursor = take_board((Slice){cursor + 1, unread.end}, goal);
        if (cursor != NULL && *cursor == '\t' && is_digit(unread.start[1])) {
            cursor = take_solution((Slice){cursor, unread.end}, length, moves);
        }
    }
    return cursor != NULL && (*cursor == '\n' || *cursor == '\r') ? cursor : NULL;
}

const char *plain_read_answer(Slice unread, EpBoard *board, Slice *moves) {
    const char *text = unread.start;
    if (slice_length(unread) <= 10 || text[9] != '\t' || !nine_digits_to_board(text, 1, board)) {
        return NULL;
    }
    const char *end = text + 10 + strspn(text + 10, "UDLR");
    if (end == text + 10 || end >= unread.end || (*end != '\n' && *end != '\r')) {
        return NULL;
    }
    *moves = (Slice){text + 10, end};
    return end;
}
