#include "input/source.h"

#include "input/line/line.h"
#include "input/line/plain.h"
#include "input/line/table.h"

enum { MOST_HEADING_NOTES = 5, MOST_JOINED_LINES = 100, MOST_JOINED_BYTES = 1 << 16 };

void source_open(InputSource *source, const char *file, const char *text,
                 const ReaderOptions *options) {
    memset(source, 0, offsetof(InputSource, header) + offsetof(Header, uses));
    memset(&source->context, 0, offsetof(LineContext, tokens));
    memset(&source->queue, 0, offsetof(GridQueue, entries));
    source->options = options;
    source->file = file;
    source->lines = file != NULL ? lines_of_file(file, options->stop) : lines_of_string(text);
    source->caption = MEANS_NOTHING;
    source->queue.given = options->size;
    source->context.wants_moves = options->wants_moves;
    source->context.as_boards = options->as_boards;
    if (options->columns != NULL) {
        header_of_names(options->columns, &source->header, NULL);
    }
}

void source_note(const InputSource *source, uint64_t line, const char *message) {
    if (source->options->note != NULL) {
        source->options->note(source->options->context, source->file, line, message);
    }
}

static void note_heading(InputSource *source, const InputEntry *heading) {
    if (source->headings++ < MOST_HEADING_NOTES) {
        EpError note;
        error_set(&note, "passed over the heading '%s'%s", heading->excerpt,
                  source->headings < MOST_HEADING_NOTES ? "" : "; further ones are not listed");
        source_note(source, heading->line, note.message);
    }
}

static bool take_header(InputSource *source, Slice line) {
    Header named;
    if (source->file == NULL ||
        !header_read(line, !source->has_begun, source->options->wants_moves, &named)) {
        return false;
    }
    if (source->options->columns != NULL) {
        source->header.delimiter = named.delimiter;
    } else {
        source->header = named;
    }
    while (!source->has_begun && source->queue.length > 0) {
        note_heading(source, grid_pop(&source->queue, 1));
    }
    source->has_header = source->has_begun = source->is_text = true;
    return true;
}

/* Whether a line of words, which the context has the tokens of, is passed over. A size in it is
 * that of the boards below. */
static bool pass_heading(InputSource *source, const InputEntry *entry) {
    const Span words = source->context.all;
    bool is_phrase = span_count(words) > 1;
    for (const Token *word = words.first + 1; word < words.end; word++) {
        is_phrase &= word->gap == GAP_SPACE;
    }
    const bool is_plain_file = !source->has_header && !source->context.wants_moves;
    const bool is_heading =
        words.end->gap == GAP_COLON ||
        (is_plain_file && (!source->has_begun || is_phrase || entry->size.rows != 0));
    if (!source->has_begun &&
        (strncmp(entry->excerpt, "sep=", 4) == 0 ||
         (span_count(words) == 1 && name_meaning(words.first->text) == MEANS_BOARD))) {
        return true; /* Excel's "sep=;", and the header of a single column */
    }
    if (!is_heading || source->file == NULL) {
        return false;
    }
    if (entry->size.rows != 0) {
        source->queue.stated = source->queue.listed = entry->size;
    }
    /* As "finish start" would, which is no header since it has an unknown name. */
    source->may_put_goal_first = words_role(words) != MEANS_NOTHING &&
                                 words_role((Span){words.first, words.first + 1}) != MEANS_START;
    note_heading(source, entry);
    return true;
}

/* A quoted cell may go on in the next line. If no quote properly closes it, the slip is this line's
 * alone. Returns whether the line was put back, to be read again. */
static bool join_lines(InputSource *source, Slice line, const RowCells *cells) {
    Lines *lines = &source->lines;
    const bool may_join = cells->is_open && !cells->is_stray && lines->number > source->unjoined &&
                          source->joined < MOST_JOINED_LINES &&
                          slice_length(line) < MOST_JOINED_BYTES &&
                          (lines->stream != NULL || lines->next < lines->end);
    if (may_join || (source->joined > 0 && (cells->is_open || cells->is_stray))) {
        source->unjoined = may_join ? source->unjoined : lines->number + source->joined - 1;
        source->joined = may_join ? source->joined + 1 : 0;
        lines_put_back(lines, line, may_join);
        return true;
    }
    for (const char *byte = line.start; source->joined > 0 && byte < line.end; byte++) {
        lines->number += (*byte == '\r' || *byte == '\n') && !(byte[0] == '\r' && byte[1] == '\n');
    }
    if (source->joined > 0 && source->options->wants_moves) {
        source_note(source, lines->number,
                    "this line ends a quoted field, so it is part of the row above");
    }
    source->joined = 0;
    return false;
}

