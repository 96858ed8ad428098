/* Puts the rows of grids together, and tells size lines from rows.
 *
 * Entries wait in a queue until the first of them can be judged, which takes at most one board's
 * lines. Rows are counted off, so a mistyped row costs only its own grid. */
#ifndef INPUT_GRID_H
#define INPUT_GRID_H

#include "input/line/entry.h"

enum { QUEUE_SIZE = EP_MAX_SIDE + 4 };

/* The grids since the last empty line or anything else that surely parts two of them. */
typedef struct {
    Size size;                  /* of the last, or zeroes */
    bool was_bad;               /* the last was */
    bool is_doubtful;           /* a row may have been lost or added */
    bool is_lost;               /* nothing says where the next begins */
    uint64_t sums[EP_MAX_SIDE]; /* which tiles the last grid has in its last 1, 2, ... rows */
} GridRun;

typedef struct {
    size_t first;
    size_t length;
    bool has_ended; /* no more lines will come */
    unsigned sized; /* how many of the last two grids in a row had size lines */
    Size last_good;
    GridRun run;
    InputEntry entries[QUEUE_SIZE];
} EntryQueue;

static inline InputEntry *queue_at(EntryQueue *queue, size_t index) {
    return &queue->entries[(queue->first + index) % QUEUE_SIZE];
}

static inline InputEntry *queue_pop(EntryQueue *queue, size_t count) {
    InputEntry *first = queue_at(queue, 0);
    queue->length -= count;
    queue->first = queue->length > 0 ? (queue->first + count) % QUEUE_SIZE : 0;
    return first;
}

/* The next entry that is no row or size line, or NULL until more are queued. A line that belongs
 * to no grid comes as an ENTRY_STRAY. The entry lasts until the next is queued. */
InputEntry *grid_take(EntryQueue *queue, LineContext *context);

#endif
