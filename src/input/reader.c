/* Walks the arguments, pairs starts with goals, and hands out the records. */
#include "input/reader.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/platform/platform.h"
#include "input/argument.h"
#include "input/pairs.h"
#include "input/source.h"

#include <errno.h>
#include <stdlib.h>

struct Reader {
    ReaderOptions options;
    const char *const *arguments;
    size_t count;
    size_t next;       /* the first argument not yet opened */
    uint64_t position; /* of the open argument, from 1 */
    bool is_typed;
    bool is_open;
    bool has_noted_goal;
    FILE *stream;
    char *buffer;
    Block typed; /* the arguments of the open board, joined */
    Block moves; /* the last record's, or those typed after the open board */
    bool moves_typed;
    bool goal_typed; /* `goal` stands between the board and its moves */
    EpBoard goal;
    Entry *put_back; /* read, but to be handed out after the one that was held */
    bool is_holding; /* under --pairs, `held` waits for its partner */
    const char *held_file;
    Entry held;
    Source source;
};

Reader *reader_new(const char *const *arguments, size_t count, const ReaderOptions *options) {
    static const char *const STANDARD_INPUT[] = {"-"};
    Reader *reader = malloc(sizeof *reader);
    if (reader == NULL) {
        return NULL;
    }
    /* The rest is large, and is set as it is used. */
    memset(reader, 0, offsetof(Reader, held));
    reader->options = *options;
    reader->arguments = count > 0 ? arguments : STANDARD_INPUT;
    reader->count = count > 0 ? count : 1;
    size_t next = 0;
    for (size_t used = 1; next < count && used > 0; next += used) {
        used = typed_total(
            arguments_typed(arguments + next, count - next, options, &reader->source.tokens));
    }
    reader->is_typed = count > 0 && next == count;
    return reader;
}

static void close_source(Reader *reader) {
    if (reader->stream != NULL && reader->stream != stdin) {
        fclose(reader->stream);
    }
    reader->stream = NULL;
    reader->is_open = false;
}

void reader_free(Reader *reader) {
    if (reader != NULL) {
        close_source(reader);
        block_free(&reader->typed, NULL);
        block_free(&reader->moves, NULL);
        free(reader->buffer);
        free(reader);
    }
}

bool reader_is_typed(const Reader *reader) {
    return reader->is_typed;
}

/* Appends to the string of `*length` bytes in `block`. Sets errno on failure. */
static bool append(Block *block, size_t *length, Slice text) {
    const size_t size = *length + slice_length(text) + 1;
    if (size > block->size && !block_grow(block, NULL, size)) {
        errno = ENOMEM;
        return false;
    }
    char *string = block->data;
    memcpy(string + *length, text.start, slice_length(text));
    *length += slice_length(text);
    string[*length] = '\0';
    return true;
}

static bool join(Block *block, const char *const *arguments, size_t count) {
    size_t length = 0;
    bool joined = true;
    for (size_t i = 0; i < count && joined; i++) {
        joined = append(block, &length, slice_of(i > 0 ? " " : "")) &&
                 append(block, &length, slice_of(arguments[i]));
    }
    return joined;
}

static bool open_typed(Reader *reader, Typed typed) {
    const char *const *board = reader->arguments + reader->next;
    const char *const *goal = board + typed.board;
    reader->next += typed_total(typed);
    reader->goal_typed =
        typed.goal > 0 && board_parse(*goal, reader->options.size, &reader->goal, NULL);
    reader->moves_typed = typed.moves > 0;
    if (!join(&reader->typed, board, typed.board) ||
        !join(&reader->moves, goal + typed.goal, typed.moves)) {
        return false;
    }
    source_init(&reader->source, lines_of_string(reader->typed.data), NULL, &reader->options);
    return true;
}

static bool open_file(Reader *reader, const char *name) {
    if (reader->buffer == NULL) {
        reader->buffer = malloc(LINES_BUFFER_SIZE);
    }
    if (reader->buffer == NULL) {
        errno = ENOMEM;
        return false;
    }
    reader->stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    if (reader->stream == NULL) {
        return false;
    }
    platform_use_bytes(reader->stream);
    source_init(&reader->source,
                lines_of_stream(reader->stream, reader->buffer, reader->options.stop), name,
                &reader->options);
    return true;
}

static Typed typed_ahead(Reader *reader) {
    if (reader->next == reader->count) {
        return (Typed){0};
    }
    return arguments_typed(reader->arguments + reader->next, reader->count - reader->next,
                           &reader->options, &reader->source.tokens);
}

static bool open_next(Reader *reader) {
    const Typed typed = typed_ahead(reader);
    reader->position = reader->next + 1;
    reader->moves_typed = reader->goal_typed = false;
    reader->is_open = typed.board > 0 ? open_typed(reader, typed)
                                      : open_file(reader, reader->arguments[reader->next++]);
    return reader->is_open;
}

static ReadStatus fail(Reader *reader, Record *record) {
    const int cause = errno;
    close_source(reader);
    *record = (Record){.file = reader->arguments[reader->position - 1], .error = strerror(cause)};
    return READ_FAILED;
}

