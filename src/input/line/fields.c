#include "input/line/fields.h"

#include "base/number.h"

#define GIVE_COLUMNS "name the columns in a header or with --columns"

enum { MOST_EXTRAS = 2, LONGEST_NAME = 5 /* in words */ };

/* The fields of a line that are meant as boards. A third is only there to be refused. */
typedef struct {
    Span line;
    Size known;
    Field boards[4];
    size_t count;
    ListLayout layout; /* of the first, if it is bare */
    bool is_doubtful;  /* the entry's error says why */
} BoardFields;

static size_t count_numbers(Span span, unsigned least, unsigned most) {
    size_t count = 0;
    for (const Token *token = span.first; token < span.end; token++) {
        count += token->tile >= least && token->tile <= most && token->kind != TOKEN_EMPTY;
    }
    return count;
}

static bool is_meant_as_board(Field field, Size known) {
    const size_t count = span_count(field.span);
    const size_t shortest =
        known.rows != 0 ? lesser(size_cells(known), SHORTEST_LIST) : SHORTEST_LIST;
    return field.span.first->kind == TOKEN_SPELLED ||
           ((count >= shortest || (field.row_mark != GAP_NONE && count >= 4)) &&
            2 * count_numbers(field.span, 0, NO_TILE - 1) > count);
}

/* Empty fields around a list are other columns, but for one that stands in for its blank. */
static Span without_margins(Span list, const BoardFields *found) {
    const unsigned count = (unsigned)count_numbers(list, 0, NO_TILE);
    const bool has_last_tile = list.end == found->line.end &&
                               size_of_list(count, found->known).rows != 0 &&
                               count_numbers(list, count, count) > 0;
    const size_t kept = count_numbers(list, 0, 0) == 0 && !has_last_tile;
    while (list.first[kept].kind == TOKEN_EMPTY && list.first->kind == TOKEN_EMPTY) {
        list.first++;
    }
    while (list.end[-1].kind == TOKEN_EMPTY && (list.end - kept)[-1].kind == TOKEN_EMPTY) {
        list.end--;
    }
    return list;
}

/* The cells of each board in a list of bare numbers, which holds one or two; else 0. */
static size_t cells_in_list(Span list, Size known, size_t *boards) {
    const size_t count = span_count(list);
    for (*boards = 2; *boards > 0; --*boards) {
        for (size_t extras = 0; extras <= MOST_EXTRAS; extras++) {
            const size_t cells = (count - extras) / *boards;
            const bool has_size = known.rows != 0 && count <= 2 * size_cells(known) + MOST_EXTRAS
                                      ? cells == size_cells(known) || count == 9
                                      : true;
            /* Eighteen numbers are two 3x3 boards, or a 4x4 between its index and length. */
            if (cells * *boards + extras == count && has_size &&
                size_of_list(cells, known).rows != 0 &&
                (*boards == 1 || count_numbers(list, (unsigned)cells + 1, NO_TILE) <= extras + 1)) {
                return cells;
            }
        }
    }
    return 0;
}

static Field list_at(const Token *first, size_t cells) {
    return (Field){{first, first + cells}, cells, GAP_NONE};
}

/* A tile typed twice, or left out, would make one more good board of a list with other numbers. So
 * the list must have only one reading, or be laid out like the one above it. */
static const char *doubt_about(Span list, const Token *first, Size known, const ListLayout *own,
                               const ListLayout *above) {
    const bool is_comparable = above->cells == own->cells && above->is_named == own->is_named;
    if (is_comparable && above->extras == own->extras) {
        return NULL;
    }
    EpBoard board;
    const bool is_good = field_to_board(list_at(first, own->cells), known, &board, NULL);
    for (const Token *other = list.first; other <= list.first + own->extras; other++) {
        if (other != first && field_to_board(list_at(other, own->cells), known, &board, NULL)) {
            return is_good ? "either the first number is an index or the last is a length"
                           : "the numbers beside the tiles are not an index and then a length";
        }
    }
    const size_t could_be_tiles = count_numbers(list, 0, (unsigned)own->cells);
    const bool is_longer =
        above->extras < own->extras && could_be_tiles > own->cells + above->extras;
    const bool is_shorter =
        above->extras > own->extras && (own->is_named || list.first->tile > above->index);
    return is_good && is_comparable && (is_longer || is_shorter)
               ? "the line has not as many numbers as those above it"
               : NULL;
}

