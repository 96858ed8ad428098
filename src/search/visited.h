/* The nodes a search has kept, with their parent links, and a hash set that finds one by its board.
 *
 * Nodes sit in one array in the order they were added, and a node's id is its place there. The set
 * nodes linearly. A slot holds an id in its low bits and more of the hash in the rest, so that
 * passing over another board seldom fetches its node. When the set would be as large as the whole
 * state space, it hashes by rank instead, which never collides.
 *
 * Room is reserved ahead, so adding a node cannot fail. */
#ifndef SEARCH_VISITED_H
#define SEARCH_VISITED_H

#include "base/memory.h"
#include "puzzle/packed.h"
#include "search/core/observer.h"

#include <string.h>

enum { DEPTH_BITS = 28, DEEPEST_NODE = (1 << DEPTH_BITS) - 1 };

/* A set of up to 2^CACHED_BITS slots stays in the nearer caches. */
enum { CACHED_BITS = 16 };

typedef struct {
    Packed board; /* of a wide board, a hash of its tiles */
    NodeId parent;
    unsigned taken : 1; /* it has left the frontier */
    unsigned move : 3;  /* the one from its parent */
    unsigned depth : DEPTH_BITS;
} StoredNode;

typedef enum {
    MEMBERS_NONE,  /* the set is not used */
    MEMBERS_TAKEN, /* it holds the nodes marked `taken` */
    MEMBERS_ALL,
    MEMBERS_MARKED /* all, but nobody asks which node has a board: a ranked set is a bitmap */
} Members;

typedef struct {
    Block nodes;
    Block tiles; /* of wide boards, `cells` bytes a node */
    Block slots;
    NodeId count; /* the highest id in use */
    NodeId spare; /* a list of released nodes, linked by `parent` */
    unsigned cells;
    unsigned bits; /* the set has 2^bits slots, unless it is ranked */
    bool ranked;
    Members members;
} Visited;

/* Where a board is in the set, or where it would go. */
typedef struct {
    uint32_t *slot;
    uint32_t tag;
    uint32_t id_bits; /* those of the slot that take an id */
    NodeId id;        /* NO_NODE when the board is absent */
} Place;

/* Forgets every node and keeps the memory. */
void visited_reset(Visited *visited, unsigned cells, Members members);
void visited_free(Visited *visited, Budget *budget);

/* Returns how many nodes can now be added: at least MOVE_COUNT, or 0 when memory is refused. */
size_t visited_make_room(Visited *visited, Budget *budget);

/* Takes a node out of the set, if it is there, and lets its id be used again. */
void visited_release(Visited *visited, NodeId id);

/* What this many nodes need, whatever memory is left over from earlier searches. */
size_t visited_bytes_needed(const Visited *visited);

static inline bool visited_is_wide(const Visited *visited) {
    return visited->cells > PACKED_MAX_CELLS;
}

static inline StoredNode *visited_node(const Visited *visited, NodeId id) {
    return (StoredNode *)visited->nodes.data + id;
}

/* NULL unless the boards are wide. */
static inline uint8_t *visited_tiles(const Visited *visited, NodeId id) {
    return visited_is_wide(visited) ? (uint8_t *)visited->tiles.data + (size_t)id * visited->cells
                                    : NULL;
}

static inline uint32_t visited_hash(Packed board) {
    return (uint32_t)((board ^ board >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> 32);
}

static inline uint32_t *visited_first_slot(const Visited *visited, Packed board) {
    return (uint32_t *)visited->slots.data + (visited_hash(board) >> (32 - visited->bits));
}

/* Here and below, `tiles` is NULL unless the board is wide. */
static ALWAYS_INLINE bool visited_holds(const Visited *visited, NodeId id, Packed board,
                                        const uint8_t *tiles) {
    return visited_node(visited, id)->board == board &&
           (tiles == NULL || memcmp(visited_tiles(visited, id), tiles, visited->cells) == 0);
}

static ALWAYS_INLINE Place visited_find(const Visited *visited, Packed board, unsigned blank,
                                        const uint8_t *tiles) {
    uint32_t *slots = visited->slots.data;
    if (visited->ranked) {
        const uint32_t rank = packed_rank(board, blank, visited->cells);
        if (visited->members == MEMBERS_MARKED) {
            uint32_t *slot = slots + rank / 32;
            return (Place){.slot = slot,
                           .tag = *slot | UINT32_C(1) << rank % 32,
                           .id = *slot >> rank % 32 & 1};
        }
        return (Place){.slot = slots + rank, .id_bits = UINT32_MAX, .id = slots[rank]};
    }
    const uint32_t mask = (UINT32_C(1) << visited->bits) - 1;
    const uint32_t tag = visited_hash(board) << visited->bits;
    uint32_t *slot = visited_first_slot(visited, board);
    for (; *slot != NO_NODE; slot = slots + ((size_t)(slot - slots + 1) & mask)) {
        const NodeId id = *slot ^ tag;
        if (id <= mask && visited_holds(visited, id, board, tiles)) {
            return (Place){.slot = slot, .tag = tag, .id_bits = mask, .id = id};
        }
    }
    return (Place){.slot = slot, .tag = tag, .id_bits = mask, .id = NO_NODE};
}

/* Where the board of a node is in the set; the node itself need not be a member. */
Place visited_find_node(const Visited *visited, NodeId id);

static inline void visited_put(Place place, NodeId id) {
    *place.slot = place.tag | (id & place.id_bits);
}

/* An id for a new node, which the caller fills in. */
static inline NodeId visited_new_id(Visited *visited) {
    const NodeId id = visited->spare;
    if (id == NO_NODE) {
        return ++visited->count;
    }
    visited->spare = visited_node(visited, id)->parent;
    return id;
}

/* The number of parent links above a node. */
size_t visited_path_length(const Visited *visited, NodeId id);

/* Writes the letters of the `length` moves that lead to a node. */
void visited_write_path(const Visited *visited, NodeId id, char *moves, size_t length);

#endif
