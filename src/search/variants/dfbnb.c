/* Depth-first branch and bound.
 *
 * Idea: search depth-first and remember the best path so far. Drop each node whose g + h shows that
 * it cannot beat that path; when no node is left, the path is the best there is.
 * Guarantee: a shortest path if h never overestimates.
 * Cost: it depends on the first bound, and with none the search runs away. So it starts from a
 * quick weighted-A* path, which is left out of the counts. */
#include "search/search.h"

#include "base/number.h"

enum { QUICK_WEIGHT = 2 * MILLION, QUICK_NODES = 500000 };

/* Leaves a path in the result, or ends the search at a limit. */
static void find_first_path(Search *search) {
    const Plan *own = search->plan;
    const bool observed = search->observed;
    Plan quick = plan_default();
    quick.algorithm = &ASTAR;
    quick.weight = QUICK_WEIGHT;
    quick.max_nodes = QUICK_NODES;
    quick.max_seconds = own->max_seconds;
    search->observed = false;
    search_run(search, &quick);
    if (search->result.limit == EP_LIMIT_NODES || search->result.limit == EP_LIMIT_MEMORY) {
        search_free_memory(search);
        search_resume(search);
        REDUCE.run(search);
    }
    search->plan = own;
    search->observed = observed;
    search->result.counts = (EpCounts){0};
    search->result.memory = 0;
    search->next_poll = 0;
}

static void dfbnb_run(Search *search) {
    find_first_path(search);
    const size_t first = search->result.length;
    if (search->result.status != EP_SOLVED) {
        return;
    }
    search->result.bound = (uint32_t)first;
    search_resume(search);
    if (!search_prepare(search, search->plan)) {
        return;
    }
    /* A start that is the goal cannot be beaten, but is still looked at. */
    const size_t to_beat = first > 0 ? first - 1 : 0;
    search->cost_bound = (uint32_t)(to_beat < search->depth_bound ? to_beat : search->depth_bound);
    if (search_from(search, search->start)) {
        idastar_next_goal(search);
    }
    while (search->result.status == EP_SOLVED && search->result.length > 0) {
        search->cost_bound = (uint32_t)search->result.length - 1;
        search_resume(search);
        idastar_next_goal(search);
    }
    if (!search->ended && search->result.length <= search->depth_bound) {
        search_alloc_path(search, search->result.length);
    }
}

const Algorithm DFBNB = {
    .name = "dfbnb",
    .title = "depth-first branch and bound",
    .summary = "depth-first branch and bound, from a quick first path",
    .shortest = true,
    .searches = true,
    .frontier = FRONTIER_STACK,
    .needs_shorter = true,
    .settings = SEARCH_SETTINGS | SETTING_BIT(SETTING_PRUNE) | SETTING_BIT(SETTING_HEURISTIC),
    .prune = PRUNE_VISITED,
    .run = dfbnb_run,
};
