/* Puts the rows of grids together, and tells size lines from rows.
 *
 * Entries wait in a queue until the first of them can be judged, which takes at most one board's
 * lines. Rows are counted off, so a mistyped row costs only its own grid. */
#ifndef INPUT_GRID_H
#define INPUT_GRID_H

#include "input/line/entry.h"

enum { QUEUE_SIZE = 2 * EP_MAX_SIDE };

typedef struct {
    Size given;        /* by --size */
    Size stated;       /* by a size line, for later grids as wide */
    Size listed;       /* likewise, for later lists */
    Size last_line;    /* what the last size line said, even above a bad grid */
    bool has_ended;    /* no more entries will come */
    bool was_unsized;  /* the last grid had no size line, though its rows could pass for one */
    bool follows_grid; /* nothing but rows has come since the last grid began */
    size_t bad_rows;   /* the lines that the last grid took, if it was bad */
    bool is_lost;      /* it took too few or too many, so those below are out of step */
    bool needs_more;   /* the first entry cannot be judged until another has come */
    size_t head;
    size_t length;
    InputEntry entries[QUEUE_SIZE];
} GridQueue;

static inline InputEntry *grid_at(GridQueue *queue, size_t index) {
    return &queue->entries[(queue->head + index) % QUEUE_SIZE];
}

/* Returns the first of `count` entries, which lasts until another is queued. */
static inline InputEntry *grid_pop(GridQueue *queue, size_t count) {
    InputEntry *first = grid_at(queue, 0);
    queue->length -= count;
    queue->head = queue->length > 0 ? queue->head + count : 0;
    return first;
}

/* The size that the next line has, if it is a list of as many tiles. */
Size grid_list_size(GridQueue *queue);

/* The next whole entry, or NULL until more lines are queued. An ENTRY_ROW is a bad line that is
 * part of no grid. */
InputEntry *grid_take(GridQueue *queue);

#endif
