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

typedef struct {
    Search *search;
    PdbExpander expander;
    unsigned length;

    /* Subtrees are taken from the end, where the first in move order is. */
    const char *subtrees;
    size_t subtree_count;
    char *stacks; /* one for each thread */
    size_t stack_nodes;
    atomic_size_t taken;
    atomic_size_t first_solved; /* the earliest turn with a solution */
    atomic_uint_least64_t progress;
    atomic_int limit;

    Monitor monitor; /* guards the search's counts, and changes to `first_solved` and this: */
    uint64_t path;
} PdbRound;

static void list_tile_tables(PdbExpander *expander, unsigned tile) {
    TileTables *tables = &expander->tile_tables[tile];
    for (unsigned view = 0; view < expander->lookup->view_count; view++) {
        tables->by_view[view] = &expander->tables[expander->lookup->pattern_of[tile][view]];
        /* A table is listed under the first view that has it. */
        if (view > 0 && lowest_bit(tables->by_view[view]->slack_units) == 8 * view) {
            tables->others[tables->other_count++] = tables->by_view[view];
        }
    }
}

static PdbTable table_of(const PdbExpander *expander, unsigned number) {
    const PatternLookup *lookup = expander->lookup;
    const Pattern *pattern = &lookup->patterns[number];
    uint64_t slack_units = 0;
    for (unsigned view = 0; view < lookup->view_count; view++) {
        slack_units |= (lookup->views[view] >> number & 1) << 8 * view;
    }
    return (PdbTable){pattern->table->index, pattern->table->bits,
                      expander->slides[pattern->symmetry], number, slack_units};
}

/* The first two of the views with no slack. A lone one gets the view halfway round the list, which
 * is a mirror image. */
static uint8_t choose_views(unsigned tight, unsigned view_count) {
    const unsigned first = lowest_bit(tight);
    const unsigned rest = tight & (tight - 1);
    const unsigned second = rest != 0 ? lowest_bit(rest) : (first + view_count / 2) % view_count;
    return (uint8_t)(second << VIEW_BITS | first);
}

/* The expander is all zeroes. */
static void expander_init(PdbExpander *expander, const Search *search,
                          const PatternLookup *lookup) {
    const size_t bytes = sizeof(PdbNode) + lookup->pattern_count * sizeof(PatternState);
    expander->lookup = lookup;
    expander->move_lists = search->move_lists;
    expander->node_size = (bytes + NODE_PIECE - 1) / NODE_PIECE * NODE_PIECE;
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        uint8_t cell_for[PATTERN_MAX_CELLS];
        symmetry_map(search->goal->rows, search->goal->columns, symmetry, cell_for);
        for (unsigned blank = 0; blank < lookup->cells; blank++) {
            const MoveList *all = &search->move_lists[blank];
            for (unsigned i = 0; i < all->count; i++) {
                const Successor next = all->successors[i];
                expander->slides[symmetry][next.blank * MOVE_COUNT + next.move] =
                    slide_of(cell_for[next.blank], cell_for[blank]);
            }
        }
    }
    for (unsigned number = 0; number < lookup->pattern_count; number++) {
        expander->tables[number] = table_of(expander, number);
    }
    for (unsigned tile = 1; tile < lookup->cells; tile++) {
        list_tile_tables(expander, tile);
    }
    for (unsigned tight = 1; tight < 1U << lookup->view_count; tight++) {
        expander->views_for[tight] = choose_views(tight, lookup->view_count);
    }
}

/* For paths of `length` moves, which is at least the board's estimate and has its parity. */
static void make_root(const PdbExpander *expander, const EpBoard *board, unsigned length,
                      PdbNode *root) {
    const PatternLookup *lookup = expander->lookup;
    *root = (PdbNode){.arrival = root_arrival(board)};
    memcpy(root->tiles, board->tiles, lookup->cells);
    PatternValues values;
    pattern_lookup_evaluate(lookup, board->tiles, &values);
    for (unsigned i = 0; i < lookup->pattern_count; i++) {
        root->patterns[i] = (PatternState){values.placements[i].cells, values.placements[i].order,
                                           (uint16_t)(values.values[i] + 1)};
    }
    /* A byte past the last view must not read as a view with no slack. */
    for (unsigned view = 0; view < MAX_VIEWS; view++) {
        const uint64_t slack = view < lookup->view_count ? (length - values.sums[view]) / 2 : 1;
        root->slacks |= slack << 8 * view;
    }
    root->views = pdb_views_to_follow(expander, root->slacks);
}

