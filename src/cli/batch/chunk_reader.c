#include "cli/batch/chunk_reader.h"

#include "cli/console.h"
#include "solver/auto/distance_table.h"

#include <stdlib.h>

/* A chunk ends once it holds this much text, such as a few long paths. */
enum { MOST_TEXT = 64 << 10 };

static void keep_note(void *context, const char *file, uint64_t line, const char *message) {
    ChunkReader *input = context;
    text_message(&input->notes, file, line, message);
}

bool chunk_reader_open(ChunkReader *input, const Options *options, bool wants_moves, Sheet *sheet) {
    const ReaderOptions reading = {.size = options->size,
                                   .columns = options->typed[OPTION_COLUMNS],
                                   .pairs = option_given(options, OPTION_PAIRS),
                                   .wants_moves = wants_moves,
                                   .as_boards = wants_moves &&
                                                options->number[OPTION_NOTATION] == NOTATION_BOARDS,
                                   .board_is_optional = sheet != NULL,
                                   .stop = console_stop_flag(),
                                   .note = keep_note,
                                   .context = input};
    *input =
        (ChunkReader){.reader = reader_new(options->arguments, options->argument_count, &reading),
                      .sheet = sheet,
                      .is_verified = wants_moves || option_given(options, OPTION_LOG),
                      .has_default_goal = options->goal.origin == GOAL_BY_DEFAULT};
    return input->reader != NULL;
}

void chunk_reader_close(ChunkReader *input) {
    if (input->reader != NULL) {
        reader_free(input->reader);
    }
    text_free(&input->notes);
}

void chunk_free(Chunk *chunk) {
    free(chunk->entries);
    text_free(&chunk->notes);
    text_free(&chunk->strings);
}

/* Beyond the reach of a whole-space table, one board says nothing of how long the next takes. */
static bool record_may_be_slow(const Record *record) {
    return record->error == NULL && board_cells(&record->board) > DISTANCE_TABLE_MAX_CELLS;
}

static bool has_record(const ChunkEntry *entry) {
    return entry->status == READ_RECORD || entry->status == READ_FAILED;
}

static ALWAYS_INLINE ReadStatus next_record(ChunkReader *input, Record *record, bool may_wait) {
    const ReadStatus status = reader_next(input->reader, record, may_wait);
    input->has_failed |= status == READ_FAILED;
    if (input->sheet != NULL && status == READ_RECORD && sheet_match(input->sheet, record)) {
        keep_note(input, record->file, record->line, "this label has answered before");
    }
    const bool is_done = input->sheet != NULL && status == READ_END && !input->has_failed;
    return is_done ? sheet_next_missing(input->sheet, record) : status;
}

bool chunk_reader_has_more(ChunkReader *input) {
    if (!input->has_ahead && !input->ended) {
        input->ahead.status = next_record(input, &input->ahead.record, false);
        input->has_ahead = input->ahead.status != READ_WOULD_WAIT;
    }
    return input->has_ahead && has_record(&input->ahead);
}

static void copy_string(Text *strings, const char *string) {
    if (string != NULL) {
        text_add(strings, string, strlen(string) + 1);
    }
}

/* The copies lie in the order they were made, so each is found by passing the one before. */
static const char *point_at_copy(const char **string, const char *copy) {
    if (*string == NULL) {
        return copy;
    }
    *string = copy;
    return copy + strlen(copy) + 1;
}

/* Waits until the chunk is full, since the copies move as they grow. */
static void point_at_copies(Chunk *chunk) {
    const char *copy = chunk->strings.bytes;
    for (size_t i = 0; i < chunk->count; i++) {
        Record *record = &chunk->entries[i].record;
        if (has_record(&chunk->entries[i])) {
            copy = point_at_copy(&record->label, copy);
            copy = point_at_copy(&record->error, copy);
            copy = point_at_copy(&record->text, copy);
            copy = point_at_copy(&record->length, copy);
            copy = point_at_copy(&record->moves, copy);
        }
    }
}

/* Rows have no room to say that nobody chose their goal. The note comes last, when it is known
 * whether the input could be one start and its goal. */
static void note_default_goal(ChunkReader *input) {
    if (input->has_default_goal && input->without_goal > 0 && !console_stopped()) {
        const bool may_be_pair =
            !input->is_verified && input->records == 2 && input->without_goal == 2;
        text_format(
            &input->notes,
            "eightpuzzle: used the default goal (123804765 on 3x3, ordered on other sizes); "
            "choose one with --goal%s\n",
            may_be_pair ? ", or give --pairs if the second board is the goal" : "");
    }
}

/* Adds an entry, and returns whether the chunk may take another. */
static bool read_entry(ChunkReader *input, Chunk *chunk) {
    ChunkEntry *entry = &chunk->entries[chunk->count];
    if (UNLIKELY(input->has_ahead)) {
        *entry = input->ahead;
        input->has_ahead = false;
    } else {
        entry->status = next_record(input, &entry->record, chunk->count == 0);
    }
    chunk->count++;
    if (UNLIKELY(entry->status == READ_END)) {
        note_default_goal(input);
    }
    entry->notes_length = input->notes.length;
    if (UNLIKELY(input->notes.length > 0)) {
        text_add(&chunk->notes, input->notes.bytes, input->notes.length);
        input->notes.length = 0;
    }
    if (!has_record(entry)) {
        input->ended = entry->status == READ_END;
        return false;
    }
    const Record *record = &entry->record;
    input->records += entry->status == READ_RECORD;
    input->without_goal += record->error == NULL && !record->has_goal && record->file != NULL;
    copy_string(&chunk->strings, record->label);
    copy_string(&chunk->strings, record->error);
    copy_string(&chunk->strings, record->text);
    copy_string(&chunk->strings, record->length);
    copy_string(&chunk->strings, record->moves);
    return chunk->strings.length < MOST_TEXT && !record_may_be_slow(record);
}

bool chunk_reader_fill(ChunkReader *input, Chunk *chunk, size_t most) {
    if (input->ended || console_stopped()) {
        return false;
    }
    if (most > chunk->capacity) {
        free(chunk->entries);
        chunk->entries = malloc(most * sizeof *chunk->entries);
        chunk->capacity = chunk->entries != NULL ? most : 0;
    }
    chunk->count = chunk->notes.length = chunk->strings.length = 0;
    chunk->first_index = input->records;
    while (chunk->count < most && chunk->entries != NULL && read_entry(input, chunk)) {
    }
    if (chunk->entries == NULL || input->notes.failed || chunk->notes.failed ||
        chunk->strings.failed) {
        console_out_of_memory();
    } else if (chunk->strings.length > 0) {
        point_at_copies(chunk);
    }

    return !console_stopped();
}
