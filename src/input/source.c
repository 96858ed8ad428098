#include "input/source.h"

#include "input/line/table.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_HEADING_NOTES = 5, MOST_JOINED_LINES = 100, MOST_JOINED_BYTES = 1 << 16 };

void source_init(InputSource *source, Lines lines, const char *file, const ReaderOptions *options) {
    memset(source, 0, offsetof(InputSource, header) + offsetof(Header, uses));
    memset(&source->context, 0, offsetof(LineContext, tokens));
    memset(&source->queue, 0, offsetof(EntryQueue, entries));
    source->options = options;
    source->file = file;
    source->lines = lines;
    source->context.given = source->context.listed = source->context.grid = options->size;
    source->context.wants_moves = options->wants_moves;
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

static bool take_header(InputSource *source, Slice line, bool is_first) {
    Header named;
    if (source->file == NULL ||
        !header_read(line, is_first, source->options->wants_moves, &named)) {
        return false;
    }
    if (source->options->columns != NULL) {
        source->header.delimiter = named.delimiter;
    } else {
        source->header = named;
    }
    for (; source->titles > 0; source->titles--) {
        note_heading(source, queue_pop(&source->queue, 1));
    }
    source->has_header = source->is_text = true;
    return true;
}

/* Whether a line of words, which the context has the tokens of, is passed over. A size in it is
 * that of the next board. */
static bool pass_heading(InputSource *source, const InputEntry *entry) {
    LineContext *context = &source->context;
    const Span words = without_padding(context->tokens.all);
    const bool ends_in_colon = words.end->gap == GAP_COLON;
    bool is_phrase = true;
    for (const Token *word = words.first + 1; word < words.end; word++) {
        is_phrase = is_phrase && word->gap == GAP_SPACE;
    }
    const bool is_word = span_count(words) == 1;
    const bool is_size = entry->size.rows != 0 &&
                         (is_word || (span_count(words) == 2 && token_is(words.first, "size")));
    const bool is_heading =
        source->has_header ? ends_in_colon && is_phrase
                           : ends_in_colon || (!context->wants_moves &&
                                               (!source->has_begun || (is_phrase && !is_word)));
    if (is_word && !source->has_begun && token_is(words.first, "sep board")) {
        return true; /* Excel's "sep=;", and the header of a single column */
    }
    if (!is_size && (!is_heading || source->file == NULL)) {
        return false;
    }
    if (entry->size.rows != 0) {
        source->stated = entry->size;
        context->listed = context->grid = context->given.rows == 0 ? entry->size : context->given;
    }
    if (!is_size) {
        note_heading(source, entry);
    }
    source->may_put_goal_first = may_put_goal_first(words);
    return true;
}

/* Among answers, a line is somebody's row if a name follows its '#' at once, or it has a board. */
static void read_loose_line(Slice line, LineContext *context, InputEntry *entry) {
    entry_read(line, context, entry);
    const Slice text = slice_trim(line);
    if (!context->wants_moves || entry->kind != ENTRY_COMMENT || *text.start != '#') {
        return;
    }
    entry_read((Slice){text.start + 1, text.end}, context, entry);
    if (entry->kind == ENTRY_BOARD) {
        const InputEntry named = *entry;
        entry->label[0] = '#';
        slice_copy(slice_of(named.label), entry->label + 1, sizeof entry->label - 1);
    } else if (!is_letter(text.start[1]) && !is_digit(text.start[1])) {
        entry->kind = ENTRY_COMMENT;
    }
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
    if (source->joined > 0 && source->options->wants_moves &&
        slice_count(line, source->header.delimiter) >= 2 * (source->header.count - 1)) {
        source_note(source, lines->number,
                    "this line ends a quoted field, so it is part of the row above; if it is a row "
                    "of its own, mend the quotes");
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
    if (!entry->is_bad) {
        return;
    }
    /* What is no good row may be no row at all. Only a header makes '#' text. */
    InputEntry loose;
    read_loose_line(line, &source->context, &loose);
    loose.line = entry->line;
    const Span words = source->context.tokens.all;
    const bool is_text = slice_length(slice_trim(line)) > 0 && *slice_trim(line).start == '#' &&
                         (source->has_header || slice_count(line, DIGITS) > SHORTEST_LIST);
    const bool is_goal = loose.role == ROLE_GOAL && loose.kind != ENTRY_CAPTION &&
                         !loose.has_goal && (!source->has_header || slice_count(line, ":=") > 0);
    if (is_goal || (loose.kind <= ENTRY_EMPTY && !is_text)) {
        *entry = loose;
    } else if (loose.kind == ENTRY_WORDS && span_count(words) > 0) {
        entry->kind = ENTRY_WORDS;
        entry->size = loose.size;
        memcpy(entry->excerpt, loose.excerpt, sizeof entry->excerpt);
    }
}

/* Such as 0,1,...,8, which also names the columns of many a table. */
static bool counts_up(const GridRow *row) {
    size_t tile = 1;
    while (tile < row->width && row->tiles[tile] == row->tiles[tile - 1] + 1) {
        tile++;
    }
    return tile >= 9 && tile == row->width;
}

static void read_line(InputSource *source, Slice line, InputEntry *entry) {
    LineContext *context = &source->context;
    const Size listed = context->listed;
    const InputEntry *above = queue_at(&source->queue, 0);
    if (source->queue.length == 1 && above->size.rows != 0 && context->given.rows == 0) {
        context->listed = above->count == 0 ? above->size : (Size){0};
    }
    if (source->header.count > 0) {
        read_table_line(source, line, entry);
    } else if (memchr(line.start, '\t', slice_length(line)) == NULL ||
               !table_read_own_row(line, context, entry)) {
        read_loose_line(line, context, entry);
    }
    context->listed = listed;
    const bool is_first = !source->has_begun && !source->is_text;
    if (entry->kind <= ENTRY_EMPTY || (entry->kind == ENTRY_BOARD && !entry->is_bad && !is_first)) {
        return;
    }
    const bool may_be_header =
        entry->kind == ENTRY_CAPTION
            ? slice_count(line, ",;|\t") > 0
            : entry->kind == ENTRY_BOARD || entry->is_bad || entry->row.width >= SHORTEST_LIST;
    if ((may_be_header && take_header(source, line, is_first)) ||
        (entry->kind == ENTRY_WORDS && pass_heading(source, entry))) {
        entry->kind = ENTRY_EMPTY;
    } else if (is_first && entry->kind == ENTRY_BOARD && !entry->is_bad && source->file != NULL &&
               source->queue.length == 0 && counts_up(&entry->row)) {
        source_note(source, entry->line,
                    "this line is read as a board; if it is a header, delete it");
    }
}

static void refuse_line(InputSource *source, LineStatus status, Slice line, InputEntry *entry) {
    entry_reset(entry, ENTRY_BOARD);
    entry->is_bad = true;
    /* Written back with its '#', the row would read as a comment. */
    line.start += strspn(line.start, "# ");
    slice_copy(line, entry->excerpt, sizeof entry->excerpt);
    source->joined = 0;
    if (status == LINE_TOO_LONG) {
        error_set(&entry->error, "the line is longer than the limit of 1 MiB");
    } else if (source->is_text) {
        error_set(&entry->error, "a NUL byte: this line is not plain text; save it as UTF-8");
    } else {
        /* A workbook or UTF-16 would have the same fault on every line. */
        error_set(&entry->error, "a NUL byte: this is not plain text, and the rest is not read; "
                                 "save it as UTF-8");
        source->queue.has_ended = true;
    }
}

static void queue_line(InputSource *source, LineStatus status, Slice line) {
    EntryQueue *queue = &source->queue;
    InputEntry *entry = queue_at(queue, queue->length);
    entry->line = source->lines.number;
    if (status == LINE_READ) {
        read_line(source, line, entry);
    } else {
        refuse_line(source, status, line, entry);
    }
    if (entry->kind <= ENTRY_EMPTY || entry->kind == ENTRY_CAPTION) {
        source->in_gap |= entry->kind != ENTRY_COMMENT;
        if (entry->kind == ENTRY_CAPTION) {
            source->caption = entry->role;
            source->is_caption_named = entry->is_named;
        }
        return;
    }
    if (entry->has_goal && entry->role == ROLE_NONE && source->header.count == 0 &&
        (source->may_put_goal_first || source->caption == ROLE_GOAL)) {
        source->may_put_goal_first = true;
        entry_refuse(entry, "a line above may put the goal first: name the columns with --columns");
    }
    entry->role = entry->role != ROLE_NONE || entry->has_goal ? entry->role : source->caption;
    entry->is_named = source->caption != ROLE_NONE && source->is_caption_named;
    source->caption = ROLE_NONE;
    const bool is_title = entry->kind == ENTRY_WORDS && !source->has_begun && !source->is_text &&
                          source->file != NULL && source->titles == queue->length &&
                          queue->length < EP_MAX_SIDE;
    source->titles = is_title ? source->titles + 1 : 0;
    entry->size = entry->kind == ENTRY_ROW ? entry->size : (Size){0};
    source->has_begun |=
        !is_title && entry->role != ROLE_GOAL && entry->count + entry->size.rows == 0;
    if (entry->kind == ENTRY_WORDS && !source->options->wants_moves) {
        entry->kind = ENTRY_STRAY;
    }
    entry->row.line = entry->line;
    entry->follows_gap = source->in_gap;
    source->in_gap = false;
    queue->length++;
}

static void check_count(const InputSource *source) {
    if (source->count_line != 0 && source->boards != source->count &&
        !(source->options->pairs && source->boards == 2 * source->count)) {
        source_note(source, source->count_line,
                    "passed over this number, which is neither the size nor the count of the "
                    "boards below");
    }
}

/* A number alone is the count of the boards below, at the top or where the last count is used up.
 */
static bool pass_count(InputSource *source, const InputEntry *entry) {
    if (entry->kind != ENTRY_STRAY || entry->count == 0 || source->queue.length == 0 ||
        source->options->wants_moves || source->file == NULL ||
        (source->count_line == 0 ? source->taken > 0 : source->boards != source->count)) {
        return false;
    }
    source->count = source->boards + entry->count;
    source->count_line = entry->line;
    return true;
}

static void count_entry(InputSource *source, InputEntry *entry) {
    EpError cause;
    source->taken += entry->kind != ENTRY_GOAL;
    source->boards += entry->kind == ENTRY_BOARD;
    if (entry->kind == ENTRY_BOARD && !entry->is_bad) {
        source->is_text = true;
        if (!board_check_size(&entry->board, source->stated, "the size above it", &cause) ||
            !board_check_size(&entry->board, source->context.given, "--size", &cause)) {
            entry_refuse(entry, cause.message);
        }
        source->stated = (Size){0};
    } else if (entry->kind == ENTRY_STRAY && entry->count == 0 && entry->size.rows != 0 &&
               entry->row.is_spelled) {
        source->stated = entry->size;
    }
}

ReadStatus source_next(InputSource *source, InputEntry **entry, bool may_wait) {
    EntryQueue *queue = &source->queue;
    for (;;) {
        *entry = source->titles == 0 ? grid_take(queue, &source->context) : NULL;
        if (*entry != NULL && pass_count(source, *entry)) {
            continue;
        }
        if (*entry != NULL) {
            count_entry(source, *entry);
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
        if (status == LINE_END || status == LINE_ENDLESS) {
            queue->has_ended = true;
            source->titles = 0;
        } else {
            queue_line(source, status, line);
        }
    }
}

ReadStatus source_only_entry(InputSource *source, InputEntry *only) {
    InputEntry *entry = NULL;
    ReadStatus status = source_next(source, &entry, true);
    if (status != READ_RECORD) {
        entry_reset(only, ENTRY_STRAY);
        entry_refuse(only, "no board: write tiles as in 283164705");
        return status == READ_FAILED ? status : READ_RECORD;
    }
    *only = *entry;
    status = only->is_bad ? READ_END : source_next(source, &entry, true);
    if (status == READ_RECORD || only->has_goal) {
        entry_refuse(only, "more than one board where one is wanted");
    }
    return status == READ_FAILED ? status : READ_RECORD;
}

static bool read_only_board(Lines lines, const char *file, Size size, EpBoard *board,
                            EpError *error) {
    const ReaderOptions options = {.size = size};
    InputSource source;
    InputEntry only;
    source_init(&source, lines, file, &options);
    if (source_only_entry(&source, &only) == READ_FAILED) {
        return error_set(error, "%s", strerror(errno));
    }
    if (only.kind == ENTRY_GOAL) {
        entry_refuse(&only, "a goal's name where a board is wanted");
    }
    if (!only.is_bad) {
        *board = only.board;
    }
    return !only.is_bad || error_set(error, "%s", only.error.message);
}

bool board_parse(const char *text, Size size, EpBoard *board, EpError *error) {
    return read_only_board(lines_of_string(text), NULL, size, board, error);
}

bool board_read_file(const char *name, Size size, EpBoard *board, EpError *error) {
    FILE *stream = fopen(name, "rb");
    char *buffer = stream != NULL ? malloc(LINES_BUFFER_SIZE) : NULL;
    const bool is_read =
        buffer != NULL
            ? read_only_board(lines_of_stream(stream, buffer, NULL), name, size, board, error)
            : error_set(error, "%s", strerror(stream != NULL ? ENOMEM : errno));
    free(buffer);
    if (stream != NULL) {
        fclose(stream);
    }
    return is_read;
}
