/* Iterative-deepening A* (Korf).
 *
 * Idea: search depth-first, dropping each child whose f = g + h is over a bound. The bound starts
 * at the start's h, and each round raises it to the least f that was dropped.
 * Guarantee: if h never overestimates, a shortest path; and the first of them in the move order.
 * Cost: more nodes than A*, but memory for only the current path and its siblings. */
#include "search/frontier.h"
#include "search/variants/idastar_bulk.h"

static ALWAYS_INLINE void within_cost(Search *search, Mode mode) {
    const uint32_t bound = search->cost_bound;
    const bool sweeps = mode.plain && mode.scoring == SCORING_SUM;
    Sweeper sweeper;
    if (sweeps) {
        sweeper_init(&sweeper, search);
    }
    Node node;
    while (stack_pop(search, &node, mode)) {
        if (!mode.plain && node_cost(&node) > bound) {
            /* Branch and bound has lowered the bound since this node was pushed. */
            if (search->observed) {
                step_begin(search, STEP_OVER_BOUND, &node);
            }
            continue;
        }
        if (search_is_goal(search, &node, mode)) {
            search_succeed(search, &node, mode);
            return;
        }
        if (sweeps && node.depth >= sweeper.depth && sweep(&sweeper, search, node)) {
            continue; /* its whole subtree has been searched in bulk, and holds no goal */
        }
        for (unsigned i = search_expand(search, &node, mode); i > 0; i--) {
            Node child = search_child(search, &node, i - 1, mode);
            const uint32_t cost = node_cost(&child);
            const uint32_t over = cost > bound ? cost : NO_BOUND;
            search->next_bound = over < search->next_bound ? over : search->next_bound;
            stack_push_if(search, &child,
                          search_keep_if(search, &node, &child, cost <= bound, mode));
        }
    }
}

void idastar_next_goal(Search *search) {
    if (search->plan->algorithm != &IDASTAR || !search_is_plain(search) ||
        search->plan->prune < PRUNE_PARENT) {
        within_cost(search, search_mode(search));
    } else if (!block_grow(&search->trail, &search->budget, (size_t)search->cost_bound + 1)) {
        search_stop(search, EP_LIMIT_MEMORY);
    } else if (search->scoring == SCORING_SUM) {
        within_cost(search, (Mode){true, SCORING_SUM, .depth_first = true, .prune = PRUNE_PARENT});
    } else {
        within_cost(search, (Mode){true, SCORING_ANY, .depth_first = true, .prune = PRUNE_PARENT});
    }
}

static void idastar_run(Search *search) {
    /* An admissible h proves that no path is shorter than the bound. */
    const uint32_t last = search->plan->heuristic->admissible ? search->depth_bound : NO_BOUND - 1;
    uint32_t bound = score_moves(estimator_score(&search->estimator, search->start->tiles));
    for (; bound <= last && !search->ended; bound = search->next_bound) {
        search->cost_bound = bound;
        search->result.bound = bound;
        if (search_from(search, search->start)) {
            idastar_next_goal(search);
        }
    }
}

const Algorithm IDASTAR = {
    .name = "idastar",
    .alias = "ida*",
    .title = "IDA*",
    .summary = "iterative-deepening A*: keeps only the current path",
    .shortest = true,
    .searches = true,
    .frontier = FRONTIER_STACK,
    .needs_shorter = true,
    .prunes_moves = true,
    .settings = SEARCH_SETTINGS | SETTING_BIT(SETTING_PRUNE) | SETTING_BIT(SETTING_HEURISTIC),
    .prune = PRUNE_PARENT,
    .run = idastar_run,
};
