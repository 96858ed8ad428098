#include "search/frontier.h"

static Node store_root(Search *search, const EpBoard *root) {
    const Mode mode = search->mode;
    const Node node = {
        .board = board_word(root),
        .arrival = root_arrival(root),
        .score =
            mode.scoring != SCORING_NONE ? estimator_score(&search->estimator, root->tiles) : 0,
        .id = nodes_new_id(&search->nodes),
    };
    memcpy(search->board.tiles, root->tiles, sizeof root->tiles);
    search->board.blank = node.arrival.blank;
    nodes_store(&search->nodes, &node, NO_NODE, search_tiles(search, mode));
    search->result.counts.stored++;
    if (mode.check == CHECK_VISITED) {
        visited_add(visited_find_stored(&search->visited, &search->nodes, node.id), node.id);
    }
    return node;
}

bool frontier_reset(Search *search, const EpBoard *root, Node *node) {
    search_note_memory(search);
    duplicates_reset(search);
    search->frontier =
        (Frontier){.head = 1, .stack = search->frontier.stack, .trail = search->frontier.trail};
    search->bounds.next_cost = NO_BOUND;
    search->limits.checkpoint = 0;
    if (search->ended || !search_has_memory(search, expand_make_room(search) > 0)) {
        return false;
    }
    *node = store_root(search, root);
    frontier_note_size(search, 1);
    step_begin(search, STEP_ROOT, node);
    return true;
}

static size_t list_queue(const Search *search, NodeId *ids, size_t capacity) {
    for (size_t i = 0; i < capacity && i < queue_size(search); i++) {
        ids[i] = search->frontier.head + (NodeId)i;
    }
    return queue_size(search);
}

void queue_start(Search *search, const EpBoard *root) {
    Node node;
    if (frontier_reset(search, root, &node)) {
        search->frontier.list = list_queue;
        queue_push(search, &node);
        step_finish(search);
    }
}

static size_t list_stack(const Search *search, NodeId *ids, size_t capacity) {
    const Frontier *frontier = &search->frontier;
    for (size_t i = 0; i < capacity && i < frontier->size; i++) {
        ids[i] = ((const Node *)frontier->stack.data)[frontier->size - 1 - i].id;
    }
    return frontier->size;
}

void stack_start(Search *search, const EpBoard *root) {
    Node node;
    if (frontier_reset(search, root, &node)) {
        search->frontier.list = list_stack;
        search->frontier.entry_size = sizeof(Node);
        stack_push(search, &node);
        step_finish(search);
    }
}

bool frontier_reserve_trail(Search *search) {
    const size_t bytes = ((size_t)search->bounds.cost + 1) * sizeof(Successor);
    return !search->ended &&
           search_has_memory(search, block_grow(&search->frontier.trail, &search->budget, bytes));
}

void frontier_backtrack(Search *search, NodeId next) {
    Nodes *nodes = &search->nodes;
    NodeId id = search->frontier.last_taken;
    search->frontier.last_taken = next;
    if (search->mode.check == CHECK_CLOSED) {
        /* Expanded nodes stay, as the set. */
        if (id != NO_NODE && !nodes_at(nodes, id)->taken) {
            nodes_release(nodes, id);
        }
        return;
    }
    while (id != nodes_at(nodes, next)->parent) {
        const NodeId parent = nodes_at(nodes, id)->parent;
        visited_release(&search->visited, nodes, id);
        id = parent;
    }
}

size_t frontier_list(const Search *search, NodeId *ids, size_t capacity) {
    return search->frontier.list != NULL ? search->frontier.list(search, ids, capacity) : 0;
}
