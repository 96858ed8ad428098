/* Search the most promising subtrees first (Bu and Korf, "A*+IDA*", 2019).
 *
 * Idea: the last round of IDA* is by far the largest, but it ends at the first solution. So list
 * the frontier that A* would have some way below the bound, and begin with the nodes that seem
 * nearest to the goal. Their subtrees are the smallest, and the likeliest to hold a solution.
 * Guarantee: a round with no solution expands the same nodes as in any other order.
 * Cost: the list, and a path that need not be the first in move order. */
#include "solver/auto/subtree_order.h"

#include "base/number.h"
#include "solver/auto/pdb_search.h"

enum {
    NODES_A_SUBTREE = 400,
    MOST_SUBTREES = 2 * MILLION,
    LEVEL_GROWTH = 6, /* of the frontier, for each unit of slack that it loses */
    RANKS = MAX_VIEWS * PDB_SEARCH_MAX_LENGTH + 1
};

size_t subtrees_worth_ordering(double nodes) {
    return (size_t)lesser((uint64_t)nodes / NODES_A_SUBTREE, MOST_SUBTREES);
}

/* Expands nodes until none has more slack than `level`, the stack is full or a limit is met. Those
 * that are done gather at the bottom. A goal has no slack, so it is never expanded. */
static void expand_to_level(const PdbExpander *expander, PdbStack *stack, unsigned level,
                            size_t most, Search *search) {
    PdbNode **nodes = stack->nodes;
    size_t done = 0;
    size_t unseen = 0;
    while (done < stack->size && stack->size < most &&
           search_limit_reached(search) == EP_LIMIT_NONE) {
        for (size_t i = unseen; i < stack->size; i++) {
            PdbNode *node = nodes[i];
            if (pdb_least_slack(expander, node) <= level) {
                nodes[i] = nodes[done];
                nodes[done++] = node;
            }
        }
        const size_t count = (size_t)lesser(stack->size - done, PDB_BATCH);
        unseen = stack->size - count;
        pdb_expand(expander, stack, count, &search->result.counts);
        search_report(search, (Progress){.expanded = search->result.counts.expanded});
    }
}

/* The greater, the lower the node's mean estimate: a view's is the bound, less the depth and twice
 * the slack. The mean tells more than the greatest estimate does. */
static unsigned rank_of(const PdbExpander *expander, const PdbNode *node) {
    unsigned rank = 0;
    for (unsigned view = 0; view < expander->lookup->view_count; view++) {
        rank += node->depth + 2 * pdb_slack(node, view);
    }
    return rank;
}

/* A counting sort, which keeps ties in one order on every platform. */
static void sort_by_rank(const PdbExpander *expander, PdbStack *stack, PdbNode **spare) {
    uint32_t first_at[RANKS + 1] = {0};
    for (size_t i = 0; i < stack->size; i++) {
        spare[i] = stack->nodes[i];
        first_at[rank_of(expander, spare[i]) + 1]++;
    }
    for (unsigned rank = 1; rank < RANKS; rank++) {
        first_at[rank] += first_at[rank - 1];
    }
    for (size_t i = 0; i < stack->size; i++) {
        stack->nodes[first_at[rank_of(expander, spare[i])]++] = spare[i];
    }
}

void order_subtrees(const PdbExpander *expander, PdbStack *stack, size_t most, PdbNode **spare,
                    Search *search) {
    unsigned level = stack->size == 0 ? 0 : pdb_least_slack(expander, stack->nodes[0]);
    while (level > 0 && stack->size * LEVEL_GROWTH < most) {
        expand_to_level(expander, stack, --level, most, search);
    }
    sort_by_rank(expander, stack, spare);
}
