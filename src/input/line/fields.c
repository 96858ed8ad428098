/* In a run of tiles, the commonest mark parts the tiles. Any other parts rows or fields, the
 * loosest first. */
#include "input/line/fields.h"

static Gap loosest_other_mark(Span run) {
    size_t uses[GAP_COLON + 1] = {0};
    Gap commonest = GAP_NONE;
    for (const Token *token = run.first + 1; token < run.end; token++) {
        if (++uses[token->gap] > uses[commonest] && token->gap <= GAP_TAB) {
            commonest = token->gap;
        }
    }
    Gap loosest = GAP_COLON;
    while (loosest > GAP_NONE && (uses[loosest] == 0 || loosest == commonest)) {
        loosest--;
    }
    return loosest;
}

/* The tokens from `first` up to the next `mark`. */
static Span part_at(const Token *first, Span run, Gap mark) {
    const Token *end = first + 1;
    while (end < run.end && end->gap != mark) {
        end++;
    }
    return (Span){first, end};
}

static bool is_long_enough(Span part, Size known) {
    const size_t count = span_count(part);
    return count >= SHORTEST_LIST || count == size_cells(known) ||
           (count >= 4 && loosest_other_mark(part) != GAP_NONE);
}

/* Whether a part between the marks is a whole board. Long rows hold tiles too large for that. */
static bool parts_are_fields(Span run, Gap mark, Size known) {
    const size_t width = span_count(part_at(run.first, run, mark));
    bool has_board = false;
    bool are_like_rows = true;
    for (Span part = {run.first, run.first}; part.end < run.end;) {
        part = part_at(part.end, run, mark);
        has_board |= is_long_enough(part, known);
        are_like_rows &= span_count(part) == width && loosest_other_mark(part) == GAP_NONE;
    }
    return mark != GAP_SLASH && has_board &&
           !(are_like_rows && span_numbers(run, (unsigned)width + 1, NO_TILE) > 1);
}

/* Empty fields around a list that has its blank are other columns. */
static Span without_margins(Span run) {
    const bool has_blank = span_numbers(run, 0, 0) > 0;
    while (has_blank && run.first->kind == TOKEN_EMPTY) {
        run.first++;
    }
    while (has_blank && run.end[-1].kind == TOKEN_EMPTY) {
        run.end--;
    }
    return run;
}

static void add_run(Span run, Size known, Fields *fields) {
    run = without_margins(run);
    const Gap mark = loosest_other_mark(run);
    if (mark != GAP_NONE && parts_are_fields(run, mark, known)) {
        for (Span part = {run.first, run.first}; part.end < run.end;) {
            part = part_at(part.end, run, mark);
            add_run(part, known, fields);
        }
        return;
    }
    const bool marks_rows =
        mark == GAP_SLASH || mark == GAP_SEMICOLON || mark == GAP_BAR || mark >= GAP_BRACKET;
    const bool is_board =
        run.first->kind == TOKEN_SPELLED ||
        (is_long_enough(run, known) && 2 * span_numbers(run, 0, NO_TILE) > span_count(run));
    if (is_board && fields->count < MOST_FIELDS) {
        fields->items[fields->count++] = (Field){run, marks_rows ? mark : GAP_NONE};
    }
}

Fields fields_find(Span line, Size known) {
    Fields fields = {.count = 0};
    for (Span run = {line.first, line.first}; run.end < line.end;) {
        run.first = run.end++;
        while (may_be_tile(run.first) && may_be_tile(run.end) && run.end->gap < GAP_ARROW) {
            run.end++;
        }
        add_run(run, known, &fields);
    }
    return fields;
}

bool text_to_board(Slice text, Size known, Token *tokens, EpBoard *board, EpError *error) {
    const Span all = tokenize(text, size_cells(known), false, tokens);
    if (span_count(all) <= span_numbers(all, 0, 0)) {
        return error_set(error, "the row has no board");
    }
    const Fields fields = fields_find(all, known);
    const bool is_whole = fields.count == 1 && span_count(fields.items[0].span) == span_count(all);
    return field_to_board(is_whole ? fields.items[0] : (Field){all, GAP_NONE}, known, board, error);
}
