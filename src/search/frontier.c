#include "search/frontier.h"

/* Gives back the nodes that lie behind a depth-first search as it turns to `next`. */
static void backtrack(Search *search, NodeId next) {
    Visited *visited = &search->visited;
    NodeId id = search->last_taken;
    search->last_taken = next;
    if (search->plan->prune == PRUNE_CLOSED) {
        /* Expanded nodes stay, as the set. */
        if (id != NO_NODE && !visited_node(visited, id)->taken) {
            visited_release(visited, id);
        }
        return;
    }
    while (id != visited_node(visited, next)->parent) {
        const NodeId parent = visited_node(visited, id)->parent;
        visited_release(visited, id);
        id = parent;
    }
}

bool frontier_take_unvisited(Search *search, const Node *node) {
    if (search_mode(search).depth_first) {
        backtrack(search, node->id);
    }
    if (search->plan->prune != PRUNE_CLOSED) {
        return true;
    }
    const NodeId expanded = visited_find_node(&search->visited, node->id).id;
    if (expanded == NO_NODE ||
        (search->keeps_shorter && node->depth < visited_node(&search->visited, expanded)->depth)) {
        return true;
    }
    if (search->observed) {
        step_begin(search, STEP_SKIPPED, node);
    }
    return false;
}

void priority_look_ahead(Search *search, Packed board, Successor arrival, Score score) {
    const Mode mode = {.plain = true, .scoring = SCORING_SUM};
    search_prefetch_children(search, board, arrival);
    /* A child that looks nearer the goal will be taken at once. */
    const Node node = {.board = board, .arrival = arrival, .score = score};
    for (unsigned i = 0; i < search->move_lists[arrival.state].count; i++) {
        const Node child = search_child(search, &node, i, mode);
        if (child.score < score) {
            search_prefetch_children(search, child.board, child.arrival);
        }
    }
    /* After those come the nodes that were waiting. Each is a stage further on than the next. */
    NodeId next[2];
    open_list_peek(&search->open, next);
    PREFETCH(visited_node(&search->visited, next[1]));
    if (next[0] != NO_NODE) {
        const Node waiting = frontier_recall(search, (Waiting){.id = next[0]}, mode);
        search_prefetch_children(search, waiting.board, waiting.arrival);
    }
}

size_t frontier_size(const Search *search) {
    switch (search->plan->algorithm->frontier) {
    case FRONTIER_QUEUE:
        return queue_size(search);
    case FRONTIER_STACK:
        return search->stack_size;
    default:
        return priority_size(search);
    }
}
