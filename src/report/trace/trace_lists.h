/* What a trace must remember to list OPEN and CLOSED: each node's name, board and costs, by its id,
 * and the order in which nodes were closed. It forgets what the search forgets, so a trace of a
 * depth-first search needs little memory however long it runs. */
#ifndef REPORT_TRACE_TRACE_LISTS_H
#define REPORT_TRACE_TRACE_LISTS_H

#include "base/memory.h"
#include "search/core/observer.h"

typedef struct {
    uint64_t number; /* nodes are numbered from 1 as they are kept, afresh in each round */
    uint32_t g;
    uint32_t h;
    bool closed;
    NodeId earlier; /* its neighbours in CLOSED */
    NodeId later;
} NotebookEntry;

/* Of one direction of a search. Set `budget` and `prune`, and zero the rest, to begin. */
typedef struct {
    Budget *budget;
    Prune prune;
    uint8_t rows;
    uint8_t columns;
    Block entries; /* CLOSED is a ring through the entry of NO_NODE */
    Block tiles;
    uint64_t numbered;
    size_t closed_count;
} Notebook;

static inline bool notebook_keeps_closed(const Notebook *notebook) {
    return notebook->prune == PRUNE_VISITED || notebook->prune == PRUNE_CLOSED;
}

/* False when memory is refused. */
bool notebook_add(Notebook *notebook, const Step *step);
void notebook_free(Notebook *notebook);

static inline const NotebookEntry *notebook_entry(const Notebook *notebook, NodeId id) {
    return (const NotebookEntry *)notebook->entries.data + id;
}

void notebook_board(const Notebook *notebook, NodeId id, EpBoard *board);

/* Lists the last `count` nodes of CLOSED, which has at least as many, from the oldest on. */
void notebook_list_closed(const Notebook *notebook, NodeId *ids, size_t count);

#endif
