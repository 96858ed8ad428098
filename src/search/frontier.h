/* The three frontiers: a queue, a stack and a priority queue.
 *
 * A pop is false once the frontier is empty or the search has ended. It passes over a node that the
 * duplicate rule says to skip. */
#ifndef SEARCH_FRONTIER_H
#define SEARCH_FRONTIER_H

#include "search/expand.h"

/* Frees what a depth-first search has finished with, and applies --prune closed. */
bool frontier_take_unvisited(Search *search, const Node *node);

size_t frontier_size(const Search *search);

static inline void frontier_note_size(Search *search, size_t waiting) {
    EpCounts *counts = &search->result.counts;
    counts->max_frontier = waiting > counts->max_frontier ? waiting : counts->max_frontier;
}

/* Closes the step before, and says whether there is a next. */
static ALWAYS_INLINE bool frontier_goes_on(Search *search, size_t waiting, Mode mode) {
    frontier_note_size(search, waiting);
    if (search_is_observed(search, mode)) {
        step_finish(search);
    }
    return waiting > 0 && !search->ended;
}

static ALWAYS_INLINE bool frontier_take(Search *search, const Node *node, Mode mode) {
    if (!mode_stores_nodes(mode)) {
        ((uint8_t *)search->trail.data)[node->depth] = node->arrival.move;
        return true;
    }
    if (mode.prune == PRUNE_VISITED) {
        visited_node(&search->visited, node->id)->taken = true;
        return true;
    }
    return frontier_take_unvisited(search, node);
}

static ALWAYS_INLINE Node frontier_recall(const Search *search, Waiting entry, Mode mode) {
    const Visited *visited = &search->visited;
    const StoredNode *stored = visited_node(visited, entry.id);
    const uint8_t *tiles = search_is_wide(search, mode) ? visited_tiles(visited, entry.id) : NULL;
    const unsigned blank =
        tiles != NULL ? (unsigned)((const uint8_t *)memchr(tiles, 0, visited->cells) - tiles)
                      : packed_blank(stored->board);
    return (Node){
        .board = stored->board,
        .arrival = {.blank = (uint8_t)blank,
                    .move = stored->move,
                    .state = move_table_simple_state(visited->cells, blank, stored->move)},
        .depth = stored->depth,
        .score = entry.score,
        .id = entry.id,
    };
}

/* Nodes are stored in the order they are kept, so keeping a child is what queues it. */
static inline size_t queue_size(const Search *search) {
    return search->visited.count + 1 - search->head;
}

static ALWAYS_INLINE bool queue_pop(Search *search, Node *node, Mode mode) {
    while (frontier_goes_on(search, queue_size(search), mode)) {
        *node = frontier_recall(search, (Waiting){.id = search->head++}, mode);
        if (frontier_take(search, node, mode)) {
            return true;
        }
    }
    return false;
}

/* Writes the node either way: a store costs less than a branch that cannot be predicted. */
static ALWAYS_INLINE void stack_push_if(Search *search, const Node *node, bool kept) {
    ((Node *)search->stack.data)[search->stack_size] = *node;
    search->stack_size += kept;
}

static ALWAYS_INLINE bool stack_pop(Search *search, Node *node, Mode mode) {
    while (frontier_goes_on(search, search->stack_size, mode)) {
        *node = ((const Node *)search->stack.data)[--search->stack_size];
        if (frontier_take(search, node, mode)) {
            return true;
        }
    }
    return false;
}

static ALWAYS_INLINE void priority_push(Search *search, const Node *node) {
    if (!open_list_push(&search->open, node->depth, (Waiting){node->id, node->score})) {
        search_stop(search, EP_LIMIT_MEMORY);
    }
}

static inline size_t priority_size(const Search *search) {
    return search->open.size > search->outdated ? search->open.size - search->outdated : 0;
}

/* Sends for what the next few expansions will need, once the set has outgrown the cache. */
void priority_look_ahead(Search *search, Packed board, Successor arrival, Score score);

static ALWAYS_INLINE bool priority_pop(Search *search, Node *node, Mode mode) {
    while (frontier_goes_on(search, priority_size(search), mode)) {
        const Waiting entry = open_list_pop(&search->open);
        /* A node that found a shorter path was pushed again, and that entry came out first. */
        if (mode.prune == PRUNE_VISITED && visited_node(&search->visited, entry.id)->taken) {
            search->outdated--;
            continue;
        }
        *node = frontier_recall(search, entry, mode);
        if (search_outgrows_cache(search, mode)) {
            priority_look_ahead(search, node->board, node->arrival, node->score);
        }
        if (frontier_take(search, node, mode)) {
            return true;
        }
    }
    return false;
}

#endif
