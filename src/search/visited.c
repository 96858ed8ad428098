#include "search/visited.h"

#include "base/number.h"
#include "base/platform/platform.h"

enum {
    FIRST_BITS = 10,
    LAST_LONG_STRIDE = 24,
    LAST_BITS = 31,
    FIRST_NODES = 256,
    SMALL_BLOCK = 32 << 10,
    PREFETCH_AHEAD = 32
};

/* The nodes that 2^bits slots hold before they grow. While memory is cheap, collisions are not. */
static size_t comfortable_load(unsigned bits) {
    const size_t slots = (size_t)1 << bits;
    if (bits <= CACHED_BITS) {
        return slots / 4;
    }
    return slots * sizeof(uint32_t) < PLATFORM_PAGE ? slots / 2 : slots / 4 * 3;
}

static bool ranking_pays(unsigned cells, unsigned bits) {
    return cells <= RANKED_MAX_CELLS && reachable_boards(cells) <= (size_t)2 << bits;
}

static size_t set_bytes(unsigned cells, unsigned bits) {
    const size_t slots = ranking_pays(cells, bits) ? reachable_boards(cells) : (size_t)1 << bits;
    return slots * sizeof(uint32_t);
}

static unsigned bits_for(size_t nodes, unsigned cells, unsigned least) {
    unsigned bits = least;
    while (comfortable_load(bits) < nodes && !ranking_pays(cells, bits)) {
        bits++;
    }
    return bits;
}

/* Empties the set at a new size, which the block must have room for. */
static void clear_set(Visited *visited, unsigned bits) {
    visited->bits = bits;
    visited->ranked = ranking_pays(visited->cells, bits);
    memset(visited->slots.data, 0, set_bytes(visited->cells, bits));
}

void visited_reset(Visited *visited, unsigned cells, Members members) {
    /* The next search is probably like the last, whose work has paid for clearing this much. */
    unsigned bits = bits_for(visited->count, cells, FIRST_BITS);
    if (bits < visited->bits && !visited->ranked) {
        bits = visited->bits - (visited->count < comfortable_load(visited->bits) / 64);
    }
    visited->count = 0;
    visited->spare = NO_NODE;
    visited->cells = cells;
    visited->members = members;
    visited->bits = 0;
    visited->ranked = false;
    if (members != MEMBERS_NONE && set_bytes(cells, bits) <= visited->slots.size) {
        clear_set(visited, bits);
    }
}

void visited_free(Visited *visited, Budget *budget) {
    block_free(&visited->nodes, budget);
    block_free(&visited->tiles, budget);
    block_free(&visited->slots, budget);
    *visited = (Visited){0};
}

Place visited_find_node(const Visited *visited, NodeId id) {
    const Packed board = visited_node(visited, id)->board;
    const unsigned blank = visited->ranked ? packed_blank(board) : 0;
    return visited_find(visited, board, blank, visited_tiles(visited, id));
}

static bool is_member(const Visited *visited, NodeId id) {
    return visited->members >= MEMBERS_ALL ||
           (visited->members == MEMBERS_TAKEN && visited_node(visited, id)->taken);
}

/* One huge page costs less than the faults of the small ones that it replaces. */
static void prefer_huge_page(Block *block, Budget *budget, size_t needed) {
    if (needed > SMALL_BLOCK && budget_allows(budget, (size_t)16 * PLATFORM_PAGE)) {
        block_reserve(block, budget, PLATFORM_PAGE);
    }
}

static bool grow_set(Visited *visited, Budget *budget) {
    if (visited->bits >= LAST_BITS) {
        return false;
    }
    /* While memory is plentiful, a long stride saves placing the same nodes again and again. */
    unsigned bits = visited->bits + (visited->bits < CACHED_BITS ? 3 : 2);
    if (bits > LAST_LONG_STRIDE || !budget_allows(budget, 16 * set_bytes(visited->cells, bits))) {
        bits = visited->bits + 1;
    }
    bits = visited->bits == 0 ? FIRST_BITS : bits;
    const size_t bytes = set_bytes(visited->cells, bits);
    prefer_huge_page(&visited->slots, budget, bytes);
    if (!block_reserve(&visited->slots, budget, bytes)) {
        return false;
    }
    clear_set(visited, bits);
    for (NodeId id = 1; id <= visited->count; id++) {
        if (!visited->ranked && visited->count - id > PREFETCH_AHEAD) {
            PREFETCH(
                visited_first_slot(visited, visited_node(visited, id + PREFETCH_AHEAD)->board));
        }
        if (is_member(visited, id)) {
            visited_put(visited_find_node(visited, id), id);
        }
    }
    return true;
}