static void read_table_line(InputSource *source, Slice line, InputEntry *entry) {
    Header *header = &source->header;
    if (header->delimiter == NULL) {
        table_read_first_row(header, line, &source->context, entry);
    } else {
        RowCells cells;
        cells_split(line, header->delimiter, &cells);
        if ((cells.is_open || source->joined > 0) && join_lines(source, line, &cells)) {
            entry->kind = ENTRY_COMMENT;
            return;
        }
        table_read_row(header, &cells, &source->context, entry);
    }
    if (entry->board.rows == 0 && !source->options->board_is_optional) {
        entry_refuse(entry, "no column is named as the board: call it board, or give --columns");
    }
    if (!entry->is_bad && (entry->board.rows != 0 || entry->label[0] != '\0')) {
        return;
    }
    /* What is no good row may be no row at all. Only a header makes '#' text. */
    InputEntry loose;
    line_read(line, &source->context, &loose);
    loose.line = entry->line;
    const bool is_text = source->has_header && slice_count(line, "#") > 0;
    const bool has_no_value = loose.kind == ENTRY_EMPTY || loose.kind == ENTRY_COMMENT;
    if ((has_no_value && !is_text) ||
        (loose.role == MEANS_GOAL && loose.kind != ENTRY_CAPTION && slice_count(line, ":=") > 0)) {
        *entry = loose;
    } else if (loose.kind == ENTRY_WORDS) {
        entry->kind = ENTRY_WORDS;
        memcpy(entry->excerpt, loose.excerpt, sizeof entry->excerpt);
    }
}

/* Such as 0,1,...,8, which also names the columns of many a table. */
static bool counts_up(const GridRow *row) {
    size_t tile = 1;
    while (tile < row->width && row->tiles[tile] == row->tiles[tile - 1] + 1) {
        tile++;
    }
    return tile >= 9;
}

static void read_line(InputSource *source, Slice line, InputEntry *entry) {
    LineContext *context = &source->context;
    const size_t list_cells = context->list_cells;
    context->known = grid_list_size(&source->queue);
    context->grid = context->known.rows != 0 ? context->known : source->queue.stated;
    if (source->header.count > 0) {
        read_table_line(source, line, entry);
    } else if (memchr(line.start, '\t', slice_length(line)) == NULL ||
               !table_read_own_row(line, context, entry)) {
        line_read(line, context, entry);
    }
    const bool is_good = entry_is_good_board(entry);
    if (entry->kind == ENTRY_COMMENT || entry->kind == ENTRY_EMPTY ||
        (entry->kind == ENTRY_GOAL && !entry->is_bad) || (is_good && source->has_begun)) {
        return;
    }
    const bool is_caption = entry->kind == ENTRY_CAPTION && context->all.end->gap == GAP_COLON;
    const bool is_row = entry->kind == ENTRY_ROW && source->has_begun &&
                        span_numbers(context->all, 0, NO_TILE) == span_count(context->all);
    if ((!is_caption && !is_row && take_header(source, line)) ||
        (entry->kind == ENTRY_WORDS && pass_heading(source, entry))) {
        entry->kind = ENTRY_EMPTY;
        context->list_cells = list_cells;
    } else if (entry->kind == ENTRY_WORDS && source->options->board_is_optional &&
               !context->as_boards && source->header.count == 0) {
        table_read_bare_answer(line, context, entry);
    } else if (is_good && source->file != NULL && source->queue.length == 0 &&
               counts_up(&entry->row)) {
        source_note(source, entry->line,
                    "this line is read as a board; if it is a header, delete it");
    }
}

static void refuse_line(InputSource *source, LineStatus status, Slice line, InputEntry *entry) {
    entry_reset(entry, ENTRY_BOARD);
    /* Written back with its '#', the row would read as a comment. */
    line.start += strspn(line.start, "# ");
    slice_copy(line, entry->excerpt, sizeof entry->excerpt);
    source->joined = 0;
    /* A workbook or UTF-16 would have the same fault on every line. */
    source->queue.has_ended = status == LINE_HAS_NUL && !source->is_text;
    error_set(
        entry_fault(entry),
        status == LINE_TOO_LONG ? "the line is longer than the limit of 1 MiB"
        : source->is_text
            ? "a NUL byte: this line is not plain text; save it as UTF-8"
            : "a NUL byte: this is not plain text, and the rest is not read; save it as UTF-8");
}

static void queue_line(InputSource *source, LineStatus status, Slice line) {
    GridQueue *queue = &source->queue;
    InputEntry *entry = grid_at(queue, queue->length);
    entry->line = source->lines.number;
    if (status == LINE_READ) {
        read_line(source, line, entry);
    } else {
        refuse_line(source, status, line, entry);
    }
    if (entry->kind == ENTRY_CAPTION) {
        source->caption = entry->role;
        source->caption_is_named = entry->is_named;
    }
    if (entry->kind <= ENTRY_CAPTION) {
        source->in_gap |= entry->kind != ENTRY_COMMENT;
        return;
    }
    if (entry->has_goal && source->header.count == 0 &&
        (source->may_put_goal_first || source->caption == MEANS_GOAL)) {
        source->may_put_goal_first = true;
        entry_refuse(entry, "a line above may put the goal first: name the columns with --columns");
    }
    entry->is_named |= source->caption != MEANS_NOTHING && source->caption_is_named;
    entry->role = entry->role != MEANS_NOTHING || entry->has_goal ? entry->role : source->caption;
    entry->size = entry->kind == ENTRY_ROW ? entry->size : (Size){0};
    entry->follows_gap = source->in_gap;
    source->caption = MEANS_NOTHING;
    source->in_gap = false;
    /* Words above all boards wait in the queue, as they are a title if a header follows. */
    source->has_begun |= (entry->kind != ENTRY_WORDS && entry->kind != ENTRY_GOAL) ||
                         source->file == NULL || queue->length == EP_MAX_SIDE;
    queue->length++;
}

