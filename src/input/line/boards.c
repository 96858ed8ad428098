#include "input/line/boards.h"

#include <stdio.h>

#define GIVE_COLUMNS "name the columns in a header or with --columns"

enum { MOST_EXTRAS = 2, LONGEST_NAME = 5 /* in words */ };

/* A bare list of numbers: one or two boards, perhaps between an index and a length. */
typedef struct {
    size_t boards;
    size_t cells; /* of each; 0 if the count fits nothing */
    size_t extras;
} ListLayout;

static ListLayout layout_of(Span list, Size known) {
    const size_t count = span_count(list);
    for (size_t boards = 2; boards > 0; boards--) {
        for (size_t extras = 0; extras <= MOST_EXTRAS; extras++) {
            const size_t cells = (count - extras) / boards;
            /* Eighteen numbers are two 3x3 boards, or a 4x4 between its index and length. */
            if (cells * boards + extras == count && size_of_list(cells, known).rows != 0 &&
                (size_cells(known) != count || cells == count) &&
                (boards == 1 || span_numbers(list, (unsigned)cells + 1, NO_TILE) <= extras + 1)) {
                return (ListLayout){boards, cells, extras};
            }
        }
    }
    return (ListLayout){0};
}

static Field list_at(const Token *first, size_t cells) {
    return (Field){{first, first + cells}, GAP_NONE};
}

/* Leaves only its boards in place of a first field that is a bare list. One extra number is an
 * index and a second is a length; a name counts as the first. A tile typed twice or left out could
 * pass for an extra, so the list must be laid out like the last one, or have no second reading. */
static bool split_list(Fields *fields, Size known, LineContext *context, EpError *error) {
    const Span list = fields->items[0].span;
    const ListLayout layout = layout_of(list, known);
    const bool is_fenced = list.first->gap >= GAP_QUOTE && list.first->gap <= GAP_NESTED &&
                           list.end->gap >= GAP_QUOTE && list.end->gap <= GAP_NESTED;
    if (fields->items[0].row_mark != GAP_NONE || layout.cells == 0 || is_fenced) {
        return true;
    }
    const bool is_named = list.first > context->all.first && list.first->kind == TOKEN_TILE &&
                          list.first[-1].kind != TOKEN_EMPTY;
    const Token *first = list.first + (layout.extras > is_named);
    fields->items[0] = list_at(first, layout.cells);
    if (layout.boards == 2 && fields->count++ == 1) {
        fields->items[1] = list_at(first + layout.cells, layout.cells);
    }
    const bool is_settled = context->list_cells == layout.cells;
    EpBoard board;
    for (const Token *other = list.first; other <= list.first + layout.extras; other++) {
        if (other != first &&
            !(is_settled && context->list_extras == layout.extras &&
              context->list_is_named == is_named) &&
            field_to_board(list_at(other, layout.cells), known, &board, NULL)) {
            return error_set(error, "the numbers beside the tiles could be an index or a length: "
                                    "mend the line, or " GIVE_COLUMNS);
        }
    }
    if (!field_to_board(fields->items[0], known, &board, NULL)) {
        return true;
    }
    if (is_settled && context->list_extras != layout.extras &&
        context->list_extras + context->list_is_named != layout.extras + is_named &&
        span_numbers(list, 0, (unsigned)layout.cells) == span_count(list)) {
        return error_set(error, "the line has not as many numbers as those above it: mend it, or "
                                "write all lines alike");
    }
    if (first == list.first || first->tile != list.first->tile) {
        context->list_cells = layout.cells;
        context->list_extras = layout.extras;
        context->list_is_named = is_named;
    }
    return true;
}

/* Whether a further row stands beside a board, so that it is only a part of what was written. */
static bool has_row_beside(Field board, Span before, Span after) {
    const Gap mark = board.row_mark;
    const bool is_joined = (span_count(before) > 0 && before.end->gap == mark) ||
                           (span_count(after) > 0 && after.first->gap == mark);
    const size_t numbers =
        span_numbers(before, 0, EP_MAX_CELLS) + span_numbers(after, 0, EP_MAX_CELLS);
    const bool is_closed = after.first->gap == GAP_NESTED || after.first->gap == GAP_QUOTE;
    return mark != GAP_NONE && ((is_joined && (mark == GAP_SLASH || numbers > 0)) ||
                                (numbers > MOST_EXTRAS && !is_closed));
}

