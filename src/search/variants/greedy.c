/* Greedy best-first search.
 *
 * Idea: A* that ignores the moves already made, and takes the node that looks nearest the goal.
 * Guarantee: some path.
 * Cost: usually few nodes, but at worst every board. */
#include "search/search.h"

static void greedy_run(Search *search) {
    astar_best_first(search, false);
}

const Algorithm GREEDY = {
    .name = "greedy",
    .title = "greedy search",
    .summary = "greedy best-first search: least h first",
    .searches = true,
    .frontier = FRONTIER_PRIORITY,
    .settings = SEARCH_SETTINGS | SETTING_BIT(SETTING_PRUNE) | SETTING_BIT(SETTING_HEURISTIC) |
                SETTING_BIT(SETTING_GOAL_TEST) | SETTING_BIT(SETTING_TIE_BREAK),
    .prune = PRUNE_VISITED,
    .run = greedy_run,
};
