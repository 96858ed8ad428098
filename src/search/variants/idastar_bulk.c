/* A move that takes a tile towards home leaves f alone, and any other adds 2. Beside its board, a
 * node has a word of wishes: for each cell, a bit for each move of the blank that would take that
 * cell's tile towards home. One mask then picks out the free moves, and a table lists the children
 * to keep, so a child over the bound costs nothing. */
#include "search/variants/idastar_bulk.h"

#include "search/frontier.h"

enum {
    WORTHWHILE_NODES = 5000, /* in the earlier rounds */
    FIRST_DEPTH = 8,
    RETRY_DEPTH = 5,     /* below a subtree that held the goal */
    LONGEST_BOUND = 120, /* so that each part of a tally fits its byte */
    BATCH = 128,
    PARENTS_A_WORD = 64 / MOVE_COUNT,
    BATCHES_A_POLL = 4096
};

/* A tally is three bytes: the depth; the nodes that would wait beneath this one, one node at a
 * time; and the slack, which is how many moves away from home the bound still allows, less 1, so
 * that the top bit says there are none. */
enum { BENEATH_AT = 8, SLACK_AT = 24 };

/* A child's code: its place among the successors, the kept siblings beneath it, and if it uses
 * slack. */
enum { CODE_BENEATH_AT = 2, CODE_SLACK_AT = 4 };

typedef struct {
    Packed board;
    uint64_t wishes;
    Successor arrival;
    uint32_t tally;
} Item;

typedef struct {
    uint64_t expanded;
    uint64_t generated;
    unsigned most_waiting;
    unsigned deepest;
} Totals;

static Brood brood_of(const Move order[MOVE_COUNT], bool is_tight, unsigned successors,
                      unsigned wished) {
    Brood brood = {0};
    unsigned place = cell_set_size(successors);
    for (unsigned i = MOVE_COUNT; i-- > 0;) {
        const unsigned uses_slack = ~wished >> order[i] & 1;
        if ((successors >> order[i] & 1) == 0) {
            continue;
        }
        place--;
        if (!is_tight || !uses_slack) {
            brood.codes[brood.count] = (uint8_t)(place | (unsigned)brood.count << CODE_BENEATH_AT |
                                                 uses_slack << CODE_SLACK_AT);
            brood.bits |= (uint16_t)(1U << brood.count++);
        }
    }
    return brood;
}

static void tabulate_moves(Sweeper *sweeper, const Search *search) {
    const unsigned cells = search->visited.cells;
    memset(sweeper->wishes_of, 0, sizeof sweeper->wishes_of);
    for (unsigned pass = 0; pass < 2; pass++) {
        for (unsigned to = 0; to < cells; to++) {
            const MoveList *all = &search->move_lists[to];
            sweeper->facing[to] = 0;
            for (const Successor *successor = all->successors;
                 successor < all->successors + all->count; successor++) {
                const unsigned from = successor->blank;
                sweeper->facing[to] |= UINT64_C(1) << (4 * from + successor->move);
                for (unsigned tile = 1; tile < cells; tile++) {
                    uint8_t *wishes = sweeper->wishes_of[tile];
                    if (estimator_slide(&search->estimator, SCORE_ONE, tile, from, to) == 0) {
                        wishes[from] |= (uint8_t)(1U << successor->move);
                    }
                    /* Right on the second pass, when all the wishes are known. */
                    sweeper->flips[successor->move][from][tile] = (Flip){
                        .board = (Packed)tile << 4 * from | (Packed)tile << 4 * to,
                        .wishes = (uint64_t)wishes[from] << 4 * from | (uint64_t)wishes[to]
                                                                           << 4 * to,
                    };
                }
            }
        }
    }
}

void sweeper_init(Sweeper *sweeper, const Search *search) {
    const Plan *plan = search->plan;
    const bool applies = plan->heuristic == &MANHATTAN && plan->prune != PRUNE_NONE &&
                         search->cost_bound <= LONGEST_BOUND &&
                         search->cost_bound < search->depth_bound;
    sweeper->depth = UINT32_MAX;
    if (!applies || search->result.counts.expanded < WORTHWHILE_NODES) {
        return;
    }
    sweeper->depth = FIRST_DEPTH;
    tabulate_moves(sweeper, search);
    for (uint32_t code = 0; code < COUNT_OF(sweeper->tally_steps); code++) {
        sweeper->tally_steps[code] = 1 + ((code >> CODE_BENEATH_AT) % MOVE_COUNT << BENEATH_AT) -
                                     (code >> CODE_SLACK_AT << SLACK_AT);
    }
    for (unsigned successors = 0; successors < 1U << MOVE_COUNT; successors++) {
        for (unsigned wished = 0; wished < 1U << MOVE_COUNT; wished++) {
            sweeper->broods[successors][wished][false] =
                brood_of(plan->order, false, successors, wished);
            sweeper->broods[successors][wished][true] =
                brood_of(plan->order, true, successors, wished);
        }
    }
}

