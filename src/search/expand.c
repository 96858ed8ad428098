#include "search/expand.h"

#include "base/number.h"

/* Expansions between looks at the clock: well under a millisecond. */
enum { POLL_INTERVAL = 2048, STACK_MARGIN = 256 };

size_t search_make_room(Search *search) {
    const size_t room = visited_make_room(&search->visited, &search->budget);
    if (!search_mode(search).depth_first) {
        return room;
    }
    const size_t needed = (search->stack_size + STACK_MARGIN) * sizeof(Node);
    if (!block_grow(&search->stack, &search->budget, needed)) {
        return 0;
    }
    return (size_t)lesser(room, search->stack.size / sizeof(Node) - search->stack_size);
}

bool search_checkpoint(Search *search) {
    const uint64_t expanded = search->result.counts.expanded;
    if (expanded >= search->plan->max_nodes) {
        search_stop(search, EP_LIMIT_NODES);
        return false;
    }
    if (expanded >= search->next_poll) {
        search->next_poll = expanded + POLL_INTERVAL;
        if (!search_poll(search, expanded)) {
            return false;
        }
    }
    const size_t room = search_make_room(search);
    if (room == 0) {
        search_stop(search, EP_LIMIT_MEMORY);
        return false;
    }
    search->checkpoint =
        lesser(expanded + room / MOVE_COUNT, lesser(search->next_poll, search->plan->max_nodes));
    return true;
}

/* Puts a node that is being expanded in the set, in place of any deeper copy of its board. */
static void close_node(Search *search, NodeId id) {
    Visited *visited = &search->visited;
    const Place place = visited_find_node(visited, id);
    visited_put(place, id);
    visited_node(visited, id)->taken = true;
    if (place.id != NO_NODE) {
        search->step.displaced = place.id;
        visited_node(visited, place.id)->taken = false;
        /* Depth-first, all below the old copy is finished; otherwise some may still need it. */
        if (search_mode(search).depth_first) {
            visited_release(visited, place.id);
        }
    }
}

static bool is_goal_child(Search *search, const Node *child) {
    return child->board == search->goal_board &&
           (!search->wide ||
            memcmp(search->child_tiles, search->goal->tiles, search->visited.cells) == 0);
}

/* Under --goal-test generate, nothing is produced after the goal. */
static unsigned children_up_to_goal(Search *search, const Node *node, const MoveList *list) {
    for (unsigned i = 0; i < list->count; i++) {
        const Node child = search_child(search, node, i, (Mode){0});
        if (is_goal_child(search, &child)) {
            search_uncount_after(search, node->arrival.blank, (Move)child.arrival.move);
            return i + 1;
        }
    }
    return list->count;
}

void search_uncount_after(Search *search, unsigned blank, Move last) {
    const MoveList *all = &search->move_lists[blank];
    for (unsigned i = all->count; i > 0 && all->successors[i - 1].move != last; i--) {
        search->result.counts.generated--;
    }
    search->last_move = last;
}

unsigned search_begin_expansion(Search *search, const Node *node) {
    const MoveList *list = &search->move_lists[node->arrival.state];
    if (search->observed) {
        step_begin(search, STEP_EXPANDED, node);
    }
    if (search->visited.members == MEMBERS_TAKEN) {
        close_node(search, node->id);
    }
    return search->plan->goal_test == GOAL_TEST_GENERATE ? children_up_to_goal(search, node, list)
                                                         : list->count;
}

/* A wide board's hash is the XOR of these, so a move changes it in constant time. */
static Packed wide_hash(unsigned tile, unsigned cell) {
    Random mixer = {.state = (uint64_t)tile * EP_MAX_CELLS + cell};
    return random_next(&mixer);
}

Packed search_board_word(const EpBoard *board) {
    const unsigned cells = board_cells(board);
    if (cells <= PACKED_MAX_CELLS) {
        return packed_from(board->tiles, cells);
    }
    Packed hash = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        hash ^= board->tiles[cell] != 0 ? wide_hash(board->tiles[cell], cell) : 0;
    }
    return hash;
}

/* Leaves the child's tiles in search->child_tiles, and returns its hash. */
Packed search_slide_wide(Search *search, NodeId parent, unsigned from, unsigned to) {
    const uint8_t *before = visited_tiles(&search->visited, parent);
    memcpy(search->child_tiles, before, search->visited.cells);
    search->child_tiles[to] = before[from];
    search->child_tiles[from] = 0;
    return visited_node(&search->visited, parent)->board ^ wide_hash(before[from], from) ^
           wide_hash(before[from], to);
}

Score search_rescore(Search *search, Packed board, unsigned from, unsigned to, Score before) {
    if (!search->wide) {
        packed_to_tiles(board, search->child_tiles);
    }
    return estimator_update(&search->estimator, search->child_tiles, from, to, before);
}

bool search_is_on_path(const Search *search, const Node *parent, const Node *child) {
    const Visited *visited = &search->visited;
    const uint8_t *tiles = search_child_tiles(search, search_mode(search));
    if (visited->members == MEMBERS_TAKEN) {
        /* A depth-first path may be very long, so the set holds it. */
        return visited_find(visited, child->board, child->arrival.blank, tiles).id != NO_NODE;
    }
    for (NodeId id = parent->id; id != NO_NODE; id = visited_node(visited, id)->parent) {
        if (visited_holds(visited, id, child->board, tiles)) {
            return true;
        }
    }
    return false;
}

void search_after_child(Search *search, const Node *child, Fate fate) {
    if (search->observed) {
        step_add_child(search, child, fate);
    }
    if (search->plan->goal_test == GOAL_TEST_GENERATE && fate == FATE_KEPT &&
        is_goal_child(search, child)) {
        search_trace_back(search, child->id, child->depth);
    }
}