static bool read_pair(const Fields *fields, Span before, Size known, InputEntry *entry) {
    const Span between = {fields->items[0].span.end, fields->items[1].span.first};
    const Meaning first = words_role(before);
    const Meaning second = words_role(between);
    const bool is_said = first != MEANS_NOTHING || second != MEANS_NOTHING;
    const bool is_goal_first = first == MEANS_GOAL || second == MEANS_START;
    if ((is_said && first == second) || *between.first->text.start == '<' ||
        (is_goal_first && second != MEANS_START && !words_are_caption(before))) {
        return error_set(&entry->error, "it is not clear which board is the goal: write 'Start:' "
                                        "and 'Goal:' before them");
    }
    EpError cause;
    if (!field_to_board(fields->items[is_goal_first], known, &entry->board, &entry->error)) {
        return false;
    }
    if (!field_to_board(fields->items[!is_goal_first], board_size(&entry->board), &entry->goal,
                        &cause)) {
        return error_set(&entry->error, "in the goal: %.160s; if it is another column, %s",
                         cause.message, GIVE_COLUMNS);
    }
    entry->has_goal = true;
    entry->is_goal_assumed =
        !is_said && between.end->gap != GAP_TAB && between.end->gap != GAP_ARROW;
    return board_check_size(&entry->board, board_size(&entry->goal), "its goal", &entry->error);
}

static bool read_fields(const Fields *fields, Span before, Span after, const Mentions *mentions,
                        Size known, InputEntry *entry) {
    EpError *error = &entry->error;
    if (fields->count > 2 || has_row_beside(fields->items[0], before, after)) {
        return error_set(error, "the line has more than two boards, or more numbers than its "
                                "board: mend it, or " GIVE_COLUMNS);
    }
    if (fields->count == 2 ? !read_pair(fields, before, known, entry)
                           : !field_to_board(fields->items[0], known, &entry->board, error)) {
        return false;
    }
    if (mentions->goal_word != NULL && entry->has_goal) {
        return error_set(error, "the board has two goals: leave out one, or " GIVE_COLUMNS);
    }
    if (mentions->goal_word != NULL) {
        goal_make(mentions->goal, entry->board.rows, entry->board.columns, &entry->goal);
        entry->has_goal = true;
    } else if (span_count(after) > 0 && (words_role(after) != MEANS_NOTHING ||
                                         (!entry->has_goal && after.first->gap == GAP_ARROW))) {
        return error_set(error, "what follows the board is neither a goal nor plainly another "
                                "column: mend it, or " GIVE_COLUMNS);
    }
    return board_check_size(&entry->board, mentions->size, "the size beside it", error);
}

/* A field may be bad because a second kind of separator has cut it short, or because it is a date
 * beside the board. Then that is the cause to give. */
static void explain_field(const Fields *fields, size_t index, Size known, EpError *error) {
    const Field field = fields->items[index];
    EpBoard board;
    if (field_to_board(field, known, &board, NULL)) {
        return;
    }
    char text[sizeof "2024/01/15/"];
    int date = 0;
    slice_copy(span_text(field.span), text, sizeof text);
    (void)sscanf(text, "%*4[" DIGITS "]%*1[/-]%*2[" DIGITS "]%*1[/-]%*4[" DIGITS "]%n", &date);
    if (fields->count > 1 && date > 0 && text[date] != '/' && strspn(text, DIGITS) != 3) {
        error_set(error, "'%.*s' looks like a date, but is read as a second board: " GIVE_COLUMNS,
                  date, text);
    } else if (index == 0 && field.row_mark == GAP_NONE &&
               field_to_board((Field){fields->run, GAP_NONE}, known, &board, NULL)) {
        error_set(error,
                  "a second kind of separator cuts the board to %u tiles: use one kind between all "
                  "its tiles, or add any that is missing",
                  (unsigned)span_count(field.span));
    }
}

