#include "input/text/token.h"

#include "base/compiler.h"

/* A board with two slips still has this many different digits; a date or a count seldom does. */
enum { FEWEST_SPELLED = 7, LONGEST_STRAY = 3, MOST_SPELLED_ROWS = 8 };

static const uint8_t GAPS[128] = {
    [' '] = GAP_SPACE,     ['\f'] = GAP_SPACE,  ['\v'] = GAP_SPACE,  [0x1A] = GAP_SPACE,
    ['\t'] = GAP_TAB,      [','] = GAP_COMMA,   ['/'] = GAP_SLASH,   ['|'] = GAP_BAR,
    [';'] = GAP_SEMICOLON, ['('] = GAP_BRACKET, [')'] = GAP_BRACKET, ['['] = GAP_BRACKET,
    [']'] = GAP_BRACKET,   ['{'] = GAP_BRACKET, ['}'] = GAP_BRACKET, ['"'] = GAP_QUOTE,
    ['\''] = GAP_QUOTE,    ['`'] = GAP_QUOTE,   [':'] = GAP_COLON,   ['='] = GAP_COLON,
    ['>'] = GAP_ARROW,     ['\n'] = GAP_SLASH,  ['\r'] = GAP_SLASH};

bool begins_comment(const char *hash) {
    const size_t capitals = strspn(hash + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const bool is_error = capitals >= 3 && (hash[1 + capitals] == '!' || hash[1 + capitals] == '?');
    return !is_error && strncmp(hash, "#N/A", strlen("#N/A")) != 0;
}

bool word_is_path(const char *word) {
    return word_is_among(word, "up down left right") ||
           (is_letter(word[0]) && word[strspn(word, "udlr" DIGITS)] == '\0');
}

size_t word_fold(Slice text, char word[WORD_SIZE]) {
    slice_fold(text, word, WORD_SIZE);
    const size_t whole = strspn(word, DIGITS);
    const char *fraction = word + whole + (word[whole] == '.');
    const size_t places = strspn(fraction, DIGITS);
    const char *end = fraction + places;
    const bool has_exponent = strncmp(end, "e+0", 3) == 0 && is_digit(end[3]) && end[4] == '\0';
    const size_t shift = has_exponent ? (size_t)(end[3] - '0') : 0;
    const size_t kept = shift < places ? shift : places;
    const bool is_blank_last = whole >= 5 && whole != 9 && places == 0; /* 28316475. */
    const bool is_rounded = shift > places && shift > 2;
    if (whole > 0 && (*end == '\0' || has_exponent) && !is_blank_last && !is_rounded &&
        strspn(fraction + kept, "0") >= places - kept) {
        memmove(word + whole, fraction, kept);
        memset(word + whole + kept, '0', shift - kept);
        word[whole + shift] = '\0';
    }
    return strlen(word);
}

bool token_is(const Token *token, const char *words) {
    char word[WORD_SIZE];
    slice_fold(token->text, word, sizeof word);
    return word_is_among(word, words);
}

static bool is_spelled(const char *word, size_t length, size_t fewest) {
    size_t different = 0;
    for (const char *digit = DIGITS; *digit != '\0'; digit++) {
        different += strchr(word, *digit) != NULL;
    }
    const bool is_name = length < 9 && fewest == FEWEST_SPELLED && is_letter(word[0]);
    const bool is_path = word_is_path(word) && slice_count(slice_of(word), "udlr") > 1;
    const bool is_rounded = is_digit(word[0]) && strstr(word, "e+") != NULL;
    return (different >= fewest && !is_name && !is_path) || is_rounded;
}

bool word_is_size(const char *word) {
    const char *cross = word + strspn(word, DIGITS);
    return cross > word && (*cross == 'x' || *cross == '*') && is_digit(cross[1]) &&
           cross[1 + strspn(cross + 1, DIGITS)] == '\0' && strlen(word) <= strlen("16x16");
}

static void classify(Token *token, size_t fewest, bool has_moves) {
    char word[WORD_SIZE];
    const size_t length = word_fold(token->text, word);
    token->tile = NO_TILE;
    if (strspn(word, DIGITS) == length) {
        token->kind = length < fewest ? TOKEN_NUMBER : TOKEN_SPELLED;
        unsigned value = 0;
        for (size_t i = 0; i < length && value < NO_TILE; i++) {
            value = value * 10 + (unsigned)(word[i] - '0');
        }
        token->tile = (uint16_t)(value < NO_TILE ? value : NO_TILE);
    } else if (word_is_among(word, "x b _ __ * . - none null nil")) {
        token->kind = TOKEN_BLANK;
        token->tile = 0;
    } else if (is_spelled(word, length, fewest)) {
        token->kind = TOKEN_SPELLED;
    } else {
        const bool is_short = length == 1 || (length <= LONGEST_STRAY && strpbrk(word, DIGITS));
        const bool has_meaning = word_is_size(word) || (has_moves && word_is_path(word));
        token->kind = is_short && !has_meaning ? TOKEN_STRAY : TOKEN_WORD;
    }
}

/* Passes one character. */
static ALWAYS_INLINE Gap take_gap(const char **cursor) {
    const char character = slice_take(cursor);
    return character == '-' && **cursor == '>' ? GAP_ARROW : (Gap)GAPS[(uint8_t)character];
}

static const char *word_end(const char *cursor, const char *end) {
    for (const char *after = cursor; cursor < end && take_gap(&after) == GAP_NONE; cursor = after) {
        if (after < end && *after == '#' && !is_letter(*cursor)) {
            return after;
        }
    }
    return cursor;
}

typedef struct {
    Slice rest;
    const char *closing; /* the quote after a token that is quoted alone, which groups nothing */
    Gap delimiter;       /* of the empty field that the last token was */
} Scanner;

/* Passes the marks before a token. Returns true if it stops at the end of an empty field. */
static bool scan_gap(Scanner *scanner, Token *token, bool is_first) {
    Slice *rest = &scanner->rest;
    Gap last = scanner->delimiter;
    char facing = '\0';
    token->gap = last;
    scanner->delimiter = GAP_NONE;
    while (rest->start < rest->end) {
        const char *at = rest->start;
        const char *after = at;
        Gap gap = take_gap(&after);
        if (gap == GAP_NONE) {
            break;
        }
        rest->start = after;
        if (gap == GAP_QUOTE && at != scanner->closing) {
            const char *end = word_end(after + (after < rest->end && *after == ' '), rest->end);
            scanner->closing = end < rest->end && *end == *at ? end : NULL;
            gap = scanner->closing != NULL ? GAP_SPACE : gap;
        } else if (gap == GAP_QUOTE) {
            gap = GAP_SPACE;
        } else if (gap == GAP_BRACKET) {
            const char side = strchr("([{", *at) != NULL ? '(' : ')';
            gap = side == facing ? GAP_NESTED : gap;
            facing = side;
        }
        const bool parts_fields = gap == GAP_COMMA || gap == GAP_SEMICOLON || gap == GAP_TAB;
        if (parts_fields ? gap == last || (is_first && last == GAP_NONE)
                         : gap == GAP_BAR && gap == last && at[-1] == ' ') {
            scanner->delimiter = gap;
            token->text = (Slice){at, at};
            return true;
        }
        last = gap == GAP_SPACE ? last : gap;
        token->gap = gap > token->gap ? gap : token->gap;
    }
    return false;
}

/* "Puzzle #4" and "Team # 3" are names. */
static bool is_at_comment(const char *text, const Token *first, const Token *token) {
    if (*text != '#' || !begins_comment(text)) {
        return false;
    }
    const size_t digits = strspn(text + 1 + (text[1] == ' '), DIGITS);
    return token == first || token[-1].kind != TOKEN_WORD || digits == 0 || digits > 4;
}

static bool is_tile_number(const Token *token) {
    return slice_length(token->text) <= 2 || token->kind == TOKEN_BLANK ||
           (token->tile <= EP_MAX_CELLS &&
            (token->text.start[0] != '0' || token->text.start[1] == '.'));
}

/* How many tokens from `first` are the rows of one spelled board: 283/164/705 or 283 164 705. */
static size_t count_spelled_rows(const Token *first, bool follows_tile) {
    const size_t width = slice_length(first->text);
    const Gap gap = first[1].gap;
    const bool is_slashed = gap == GAP_SLASH;
    if (!is_slashed && (width < 3 || width > 4 || gap >= GAP_ARROW)) {
        return 1;
    }
    size_t rows = 0;
    bool are_tiles = true;
    for (const Token *row = first; rows <= MOST_SPELLED_ROWS; row++, rows++) {
        const size_t length = slice_length(row->text);
        if (length == 0 || length > MOST_SPELLED_ROWS || (rows > 0 && row->gap != gap) ||
            slice_count(row->text, DIGITS "abcdefx_*.-") + 1 < length ||
            (!is_slashed && length != width)) {
            break;
        }
        are_tiles = are_tiles && is_tile_number(row);
    }
    if (!is_slashed) {
        return (rows == width || rows == 2 * width) && !are_tiles ? width : 1;
    }
    /* In 11,12/13,14 the slash ends a row of tiles. */
    const bool is_alone =
        !follows_tile && (!may_be_tile(first + rows) || first[rows].gap >= GAP_QUOTE);
    const bool is_board = !are_tiles || (width >= 2 && rows <= 5 && (rows > 2 || is_alone));
    return rows >= 2 && rows <= MOST_SPELLED_ROWS && is_board &&
                   slice_count(span_text((Span){first, first + rows}), DIGITS) >= 3
               ? rows
               : 1;
}

static Token *join_spelled_rows(Token *first, const Token *end) {
    size_t tiles = 0;
    for (const Token *token = first; token < end; token++) {
        tiles += token->kind == TOKEN_NUMBER && is_tile_number(token);
    }
    Token *kept = first;
    for (const Token *token = first; token < end; kept++) {
        const bool follows_tile = kept > first && may_be_tile(kept - 1) && token->gap < GAP_QUOTE;
        /* Among the many tiles of a large board, three of three digits are just tiles. */
        const bool may_be_rows = token[1].gap == GAP_SLASH || tiles < MOST_SPELLED_ROWS - 1;
        const size_t rows = may_be_rows ? count_spelled_rows(token, follows_tile) : 1;
        *kept = *token;
        token += rows;
        if (rows > 1) {
            *kept =
                (Token){{kept->text.start, token[-1].text.end}, TOKEN_SPELLED, kept->gap, NO_TILE};
        }
    }
    *kept = *end;
    return kept;
}

Span tokenize(Slice text, unsigned cells, bool has_moves, Tokens *tokens) {
    const size_t fewest = cells > 0 && cells <= FEWEST_SPELLED ? cells - 1 : FEWEST_SPELLED;
    Scanner scanner = {.rest = text};
    Slice *rest = &scanner.rest;
    Token *const first = tokens->items;
    Token *token = first;
    for (; token < first + MOST_TOKENS; token++) {
        if (scan_gap(&scanner, token, token == first)) {
            /* Bars draw a box, in which an empty cell is surely the blank. */
            token->kind = scanner.delimiter == GAP_BAR ? TOKEN_BLANK : TOKEN_EMPTY;
            token->tile = 0;
            continue;
        }
        if (rest->start == rest->end || is_at_comment(rest->start, first, token)) {
            break;
        }
        token->text = (Slice){rest->start, word_end(rest->start, rest->end)};
        rest->start = token->text.end;
        if (slice_length(token->text) == 1 && is_digit(*token->text.start)) {
            token->kind = TOKEN_NUMBER; /* spares most tiles the general way */
            token->tile = (uint16_t)(*token->text.start - '0');
        } else {
            classify(token, fewest, has_moves);
        }
    }
    tokens->is_cut_short = token == first + MOST_TOKENS;
    const Gap gap = tokens->is_cut_short ? GAP_NONE : token->gap;
    *token = (Token){{rest->start, rest->start}, TOKEN_WORD, gap, NO_TILE};
    tokens->all = (Span){first, join_spelled_rows(first, token)};
    return tokens->all;
}