/* The highest id that the set has room for. */
static size_t set_capacity(Visited *visited, Budget *budget, size_t wanted) {
    if (visited->members == MEMBERS_NONE || visited->ranked) {
        return INT32_MAX;
    }
    if (comfortable_load(visited->bits) >= wanted || grow_set(visited, budget)) {
        return visited->ranked ? INT32_MAX : comfortable_load(visited->bits);
    }
    /* A crowded set is slower, but lets the search use the rest of its memory. */
    return ((size_t)1 << lesser(visited->bits, LAST_BITS)) / 16 * 15;
}

/* The highest id that a block of items has room for. */
static size_t block_capacity(Block *block, Budget *budget, size_t item_size, size_t wanted) {
    const size_t needed = (wanted + 1) * item_size;
    if (needed > block->size) {
        prefer_huge_page(block, budget, needed);
        block_reserve(block, budget, FIRST_NODES * item_size);
    }
    return block_grow(block, budget, needed) ? block->size / item_size - 1 : 0;
}

size_t visited_make_room(Visited *visited, Budget *budget) {
    const size_t wanted = (size_t)visited->count + (size_t)16 * MOVE_COUNT;
    size_t capacity = set_capacity(visited, budget, wanted);
    capacity =
        lesser(capacity, block_capacity(&visited->nodes, budget, sizeof(StoredNode), wanted));
    if (visited_is_wide(visited)) {
        capacity =
            lesser(capacity, block_capacity(&visited->tiles, budget, visited->cells, wanted));
    }
    return capacity >= wanted ? capacity - visited->count : 0;
}

static void remove_from_set(Visited *visited, NodeId id) {
    uint32_t *slot = visited_find_node(visited, id).slot;
    *slot = NO_NODE;
    if (visited->ranked) {
        return;
    }
    /* The gap would hide the rest of the run from their searches, so they are placed again. */
    uint32_t *slots = visited->slots.data;
    const uint32_t mask = (UINT32_C(1) << visited->bits) - 1;
    for (size_t i = (size_t)(slot - slots + 1) & mask; slots[i] != NO_NODE; i = (i + 1) & mask) {
        const NodeId later = slots[i] & mask;
        slots[i] = NO_NODE;
        visited_put(visited_find_node(visited, later), later);
    }
}

void visited_release(Visited *visited, NodeId id) {
    if (is_member(visited, id)) {
        remove_from_set(visited, id);
    }
    *visited_node(visited, id) = (StoredNode){.parent = visited->spare};
    visited->spare = id;
}

size_t visited_bytes_needed(const Visited *visited) {
    const size_t node_size = sizeof(StoredNode) + (visited_is_wide(visited) ? visited->cells : 0);
    const bool has_set = visited->members != MEMBERS_NONE && visited->count > 0;
    const size_t set = set_bytes(visited->cells, bits_for(visited->count, visited->cells, 2));
    return visited->count * node_size + (has_set ? lesser(set, visited->slots.size) : 0);
}

size_t visited_path_length(const Visited *visited, NodeId id) {
    /* Not the node's depth: a shorter way to an ancestor may have been found since. */
    size_t length = 0;
    for (id = visited_node(visited, id)->parent; id != NO_NODE;
         id = visited_node(visited, id)->parent) {
        length++;
    }
    return length;
}

void visited_write_path(const Visited *visited, NodeId id, char *moves, size_t length) {
    for (; length > 0; id = visited_node(visited, id)->parent) {
        moves[--length] = move_letter((Move)visited_node(visited, id)->move);
    }
}