static void note(const Reader *reader, const char *file, uint64_t line, const char *message) {
    if (reader->options.note != NULL) {
        reader->options.note(reader->options.context, file, line, message);
    }
}

static ReadStatus give_moves(Reader *reader, Slice moves, Record *record) {
    size_t length = 0;
    if (moves.start == NULL || !reader->options.wants_moves) {
        return READ_RECORD;
    }
    if (!append(&reader->moves, &length, moves)) {
        return fail(reader, record);
    }
    record->moves = reader->moves.data;
    return READ_RECORD;
}

static ReadStatus hand_out(Reader *reader, const Entry *entry, const char *file, Record *record) {
    record->file = file;
    record->line = entry->line;
    record->label = entry->label[0] != '\0' ? entry->label : NULL;
    record->error = entry->is_bad ? entry->error.message : NULL;
    record->text = entry->is_bad ? entry->excerpt : NULL;
    record->moves = reader->moves_typed ? reader->moves.data : NULL;
    record->has_goal = entry->has_goal && !entry->is_bad;
    if (entry->is_bad) {
        return READ_RECORD;
    }
    board_copy(&record->board, &entry->board);
    if (entry->has_goal) {
        board_copy(&record->goal, &entry->goal);
        if (UNLIKELY(entry->goal_assumed) && !reader->has_noted_goal) {
            reader->has_noted_goal = true;
            note(reader, file, entry->line, "two boards on one line are read as start and goal");
        }
    }
    return reader->moves_typed ? READ_RECORD : give_moves(reader, entry->moves, record);
}

static ReadStatus hand_out_held(Reader *reader, Record *record) {
    pair_refuse_single(&reader->held);
    reader->is_holding = false;
    return hand_out(reader, &reader->held, reader->held_file, record);
}

/* Whether `entry` completes a record under --pairs, which is then in `held`. */
static bool pair(Reader *reader, Entry *entry) {
    if (!reader->is_holding) {
        reader->held = *entry;
        reader->held_file = reader->source.file;
        reader->is_holding = true;
        /* Its moves last only until the next line is read. */
        reader->held.moves.start = entry->has_goal ? entry->moves.start : NULL;
        return !pair_is_open(entry);
    }
    if (pair_belongs(&reader->held, entry)) {
        pair_join(&reader->held, entry);
    } else {
        reader->put_back = entry;
    }
    return true;
}

/* Closes a source that has ended. Returns whether a start may wait on for the next argument. */
static bool finish_source(Reader *reader) {
    const char *file = reader->source.file;
    if (reader->source.layout.boards == 0 && reader->count > 1) {
        note(reader, file, file != NULL ? 1 : reader->position, "no board here");
    }
    close_source(reader);
    return file == NULL && typed_ahead(reader).board > 0;
}

/* The next entry of the open source, with the place and goal that the arguments give it. */
static ReadStatus next_entry(Reader *reader, Entry **entry, bool may_wait) {
    *entry = reader->put_back;
    reader->put_back = NULL;
    const ReadStatus status =
        *entry != NULL ? READ_RECORD : source_next(&reader->source, entry, may_wait);
    if (status == READ_RECORD && reader->source.file == NULL) {
        (*entry)->line = reader->position;
        if (reader->goal_typed) {
            reader->goal_typed = false;
            pair_give_goal(*entry, &reader->goal);
        }
    }
    return status;
}

static bool is_stopped(const Reader *reader) {
    return reader->options.stop != NULL && atomic_load(reader->options.stop);
}

static NEVER_INLINE ReadStatus next_by_the_rules(Reader *reader, Record *record, bool may_wait) {
    while (!is_stopped(reader) && (reader->is_open || reader->next < reader->count)) {
        Entry *entry = NULL;
        const bool is_open = reader->is_open || open_next(reader);
        switch (is_open ? next_entry(reader, &entry, may_wait) : READ_FAILED) {
        case READ_WOULD_WAIT:
            return READ_WOULD_WAIT;
        case READ_FAILED:
            reader->is_holding = false;
            return fail(reader, record);
        case READ_END:
            if (!finish_source(reader) && reader->is_holding && !is_stopped(reader)) {
                return hand_out_held(reader, record);
            }
            break;
        case READ_RECORD:
            if (!reader->options.pairs) {
                pair_refuse_stray_goal(entry);
                return hand_out(reader, entry, reader->source.file, record);
            }
            if (pair(reader, entry)) {
                return hand_out_held(reader, record);
            }
        }
    }
    return READ_END;
}

ReadStatus reader_next(Reader *reader, Record *record, bool may_wait) {
    Slice moves = {NULL, NULL};
    if (reader->stream == NULL || reader->options.pairs || is_stopped(reader) ||
        !source_next_plain(&reader->source, record, &moves)) {
        return next_by_the_rules(reader, record, may_wait);
    }
    record->file = reader->source.file;
    record->line = reader->source.lines.number;
    record->label = record->error = record->text = record->moves = NULL;
    return give_moves(reader, moves, record);
}