/* Replaces the top `count` items of a stack with their children. Returns the new top, or NULL if
 * one of them is the goal.
 *
 * The children to keep are gathered as bits. Appending them to a list would make each store's
 * address wait for that node's loads, and on many processors hold back all the loads behind it. */
static Item *expand_items(const Sweeper *sweeper, const MoveList *move_lists, Item *top,
                          size_t count, Totals *totals) {
    Item parents[BATCH];
    uint8_t codes[BATCH * MOVE_COUNT];
    uint64_t kept[BATCH / PARENTS_A_WORD];
    uint64_t bits = 0;
    Totals sums = *totals;
    top -= count;
    for (size_t i = count; i-- > 0;) {
        const Item *parent = &top[i];
        if (parent->wishes == 0) {
            return NULL;
        }
        const MoveList *list = &move_lists[parent->arrival.state];
        /* The product adds all the cells' nibbles into the top one. */
        const uint64_t facing = parent->wishes & sweeper->facing[parent->arrival.blank];
        const uint64_t wished = facing * UINT64_C(0x1111111111111111) >> 60;
        const unsigned is_tight = parent->tally >> 31;
        const Brood *brood = &sweeper->broods[list->moves][wished][is_tight];
        const unsigned waiting = (uint8_t)(parent->tally >> BENEATH_AT) + (unsigned)brood->count;
        sums.most_waiting = waiting > sums.most_waiting ? waiting : sums.most_waiting;
        sums.generated += list->legal;
        bits = bits << MOVE_COUNT | brood->bits;
        kept[i / PARENTS_A_WORD] = bits;
        memcpy(codes + i * MOVE_COUNT, brood->codes, MOVE_COUNT);
        parents[i] = *parent;
    }
    /* Children replace their parents in order, so the last parent is the deepest. */
    const unsigned depth = (uint8_t)parents[count - 1].tally;
    sums.deepest = depth > sums.deepest ? depth : sums.deepest;
    sums.expanded += count;
    *totals = sums;
    for (size_t first = 0; first < count; first += PARENTS_A_WORD) {
        for (bits = kept[first / PARENTS_A_WORD]; bits != 0; bits &= bits - 1, top++) {
            const size_t child = first * MOVE_COUNT + lowest_bit(bits);
            const Item *parent = &parents[child / MOVE_COUNT];
            const Successor *successor =
                &move_lists[parent->arrival.state].successors[codes[child] % MOVE_COUNT];
            const unsigned tile = packed_tile(parent->board, successor->blank);
            const Flip *flip = &sweeper->flips[successor->move][successor->blank][tile];
            top->board = parent->board ^ flip->board;
            top->wishes = parent->wishes ^ flip->wishes;
            top->tally = parent->tally + sweeper->tally_steps[codes[child]];
            top->arrival = *successor;
        }
    }
    return top;
}

static void add_totals(Search *search, const Totals *totals) {
    EpCounts *counts = &search->result.counts;
    counts->expanded += totals->expanded;
    counts->generated += totals->generated;
    counts->stored += totals->expanded - 1; /* each was kept, and the root is counted already */
    counts->max_depth = totals->deepest > counts->max_depth ? totals->deepest : counts->max_depth;
    frontier_note_size(search, search->stack_size + totals->most_waiting);
    search->next_bound = search->cost_bound + 2;
}

bool sweep(Sweeper *sweeper, Search *search, Node root) {
    /* The nodes of one depth all come from one batch, so the stack's height has a bound. */
    const size_t height = (size_t)(search->cost_bound - root.depth + 1) * BATCH * MOVE_COUNT;
    if (!block_reserve(&search->sweep_stack, &search->budget, height * sizeof(Item))) {
        sweeper->depth = UINT32_MAX;
        return false;
    }
    Item *stack = search->sweep_stack.data;
    const uint32_t slack = (search->cost_bound - node_cost(&root)) / 2;
    *stack = (Item){.board = root.board,
                    .arrival = root.arrival,
                    .tally = (slack - 1) << SLACK_AT | root.depth};
    for (unsigned cell = 0; cell < search->visited.cells; cell++) {
        stack->wishes |= (uint64_t)sweeper->wishes_of[packed_tile(root.board, cell)][cell]
                         << 4 * cell;
    }
    const uint64_t before = search->result.counts.expanded;
    Totals totals = {0};
    Item *top = stack + 1;
    for (size_t batches = 1; top > stack; batches++) {
        const size_t count = top - stack < BATCH ? (size_t)(top - stack) : BATCH;
        top = expand_items(sweeper, search->move_lists, top, count, &totals);
        if (top == NULL || totals.expanded > search->plan->max_nodes - before) {
            sweeper->depth = root.depth + RETRY_DEPTH;
            return false;
        }
        if (batches % BATCHES_A_POLL == 0 && !search_poll(search, before + totals.expanded)) {
            break;
        }
    }
    add_totals(search, &totals);
    return true;
}
