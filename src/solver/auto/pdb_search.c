/* Children replace their parents in order, so the stack stays sorted although nodes leave it in
 * batches: the node on top is the first in move order, and also the deepest. The first goal to
 * appear on top is the first solution.
 *
 * Threads take subtrees from one list, and a solution stands once all earlier subtrees are done.
 * The list is in move order, or in that of subtree_order.c. */
#include "solver/auto/pdb_search.h"

#include "base/number.h"
#include "base/platform/threads.h"
#include "solver/auto/pdb_batch.h"
#include "solver/auto/subtree_order.h"

enum {
    SUBTREES_A_THREAD = 2048, /* enough that the last ones to finish are short */
    SUBTREES_A_TURN = 4,
    TRIAL_PART = 8,      /* a trial takes the best of so many equal parts of the list */
    TURNS_A_STAGE = 512, /* for each thread, in an ordered round */
    BATCHES_A_POLL = 512
};

typedef struct {
    Block list;
    Block stacks; /* one for each thread */
} PdbMemory;

typedef struct {
    Search *search;
    PdbExpander expander;
    unsigned length;

    PdbMemory *memory;
    PdbStack subtrees; /* taken from the top */
    size_t turn_size;  /* how many a thread takes at once */
    size_t due;        /* how many are to be taken before the threads next meet */
    atomic_size_t taken;
    atomic_size_t first_solved; /* the earliest turn with a solution */
    atomic_uint_least64_t progress;
    atomic_int limit;

    Monitor monitor; /* guards the search's counts, and changes to `first_solved` and this: */
    uint64_t path;
} PdbRound;

/* Nodes of one depth come from one batch, and each has at most three children. */
static size_t stack_room(const PdbRound *round) {
    return (size_t)(round->length + 2) * PDB_BATCH * 3 + PDB_CHILDREN;
}

static size_t stacks_bytes(const PdbRound *round, unsigned threads) {
    return threads * pdb_stack_bytes(&round->expander, stack_room(round));
}

/* Puts copies of the nodes on the stack, the deepest on top and otherwise in their order. */
static void push_by_depth(const PdbExpander *expander, PdbStack *stack, PdbNode *const *nodes,
                          size_t count) {
    pdb_stack_make_room(expander, stack, count);
    for (size_t i = 0; i < count; i++) {
        PdbNode *copy = memcpy(stack->nodes[stack->size], nodes[i], expander->node_size);
        size_t place = stack->size++;
        for (; place > stack->size - 1 - i && stack->nodes[place - 1]->depth > copy->depth;
             place--) {
            stack->nodes[place] = stack->nodes[place - 1];
        }
        stack->nodes[place] = copy;
    }
}

static bool should_go_on(PdbRound *round, unsigned worker, uint64_t newly_expanded) {
    const uint64_t expanded = atomic_fetch_add(&round->progress, newly_expanded) + newly_expanded;
    const EpLimit limit = search_limit_reached(round->search);
    if (limit != EP_LIMIT_NONE) {
        atomic_store(&round->limit, (int)limit);
    } else if (worker == 0) {
        search_report(round->search, (Progress){.expanded = expanded});
    }
    return limit == EP_LIMIT_NONE && platform_mapping_is_intact(&round->expander.lookup->set->file);
}

static void record_solution(PdbRound *round, size_t turn, uint64_t path) {
    monitor_enter(&round->monitor);
    if (turn < atomic_load(&round->first_solved)) {
        atomic_store(&round->first_solved, turn);
        round->path = path;
    }
    monitor_leave(&round->monitor);
}

