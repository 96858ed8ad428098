#include "cli/batch/ordered_output.h"

#include "cli/console.h"

#include <stdlib.h>

/* Thousands of rows, so that one hard board rarely holds up the other workers. */
enum { MOST_HELD = 1 << 20 };

/* In a piece's `notes`, each of these is followed by its lines. */
typedef struct {
    size_t position; /* in `out` */
    size_t length;
    unsigned topics;
} Note;

bool outbox_init(Outbox *outbox, Collector *collect, void *context) {
    *outbox = (Outbox){.collect = collect, .context = context};
    return monitor_init(&outbox->monitor);
}

void outbox_destroy(Outbox *outbox) {
    while (outbox->spares != NULL) {
        Piece *piece = outbox->spares;
        outbox->spares = piece->next;
        text_free(&piece->out);
        text_free(&piece->notes);
        text_free(&piece->data);
        free(piece);
    }
    monitor_destroy(&outbox->monitor);
}

void outbox_wait_for_room(Outbox *outbox) {
    monitor_enter(&outbox->monitor);
    while (outbox->held > MOST_HELD) {
        monitor_wait(&outbox->monitor);
    }
    monitor_leave(&outbox->monitor);
}

Piece *outbox_open(Outbox *outbox) {
    monitor_enter(&outbox->monitor);
    Piece *piece = outbox->spares != NULL ? outbox->spares : calloc(1, sizeof *piece);
    if (piece != NULL) {
        outbox->spares = piece->next;
        *piece = (Piece){.out = piece->out, .notes = piece->notes, .data = piece->data};
        *(outbox->first != NULL ? &outbox->last->next : &outbox->first) = piece;
        outbox->last = piece;
    }
    monitor_leave(&outbox->monitor);
    return piece;
}

bool outbox_is_first(Outbox *outbox, const Piece *piece) {
    monitor_enter(&outbox->monitor);
    const bool is_first = outbox->first == piece;
    monitor_leave(&outbox->monitor);
    return is_first;
}

void piece_add_note(Piece *piece, unsigned topics, const char *lines, size_t length) {
    const Note note = {.position = piece->out.length, .length = length, .topics = topics};
    if (text_room(&piece->notes, sizeof note + length) != NULL) {
        text_add(&piece->notes, &note, sizeof note);
        text_add(&piece->notes, lines, length);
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
static bool write_with_notes(Outbox *outbox, const Piece *piece) {
    size_t written = 0;
    Note note;
    for (size_t at = 0; at < piece->notes.length; at += sizeof note + note.length) {
        memcpy(&note, piece->notes.bytes + at, sizeof note);
        if ((note.topics & outbox->topics_said) == 0) {
            if (!write_up_to(&piece->out, note.position, &written)) {
                return false;
            }
            console_write_error(piece->notes.bytes + at + sizeof note, note.length);
            outbox->topics_said |= note.topics;
        }
    }
    return write_up_to(&piece->out, piece->out.length, &written);
}

void outbox_write(Outbox *outbox, Piece *piece) {
    if (!outbox->cut) {
        outbox->cut = !write_with_notes(outbox, piece) || piece->cut;
        atomic_fetch_add(&outbox->boards, piece->boards);
        if (piece->data.length > 0) {
            outbox->collect(outbox->context, piece->data.bytes, piece->data.length);
        }
    }
    piece->out.length = piece->notes.length = piece->data.length = 0;
    piece->boards = 0;
}

static size_t piece_size(const Piece *piece) {
    return sizeof *piece + piece->out.capacity + piece->notes.capacity + piece->data.capacity;
}

void outbox_finish(Outbox *outbox, Piece *piece) {
    monitor_enter(&outbox->monitor);
    piece->finished = true;
    outbox->held += piece_size(piece);
    while (!outbox->writing && outbox->first != NULL && outbox->first->finished) {
        Piece *first = outbox->first;
        outbox->writing = true;
        monitor_leave(&outbox->monitor);
        outbox_write(outbox, first);
        monitor_enter(&outbox->monitor);
        outbox->writing = false;
        outbox->held -= piece_size(first);
        outbox->first = first->next;
        first->next = outbox->spares;
        outbox->spares = first;
        monitor_wake_all(&outbox->monitor);
    }
    monitor_leave(&outbox->monitor);
}
