#include "input/argument.h"

#include "input/line/field.h"

#include <stdio.h>

/* One tile, or one row such as 283, with any marks around it: "[2," is what a shell leaves. */
static bool is_fragment(const char *argument) {
    Token tokens[MOST_TOKENS + 1];
    const Span all = tokenize(slice_of(argument), 0, false, tokens);
    if (span_count(all) == 0) {
        return argument[0] != '\0' && argument[0] != '#';
    }
    const Token *last = all.end - 1;
    const bool is_row = slice_count(last->text, DIGITS "xb_*.-") == 3;
    return span_count(all) == 1 && (last->kind == TOKEN_TILE || is_row) &&
           slice_length(last->text) <= 4;
}

/* It has an extension, or a folder that no row of tiles could be called. */
static bool looks_like_path(const char *argument) {
    const char *point = strrchr(argument, '.');
    size_t letters = 0;
    while (point != NULL && is_letter(point[1 + letters])) {
        letters++;
    }
    const size_t folder = strcspn(argument, "/\\");
    const bool is_hex_row = folder == 4 && strspn(argument, "abcdefABCDEF") == folder;
    const bool has_folder =
        argument[folder] != '\0' && !is_hex_row && strcspn(argument, "0123456789 ,=:[(") >= folder;
    return has_folder || (letters >= 2 && point[1 + letters] == '\0');
}

static bool looks_like_board(const char *argument) {
    if (argument[0] == '\0' || looks_like_path(argument)) {
        return false;
    }
    const Slice text = slice_of(argument);
    Token tokens[MOST_TOKENS + 1];
    const Span all = tokenize(text, 0, false, tokens);
    size_t tiles = 0;
    for (const Token *token = all.first; token < all.end; token++) {
        const bool is_board = token->kind == TOKEN_SPELLED && !is_letter(token->text.start[1]);
        tiles += is_board ? 4 : token->kind == TOKEN_TILE;
    }
    return tiles >= 4 || 2 * slice_count(text, DIGITS) >= strlen(argument) ||
           strchr(argument, '\n') != NULL;
}

static bool file_exists(const char *name) {
    FILE *file = fopen(name, "rb");
    if (file != NULL) {
        fclose(file);
    }
    return file != NULL;
}

static size_t count_board(const char *const *arguments, size_t count) {
    size_t fragments = 0;
    while (fragments < count && fragments < MOST_TOKENS && is_fragment(arguments[fragments])) {
        fragments++;
    }
    /* So many are a board even where a file happens to be called 1. */
    if (fragments >= 9) {
        return fragments;
    }
    if (!looks_like_board(arguments[0])) {
        return fragments >= 4 ? fragments : 0; /* "-" may be the blank */
    }
    return file_exists(arguments[0]) ? 0 : fragments > 0 ? fragments : 1;
}

bool argument_is_file(const char *argument) {
    return looks_like_path(argument) || file_exists(argument);
}

/* A path may be typed a move at a time, so it runs up to the next board or file. */
static bool ends_moves(const char *argument, bool as_boards) {
    return strcmp(argument, "-") == 0 || looks_like_path(argument) ||
           (!as_boards && strlen(argument) >= strlen("1,2/3,0") && looks_like_board(argument));
}

Typed arguments_typed(const char *const *arguments, size_t count, const ReaderOptions *options) {
    const size_t board = count_board(arguments, count);
    Typed typed = {.board = board, .total = board};
    if (board == 0 || board == count || !options->wants_moves) {
        return typed;
    }
    const bool has_goal =
        !options->as_boards && board + 1 < count &&
        text_to_board(slice_of(arguments[board]), options->size, &typed.goal, NULL);
    typed.goal.rows = has_goal ? typed.goal.rows : 0;
    typed.total += has_goal;
    do {
        typed.moves++;
    } while (++typed.total < count && !ends_moves(arguments[typed.total], options->as_boards));
    return typed;
}
