#include "analysis/board_set.h"

#include "search/search.h"

void board_set_init(BoardSet *set, const EpBoard *shape, bool keeps_boards, Budget *budget) {
    const unsigned cells = board_cells(shape);
    const bool needs_tiles = keeps_boards && cells > PACKED_MAX_CELLS;
    *set = (BoardSet){.budget = budget};
    /* A set for full words never ranks them, so it can hold hashes too. */
    visited_reset(&set->visited, needs_tiles ? cells : PACKED_MAX_CELLS, MEMBERS_ALL);
}

void board_set_free(BoardSet *set) {
    visited_free(&set->visited, set->budget);
    set->room = 0;
}

Added board_set_add(BoardSet *set, const EpBoard *board) {
    Visited *visited = &set->visited;
    if (set->room == 0 && (set->room = visited_make_room(visited, set->budget)) == 0) {
        return ADDED_NO_MEMORY;
    }
    const Packed word = search_board_word(board);
    const uint8_t *tiles = visited_is_wide(visited) ? board->tiles : NULL;
    const Place place = visited_find(visited, word, 0, tiles);
    if (place.id != NO_NODE) {
        return ADDED_BEFORE;
    }
    const NodeId id = visited_new_id(visited);
    *visited_node(visited, id) = (StoredNode){.board = word};
    if (tiles != NULL) {
        memcpy(visited_tiles(visited, id), tiles, visited->cells);
    }
    visited_put(place, id);
    set->room--;
    return ADDED_NEW;
}

void board_set_get(const BoardSet *set, uint32_t index, EpBoard *board) {
    const Visited *visited = &set->visited;
    if (visited_is_wide(visited)) {
        memcpy(board->tiles, visited_tiles(visited, index + 1), visited->cells);
    } else {
        packed_to_tiles(visited_node(visited, index + 1)->board, board->tiles);
    }
}
