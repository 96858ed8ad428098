/* What a trace must remember to list OPEN and CLOSED: each node's name, board and costs, by its id,
 * and the order in which nodes were closed. It forgets what the search forgets, so a trace of a
 * depth-first search needs little memory however long it runs. */
#ifndef REPORT_TRACE_TRACE_LISTS_H
#define REPORT_TRACE_TRACE_LISTS_H

#include "puzzle/board_array.h"
#include "search/core/observer.h"

typedef struct {
    uint64_t number; /* see format_node_name */
    uint32_t g;
    uint32_t h;
    uint32_t least_f; /* inherited or backed up, under rbfs */
    bool closed;
    NodeId earlier; /* its neighbours in CLOSED */
    NodeId later;
} TraceNode;

/* Of one direction of a search. Set `budget` and `prune`, and zero the rest, to begin. */
typedef struct {
    Budget *budget;
    Prune prune;
    Block entries; /* CLOSED is a ring through the entry of NO_NODE */
    BoardArray boards;
    uint64_t numbered;
    size_t closed_count;
} TraceLists;

static inline bool lists_have_closed(const TraceLists *lists) {
    return lists->prune == PRUNE_VISITED || lists->prune == PRUNE_CLOSED;
}

/* False when memory is refused. */
bool lists_add(TraceLists *lists, const Step *step);
void lists_free(TraceLists *lists);

static inline const TraceNode *lists_node(const TraceLists *lists, NodeId id) {
    return (const TraceNode *)lists->entries.data + id;
}

/* Lists the last `count` nodes of CLOSED, which has at least as many, from the oldest on. */
void lists_last_closed(const TraceLists *lists, NodeId *ids, size_t count);

#endif
