/* Walks the arguments, pairs starts with goals, and hands out the records. */
#include "input/reader.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "input/answer.h"
#include "input/argument.h"
#include "input/pairs.h"
#include "input/source.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_REPEATS = 5 };

/* A string that grows. */
typedef struct {
    Block bytes;
    size_t length;
} Buffer;

struct Reader {
    ReaderOptions options;
    const char *const *arguments;
    size_t count;
    size_t next;       /* the first argument not yet opened */
    uint64_t position; /* of the open argument, from 1 */
    bool is_typed;
    bool is_open;
    bool has_noted_goal;
    Typed typed;      /* what the open argument begins */
    Buffer board;     /* as typed */
    Buffer moves;     /* as typed, or the last entry's, or the boards of `path` so far */
    unsigned repeats; /* rows in a row with `last_error` */
    EpError last_error;
    bool in_path;      /* the source is one path */
    InputEntry *entry; /* read, but not yet taken by `pairing` */
    Pairing pairing;
    InputEntry path;
    InputSource source;
};

Reader *reader_new(const char *const *arguments, size_t count, const ReaderOptions *options) {
    static const char *const STANDARD_INPUT[] = {"-"};
    Reader *reader = malloc(sizeof *reader);
    if (reader == NULL) {
        return NULL;
    }
    /* The rest is large, and is set as it is used. */
    memset(reader, 0, offsetof(Reader, pairing));
    reader->options = *options;
    reader->arguments = count > 0 ? arguments : STANDARD_INPUT;
    reader->count = count > 0 ? count : 1;
    size_t next = 0;
    for (size_t used = 1; next < count && used > 0; next += used) {
        used = arguments_typed(arguments + next, count - next, options).total;
    }
    reader->is_typed = count > 0 && next == count;
    return reader;
}

static void close_source(Reader *reader) {
    if (reader->is_open) {
        lines_close(&reader->source.lines);
    }
    reader->is_open = false;
}

void reader_free(Reader *reader) {
    if (reader != NULL) {
        close_source(reader);
        block_free(&reader->board.bytes, NULL);
        block_free(&reader->moves.bytes, NULL);
        free(reader);
    }
}

bool reader_is_typed(const Reader *reader) {
    return reader->is_typed;
}

static bool append(Buffer *buffer, Slice text) {
    const size_t size = buffer->length + slice_length(text) + 1;
    if (size > buffer->bytes.size && !block_grow(&buffer->bytes, NULL, size)) {
        return false;
    }
    char *string = buffer->bytes.data;
    memcpy(string + buffer->length, text.start, slice_length(text));
    buffer->length = size - 1;
    string[buffer->length] = '\0';
    return true;
}

static bool join(Buffer *buffer, const char *const *arguments, size_t count) {
    bool joined = true;
    buffer->length = 0;
    for (size_t i = 0; i < count && joined; i++) {
        joined =
            append(buffer, slice_of(i > 0 ? " " : "")) && append(buffer, slice_of(arguments[i]));
    }
    return joined;
}

/* False when out of memory. */
static bool open_next(Reader *reader) {
    const char *const *first = reader->arguments + reader->next;
    const Typed typed = reader->typed =
        arguments_typed(first, reader->count - reader->next, &reader->options);
    reader->position = reader->next + 1;
    reader->next += typed.board > 0 ? typed.total : 1;
    reader->is_open = join(&reader->board, first, typed.board) &&
                      join(&reader->moves, first + typed.total - typed.moves, typed.moves);
    if (reader->is_open) {
        source_open(&reader->source, typed.board > 0 ? NULL : *first, reader->board.bytes.data,
                    &reader->options);
        reader->source.context.wants_moves &= typed.moves == 0;
    }
    return reader->is_open;
}

/* Gives up the open argument, which cannot be read or else needs more memory than there is. */
static ReadStatus fail(Reader *reader, Record *record) {
    const int cause = reader->is_open ? reader->source.lines.failure : 0;
    close_source(reader);
    reader->in_path = false;
    reader->entry = NULL;
    *record = (Record){.file = reader->arguments[reader->position - 1],
                       .error = strerror(cause != 0 ? cause : ENOMEM)};
    return READ_FAILED;
}

static bool is_stopped(const Reader *reader) {
    return reader->options.stop != NULL && atomic_load(reader->options.stop);
}

/* Copies the moves, since the line they are in does not last. */
static bool keep_moves(Reader *reader, Slice moves) {
    if (moves.start == NULL || reader->typed.moves > 0 || reader->in_path) {
        return true;
    }
    reader->moves.length = 0;
    return append(&reader->moves, moves);
}