static void search_subtrees(void *context, unsigned worker) {
    PdbRound *round = context;
    const PdbExpander *expander = &round->expander;
    PdbStack stack = pdb_stack_in((char *)round->memory->stacks.data + stacks_bytes(round, worker),
                                  stack_room(round));
    EpCounts counts = {0};
    uint64_t reported = 0;
    unsigned batches = 0;
    bool goes_on = true;
    for (size_t turn = 0;
         goes_on && (turn = atomic_fetch_add(&round->taken, round->turn_size)) < round->due;) {
        const size_t end = round->subtrees.size - turn;
        const size_t taken = (size_t)lesser(end, round->turn_size);
        push_by_depth(expander, &stack, round->subtrees.nodes + end - taken, taken);
        while (goes_on && stack.size > 0) {
            /* Within the bound at its full depth, a node has an estimate of 0. */
            const PdbNode *top = stack.nodes[stack.size - 1];
            if (top->depth == round->length) {
                record_solution(round, turn, top->path);
            }
            goes_on = turn < atomic_load_explicit(&round->first_solved, memory_order_relaxed);
            pdb_expand(expander, &stack, goes_on ? (size_t)lesser(stack.size, PDB_BATCH) : 0,
                       &counts);
            counts.max_frontier = greater(counts.max_frontier, stack.size);
            if (goes_on && ++batches % BATCHES_A_POLL == 0) {
                goes_on = should_go_on(round, worker, counts.expanded - reported);
                reported = counts.expanded;
            }
        }
    }
    monitor_enter(&round->monitor);
    counts_add(&round->search->result.counts, &counts);
    monitor_leave(&round->monitor);
}

/* Expands whole layers until there are `wanted` subtrees. Both stacks have room for more. */
static void split_in_move_order(PdbRound *round, PdbStack spare, size_t wanted) {
    PdbStack *layer = &round->subtrees;
    for (unsigned depth = 0; layer->size > 0 && layer->size < wanted && depth < round->length;
         depth++) {
        PdbStack children = spare;
        children.size = 0;
        for (size_t first = 0; first < layer->size; first += PDB_BATCH) {
            const size_t count = (size_t)lesser(layer->size - first, PDB_BATCH);
            push_by_depth(&round->expander, &children, layer->nodes + first, count);
            pdb_expand(&round->expander, &children, count, &round->search->result.counts);
        }
        spare = *layer;
        *layer = children;
    }
}

/* Lists the subtrees below `board`, and gives each thread a stack. False when memory is refused. */
static bool split_tree(PdbRound *round, const EpBoard *board, PdbMethod method) {
    Search *search = round->search;
    const PdbExpander *expander = &round->expander;
    const size_t wanted = method.threads > 1 ? (size_t)method.threads * SUBTREES_A_THREAD : 1;
    const bool is_ordered = method.subtrees > 0;
    const size_t room = (is_ordered ? method.subtrees : wanted * MOVE_COUNT) + PDB_CHILDREN;
    const size_t list_bytes = pdb_stack_bytes(expander, room);
    const size_t spare_bytes = is_ordered ? room * sizeof(PdbNode *) : list_bytes;
    PdbMemory *memory = round->memory;
    if (!block_reserve(&memory->stacks, &search->budget, stacks_bytes(round, method.threads)) ||
        !block_reserve(&memory->list, &search->budget, list_bytes + spare_bytes)) {
        return false;
    }
    void *spare = (char *)memory->list.data + list_bytes;
    round->subtrees = pdb_stack_in(memory->list.data, room);
    pdb_push_root(expander, &round->subtrees, board, round->length);
    if (is_ordered) {
        order_subtrees(expander, &round->subtrees, method.subtrees, spare, search);
    } else {
        split_in_move_order(round, pdb_stack_in(spare, room), wanted);
    }
    if (method.is_trial) {
        const size_t skipped = round->subtrees.size - round->subtrees.size / TRIAL_PART;
        round->subtrees.nodes += skipped;
        round->subtrees.size -= skipped;
    }
    /* The subtrees of an ordered round are too small to fill a batch in fewer. */
    round->turn_size = is_ordered ? PDB_BATCH : SUBTREES_A_TURN;
    search->result.counts.stored++;
    search->result.memory = (size_t)greater(
        search->result.memory, list_bytes + spare_bytes + stacks_bytes(round, method.threads));
    return true;
}

