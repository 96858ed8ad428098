#include "search/priority_queue.h"

void priority_look_ahead(Search *search, Packed board, Successor arrival, Score score) {
    const Mode mode = {.plain = true, .scoring = SCORING_SUM};
    prefetch_children(search, board, arrival);
    /* A child that looks nearer the goal will be taken at once. With no heuristic, none does. */
    const Node node = {.board = board, .arrival = arrival, .score = score};
    for (unsigned i = 0; score > 0 && i < search->move_lists[arrival.state].count; i++) {
        const Node child = child_node(search, &node, i, mode);
        if (child.score < score) {
            prefetch_children(search, child.board, child.arrival);
        }
    }
    /* After those come the nodes that were waiting. Each is a stage further on than the next. */
    NodeId next[2];
    open_list_peek(search->frontier.open, next);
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
    if (key == open_list_key(listing->search->frontier.open->order, node->depth, entry.score)) {
        *listing->ids++ = entry.id;
        listing->room--;
    }
    return listing->room > 0;
}

static size_t list_open(const Search *search, NodeId *ids, size_t capacity) {
    const size_t waiting = priority_size(search);
    if (waiting > 0 && capacity > 0) {
        open_list_each(search->frontier.open, list_unless_outdated,
                       &(OpenListing){search, ids, waiting < capacity ? waiting : capacity});
    }
    return waiting;
}

static int compare_boards(const void *nodes, NodeId first, NodeId second) {
    const uint8_t *tiles = nodes_tiles(nodes, first);
    if (tiles != NULL) {
        return memcmp(tiles, nodes_tiles(nodes, second), ((const Nodes *)nodes)->cells);
    }
    const Packed one = nodes_at(nodes, first)->board;
    const Packed other = nodes_at(nodes, second)->board;
    const unsigned cell = one != other ? lowest_bit(one ^ other) / 4 : 0;
    return (int)packed_tile(one, cell) - (int)packed_tile(other, cell);
}

static void free_open_list(void *open, Budget *budget) {
    open_list_free(open, budget);
}

void priority_start(Search *search, const EpBoard *root) {
    static const StateKind KIND = {sizeof(OpenList), free_open_list};
    OpenList *open = search_state(search, &KIND);
    Node node;
    search_has_memory(search, open != NULL);
    if (frontier_reset(search, root, &node) && open != NULL) {
        open_list_reset(open, &search->budget, search->plan, search->mode.wide);
        open->compare_boards = compare_boards;
        open->nodes = &search->nodes;
        search->frontier.open = open;
        search->frontier.list = list_open;
        search->frontier.entry_size = open_list_entry_size(open);
        priority_push(search, &node, search->mode);
    }
}