static bool is_repeat(Reader *reader, const InputEntry *entry) {
    if (strcmp(entry->error.message, reader->last_error.message) != 0) {
        reader->last_error = entry->error;
        reader->repeats = 0;
    }
    reader->repeats += reader->repeats <= MOST_REPEATS + 1;
    if (reader->repeats == MOST_REPEATS + 1) {
        source_note(&reader->source, entry->line,
                    "the same again; it is not said for further rows");
    }
    return reader->repeats > MOST_REPEATS;
}

/* A file whose first entry has no moves is one path, labelled by the file's own name. */
static void begin_path(Reader *reader, const InputEntry *first) {
    const char *name = strcmp(reader->source.file, "-") != 0 ? reader->source.file : "";
    while (strpbrk(name, "/\\") != NULL) {
        name++;
    }
    const char *point = strrchr(name, '.');
    reader->path = (InputEntry){.kind = ENTRY_BOARD, .line = first->line, .moves = slice_of("")};
    slice_copy(point != NULL ? (Slice){name, point} : slice_of(name), reader->path.label,
               LABEL_SIZE);
    reader->in_path = first->moves.start == NULL && !reader->options.pairs &&
                      !header_has(&reader->source.header, USE_MOVES);
    reader->moves.length = 0;
}

/* Words between the boards are passed over: a board lost among them shows as an illegal move. */
static bool add_to_path(Reader *reader, const InputEntry *step) {
    InputEntry *path = &reader->path;
    char text[EP_BOARD_TEXT_SIZE + 1] = "";
    if (step->kind == ENTRY_WORDS) {
        answer_find_claim(step->excerpt, path->length, sizeof path->length);
    } else if (step->is_bad || step->moves.start != NULL || step->kind == ENTRY_GOAL) {
        path->line = path->is_bad ? path->line : step->line;
        entry_refuse(path,
                     step->is_bad ? step->error.message
                     : step->kind == ENTRY_GOAL
                         ? "a goal's name within a path of boards: put it above the first board"
                         : "a path of boards has more than a board on this line");
    } else if (path->board.rows == 0 && step->has_goal) {
        path->board = step->board;
        pair_give_goal(path, &step->goal);
    } else {
        path->board = path->board.rows == 0 ? step->board : path->board;
        text[ep_board_format(&step->board, text)] = ' ';
    }
    return append(&reader->moves, slice_of(text));
}

/* READ_END if the entry is only a step of a path. */
static ReadStatus hand_out(Reader *reader, const InputEntry *entry, Record *record) {
    if (reader->in_path) {
        return add_to_path(reader, entry) ? READ_END : fail(reader, record);
    }
    const bool has_moves = reader->typed.moves > 0 || entry->moves.start != NULL;
    record->file = reader->source.file;
    record->line = entry->line;
    record->label = entry->label[0] != '\0' ? entry->label : NULL;
    record->length = entry->length[0] != '\0' ? entry->length : NULL;
    record->error = entry->is_bad ? entry->error.message : NULL;
    record->text = entry->is_bad ? entry->excerpt : NULL;
    record->moves = has_moves ? reader->moves.bytes.data : NULL;
    record->has_goal = entry->has_goal && !entry->is_bad;
    record->is_repeat = entry->is_bad && is_repeat(reader, entry);
    if (entry->is_bad) {
        return READ_RECORD;
    }
    reader->repeats = 0;
    board_copy(&record->board, &entry->board);
    if (entry->has_goal) {
        board_copy(&record->goal, &entry->goal);
    }
    if (UNLIKELY(entry->is_goal_assumed) && !reader->has_noted_goal) {
        reader->has_noted_goal = true;
        source_note(&reader->source, entry->line,
                    "two boards on one line are read as start and goal");
    }
    return READ_RECORD;
}

/* Reads `reader->entry`, with the place and goal that the arguments give it. */
static ReadStatus read_entry(Reader *reader, bool may_wait) {
    const ReadStatus status = source_next(&reader->source, &reader->entry, may_wait);
    InputEntry *entry = reader->entry;
    if (status != READ_RECORD) {
        return status;
    }
    if (reader->source.file == NULL) {
        entry->line = reader->position;
        if (reader->typed.goal.rows != 0) {
            pair_give_goal(entry, &reader->typed.goal);
            reader->typed.goal.rows = 0;
        }
    } else if (reader->in_path && reader->path.board.rows != 0) {
        entry->role = MEANS_NOTHING; /* the last step is often called the goal */
    } else if (reader->options.as_boards && !reader->in_path && reader->source.taken <= 1) {
        begin_path(reader, entry);
    }
    return status;
}