/* One extra number is an index and a second is a length. A name counts as the first. */
static void add_bare_list(BoardFields *found, Span list, const LineContext *context,
                          EpError *error) {
    list = without_margins(list, found);
    while (size_of_list(span_count(list), found->known).rows == 0 &&
           list.first->kind == TOKEN_STRAY) {
        list.first++;
    }
    if (context->wants_moves && size_of_list(span_count(list) - 1, found->known).rows != 0 &&
        list.end[-1].text.start[0] == '-') {
        list.end--; /* the empty path */
    }
    size_t boards = 0;
    const size_t cells = cells_in_list(list, found->known, &boards);
    if (cells == 0) {
        found->boards[found->count++] = list_at(list.first, span_count(list));
        return;
    }
    const size_t extras = span_count(list) - boards * cells;
    const bool is_named = list.first > found->line.first && list.first[-1].kind != TOKEN_EMPTY;
    const Token *first = list.first + (extras > is_named);
    const ListLayout layout = {cells, extras, is_named, list.first->tile};
    found->layout = found->count == 0 ? layout : found->layout;
    const char *doubt = doubt_about(list, first, found->known, &layout, &context->layout);
    if (doubt != NULL) {
        found->is_doubtful = !error_set(error, "%s: mend it, or " GIVE_COLUMNS, doubt);
    }
    for (size_t i = 0; i < boards; i++) {
        found->boards[found->count++] = list_at(first + i * cells, cells);
    }
}

static bool is_fence(Gap gap) {
    return gap >= GAP_QUOTE && gap <= GAP_NESTED;
}

static void find_boards(BoardFields *found, const LineContext *context, EpError *error) {
    const Span line = found->line;
    size_t tiles = 0;
    for (const Token *token = line.first; token < line.end && found->count < 3;) {
        const Field field = field_at(token);
        token = field.span.end;
        const bool is_list = field.row_mark == GAP_NONE && span_count(field.span) > 1;
        /* Tile numbers as moves never hold a blank. */
        if (context->wants_moves && found->count > 0 &&
            (found->count == 2 || (is_list && count_numbers(field.span, 0, 0) == 0))) {
            break;
        }
        if (!is_meant_as_board(field, found->known)) {
            tiles += may_be_tile(field.span.first) ? span_count(field.span) : 0;
        } else if (is_list && !(is_fence(field.span.first->gap) && is_fence(token->gap))) {
            add_bare_list(found, field.span, context, error);
        } else {
            found->boards[found->count++] = field;
        }
    }
    /* Tiles alone, parted in no one way, are one list. */
    const Field whole = list_at(line.first, tiles);
    if (tiles == span_count(line) && is_meant_as_board(whole, found->known)) {
        found->boards[found->count++] = whole;
    }
}

/* Whether more of a board's rows stand beside it, so that it is only a part of what was written. */
static bool has_row_beside(Field board, Span before, Span after) {
    const Gap mark = board.row_mark;
    const bool is_before = span_count(before) > 0 && before.end->gap == mark &&
                           (mark == GAP_SLASH || count_numbers(before, 0, NO_TILE - 1) > 0);
    const bool is_after = span_count(after) > 0 && after.first->gap == mark &&
                          (mark == GAP_SLASH || count_numbers(after, 0, NO_TILE - 1) > 0);
    return mark != GAP_NONE &&
           (is_before || is_after || count_numbers(before, 0, EP_MAX_CELLS) >= board.columns + 1 ||
            count_numbers(after, 0, EP_MAX_CELLS) >= board.columns);
}

static bool read_pair(const BoardFields *found, BoardRole last, InputEntry *entry) {
    const Span between = {found->boards[0].span.end, found->boards[1].span.first};
    Span rest;
    const BoardRole first = entry->role;
    const BoardRole second = label_role(between, &rest);
    const bool is_backward = span_count(between) > 0 && *between.first->text.start == '<';
    if ((first != ROLE_NONE && first == second) || last != ROLE_NONE || is_backward) {
        return error_set(&entry->error, "it is not clear which board is the goal: write 'Start:' "
                                        "and 'Goal:' before them");
    }
    const bool is_goal_first = first == ROLE_GOAL || second == ROLE_START;
    const bool is_said = first != ROLE_NONE || second != ROLE_NONE;
    const char *mend = is_said ? "" : "; if it is another column, " GIVE_COLUMNS;
    EpError cause;
    if (!field_to_board(found->boards[is_goal_first], found->known, &entry->board, &cause)) {
        return error_set(&entry->error, "%.170s%s", cause.message, mend);
    }
    const Size size = board_size(&entry->board);
    if (!field_to_board(found->boards[!is_goal_first], size, &entry->goal, &cause)) {
        return error_set(&entry->error, "in the goal: %.160s%s", cause.message, mend);
    }
    entry->has_goal = true;
    entry->is_goal_assumed =
        !is_said && between.end->gap != GAP_TAB && between.end->gap != GAP_ARROW;
    return board_check_size(&entry->board, board_size(&entry->goal), "its goal", &entry->error);
}

static bool is_marked_invalid(Span words) {
    for (const Token *word = words.first; word < words.end; word++) {
        if (token_is(word, "invalid")) {
            return true;
        }
    }
    return false;
}

