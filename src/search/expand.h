/* The steps that every algorithm shares: testing, expanding, and keeping or dropping a child.
 *
 * They are inlined into each algorithm's loop, which is compiled twice: for a constant Mode that
 * covers the common case, where the compiler drops every other branch, and for any case at all. */
#ifndef SEARCH_EXPAND_H
#define SEARCH_EXPAND_H

#include "search/search.h"
#include "search/steps.h"

typedef struct {
    bool plain; /* the board is one word, nobody observes, and the goal test is on expansion */
    Scoring scoring;
    bool depth_first;
    Prune prune;
} Mode;

static inline Mode search_mode(const Search *search) {
    return (Mode){.scoring = search->scoring,
                  .depth_first = search->plan->algorithm->frontier == FRONTIER_STACK,
                  .prune = search->plan->prune};
}

static inline bool search_is_plain(const Search *search) {
    return !search->wide && !search->observed && search->plan->goal_test == GOAL_TEST_EXPAND;
}

/* A plain depth-first search with no duplicate check needs only its stack and its trail. */
static inline bool mode_stores_nodes(Mode mode) {
    return !(mode.plain && mode.depth_first && mode.prune >= PRUNE_PARENT);
}

static inline bool search_is_wide(const Search *search, Mode mode) {
    return !mode.plain && search->wide;
}

/* The tiles of the child last produced, or NULL when its word says all. */
static inline const uint8_t *search_child_tiles(const Search *search, Mode mode) {
    return search_is_wide(search, mode) ? search->child_tiles : NULL;
}

static inline bool search_is_observed(const Search *search, Mode mode) {
    return !mode.plain && search->observed;
}

/* The parts that are too rare or too slow to inline; see expand.c. */
size_t search_make_room(Search *search); /* for how many nodes; 0 when memory is refused */
bool search_checkpoint(Search *search);
unsigned search_begin_expansion(Search *search, const Node *node);
Packed search_slide_wide(Search *search, NodeId parent, unsigned from, unsigned to);
Score search_rescore(Search *search, Packed board, unsigned from, unsigned to, Score before);
bool search_is_on_path(const Search *search, const Node *parent, const Node *child);
void search_after_child(Search *search, const Node *child, Fate fate);

/* Corrects the count of an expansion that ends with the child made by `last`. */
void search_uncount_after(Search *search, unsigned blank, Move last);

static ALWAYS_INLINE bool search_is_goal(const Search *search, const Node *node, Mode mode) {
    return node->board == search->goal_board &&
           (!search_is_wide(search, mode) ||
            visited_holds(&search->visited, node->id, node->board, search->goal->tiles));
}

/* Ends the search with the path to a node that was taken. */
static ALWAYS_INLINE void search_succeed(Search *search, const Node *goal, Mode mode) {
    search_trace_back(search, goal->id, goal->depth);
    if (search_is_observed(search, mode)) {
        step_begin(search, STEP_GOAL, goal);
    }
}

static ALWAYS_INLINE bool search_outgrows_cache(const Search *search, Mode mode) {
    return mode.prune <= PRUNE_CLOSED && search->visited.bits > CACHED_BITS &&
           !search->visited.ranked && !search_is_wide(search, mode);
}

/* Sends for the slots of a node's children side by side, rather than wait for each in turn. */
static ALWAYS_INLINE void search_prefetch_children(const Search *search, Packed board,
                                                   Successor arrival) {
    const MoveList *list = &search->move_lists[arrival.state];
    for (unsigned i = 0; i < list->count; i++) {
        const Packed child = packed_slide(board, list->successors[i].blank, arrival.blank);
        PREFETCH(visited_first_slot(&search->visited, child));
    }
}

/* Counts an expansion and returns the number of children to produce: none at a bound or a limit.
 * The step back and other forbidden moves are counted here and never produced. */
static ALWAYS_INLINE unsigned search_expand(Search *search, const Node *node, Mode mode) {
    EpCounts *counts = &search->result.counts;
    if (node->depth >= search->depth_bound) {
        if (search_is_observed(search, mode)) {
            step_begin(search, STEP_CUT_OFF, node);
        }
        return 0;
    }
    if (UNLIKELY(counts->expanded >= search->checkpoint) && !search_checkpoint(search)) {
        return 0;
    }
    const MoveList *list = &search->move_lists[node->arrival.state];
    counts->expanded++;
    counts->generated += list->legal;
    if (search_outgrows_cache(search, mode)) {
        search_prefetch_children(search, node->board, node->arrival);
    }
    return mode.plain ? list->count : search_begin_expansion(search, node);
}