/* Under --pairs, an argument with one board is joined to the next, which must have one too. */
static ReadStatus join_next_argument(Reader *reader, Record *record) {
    const char *file = reader->source.file;
    InputEntry second;
    if (!open_next(reader) || !source_only_entry(&reader->source, &second) ||
        !keep_moves(reader, second.moves)) {
        return fail(reader, record);
    }
    close_source(reader);
    reader->source.file = file;
    second.kind = second.is_bad ? ENTRY_BOARD : second.kind;
    return hand_out(reader, pairing_join(&reader->pairing, &second), record);
}

/* Closes a source that has ended. Returns READ_END if nothing of it is left to hand out. */
static ReadStatus finish_source(Reader *reader, Record *record) {
    const InputSource *source = &reader->source;
    if (source->taken == 0 && reader->count > 1) {
        source_note(source, source->file != NULL ? 1 : reader->position, "no board here");
    }
    close_source(reader);
    if (is_stopped(reader)) {
        return READ_END;
    }
    if (reader->options.pairs && reader->pairing.is_waiting && source->taken == 1 &&
        reader->next < reader->count) {
        return join_next_argument(reader, record);
    }
    const InputEntry *last = pairing_finish(&reader->pairing);
    const ReadStatus status = last != NULL ? hand_out(reader, last, record) : READ_END;
    if (!reader->in_path) {
        return status;
    }
    reader->in_path = false;
    if (reader->path.board.rows == 0 && !reader->options.board_is_optional) {
        entry_refuse(&reader->path, "no board here: give the start first, or give --against");
    }
    return hand_out(reader, &reader->path, record);
}

static NEVER_INLINE ReadStatus next_by_the_rules(Reader *reader, Record *record, bool may_wait) {
    while (!is_stopped(reader) && (reader->is_open || reader->next < reader->count)) {
        if (!reader->is_open) {
            pairing_init(&reader->pairing, reader->options.pairs);
            if (!open_next(reader)) {
                return fail(reader, record);
            }
        }
        ReadStatus status = reader->entry != NULL ? READ_RECORD : read_entry(reader, may_wait);
        if (status == READ_RECORD) {
            const Slice moves = reader->entry->moves;
            const InputEntry *whole = pairing_add(&reader->pairing, &reader->entry);
            if (reader->entry == NULL && !keep_moves(reader, moves)) {
                return fail(reader, record);
            }
            status = whole != NULL ? hand_out(reader, whole, record) : READ_END;
        } else if (status != READ_WOULD_WAIT) {
            status = status == READ_END ? finish_source(reader, record) : fail(reader, record);
        }
        if (status != READ_END) {
            return status;
        }
    }
    return READ_END;
}

ReadStatus reader_next(Reader *reader, Record *record, bool may_wait) {
    Slice moves = {NULL, NULL};
    if (!reader->is_open || reader->typed.board > 0 || reader->entry != NULL ||
        !pairing_is_idle(&reader->pairing) || is_stopped(reader) ||
        !source_next_plain(&reader->source, record, &moves)) {
        return next_by_the_rules(reader, record, may_wait);
    }
    reader->repeats = 0;
    reader->pairing.has_starts = true;
    if (!keep_moves(reader, moves)) {
        return fail(reader, record);
    }
    record->moves = moves.start != NULL ? reader->moves.bytes.data : NULL;
    return READ_RECORD;
}

static bool board_read(const char *file, const char *text, Size size, EpBoard *board,
                       EpError *error) {
    const ReaderOptions options = {.size = size};
    InputSource source;
    InputEntry only;
    source_open(&source, file, text, &options);
    const bool is_read =
        source_only_entry(&source, &only) || error_set(error, "%s", strerror(source.lines.failure));
    lines_close(&source.lines);
    if (only.kind == ENTRY_GOAL) {
        entry_refuse(&only, "a goal's name where a board is wanted");
    }
    if (is_read && !only.is_bad) {
        *board = only.board;
    }
    return is_read && (!only.is_bad || error_set(error, "%s", only.error.message));
}

bool board_parse(const char *text, Size size, EpBoard *board, EpError *error) {
    return board_read(NULL, text, size, board, error);
}

bool board_read_file(const char *name, Size size, EpBoard *board, EpError *error) {
    return board_read(strcmp(name, "-") == 0 ? "./-" : name, NULL, size, board, error);
}