static size_t stack_bytes(const PdbRound *round) {
    return round->stack_nodes * (sizeof(PdbNode *) + round->expander.node_size);
}

static PdbStack empty_stack(const PdbRound *round, unsigned worker) {
    PdbNode **pointers = (void *)(round->stacks + worker * stack_bytes(round));
    return (PdbStack){.nodes = pointers, .pool = (char *)(pointers + round->stack_nodes)};
}

/* Puts copies of `count` nodes, which lie side by side, on the stack. */
static void push(const PdbExpander *expander, PdbStack *stack, const char *nodes, size_t count) {
    pdb_stack_make_room(expander, stack, count);
    for (size_t i = 0; i < count; i++) {
        memcpy(stack->nodes[stack->size++], nodes + i * expander->node_size, expander->node_size);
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
    PdbStack stack = empty_stack(round, worker);
    EpCounts counts = {0};
    uint64_t reported = 0;
    unsigned batches = 0;
    bool goes_on = true;
    for (size_t turn = 0; goes_on && (turn = atomic_fetch_add(&round->taken, SUBTREES_A_TURN)) <
                                         round->subtree_count;) {
        const size_t end = round->subtree_count - turn;
        const size_t taken = (size_t)lesser(end, SUBTREES_A_TURN);
        push(expander, &stack, round->subtrees + (end - taken) * expander->node_size, taken);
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
            push(expander, &stack, layer + first * node_size,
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

static void free_block(void *block, Budget *budget) {
    block_free(block, budget);
}

/* Puts the beginning of the first path of `length` moves from `board` in round->path. False if
 * there is none, or a limit was met, which could have left an earlier one unseen. */
static bool find_beginning(PdbRound *round, const EpBoard *board, unsigned length,
                           unsigned threads) {
    Search *search = round->search;
    const size_t wanted = threads > 1 ? (size_t)threads * SUBTREES_A_THREAD : 1;
    /* Nodes of one depth come from one batch, and each has at most three children. */
    round->stack_nodes = (size_t)(length + 2) * PDB_BATCH * 3 + PDB_CHILDREN;
    const size_t layer_bytes = wanted * MOVE_COUNT * round->expander.node_size;
    const size_t bytes = 2 * layer_bytes + threads * stack_bytes(round);
    static const StateKind BLOCK = {sizeof(Block), free_block};
    Block *memory = search_state(search, &BLOCK);
    if (memory == NULL || !block_reserve(memory, &search->budget, bytes)) {
        if (threads > 1) {
            return find_beginning(round, board, length, 1);
        }
        atomic_store(&round->limit, EP_LIMIT_MEMORY);
        return false;
    }
    char *layer = memory->data;
    make_root(&round->expander, board, length, memory->data);
    round->length = length;
    round->stacks = layer + 2 * layer_bytes;
    split_tree(round, layer, layer + layer_bytes, wanted);
    search->result.counts.stored++;
    search->result.memory = (size_t)greater(search->result.memory, bytes);
    atomic_store(&round->taken, 0);
    atomic_store(&round->first_solved, SIZE_MAX);
    atomic_store(&round->progress, search->result.counts.expanded);
    threads_run(threads, search_subtrees, round);
    return atomic_load(&round->first_solved) != SIZE_MAX &&
           atomic_load(&round->limit) == EP_LIMIT_NONE;
}

void pdb_search_round(Search *search, const PatternLookup *lookup, unsigned length,
                      unsigned threads) {
    PdbRound round = {.search = search};
    expander_init(&round.expander, search, lookup);
    monitor_init(&round.monitor);
    /* A node remembers only the beginning of its path. What is left of a longer one is a far
     * smaller search, from where that beginning ends. */
    EpBoard board = *search->start;
    unsigned blank = board_blank(&board);
    char moves[PDB_SEARCH_MAX_LENGTH];
    unsigned known = 0;
    while (known < length &&
           find_beginning(&round, &board, length - known, known == 0 ? threads : 1)) {
        for (unsigned i = 0; i < PATH_MOVES && known < length; i++, round.path >>= 2) {
            board_move(&board, &blank, (Move)(round.path & 3));
            moves[known++] = move_letter((Move)(round.path & 3));
        }
    }
    monitor_destroy(&round.monitor);
    if (atomic_load(&round.limit) != EP_LIMIT_NONE) {
        search_stop(search, (EpLimit)atomic_load(&round.limit));
    } else if (board_equal(&board, search->goal) && search_alloc_path(search, length) != NULL) {
        memcpy(search->path.data, moves, length);
    }
}
