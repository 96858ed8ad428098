/* Children replace their parents in order, so the stack stays sorted although nodes leave it in
 * batches: the node on top is the first in move order, and also the deepest. The first goal to
 * appear on top is the first solution.
 *
 * Threads take subtrees in move order, and a solution stands once all earlier subtrees are done. */
#include "solver/auto/pdb_search.h"

#include "base/number.h"
#include "base/platform/threads.h"
#include "solver/auto/pdb_batch.h"

enum {
    SUBTREES_A_THREAD = 2048, /* enough that the last ones to finish are short */
    SUBTREES_A_TURN = 4,
    BATCHES_A_POLL = 512
};

/* What one thread has to show. */
typedef struct {
    EpCounts counts;
    size_t turn; /* in which it found a solution, or SIZE_MAX */
    uint64_t path;
} WorkerResult;

typedef struct {
    Search *search;
    const Mapping *file;
    PdbExpander expander;
    unsigned length;

    /* Subtrees are taken from the end, where the first in move order is. */
    const char *subtrees;
    size_t subtree_count;
    char *stacks; /* one for each thread */
    size_t stack_nodes;
    WorkerResult *results;
    atomic_size_t taken;
    atomic_size_t first_solved; /* the earliest turn with a solution */
    atomic_uint_least64_t progress;
    atomic_int limit;
} PdbRound;

static void free_block(void *block, Budget *budget) {
    block_free(block, budget);
}

static const StateKind BLOCK_STATE = {sizeof(Block), free_block};

static bool should_go_on(PdbRound *round, unsigned worker, uint64_t newly_expanded) {
    const uint64_t expanded = atomic_fetch_add(&round->progress, newly_expanded) + newly_expanded;
    const EpLimit limit = limits_reached(&round->search->limits);
    if (limit != EP_LIMIT_NONE) {
        atomic_store(&round->limit, (int)limit);
    } else if (worker == 0) {
        search_report(round->search, (Progress){.expanded = expanded});
    }
    return limit == EP_LIMIT_NONE && platform_mapping_is_intact(round->file);
}

static void record_solution(PdbRound *round, WorkerResult *result, size_t turn, uint64_t path) {
    result->turn = turn;
    result->path = path;
    size_t first = atomic_load(&round->first_solved);
    while (turn < first && !atomic_compare_exchange_weak(&round->first_solved, &first, turn)) {
    }
}

static PdbStack empty_stack(const PdbRound *round, unsigned worker) {
    const size_t bytes = pdb_stack_bytes(&round->expander, round->stack_nodes);
    return pdb_stack_in(round->stacks + worker * bytes, round->stack_nodes);
}

static void search_subtrees(void *context, unsigned worker) {
    PdbRound *round = context;
    const PdbExpander *expander = &round->expander;
    PdbStack stack = empty_stack(round, worker);
    WorkerResult result = {.turn = SIZE_MAX};
    uint64_t reported = 0;
    unsigned batches = 0;
    bool goes_on = true;
    for (size_t turn = 0; goes_on && (turn = atomic_fetch_add(&round->taken, SUBTREES_A_TURN)) <
                                         round->subtree_count;) {
        const size_t end = round->subtree_count - turn;
        const size_t taken = (size_t)lesser(end, SUBTREES_A_TURN);
        pdb_push(expander, &stack, round->subtrees + (end - taken) * expander->node_size, taken);
        while (goes_on && stack.size > 0) {
            /* Within the bound at its full depth, a node has an estimate of 0. */
            const PdbNode *top = stack.nodes[stack.size - 1];
            if (top->depth == round->length) {
                record_solution(round, &result, turn, top->path);
            }
            goes_on = turn < atomic_load_explicit(&round->first_solved, memory_order_relaxed);
            pdb_expand(expander, &stack, goes_on ? (size_t)lesser(stack.size, PDB_BATCH) : 0,
                       &result.counts);
            result.counts.max_frontier = greater(result.counts.max_frontier, stack.size);
            if (goes_on && ++batches % BATCHES_A_POLL == 0) {
                goes_on = should_go_on(round, worker, result.counts.expanded - reported);
                reported = result.counts.expanded;
            }
        }
    }
    round->results[worker] = result;
}

/* Expands whole layers until there are `wanted` subtrees. `layer` and `spare` each have room for
 * MOVE_COUNT times that. */
