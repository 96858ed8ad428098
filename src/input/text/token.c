#include "input/text/token.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

/* A 3x3 board with two slips still has this many different digits. */
enum { FEWEST_SPELLED = 7, LONGEST_STRAY = 3 };

static const uint8_t GAPS[128] = {
    [' '] = GAP_SPACE,     ['\f'] = GAP_SPACE,  ['\v'] = GAP_SPACE,  [0x1A] = GAP_SPACE,
    ['\t'] = GAP_TAB,      [','] = GAP_COMMA,   ['/'] = GAP_SLASH,   ['|'] = GAP_BAR,
    [';'] = GAP_SEMICOLON, ['('] = GAP_BRACKET, [')'] = GAP_BRACKET, ['['] = GAP_BRACKET,
    [']'] = GAP_BRACKET,   ['{'] = GAP_BRACKET, ['}'] = GAP_BRACKET, ['"'] = GAP_QUOTE,
    ['\''] = GAP_QUOTE,    ['`'] = GAP_QUOTE,   [':'] = GAP_COLON,   ['='] = GAP_COLON,
    ['>'] = GAP_ARROW,     ['\n'] = GAP_SLASH,  ['\r'] = GAP_SLASH};

size_t span_numbers(Span span, unsigned least, unsigned most) {
    size_t count = 0;
    for (const Token *token = span.first; token < span.end; token++) {
        count += token->kind == TOKEN_TILE && token->tile >= least && token->tile <= most;
    }
    return count;
}

