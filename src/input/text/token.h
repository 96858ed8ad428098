/* Cuts text into tokens, and says what each could be and what stands between them. */
#ifndef INPUT_TEXT_TOKEN_H
#define INPUT_TEXT_TOKEN_H

#include "input/text/size.h"
#include "input/text/slice.h"

/* What parts two tokens, from the closest tie to the loosest. Up to GAP_TAB they may part tiles. */
typedef enum {
    GAP_NONE,
    GAP_SLASH,
    GAP_SPACE,
    GAP_COMMA,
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
    TOKEN_TILE,    /* a small number, or a sign for the blank */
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

static inline size_t span_count(Span span) {
    return (size_t)(span.end - span.first);
}

static inline Slice span_text(Span span) {
    return (Slice){span.first->text.start, span.end[-1].text.end};
}

static inline bool may_be_tile(const Token *token) {
    return token->kind != TOKEN_SPELLED && token->kind != TOKEN_WORD;
}

/* How many of the tokens are numbers from `least` to `most`. Signs for the blank count as 0. */
size_t span_numbers(Span span, unsigned least, unsigned most);

/* Stops at a comment. `cells` is that of the size in force, or 0. With `has_moves`, U and R2 are
 * words. */
Span tokenize(Slice text, unsigned cells, bool has_moves, Token tokens[MOST_TOKENS + 1]);

/* Lower-case ASCII, with 2.0 and 1.5e+01 as whole numbers. Returns the length. */
size_t word_fold(Slice text, char word[WORD_SIZE]);

/* Whether a word has the form of 2x3. */
bool word_is_size(const char *word);

/* False for a spreadsheet's error, such as #REF!. */
bool begins_comment(const char *hash);

#endif