static bool read_boards(const BoardFields *found, Span before, Span after, const Mentions *mentions,
                        InputEntry *entry) {
    EpError *error = &entry->error;
    const BoardRole last = first_role(after);
    if (found->count > 2) {
        return error_set(error, "more than two boards or lists of numbers on one line: put one "
                                "start a line, or " GIVE_COLUMNS);
    }
    if (found->count == 2 ? !read_pair(found, last, entry)
                          : !field_to_board(found->boards[0], found->known, &entry->board, error)) {
        return false;
    }
    if (has_row_beside(found->boards[0], before, after)) {
        return error_set(error, "the rows are not equally long, or one holds something that is "
                                "not a tile; for other columns, " GIVE_COLUMNS);
    }
    if (span_count(before) > LONGEST_NAME && before.end->gap == GAP_SPACE) {
        return error_set(
            error, "a board within a sentence: begin a comment with #, or put a tab after a label");
    }
    if (is_marked_invalid(after)) {
        return error_set(error, "the row is marked invalid: mend the line it came from");
    }
    if (mentions->goal_word != NULL) {
        if (entry->has_goal) {
            return error_set(error, "the board has two goals: leave out one, or " GIVE_COLUMNS);
        }
        goal_make(mentions->goal, entry->board.rows, entry->board.columns, &entry->goal);
        entry->has_goal = true;
    } else if (last == ROLE_GOAL ||
               (!entry->has_goal && span_count(after) > 0 && after.first->gap == GAP_ARROW)) {
        return error_set(error, "the goal is neither a board nor spiral, ordered or blank-first");
    }
    return board_check_size(&entry->board, mentions->size, "the size beside it", error);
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
        slice_copy(span_text((Span){words.first, end}), entry->label, sizeof entry->label);
    }
}

/* The moves are all that follows the boards and a goal's name, which is left in `after`. */
static void take_moves(Span *after, const char *end, InputEntry *entry) {
    const Token *moves = after->first;
    const Token *name = moves + (moves < after->end && first_role((Span){moves, moves + 1}));
    Mentions mentions = {0};
    if (name < after->end && (!mentions_add(&mentions, (Span){name, name + 1}, NULL) ||
                              mentions.goal_word != NULL || mentions.size_word != NULL)) {
        moves = name + 1;
    }
    /* An arrow before other arrows is a move, and elsewhere it only points. */
    const char *arrow = moves[-1].text.end + strspn(moves[-1].text.end, " \t,;|\"'()[]");
    const bool begins_with_arrow =
        strncmp(arrow, "→", strlen("→")) == 0 &&
        (moves == after->end || strncmp(moves->text.start, "→", strlen("→") - 1) == 0);
    if (begins_with_arrow || moves < after->end ||
        (moves->gap > GAP_SPACE && moves->gap <= GAP_TAB)) {
        entry->moves = (Slice){begins_with_arrow ? arrow : moves->text.start, end};
    }
    after->end = moves;
}

static void read_columns_after(Span after, const Mentions *mentions, InputEntry *entry) {
    const Token *token = after.first;
    if (entry->label[0] == '\0' && !entry->has_goal && token < after.end &&
        token->kind == TOKEN_WORD) {
        while (++token < after.end && token->gap == GAP_SPACE) {
        }
        copy_label((Span){after.first, token}, mentions, entry);
    }
    if (token < after.end && (token->kind == TOKEN_NUMBER || is_digit(*token->text.start))) {
        slice_copy(token->text, entry->length, sizeof entry->length);
    }
}

bool fields_read(LineContext *context, const char *end, InputEntry *entry) {
    const Span line = context->tokens.all;
    Mentions mentions = {0};
    mentions_add(&mentions, line, NULL);
    BoardFields found = {.line = line,
                         .known = mentions.size.rows ? mentions.size : context->listed};
    find_boards(&found, context, &entry->error);
    if (found.count == 0) {
        return false;
    }
    const Span before = {line.first, found.boards[0].span.first};
    Span after = {found.boards[found.count - 1].span.end, line.end};
    if (context->wants_moves) {
        take_moves(&after, end, entry);
    } else if (context->tokens.is_cut_short) {
        found.is_doubtful = !error_set(&entry->error, "too many fields: the largest board is %dx%d",
                                       EP_MAX_SIDE, EP_MAX_SIDE);
    }
    Span label;
    entry->role = label_role(before, &label);
    if (found.count == 1 && slice_length(entry->moves) > 0 && before.end->gap != GAP_COLON) {
        entry->role = ROLE_NONE; /* beside an answer, any word is somebody's name */
        label = before;
    }
    mentions = (Mentions){0};
    entry->is_bad = found.is_doubtful ||
                    !mentions_add(&mentions, (Span){line.first, after.end}, &entry->error) ||
                    !read_boards(&found, before, after, &mentions, entry) ||
                    !board_check_size(&entry->board, context->given, "--size", &entry->error);
    if (span_count(label) > 0) {
        copy_label(before, &mentions, entry);
    }
    read_columns_after(after, &mentions, entry);
    if (!entry->is_bad && found.layout.cells > 0) {
        context->layout = found.layout;
    }
    return true;
}
