#include "search/frontier.h"

static Node store_root(Search *search, const EpBoard *root) {
    const Mode mode = search->mode;
    const uint8_t blank = (uint8_t)board_blank(root);
    const Node node = {
        .board = board_word(root),
        .arrival = {.blank = blank, .move = MOVE_NONE, .state = blank},
        .score =
            mode.scoring != SCORING_NONE ? estimator_score(&search->estimator, root->tiles) : 0,
        .id = nodes_new_id(&search->nodes),
    };
    memcpy(search->board.tiles, root->tiles, sizeof root->tiles);
    search->board.blank = blank;
    nodes_store(&search->nodes, &node, NO_NODE, search_tiles(search, mode));
    search->result.counts.stored++;
    if (mode.check == CHECK_VISITED) {
        visited_add(visited_find_stored(&search->visited, &search->nodes, node.id), node.id);
    }
    return node;
}

void frontier_start(Search *search, const EpBoard *root) {
    const FrontierKind kind = search->plan->algorithm->frontier;
    Frontier *frontier = &search->frontier;
    search_note_memory(search);
    duplicates_reset(search);
    frontier->head = 1;
    frontier->stack_size = 0;
    frontier->last_taken = NO_NODE;
    frontier->outdated = 0;
    if (kind == FRONTIER_PRIORITY) {
        open_list_reset(&frontier->open, &search->budget, search->plan, search->mode.wide);
    }
    search->bounds.next_cost = NO_BOUND;
    search->checkpoint = 0;
    if (search->ended || !search_has_memory(search, expand_make_room(search) > 0)) {
        return;
    }
    const Node node = store_root(search, root);
    frontier_note_size(search, 1);
    if (kind == FRONTIER_STACK) {
        stack_push(search, &node);
    } else if (kind == FRONTIER_PRIORITY) {
        priority_push(search, &node);
    }
    if (!search->ended) {
        step_begin(search, STEP_ROOT, &node);
        step_finish(search);
    }
}

bool frontier_reserve_trail(Search *search) {
    const size_t depths = (size_t)search->bounds.cost + 1;
    return !search->ended &&
           search_has_memory(search, block_grow(&search->frontier.trail, &search->budget, depths));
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

void priority_look_ahead(Search *search, Packed board, Successor arrival, Score score) {
    const Mode mode = {.plain = true, .scoring = SCORING_SUM};
    prefetch_children(search, board, arrival);
    /* A child that looks nearer the goal will be taken at once. */
    const Node node = {.board = board, .arrival = arrival, .score = score};
    for (unsigned i = 0; i < search->move_lists[arrival.state].count; i++) {
        const Node child = child_node(search, &node, i, mode);
        if (child.score < score) {
            prefetch_children(search, child.board, child.arrival);
        }
    }
    /* After those come the nodes that were waiting. Each is a stage further on than the next. */
    NodeId next[2];
    open_list_peek(&search->frontier.open, next);
    PREFETCH(nodes_at(&search->nodes, next[1]));
    if (next[0] != NO_NODE) {
        const Node waiting = frontier_recall(search, next[0], 0, mode);
        prefetch_children(search, waiting.board, waiting.arrival);
    }
}

typedef struct {
    const Search *search;
    NodeId *ids;
    size_t room;
} OpenListing;

static bool list_unless_outdated(void *context, OpenEntry entry, uint64_t key) {
    OpenListing *listing = context;
    const StoredNode *node = nodes_at(&listing->search->nodes, entry.id);
    if (key == open_list_key(&listing->search->frontier.open, node->depth, entry.score)) {
        *listing->ids++ = entry.id;
        listing->room--;
    }
    return listing->room > 0;
}

size_t frontier_list(const Search *search, NodeId *ids, size_t capacity) {
    const Frontier *frontier = &search->frontier;
    switch (search->plan->algorithm->frontier) {
    case FRONTIER_QUEUE:
        for (size_t i = 0; i < capacity && i < queue_size(search); i++) {
            ids[i] = frontier->head + (NodeId)i;
        }
        return queue_size(search);
    case FRONTIER_STACK:
        for (size_t i = 0; i < capacity && i < frontier->stack_size; i++) {
            ids[i] = ((const Node *)frontier->stack.data)[frontier->stack_size - 1 - i].id;
        }
        return frontier->stack_size;
    case FRONTIER_PRIORITY:
        capacity = capacity < priority_size(search) ? capacity : priority_size(search);
        if (capacity > 0) {
            open_list_each(&frontier->open, list_unless_outdated,
                           &(OpenListing){search, ids, capacity});
        }
        return priority_size(search);
    default:
        return 0;
    }
}