static ALWAYS_INLINE Node search_step_to(Search *search, const Node *parent, Successor successor,
                                         Mode mode) {
    const unsigned from = successor.blank;
    const unsigned to = parent->arrival.blank;
    Node child = {.arrival = successor, .depth = parent->depth + 1};
    child.board = search_is_wide(search, mode) ? search_slide_wide(search, parent->id, from, to)
                                               : packed_slide(parent->board, from, to);
    if (mode.scoring == SCORING_SUM) {
        const unsigned tile = packed_tile(parent->board, from);
        child.score = estimator_slide(&search->estimator, parent->score, tile, from, to);
    } else if (mode.scoring == SCORING_ANY) {
        child.score = search_rescore(search, child.board, from, to, parent->score);
    }
    return child;
}

/* The child at `index` in the plan's order. */
static ALWAYS_INLINE Node search_child(Search *search, const Node *parent, unsigned index,
                                       Mode mode) {
    return search_step_to(search, parent,
                          search->move_lists[parent->arrival.state].successors[index], mode);
}

static inline uint32_t node_cost(const Node *node) {
    return node->depth + score_moves(node->score);
}

static ALWAYS_INLINE void search_store(Search *search, NodeId parent, const Node *node, Mode mode) {
    *visited_node(&search->visited, node->id) = (StoredNode){
        .board = node->board,
        .parent = parent,
        .move = node->arrival.move & 7U,
        .depth = node->depth & DEEPEST_NODE,
    };
    if (search_is_wide(search, mode)) {
        memcpy(visited_tiles(&search->visited, node->id), search->child_tiles,
               search->visited.cells);
    }
}

/* Applies the duplicate rule, and stores a child that passes. */
static ALWAYS_INLINE Fate search_admit(Search *search, const Node *parent, Node *child, Mode mode) {
    Visited *visited = &search->visited;
    Place place = {0};
    if (mode.prune <= PRUNE_CLOSED) {
        place = visited_find(visited, child->board, child->arrival.blank,
                             search_child_tiles(search, mode));
        if (place.id != NO_NODE) {
            const StoredNode *known = visited_node(visited, place.id);
            if (!search->keeps_shorter || known->depth <= child->depth) {
                return known->taken ? FATE_EXPANDED : FATE_WAITING;
            }
            if (mode.prune == PRUNE_VISITED) {
                search->outdated += !known->taken;
                child->id = place.id;
                search_store(search, parent->id, child, mode);
                return FATE_SHORTER;
            }
        }
    } else if (mode.prune == PRUNE_PATH && search_is_on_path(search, parent, child)) {
        return FATE_ON_PATH;
    }
    if (mode_stores_nodes(mode)) {
        child->id = visited_new_id(visited);
        search_store(search, parent->id, child, mode);
    }
    if (mode.prune == PRUNE_VISITED) {
        visited_put(place, child->id);
    }
    return FATE_KEPT;
}

/* Whether the child last produced should join the frontier. Under --goal-test generate, a child
 * that is the goal ends the search here. */
static ALWAYS_INLINE bool search_keep_if(Search *search, const Node *parent, Node *child,
                                         bool within_bound, Mode mode) {
    EpCounts *counts = &search->result.counts;
    const Fate fate = within_bound ? search_admit(search, parent, child, mode) : FATE_OVER_BOUND;
    const bool kept = fate <= FATE_SHORTER;
    counts->stored += fate == FATE_KEPT;
    if (UNLIKELY(child->depth > counts->max_depth) && kept) {
        counts->max_depth = child->depth;
    }
    if (!mode.plain) {
        search_after_child(search, child, fate);
    }
    return kept;
}

static ALWAYS_INLINE bool search_keep(Search *search, const Node *parent, Node *child, Mode mode) {
    return search_keep_if(search, parent, child, true, mode);
}

#endif