/* The first stretch of `words` that is neither empty, a goal's name nor a size. */
static void copy_label(Span words, const Mentions *mentions, InputEntry *entry) {
    const Token *end = words.first;
    for (; end < words.end; end++) {
        if (end->kind == TOKEN_EMPTY || end == mentions->goal_word || end == mentions->size_word) {
            if (end > words.first) {
                break;
            }
            words.first++;
        }
    }
    if (end > words.first) {
        slice_copy(span_text((Span){words.first, end}), entry->label, LABEL_SIZE);
    }
}

/* The moves are all that follows the boards and a goal's name, which is left in `after`. */
static void take_moves(Span *after, const char *end, InputEntry *entry) {
    const Token *name =
        after->first + (after->first < after->end && after->first[1].gap == GAP_COLON);
    const bool has_name = name < after->end && mentions_read((Span){name, name + 1}, NULL).has_any;
    after->end = has_name ? name + 1 : after->first;
    const char *start = after->end[-1].text.end;
    start += strspn(start, "\"')]}");
    if (start < end && slice_length(slice_trim((Slice){start, end})) > 0) {
        start += strspn(start, " \t,;|");
        /* An arrow before other arrows is a move, and elsewhere it only points. */
        const bool points = strncmp(start, "→ ", strlen("→ ")) == 0 && (uint8_t)start[4] < 0x80;
        entry->moves = (Slice){points ? start + strlen("→ ") : start, end};
    }
}

static void read_columns_after(Span after, const Mentions *mentions, InputEntry *entry) {
    const Token *token = after.first;
    if (entry->label[0] == '\0' && !entry->has_goal && token < after.end &&
        token->kind == TOKEN_WORD) {
        while (++token < after.end && token->gap == GAP_SPACE) {
        }
        copy_label((Span){after.first, token}, mentions, entry);
    }
    if (token < after.end && is_digit(*token->text.start)) {
        slice_copy(token->text, entry->length, sizeof entry->length);
    }
}

bool boards_read(LineContext *context, const char *end, InputEntry *entry) {
    const Span line = context->all;
    Mentions mentions = mentions_read(line, NULL);
    const Size known = mentions.size.rows != 0 ? mentions.size : context->known;
    Fields fields = fields_find(line, known);
    if (fields.count == 0) {
        return false;
    }
    /* Among answers, a list with no blank is the tiles moved; and so is all after a goal. */
    if (context->wants_moves && fields.count > 1) {
        const Span second = fields.items[1].span;
        const bool is_tiles = span_count(second) > 1 && span_numbers(second, 0, 0) == 0;
        fields.count = is_tiles || context->as_boards ? 1 : 2;
    }
    const Fields found = fields;
    const bool is_clear = split_list(&fields, known, context, &entry->error);
    const Span before = {line.first, fields.items[0].span.first};
    Span after = {fields.items[fields.count == 2].span.end, line.end};
    if (context->wants_moves) {
        take_moves(&after, end, entry);
    }
    if (mentions.has_any && is_clear) {
        mentions = mentions_read((Span){line.first, after.end}, &entry->error);
    }
    entry->is_bad = !is_clear || mentions.is_bad ||
                    !read_fields(&fields, before, after, &mentions, known, entry);
    for (size_t i = 0; entry->is_bad && i < found.count; i++) {
        explain_field(&found, i, known, &entry->error);
    }
    /* Beside an answer, any word is somebody's name. */
    const bool has_colon = before.end->gap == GAP_COLON;
    const bool is_caption = words_are_caption(before) && (has_colon || entry->moves.start == NULL);
    const bool is_sentence = !is_caption && before.end->gap == GAP_SPACE;
    const Meaning role =
        is_caption || has_colon || is_sentence ? words_role(before) : MEANS_NOTHING;
    entry->role = is_sentence || entry->has_goal ? MEANS_NOTHING : role;
    entry->is_named = !is_caption;
    const bool speaks_of_goal = role == MEANS_GOAL && !context->wants_moves && !entry->has_goal;
    if (is_sentence && (span_count(before) > LONGEST_NAME || speaks_of_goal)) {
        entry_refuse(entry, "a board within a sentence: begin a comment with #, write 'Goal:' "
                            "before a goal, or put a tab after a label");
    }
    if (!is_caption || role == MEANS_NOTHING) {
        copy_label(before, &mentions, entry);
    }
    read_columns_after(after, &mentions, entry);
    return true;
}
