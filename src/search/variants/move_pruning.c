/* Builds the machine that forbids redundant move sequences (Taylor and Korf).
 *
 * From a given cell, a sequence is redundant if a shorter one, or an equally long one that comes
 * first in the move order, gives the same board. The first shortest path holds no such sequence, so
 * pruning never changes the answer.
 *
 * Breadth-first search from each cell reaches every board first by the sequence that is not
 * redundant, so its tree is the trie of the allowed sequences. As in Aho and Corasick's matcher, a
 * state is the longest recent run of moves that could still grow into a forbidden one. */
#include "search/core/move_table.h"

#include "puzzle/goal.h"
#include "search/search.h"

enum { NO_WORD = 0 };

/* An allowed sequence of moves from one cell. */
typedef struct {
    uint32_t longer[MOVE_COUNT]; /* with one more move, or NO_WORD if that is not allowed */
    uint32_t shorter;            /* without its last move */
    uint32_t suffix;             /* without its first move */
    uint16_t state;
    uint8_t blank;
    uint8_t move;
    uint8_t length;
    bool is_state;
} Word;

typedef struct {
    Block block;
    Word *words;
    uint32_t count;
    uint32_t roots[EP_MAX_CELLS];
} Trie;

unsigned move_table_pruning_horizon(unsigned cells) {
    if (cells <= 16) {
        return 12;
    }
    return cells <= 36 ? 10 : 8 - 2 * (cells > 100);
}

static bool add_words_from(Trie *trie, Search *search, const MoveTableKey *kind, unsigned blank) {
    EpBoard start;
    goal_make(GOAL_BLANK_FIRST, kind->rows, kind->columns, &start);
    start.tiles[0] = start.tiles[blank];
    start.tiles[blank] = 0;
    /* With a goal that it cannot reach, the search runs to its depth bound. */
    EpBoard nowhere;
    board_shuffle(&start, false, &(Random){0}, &nowhere);
    Plan plan = plan_default();
    plan.algorithm = &BFS;
    plan.max_depth = kind->horizon;
    memcpy(plan.order, kind->order, sizeof plan.order);
    search_begin(search, &plan, &start, &nowhere);
    search_run(search, &plan);
    if (search->ended) {
        return false;
    }
    const Visited *visited = &search->visited;
    const uint32_t before = trie->count;
    trie->count += visited->count;
    if (!block_grow(&trie->block, search->budget.parent, sizeof(Word) * (trie->count + 1))) {
        return false;
    }
    Word *words = trie->words = trie->block.data;
    trie->roots[blank] = before + 1;
    words[before + 1] = (Word){.blank = (uint8_t)blank};
    for (NodeId id = 2; id <= visited->count; id++) {
        const StoredNode *node = visited_node(visited, id);
        Word *shorter = &words[before + node->parent];
        shorter->longer[node->move] = before + id;
        words[before + id] = (Word){
            .shorter = before + node->parent,
            .blank = (uint8_t)(shorter->blank + move_offset((Move)node->move, kind->columns)),
            .move = (uint8_t)node->move,
            .length = (uint8_t)node->depth,
        };
    }
    return true;
}

/* Numbers the empty words, and the beginnings of each forbidden sequence that has no forbidden
 * suffix. Returns how many there are. */
static size_t choose_states(Trie *trie, const MoveTableKey *kind) {
    Word *words = trie->words;
    size_t states = 0;
    for (; states < (size_t)kind->rows * kind->columns; states++) {
        words[trie->roots[states]].is_state = true;
        words[trie->roots[states]].state = (uint16_t)states;
    }
    for (Word *word = &words[1]; word <= &words[trie->count]; word++) {
        if (word->length == 0) {
            continue;
        }
        word->suffix = word->length == 1 ? trie->roots[word->blank]
                                         : words[words[word->shorter].suffix].longer[word->move];
        bool begins_forbidden = false;
        for (unsigned move = 0; move < MOVE_COUNT && word->length < kind->horizon; move++) {
            begins_forbidden |=
                (word->longer[move] == NO_WORD) & (words[word->suffix].longer[move] != NO_WORD);
        }
        for (Word *part = word; begins_forbidden && !part->is_state; part = &words[part->shorter]) {
            part->is_state = true;
            part->state = (uint16_t)states++;
        }
    }
    return states;
}

static MoveList move_list_of(const Trie *trie, const MoveTableKey *kind, const Word *word) {
    MoveList list = move_list_at(kind, word->blank);
    for (unsigned i = 0; i < MOVE_COUNT; i++) {
        const Move move = kind->order[i];
        if (word->longer[move] != NO_WORD) {
            const Word *next = &trie->words[word->longer[move]];
            while (!next->is_state) {
                next = &trie->words[next->suffix];
            }
            move_list_add(&list, next->blank, move, next->state);
        }
    }
    return list;
}

bool move_table_build_pruning(MoveTable *move_table, const MoveTableKey *kind, Budget *budget) {
    Trie trie = {0};
    Search *search = search_new(budget);
    bool built = search != NULL;
    for (unsigned blank = 0; built && blank < (unsigned)kind->rows * kind->columns; blank++) {
        built = add_words_from(&trie, search, kind, blank);
    }
    search_free(search);
    built = built && trie.words != NULL;
    const size_t states = built ? choose_states(&trie, kind) : 0;
    built = built && states <= UINT16_MAX &&
            block_reserve(&move_table->move_lists, budget, states * sizeof(MoveList));
    for (uint32_t i = 1; built && i <= trie.count; i++) {
        if (trie.words[i].is_state) {
            ((MoveList *)move_table->move_lists.data)[trie.words[i].state] =
                move_list_of(&trie, kind, &trie.words[i]);
        }
    }
    move_table->kind = *kind;
    block_free(&trie.block, budget);
    return built;
}
