/* Cuts text into tokens, and says what each could be and what stands between them. */
#ifndef INPUT_TEXT_TOKEN_H
#define INPUT_TEXT_TOKEN_H

#include "input/reader.h"
#include "input/text/slice.h"

/* The strongest mark between two tokens. Those below GAP_QUOTE may part the tiles of a row. */
typedef enum {
    GAP_NONE,
    GAP_SPACE,
    GAP_COMMA,
    GAP_SLASH,
    GAP_SEMICOLON,
    GAP_BAR,
    GAP_TAB,
    GAP_QUOTE,
    GAP_BRACKET,
    GAP_NESTED, /* two brackets that face the same way */
    GAP_ARROW,
    GAP_COLON
} Gap;

typedef enum {
    TOKEN_NUMBER,
    TOKEN_BLANK,   /* a sign for it, such as x */
    TOKEN_EMPTY,   /* an empty field that is not the last */
    TOKEN_STRAY,   /* short enough to be a mistyped tile, such as O or -1 */
    TOKEN_SPELLED, /* a board, good or bad, with a character a tile: 283164705 or 283/164/705 */
    TOKEN_WORD
} TokenKind;

enum { NO_TILE = UINT16_MAX, WORD_SIZE = 48, MOST_TOKENS = 2 * EP_MAX_CELLS + 32 };

typedef struct {
    Slice text;
    TokenKind kind;
    Gap gap; /* before it */
    uint16_t tile;
} Token;

/* The token at `end` is always there to be looked at; past the last it is an empty word. */
typedef struct {
    const Token *first;
    const Token *end;
} Span;

typedef struct {
    Span all;
    bool is_cut_short;
    Token items[MOST_TOKENS + 1];
} Tokens;

static inline size_t span_count(Span span) {
    return (size_t)(span.end - span.first);
}

/* `span` must not be empty. */
static inline Slice span_text(Span span) {
    return (Slice){span.first->text.start, span.end[-1].text.end};
}

static inline bool may_be_tile(const Token *token) {
    return token->kind <= TOKEN_STRAY;
}

/* Without the empty fields at its end. */
static inline Span without_padding(Span span) {
    while (span.end > span.first && span.end[-1].kind == TOKEN_EMPTY) {
        span.end--;
    }
    return span;
}

/* `cells` is that of the size in force, or 0. With `has_moves`, U and R2 are words. */
Span tokenize(Slice text, unsigned cells, bool has_moves, Tokens *tokens);

/* Lower-case ASCII, with 2.0 and 1.5e+01 as whole numbers. Returns the length. */
size_t word_fold(Slice text, char word[WORD_SIZE]);

/* Whether a token is one of the space-separated `words`, in any case. */
bool token_is(const Token *token, const char *words);

/* Whether a word has only the letters of moves, and counts after them. */
bool word_is_path(const char *word);

/* Whether a word has the form of 2x3. */
bool word_is_size(const char *word);

/* False for a spreadsheet's error, such as #REF!. */
bool begins_comment(const char *hash);

#endif
