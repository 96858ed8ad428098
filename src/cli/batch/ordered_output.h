/* Puts the workers' output back in input order.
 *
 * Each chunk of input gets a piece, and the pieces queue in the order they were opened. A piece is
 * written when it is finished and all before it are written, by whichever worker finds it so.
 * Finished pieces wait behind a slow one only up to a fixed number of bytes. */
#ifndef CLI_BATCH_ORDERED_OUTPUT_H
#define CLI_BATCH_ORDERED_OUTPUT_H

#include "base/threads.h"
#include "cli/run.h"
#include "report/format/text.h"

#include <stdatomic.h>

typedef struct Piece {
    Text out;        /* for standard output */
    Text notes;      /* for standard error; see piece_add_note */
    Text data;       /* for the collector */
    uint64_t boards; /* answered in it */
    bool cut;        /* it lacks some answers, so nothing after it may be written */
    bool finished;
    struct Piece *next;
} Piece;

/* Receives the `data` of each piece, in order and on one thread at a time. */
typedef void Collector(void *context, const void *data, size_t size);

typedef struct {
    Monitor monitor; /* guards the queue, the spares, `held` and `writing` */
    Piece *first;
    Piece *last;
    Piece *spares;
    size_t held; /* bytes in finished pieces */
    bool writing;

    /* These belong to whoever is writing the first piece. */
    Collector *collect;
    void *context;
    unsigned topics_said;
    bool cut;
    atomic_uint_least64_t boards; /* written so far */
} Outbox;

bool outbox_init(Outbox *outbox, Collector *collect, void *context);
void outbox_destroy(Outbox *outbox);

/* Waits while too much output is held back. The caller must have no unfinished piece. */
void outbox_wait_for_room(Outbox *outbox);

/* An empty piece at the end of the queue; NULL when out of memory. */
Piece *outbox_open(Outbox *outbox);
void outbox_finish(Outbox *outbox, Piece *piece);

bool outbox_is_first(Outbox *outbox, const Piece *piece);

/* Writes and empties an unfinished piece that is first. */
void outbox_write(Outbox *outbox, Piece *piece);

/* Lines for standard error, to be written at the present end of `out`. Of all the notes that share
 * a bit of `topics`, only the first in the input is written. */
void piece_add_note(Piece *piece, unsigned topics, const char *lines, size_t length);

#endif
