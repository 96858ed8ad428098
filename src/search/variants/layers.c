#include "search/variants/layers.h"

EpLimit layers_search(Search *search, const Plan *limits, const EpBoard *root) {
    /* With a goal that it cannot reach, the search runs to its depth bound. */
    EpBoard unreachable;
    board_shuffle(root, false, &(Random){0}, &unreachable);
    const Plan plan = plan_within(&BFS, limits);
    search_begin(search, &plan, root, &unreachable);
    search_run(search, &plan);
    search->plan = NULL;
    search->goal = NULL;
    return search->ended ? search->result.limit : EP_LIMIT_NONE;
}
