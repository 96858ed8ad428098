#include "search/duplicates.h"

void duplicates_reset(Search *search) {
    const Mode mode = search->mode;
    const Members members = mode.check == CHECK_VISITED ? MEMBERS_ALL
                            : mode_closes_nodes(mode)   ? MEMBERS_TAKEN
                                                        : MEMBERS_NONE;
    const bool needs_ids = members != MEMBERS_ALL || search->reopens || search->log.is_on ||
                           search->plan->algorithm->two_way;
    visited_reset(&search->visited, &search->nodes, board_cells(search->goal), members, needs_ids);
}

static bool is_ancestor(const Search *search, const Node *parent, const Node *child) {
    const Nodes *nodes = &search->nodes;
    const uint8_t *tiles = search_tiles(search, search->mode);
    if (mode_closes_nodes(search->mode)) {
        return visited_find(&search->visited, nodes, child, tiles).found;
    }
    for (NodeId id = parent->id; id != NO_NODE; id = nodes_at(nodes, id)->parent) {
        if (nodes_has_board(nodes, id, child->board, tiles)) {
            return true;
        }
    }
    return false;
}

bool is_on_own_path(Search *search, const Node *parent, const Node *child) {
    const bool is_on_path = is_ancestor(search, parent, child);
    if (is_on_path) {
        step_add_child(search, child, FATE_ON_PATH);
    }
    return is_on_path;
}

void show_duplicate(Search *search, const Node *child, NodeId known) {
    if (search->log.is_on) {
        step_add_child(search, child,
                       nodes_at(&search->nodes, known)->taken ? FATE_EXPANDED : FATE_WAITING);
    }
}

static Place find_in_hand(const Search *search, const Node *node) {
    return visited_find(&search->visited, &search->nodes, node, search_tiles(search, search->mode));
}

void close_node(Search *search, const Node *node) {
    Nodes *nodes = &search->nodes;
    const Place place = find_in_hand(search, node);
    visited_add(place, node->id);
    nodes_at(nodes, node->id)->taken = true;
    if (place.found) {
        search->log.step.displaced = place.id;
        nodes_at(nodes, place.id)->taken = false;
        /* Depth-first, all below the old copy is finished; otherwise some may still need it. */
        if (search->mode.depth_first) {
            nodes_release(nodes, place.id);
        }
    }
}

bool was_closed(Search *search, const Node *node) {
    const Place place = find_in_hand(search, node);
    if (!place.found ||
        (search->reopens && node->depth < nodes_at(&search->nodes, place.id)->depth)) {
        return false;
    }
    step_begin(search, STEP_SKIPPED, node);
    return true;
}