/* An ordered round is long, and other jobs may fall idle meanwhile. So it goes in stages, and takes
 * on their threads between two. */
static void search_in_stages(PdbRound *round, PdbMethod method) {
    Search *search = round->search;
    atomic_store(&round->first_solved, SIZE_MAX);
    round->due = 0;
    while (round->due < round->subtrees.size && atomic_load(&round->first_solved) == SIZE_MAX &&
           atomic_load(&round->limit) == EP_LIMIT_NONE) {
        const size_t stage = method.subtrees > 0 ? round->turn_size * TURNS_A_STAGE * method.threads
                                                 : round->subtrees.size;
        atomic_store(&round->taken, round->due);
        atomic_store(&round->progress, search->result.counts.expanded);
        round->due = (size_t)lesser(round->due + stage, round->subtrees.size);
        threads_run(method.threads, search_subtrees, round);
        const unsigned spare =
            round->due < round->subtrees.size ? resources_spare_jobs(search->resources) : 0;
        if (spare > method.threads &&
            block_reserve(&round->memory->stacks, &search->budget, stacks_bytes(round, spare))) {
            method.threads = spare;
        }
    }
}

/* Puts the beginning of a path of `length` moves from `board` in round->path. False if there is
 * none, or a limit was met, which could have left an earlier one unseen. */
static bool find_beginning(PdbRound *round, const EpBoard *board, unsigned length,
                           PdbMethod method) {
    round->length = length;
    while (!split_tree(round, board, method)) {
        if (method.subtrees > 0) {
            method.subtrees /= 2;
        } else if (method.threads > 1) {
            block_free(&round->memory->stacks, &round->search->budget);
            method.threads = 1;
        } else {
            atomic_store(&round->limit, EP_LIMIT_MEMORY);
            return false;
        }
    }
    search_in_stages(round, method);
    return atomic_load(&round->first_solved) != SIZE_MAX &&
           atomic_load(&round->limit) == EP_LIMIT_NONE;
}

static void free_memory(void *state, Budget *budget) {
    PdbMemory *memory = state;
    block_free(&memory->list, budget);
    block_free(&memory->stacks, budget);
}

void pdb_search_round(Search *search, const PatternLookup *lookup, unsigned length,
                      PdbMethod method) {
    static const StateKind MEMORY = {sizeof(PdbMemory), free_memory};
    PdbRound round = {.search = search, .memory = search_state(search, &MEMORY)};
    if (!search_has_memory(search, round.memory != NULL)) {
        return;
    }
    pdb_expander_init(&round.expander, search, lookup);
    monitor_init(&round.monitor);
    /* A node remembers only the beginning of its path. What is left of a longer one is a far
     * smaller search, from where that beginning ends. */
    const PdbMethod small = {.threads = 1};
    const EpBoard *end = method.backward ? search->start : search->goal;
    EpBoard board = method.backward ? *search->goal : *search->start;
    unsigned blank = board_blank(&board);
    char moves[PDB_SEARCH_MAX_LENGTH];
    unsigned known = 0;
    while (known < length &&
           find_beginning(&round, &board, length - known, known == 0 ? method : small)) {
        for (unsigned i = 0; i < PATH_MOVES && known < length; i++, round.path >>= 2) {
            const Move move = (Move)(round.path & 3);
            board_move(&board, &blank, move);
            if (method.backward) {
                moves[length - ++known] = move_letter(move_opposite(move));
            } else {
                moves[known++] = move_letter(move);
            }
        }
    }
    monitor_destroy(&round.monitor);
    if (atomic_load(&round.limit) != EP_LIMIT_NONE) {
        search_stop(search, (EpLimit)atomic_load(&round.limit));
    } else if (board_equal(&board, end) && search_alloc_path(search, length) != NULL) {
        memcpy(search->path.data, moves, length);
    }
}
