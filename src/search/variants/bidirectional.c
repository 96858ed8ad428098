/* Bidirectional breadth-first search.
 *
 * Idea: search from the start and from the goal, a whole layer at a time and the smaller frontier
 * first, until a child is a board that the other side knows.
 * Guarantee: a shortest path. The sides had not met within their finished layers, so nothing is
 * shorter than the first meeting.
 * Cost: two searches of half the depth. */
#include "search/frontier.h"

static void turn_round(Search *search) {
    const Visited visited = search->visited;
    const NodeId head = search->head;
    search->visited = search->other_visited;
    search->head = search->other_head;
    search->other_visited = visited;
    search->other_head = head;
    search->direction = search->direction == FORWARD ? BACKWARD : FORWARD;
    search->checkpoint = 0; /* room was made only for the other side */
}

static size_t other_queue_size(const Search *search) {
    return search->other_visited.count + 1 - search->other_head;
}

/* The path is the way from the start to the meeting, then the way from the goal undone. */
static void join_paths(Search *search, NodeId here, NodeId there) {
    const bool forward = search->direction == FORWARD;
    const Visited *from_start = forward ? &search->visited : &search->other_visited;
    const Visited *from_goal = forward ? &search->other_visited : &search->visited;
    const NodeId out = forward ? here : there;
    const StoredNode *back = visited_node(from_goal, forward ? there : here);
    size_t length = visited_node(from_start, out)->depth;
    char *moves = search_alloc_path(search, length + back->depth);
    if (moves != NULL) {
        visited_write_path(from_start, out, moves, length);
        for (; back->parent != NO_NODE; back = visited_node(from_goal, back->parent)) {
            moves[length++] = move_letter(move_opposite((Move)back->move));
        }
    }
}

static ALWAYS_INLINE void expand_layer(Search *search, Mode mode) {
    const size_t resting = other_queue_size(search);
    Node node;
    for (size_t left = queue_size(search); left > 0 && queue_pop(search, &node, mode); left--) {
        const unsigned children = search_expand(search, &node, mode);
        for (unsigned i = 0; i < children && !search->ended; i++) {
            Node child = search_child(search, &node, i, mode);
            if (!search_keep(search, &node, &child, mode)) {
                continue;
            }
            const NodeId known = visited_find(&search->other_visited, child.board,
                                              child.arrival.blank, search_child_tiles(search, mode))
                                     .id;
            if (known != NO_NODE) {
                search_uncount_after(search, node.arrival.blank, (Move)child.arrival.move);
                join_paths(search, child.id, known);
            }
        }
        frontier_note_size(search, queue_size(search) + resting);
    }
    step_finish(search);
}

static void bidirectional_run(Search *search) {
    visited_reset(&search->other_visited, board_cells(search->goal), MEMBERS_ALL);
    if (!search_from(search, search->start)) {
        return;
    }
    Node node;
    if (board_equal(search->start, search->goal) && queue_pop(search, &node, search_mode(search))) {
        search_succeed(search, &node, search_mode(search));
        return;
    }
    turn_round(search);
    search_from(search, search->goal);
    frontier_note_size(search, queue_size(search) + other_queue_size(search));
    /* Each layer, on either side, reaches paths one move longer. */
    for (uint32_t reach = 0; reach < search->depth_bound && !search->ended; reach++) {
        if (other_queue_size(search) <= queue_size(search)) {
            turn_round(search);
        }
        if (search_is_plain(search)) {
            expand_layer(search, (Mode){.plain = true, .prune = PRUNE_VISITED});
        } else {
            expand_layer(search, search_mode(search));
        }
    }
}

const Algorithm BIDIRECTIONAL = {
    .name = "bidirectional",
    .title = "bidirectional search",
    .summary = "breadth-first from the start and from the goal",
    .shortest = true,
    .searches = true,
    .frontier = FRONTIER_QUEUE,
    .settings = SEARCH_SETTINGS,
    .prune = PRUNE_VISITED,
    .run = bidirectional_run,
};