/* A number alone is the count of the boards below, at the top or when the last one is used up. */
static bool pass_count(InputSource *source, const InputEntry *entry) {
    const bool is_due = source->count == 0 ? source->taken == 0 : source->taken == source->count;
    if (entry->kind != ENTRY_ROW || entry->count == 0 || source->queue.length == 0 || !is_due) {
        return false;
    }
    source->count = source->taken + entry->count;
    source->count_line = entry->line;
    return true;
}

static void check_count(const InputSource *source) {
    if (source->count != 0 && source->taken != source->count &&
        !(source->options->pairs && source->taken == 2 * source->count)) {
        source_note(source, source->count_line,
                    "passed over this number, which is neither the size nor the count of the "
                    "boards below");
    }
}

ReadStatus source_next(InputSource *source, InputEntry **entry, bool may_wait) {
    GridQueue *queue = &source->queue;
    for (;;) {
        const bool holds_titles = !source->has_begun && !queue->has_ended && queue->length > 0 &&
                                  grid_at(queue, 0)->kind == ENTRY_WORDS;
        InputEntry *taken = *entry = holds_titles ? NULL : grid_take(queue);
        if (taken != NULL && pass_count(source, taken)) {
            continue;
        }
        if (taken != NULL) {
            source->taken += taken->kind != ENTRY_GOAL;
            if (entry_is_good_board(taken) && taken->board.rows != 0) {
                source->is_text = true;
                taken->is_bad =
                    !board_check_size(&taken->board, queue->given, "--size", &taken->error);
            }
            return READ_RECORD;
        }
        if (queue->has_ended) {
            check_count(source);
            return READ_END;
        }
        Slice line;
        const LineStatus status = lines_next(&source->lines, &line, may_wait);
        if (status == LINE_WOULD_WAIT || status == LINE_FAILED) {
            return status == LINE_FAILED ? READ_FAILED : READ_WOULD_WAIT;
        }
        if (status == LINE_ENDLESS) {
            source_note(source, source->lines.number,
                        "the line shows no sign of ending, so the rest is not read");
        }
        queue->has_ended = status == LINE_END || status == LINE_ENDLESS;
        if (!queue->has_ended) {
            queue_line(source, status, line);
        }
    }
}

bool source_next_plain(InputSource *source, Record *record, Slice *moves) {
    GridQueue *queue = &source->queue;
    if (!source->is_text || source->context.as_boards || source->header.count > 0 ||
        queue->length > 0 || queue->has_ended || source->caption != MEANS_NOTHING ||
        source->may_put_goal_first || source->context.list_extras > 0 || queue->listed.rows != 0 ||
        (queue->given.rows != 0 && !size_equal(queue->given, (Size){3, 3}))) {
        return false;
    }
    const Slice unread = lines_unread(&source->lines);
    const bool wants_moves = source->context.wants_moves;
    Slice length = {NULL, NULL};
    const char *end =
        plain_read_line(unread, wants_moves, &record->board, &record->goal, &length, moves);
    if (end == NULL) {
        return false;
    }
    record->has_goal = record->goal.rows != 0;
    lines_pass(&source->lines, end);
    if (!is_digit(unread.start[1])) {
        source->context.list_cells = 9;
        source->context.list_is_named = false;
    }
    source->taken++;
    source->in_gap = queue->follows_grid = false;
    record->file = source->file;
    record->line = source->lines.number;
    record->label = record->error = record->text = NULL;
    record->length = NULL;
    if (length.start != length.end) {
        slice_copy(length, queue->entries[0].length, EXCERPT_SIZE);
        record->length = queue->entries[0].length;
    }
    record->is_repeat = false;
    moves->start = wants_moves ? moves->start : NULL;
    return true;
}

bool source_only_entry(InputSource *source, InputEntry *only) {
    InputEntry *entry = NULL;
    if (source_next(source, &entry, true) == READ_RECORD) {
        *only = *entry;
    } else {
        entry_reset(only, ENTRY_WORDS);
        entry_refuse(only, "no board: write tiles as in 283164705");
    }
    if (!only->is_bad && (source_next(source, &entry, true) == READ_RECORD || only->has_goal)) {
        entry_refuse(only, "more than one board where one is wanted");
    }
    return source->lines.failure == 0;
}
