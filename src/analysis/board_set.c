#include "analysis/board_set.h"

#include "puzzle/wide.h"

void board_set_init(BoardSet *set, Budget *budget) {
    *set = (BoardSet){.budget = budget};
    /* A set for full words never ranks them, so it can hold hashes too. */
    visited_reset(&set->visited, &set->nodes, PACKED_MAX_CELLS, MEMBERS_ALL, true);
}

void board_set_free(BoardSet *set) {
    visited_free(&set->visited, &set->nodes, set->budget);
}

Added board_set_add(BoardSet *set, const EpBoard *board) {
    if (set->room == 0 &&
        (set->room = visited_make_room(&set->visited, &set->nodes, set->budget)) == 0) {
        return ADDED_NO_MEMORY;
    }
    Node node = {.board = board_word(board)};
    const Place place = visited_find(&set->visited, &set->nodes, &node, NULL);
    if (place.found) {
        return ADDED_BEFORE;
    }
    node.id = nodes_new_id(&set->nodes);
    nodes_store(&set->nodes, &node, NO_NODE, NULL);
    visited_add(place, node.id);
    set->room--;
    return ADDED_NEW;
}

NodeId board_set_find(const BoardSet *set, const EpBoard *board) {
    const Node node = {.board = board_word(board)};
    return set->nodes.count > 0 ? visited_find(&set->visited, &set->nodes, &node, NULL).id
                                : NO_NODE;
}