bool begins_comment(const char *hash) {
    const size_t capitals = strspn(hash + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const bool is_error = capitals >= 3 && (hash[1 + capitals] == '!' || hash[1 + capitals] == '?');
    return !is_error && strncmp(hash, "#N/A", strlen("#N/A")) != 0;
}

size_t word_fold(Slice text, char word[WORD_SIZE]) {
    const size_t length = lesser(slice_fold(text, word, WORD_SIZE), WORD_SIZE - 1);
    uint64_t number = 0;
    const size_t whole = take_number(&(const char *){word}, &number);
    const bool is_blank_last = whole >= 5 && whole != 9 && length == whole + 1; /* 28316475. */
    if (whole == 0 || whole == length || is_blank_last ||
        (word[whole] != '.' && strstr(word, "e+") == NULL)) {
        return length;
    }
    char *end = NULL;
    const double value = strtod(word, &end);
    const bool is_whole = *end == '\0' && value < 1e9 && value == (double)(long)value;
    return is_whole ? (size_t)snprintf(word, WORD_SIZE, "%ld", (long)value) : length;
}

bool word_is_size(const char *word) {
    const char *cross = is_digit(*word) ? word + strspn(word, DIGITS) : "";
    return (*cross == 'x' || *cross == '*') && is_digit(cross[1]) &&
           cross[1 + strspn(cross + 1, DIGITS)] == '\0' && strlen(word) <= strlen("16x16");
}

static size_t different_digits(const char *word) {
    bool seen[10] = {false};
    size_t count = 0;
    for (; *word != '\0'; word++) {
        if (is_digit(*word)) {
            count += !seen[*word - '0'];
            seen[*word - '0'] = true;
        }
    }
    return count;
}

/* `fewest` different digits make a spelled board. */
static Token classify(Slice text, Gap gap, size_t fewest, bool has_moves) {
    char word[WORD_SIZE];
    const size_t length = word_fold(text, word);
    uint64_t number = 0;
    if (take_number(&(const char *){word}, &number) == length) {
        const uint16_t tile = length < 5 ? (uint16_t)number : NO_TILE - 1;
        return (Token){text, length < fewest ? TOKEN_TILE : TOKEN_SPELLED, gap, tile};
    }
    if (word_is_among(word, "x b _ __ * . - none null nil")) {
        return (Token){text, TOKEN_TILE, gap, 0};
    }
    const size_t digits = different_digits(word);
    const bool is_path = has_moves && is_letter(*word) && strspn(word, "udlr" DIGITS) == length;
    const bool is_name = is_letter(*word) && fewest == FEWEST_SPELLED && length < 9;
    const bool is_rounded = is_digit(*word) && strstr(word, "e+") != NULL;
    const bool is_short = length == 1 || (length <= LONGEST_STRAY && digits > 0);
    const TokenKind kind = is_path || word_is_size(word)                  ? TOKEN_WORD
                           : (digits >= fewest && !is_name) || is_rounded ? TOKEN_SPELLED
                           : is_short                                     ? TOKEN_STRAY
                                                                          : TOKEN_WORD;
    return (Token){text, kind, gap, NO_TILE};
}

/* Passes one character. */
static Gap take_gap(const char **cursor) {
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

/* Passes the marks before a token, which follows `previous` (NULL for the first). Returns true if
 * it stops before the delimiter that ends an empty field. */
static bool scan_gap(Slice *rest, const Token *previous, Token *token) {
    Gap last = GAP_NONE;
    char facing = '\0';
    token->gap = GAP_NONE;
    for (const char *after = rest->start; rest->start < rest->end; rest->start = after) {
        const char *at = rest->start;
        Gap gap = take_gap(&after);
        if (gap == GAP_NONE) {
            break;
        }
        /* Quotes around one token group nothing. */
        const bool closes_one = previous != NULL && at == previous->text.end &&
                                previous->gap != GAP_NONE && previous->text.start[-1] == *at;
        if (gap == GAP_QUOTE && (closes_one || *word_end(after, rest->end) == *at)) {
            gap = GAP_SPACE;
        } else if (gap == GAP_BRACKET) {
            const char side = strchr("([{", *at) != NULL ? '(' : ')';
            gap = side == facing ? GAP_NESTED : gap;
            facing = side;
        }
        const bool parts_fields = gap == GAP_COMMA || gap == GAP_SEMICOLON || gap == GAP_TAB;
        if (parts_fields ? gap == last || (previous == NULL && last == GAP_NONE)
                         : gap == GAP_BAR && gap == last && at[-1] == ' ') {
            return true;
        }
        last = gap == GAP_SPACE ? last : gap;
        if (token->gap == GAP_NONE || token->gap == GAP_SPACE ||
            (gap != GAP_SPACE && gap > token->gap)) {
            token->gap = gap;
        }
    }
    return false;
}

/* "Puzzle #4" and "Team # 3" are names. */
static bool is_at_comment(const char *text, const Token *previous) {
    return *text == '#' && begins_comment(text) &&
           (previous == NULL || previous->kind != TOKEN_WORD ||
            !is_digit(text[1 + (text[1] == ' ')]));
}

/* How many tokens from `first` are the rows of one spelled board: 283/164/705 or 283 164 705. */
static size_t count_spelled_rows(const Token *first, bool follows_tile) {
    const size_t width = slice_length(first->text);
    const Gap gap = first[1].gap;
    size_t rows = 0;
    bool are_tiles = true;
    for (const Token *row = first; rows == 0 || row->gap == gap; row++, rows++) {
        const size_t length = slice_length(row->text);
        if (gap != GAP_SLASH && (length != width || rows == width || width > 4)) {
            break;
        }
        if (length < 2 || slice_count(row->text, DIGITS "abcdefx_*.-") + 1 < length) {
            return 1;
        }
        are_tiles &= row->tile <= EP_MAX_CELLS &&
                     (length == 2 || row->text.start[1] == '.' || row->text.start[0] != '0');
    }
    if (gap != GAP_SLASH) {
        return width >= 3 && rows == width && !are_tiles && gap < GAP_ARROW ? rows : 1;
    }
    /* In 11,12/13,14 the slash ends a row of tiles. */
    const bool precedes_tile = may_be_tile(first + rows) && first[rows].gap <= GAP_TAB;
    return first->gap != GAP_SLASH && (!are_tiles || rows > 2 || !(follows_tile || precedes_tile))
               ? rows
               : 1;
}

static Token *join_spelled_rows(Token *first, const Token *end) {
    /* Among the many tiles of a large board, three of three digits are just tiles. */
    const bool is_short = span_numbers((Span){first, end}, 0, NO_TILE) < 10;
    Token *kept = first;
    for (const Token *token = first; token < end; kept++) {
        const bool follows_tile = kept > first && may_be_tile(kept - 1) && token->gap <= GAP_TAB;
        const size_t rows =
            is_short || token[1].gap == GAP_SLASH ? count_spelled_rows(token, follows_tile) : 1;
        const Slice text = span_text((Span){token, token + rows});
        const bool is_board = rows > 1 && slice_count(text, DIGITS) >= 3;
        *kept = is_board ? (Token){text, TOKEN_SPELLED, token->gap, NO_TILE} : *token;
        token += is_board ? rows : 1;
    }
    *kept = *end;
    return kept;
}

Span tokenize(Slice text, unsigned cells, bool has_moves, Token tokens[MOST_TOKENS + 1]) {
    const size_t fewest = cells > 0 && cells <= FEWEST_SPELLED ? cells - 1 : FEWEST_SPELLED;
    Token *token = tokens;
    for (const Token *previous = NULL; token < tokens + MOST_TOKENS; previous = token++) {
        if (scan_gap(&text, previous, token)) {
            /* Bars draw a box, in which an empty cell is surely the blank. */
            const TokenKind kind = token->gap == GAP_BAR ? TOKEN_TILE : TOKEN_EMPTY;
            *token = (Token){{text.start, text.start}, kind, token->gap, 0};
            continue;
        }
        if (text.start == text.end || is_at_comment(text.start, previous)) {
            break;
        }
        const Slice word = {text.start, word_end(text.start, text.end)};
        *token = classify(word, token->gap, fewest, has_moves);
        text.start = word.end;
    }
    while (token > tokens && token[-1].kind == TOKEN_EMPTY) {
        token--;
    }
    const Gap gap = token < tokens + MOST_TOKENS ? token->gap : GAP_NONE;
    *token = (Token){{text.start, text.start}, TOKEN_WORD, gap, NO_TILE};
    return (Span){tokens, join_spelled_rows(tokens, token)};
}
