/* Puts the workers' output back in input order.
 *
 * Each chunk of input gets a chunk, and the chunks queue in the order they were opened. A chunk is
 * written when it is finished and all before it are written, by whichever worker finds it so.
 * Finished chunks wait behind a slow one only up to a fixed number of bytes. */
#ifndef CLI_BATCH_ORDERED_OUTPUT_H
#define CLI_BATCH_ORDERED_OUTPUT_H

#include "base/platform/threads.h"
#include "report/format/text.h"

#include <stdatomic.h>

typedef struct OutputChunk {
    Text out;        /* for standard output */
    Text notes;      /* for standard error; see output_add_note */
    Text data;       /* for the collector */
    uint64_t boards; /* answered in it */
    bool cut;        /* it lacks some answers, so nothing after it may be written */
    bool finished;
    struct OutputChunk *next;
} OutputChunk;

/* Receives the `data` of each chunk, in order and on one thread at a time. */
typedef void Collector(void *context, const void *data, size_t size);

typedef struct {
    Monitor monitor; /* guards the queue, the spares, `held` and `writing` */
    OutputChunk *first;
    OutputChunk *last;
    OutputChunk *spares;
    size_t held; /* bytes in finished chunks */
    bool writing;

    /* These belong to whoever is writing the first chunk. */
    Collector *collect;
    void *context;
    unsigned topics_said;
    bool cut;
    atomic_uint_least64_t boards; /* written so far */
} OrderedOutput;

void output_init(OrderedOutput *output, Collector *collect, void *context);
void output_destroy(OrderedOutput *output);

/* An empty chunk at the end of the queue; NULL when out of memory. It waits while too much output
 * is held back, so the caller must have no unfinished chunk. */
OutputChunk *output_open(OrderedOutput *output);
void output_finish(OrderedOutput *output, OutputChunk *chunk);

bool output_is_first(OrderedOutput *output, const OutputChunk *chunk);

/* Writes and empties an unfinished chunk that is first. */
void output_write(OrderedOutput *output, OutputChunk *chunk);

/* Lines for standard error, to be written at the present end of `out`. Of all the notes that share
 * a bit of `topics`, only the first in the input is written. */
void output_add_note(OutputChunk *chunk, unsigned topics, const char *lines);

#endif
