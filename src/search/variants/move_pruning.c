/* Builds the machine that forbids redundant move sequences (Taylor and Korf).
 *
 * From a given cell, a sequence is redundant if a shorter one, or an equally long one that comes
 * first in the move order, gives the same board. The first shortest path holds no such sequence, so
 * pruning never changes the answer.
 *
 * Breadth-first search from each cell reaches every board first by the sequence that is not
 * redundant, so its tree is the trie of the allowed sequences. As in Aho and Corasick's matcher, a
 * state is the longest recent run of moves that could still grow into a forbidden one. */
#include "search/variants/move_pruning.h"

#include "puzzle/goal.h"
#include "search/variants/layers.h"

enum { NO_SEQUENCE = 0 };

/* An allowed sequence of moves from one cell. */
typedef struct {
    uint32_t longer[MOVE_COUNT]; /* with one more move, or NO_SEQUENCE if that is not allowed */
    uint32_t shorter;            /* without its last move */
    uint32_t suffix;             /* without its first move */
    uint16_t state;
    uint8_t blank;
    uint8_t move;
    uint8_t length;
    bool is_state;
} MoveSequence;

typedef struct {
    Block block;
    MoveSequence *sequences;
    uint32_t count;
    uint32_t roots[EP_MAX_CELLS];
} Trie;

typedef struct {
    MoveTableKey key;
    MoveList *lists; /* by state */
} MoveTable;

unsigned move_pruning_horizon(unsigned cells) {
    if (cells <= 16) {
        return 12;
    }
    return cells <= 36 ? 10 : 8 - 2 * (cells > 100);
}

static bool add_sequences_from(Trie *trie, Search *search, const MoveTableKey *key,
                               unsigned blank) {
    EpBoard start;
    goal_make(GOAL_BLANK_FIRST, key->rows, key->columns, &start);
    start.tiles[0] = start.tiles[blank];
    start.tiles[blank] = 0;
    Plan limits = plan_for(&BFS);
    limits.max_depth = key->horizon;
    memcpy(limits.order, key->order, sizeof limits.order);
    if (layers_search(search, &limits, &start) != EP_LIMIT_NONE) {
        return false;
    }
    const Nodes *nodes = &search->nodes;
    const uint32_t before = trie->count;
    trie->count += nodes->count;
    if (!block_grow(&trie->block, search->budget.parent,
                    sizeof(MoveSequence) * (trie->count + 1))) {
        return false;
    }
    MoveSequence *sequences = trie->sequences = trie->block.data;
    trie->roots[blank] = before + 1;
    sequences[before + 1] = (MoveSequence){.blank = (uint8_t)blank};
    for (NodeId id = 2; id <= nodes->count; id++) {
        const StoredNode *node = nodes_at(nodes, id);
        MoveSequence *shorter = &sequences[before + node->parent];
        shorter->longer[node->move] = before + id;
        sequences[before + id] = (MoveSequence){
            .shorter = before + node->parent,
            .blank = (uint8_t)(shorter->blank + move_offset((Move)node->move, (int)key->columns)),
            .move = (uint8_t)node->move,
            .length = (uint8_t)node->depth,
        };
    }
    return true;
}

/* Numbers the empty sequences, and the beginnings of each forbidden sequence that has no forbidden
 * suffix. Returns how many there are. */
static size_t choose_states(Trie *trie, const MoveTableKey *key) {
    MoveSequence *sequences = trie->sequences;
    size_t states = 0;
    for (; states < (size_t)key->rows * key->columns; states++) {
        sequences[trie->roots[states]].is_state = true;
        sequences[trie->roots[states]].state = (uint16_t)states;
    }
    for (MoveSequence *sequence = &sequences[1]; sequence <= &sequences[trie->count]; sequence++) {
        if (sequence->length == 0) {
            continue;
        }
        sequence->suffix =
            sequence->length == 1
                ? trie->roots[sequence->blank]
                : sequences[sequences[sequence->shorter].suffix].longer[sequence->move];
        bool begins_forbidden = false;
        for (unsigned move = 0; move < MOVE_COUNT && sequence->length < key->horizon; move++) {
            begins_forbidden |= (sequence->longer[move] == NO_SEQUENCE) &
                                (sequences[sequence->suffix].longer[move] != NO_SEQUENCE);
        }
        for (MoveSequence *part = sequence; begins_forbidden && !part->is_state;
             part = &sequences[part->shorter]) {
            part->is_state = true;
            part->state = (uint16_t)states++;
        }
    }
    return states;
}

static MoveList move_list_of(const Trie *trie, const MoveTableKey *key,
                             const MoveSequence *sequence) {
    int states[MOVE_COUNT];
    for (unsigned move = 0; move < MOVE_COUNT; move++) {
        uint32_t next = sequence->longer[move];
        while (next != NO_SEQUENCE && !trie->sequences[next].is_state) {
            next = trie->sequences[next].suffix;
        }
        states[move] = next != NO_SEQUENCE ? trie->sequences[next].state : FORBIDDEN;
    }
    return move_list_make(key, sequence->blank, states);
}

static bool build_table(void *made, Arena *arena, const TableRequest *request) {
    MoveTable *table = made;
    const MoveTableKey *key = &table->key;
    Trie trie = {0};
    Search search;
    search_init(&search, request->resources, NULL);
    bool built = true;
    for (unsigned blank = 0; built && blank < key->rows * key->columns; blank++) {
        built = add_sequences_from(&trie, &search, key, blank);
    }
    search_destroy(&search);
    const size_t states = built && trie.sequences != NULL ? choose_states(&trie, key) : SIZE_MAX;
    table->lists = states <= UINT16_MAX ? arena_array(arena, states, sizeof(MoveList)) : NULL;
    for (uint32_t i = 1; table->lists != NULL && i <= trie.count; i++) {
        if (trie.sequences[i].is_state) {
            table->lists[trie.sequences[i].state] = move_list_of(&trie, key, &trie.sequences[i]);
        }
    }
    block_free(&trie.block, arena->budget);
    return table->lists != NULL;
}

const MoveList *move_pruning_lists(Search *search, unsigned horizon) {
    static const TableKind KIND = {sizeof(MoveTable), sizeof(MoveTableKey), build_table, NULL};
    const MoveTableKey key = move_table_key(search->goal, search->plan->order, horizon);
    const MoveTable *table =
        resources_table(&KIND, (TableRequest){.resources = search->resources, .key = &key});
    return table != NULL ? table->lists : NULL;
}
