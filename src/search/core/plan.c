#include "search/core/plan.h"

#include "base/number.h"
#include "heuristic/heuristics.h"

#include <string.h>

Plan plan_for(const Algorithm *algorithm) {
    return (Plan){
        .algorithm = algorithm,
        .heuristic = &MANHATTAN,
        .weight = MILLION,
        .temperature = 2 * MILLION,
        .cooling = MILLION - MILLION / 10000,
        .order = {MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT},
        .prune = algorithm->prune,
        .max_depth = NO_DEPTH_LIMIT,
        .max_nodes = NO_NODE_LIMIT,
        .timed = true,
    };
}

Plan plan_within(const Algorithm *algorithm, const Plan *outer) {
    Plan plan = plan_for(algorithm);
    memcpy(plan.order, outer->order, sizeof plan.order);
    plan.max_depth = outer->max_depth;
    plan.max_nodes = outer->max_nodes;
    plan.max_seconds = outer->max_seconds;
    plan.max_memory = outer->max_memory;
    plan.timed = outer->timed;
    return plan;
}

bool plan_is_shortest(const Plan *plan) {
    return plan->algorithm->guarantee == GUARANTEE_SHORTEST && plan->heuristic->admissible &&
           plan->weight == MILLION;
}