static void split_tree(PdbRound *round, char *layer, char *spare, size_t wanted) {
    const PdbExpander *expander = &round->expander;
    const size_t node_size = expander->node_size;
    PdbStack stack = empty_stack(round, 0);
    size_t count = 1;
    for (unsigned depth = 0; count > 0 && count < wanted && depth < round->length; depth++) {
        size_t kept = 0;
        for (size_t first = 0; first < count; first += PDB_BATCH) {
            stack.size = 0;
            pdb_push(expander, &stack, layer + first * node_size,
                     (size_t)lesser(count - first, PDB_BATCH));
            pdb_expand(expander, &stack, stack.size, &round->search->result.counts);
            for (size_t i = 0; i < stack.size; i++) {
                memcpy(spare + kept++ * node_size, stack.nodes[i], node_size);
            }
        }
        char *children = spare;
        spare = layer;
        layer = children;
        count = kept;
    }
    round->subtrees = layer;
    round->subtree_count = count;
}

/* False unless a solution was found and no limit met, which could have left an earlier one. */
static bool search_side_by_side(PdbRound *round, unsigned threads, uint64_t *path) {
    EpCounts *counts = &round->search->result.counts;
    WorkerResult results[MAX_JOBS];
    for (unsigned worker = 0; worker < threads; worker++) {
        results[worker] = (WorkerResult){.turn = SIZE_MAX};
    }
    round->results = results;
    atomic_store(&round->taken, 0);
    atomic_store(&round->first_solved, SIZE_MAX);
    atomic_store(&round->progress, counts->expanded);
    threads_run(threads, search_subtrees, round);
    round->results = NULL;
    const size_t first = atomic_load(&round->first_solved);
    for (const WorkerResult *result = results; result < results + threads; result++) {
        counts->expanded += result->counts.expanded;
        counts->generated += result->counts.generated;
        counts->stored += result->counts.stored;
        counts->max_frontier = greater(counts->max_frontier, result->counts.max_frontier);
        counts->max_depth = greater(counts->max_depth, result->counts.max_depth);
        *path = result->turn == first ? result->path : *path;
    }
    return first != SIZE_MAX && atomic_load(&round->limit) == EP_LIMIT_NONE;
}

/* Finds the beginning of the first path of `length` moves from `board`. */
static bool find_beginning(PdbRound *round, const EpBoard *board, unsigned length, unsigned threads,
                           uint64_t *path) {
    Search *search = round->search;
    const size_t wanted = threads > 1 ? (size_t)threads * SUBTREES_A_THREAD : 1;
    /* Nodes of one depth come from one batch, and each has at most three children. */
    round->stack_nodes = (size_t)(length + 2) * PDB_BATCH * 3;
    const size_t layer_bytes = wanted * MOVE_COUNT * round->expander.node_size;
    const size_t bytes =
        2 * layer_bytes + threads * pdb_stack_bytes(&round->expander, round->stack_nodes);
    Block *memory = search_state(search, &BLOCK_STATE);
    if (memory == NULL || !block_reserve(memory, &search->budget, bytes)) {
        if (threads > 1) {
            return find_beginning(round, board, length, 1, path);
        }
        atomic_store(&round->limit, EP_LIMIT_MEMORY);
        return false;
    }
    char *layer = memory->data;
    pdb_root(round->expander.lookup, board, length, memory->data);
    round->length = length;
    round->stacks = layer + 2 * layer_bytes;
    split_tree(round, layer, layer + layer_bytes, wanted);
    search->result.counts.stored++;
    search->result.memory = (size_t)greater(search->result.memory, bytes);
    return search_side_by_side(round, threads, path);
}

void pdb_search_round(Search *search, const PdbSearchTables *tables, unsigned length,
                      unsigned threads) {
    PdbRound round = {.search = search, .file = &tables->set->file};
    pdb_expander_init(&round.expander, &tables->lookup, tables->move_table);
    /* A node remembers only the beginning of its path. What is left of a longer one is a far
     * smaller search, from where that beginning ends. */
    EpBoard board = *search->start;
    unsigned blank = board_blank(&board);
    char moves[PDB_SEARCH_MAX_LENGTH];
    unsigned known = 0;
    uint64_t path = 0;
    while (known < length &&
           find_beginning(&round, &board, length - known, known == 0 ? threads : 1, &path)) {
        for (unsigned i = 0; i < PATH_MOVES && known < length; i++, path >>= 2) {
            board_move(&board, &blank, (Move)(path & 3));
            moves[known++] = move_letter((Move)(path & 3));
        }
    }
    if (atomic_load(&round.limit) != EP_LIMIT_NONE) {
        search_stop(search, (EpLimit)atomic_load(&round.limit));
    } else if (board_equal(&board, search->goal) && search_alloc_path(search, length) != NULL) {
        memcpy(search->path.data, moves, length);
    }
}
