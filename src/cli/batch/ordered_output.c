#include "cli/batch/ordered_output.h"

#include "cli/console.h"

#include <stdlib.h>

/* Thousands of rows, so that one hard board rarely holds up the other workers. */
enum { MOST_HELD = 1 << 20 };

/* In a chunk's `notes`, each of these is followed by its lines. */
typedef struct {
    size_t position; /* in `out` */
    size_t length;
    unsigned topics;
} Note;

void output_init(OrderedOutput *output, Collector *collect, void *context) {
    *output = (OrderedOutput){.collect = collect, .context = context};
    monitor_init(&output->monitor);
}

void output_destroy(OrderedOutput *output) {
    while (output->spares != NULL) {
        OutputChunk *chunk = output->spares;
        output->spares = chunk->next;
        text_free(&chunk->out);
        text_free(&chunk->notes);
        text_free(&chunk->data);
        free(chunk);
    }
    monitor_destroy(&output->monitor);
}

OutputChunk *output_open(OrderedOutput *output) {
    monitor_enter(&output->monitor);
    while (output->held > MOST_HELD) {
        monitor_wait(&output->monitor);
    }
    OutputChunk *chunk = output->spares != NULL ? output->spares : calloc(1, sizeof *chunk);
    if (chunk != NULL) {
        output->spares = chunk->next;
        *chunk = (OutputChunk){.out = chunk->out, .notes = chunk->notes, .data = chunk->data};
        *(output->first != NULL ? &output->last->next : &output->first) = chunk;
        output->last = chunk;
    }
    monitor_leave(&output->monitor);
    return chunk;
}

bool output_is_first(OrderedOutput *output, const OutputChunk *chunk) {
    monitor_enter(&output->monitor);
    const bool is_first = output->first == chunk;
    monitor_leave(&output->monitor);
    return is_first;
}

void output_add_note(OutputChunk *chunk, unsigned topics, const char *lines) {
    const size_t length = strlen(lines);
    const Note note = {.position = chunk->out.length, .length = length, .topics = topics};
    if (text_room(&chunk->notes, sizeof note + length) != NULL) {
        text_add(&chunk->notes, &note, sizeof note);
        text_add(&chunk->notes, lines, length);
    }
}

/* Writes `out` from `*written` up to `position`. */
static bool write_up_to(const Text *out, size_t position, size_t *written) {
    const size_t start = *written;
    *written = position < out->length ? position : out->length;
    return *written == start || console_write(out->bytes + start, *written - start);
}

/* Each note goes out between the rows it came between, so that even when both streams are one
 * file, the result does not depend on how the input was cut. */
static bool write_with_notes(OrderedOutput *output, const OutputChunk *chunk) {
    size_t written = 0;
    Note note;
    for (size_t at = 0; at < chunk->notes.length; at += sizeof note + note.length) {
        memcpy(&note, chunk->notes.bytes + at, sizeof note);
        if ((note.topics & output->topics_said) == 0) {
            if (!write_up_to(&chunk->out, note.position, &written)) {
                return false;
            }
            console_write_error(chunk->notes.bytes + at + sizeof note, note.length);
            output->topics_said |= note.topics;
        }
    }
    return write_up_to(&chunk->out, chunk->out.length, &written);
}

void output_write(OrderedOutput *output, OutputChunk *chunk) {
    if (!output->cut) {
        output->cut = !write_with_notes(output, chunk) || chunk->cut;
        atomic_fetch_add(&output->boards, chunk->boards);
        if (chunk->data.length > 0) {
            output->collect(output->context, chunk->data.bytes, chunk->data.length);
        }
    }
    chunk->out.length = chunk->notes.length = chunk->data.length = 0;
    chunk->boards = 0;
}

static size_t chunk_bytes(const OutputChunk *chunk) {
    return sizeof *chunk + chunk->out.capacity + chunk->notes.capacity + chunk->data.capacity;
}

void output_finish(OrderedOutput *output, OutputChunk *chunk) {
    monitor_enter(&output->monitor);
    const bool was_awaited = output->first == chunk;
    chunk->finished = true;
    output->held += chunk_bytes(chunk);
    while (!output->writing && output->first != NULL && output->first->finished) {
        OutputChunk *first = output->first;
        output->writing = true;
        monitor_leave(&output->monitor);
        output_write(output, first);
        monitor_enter(&output->monitor);
        output->writing = false;
        output->held -= chunk_bytes(first);
        output->first = first->next;
        first->next = output->spares;
        output->spares = first;
        monitor_wake_all(&output->monitor);
    }
    monitor_leave(&output->monitor);
    if (was_awaited) {
        console_progress(NULL, atomic_load(&output->boards));
    }
}
