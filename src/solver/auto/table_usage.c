#include "solver/auto/table_usage.h"

#include "base/number.h"
#include "heuristic/heuristics.h"
#include "search/variants/idastar.h"

#define PLAIN_NODE_COST 20.0

/* Above 16 cells, the nodes to try before building the move-pruning machine. */
enum { WIDE_PLAIN_NODES = 200000 };

TableUsage *table_usage(Search *search, unsigned rows, unsigned columns, unsigned blank) {
    const unsigned key[] = {rows, columns, blank};
    static const TableKind KIND = {.size = sizeof(TableUsage), .key_size = sizeof key};
    return resources_table(&KIND, (TableRequest){.resources = search->resources, .key = key});
}

bool has_time_for(Search *search, double cost) {
    const double limit = search->limits.max_seconds;
    return limit == 0 || search_seconds(search) + 2 * cost * 1e-9 < limit;
}

bool run_idastar(Search *search, const Heuristic *heuristic, Prune prune, uint64_t nodes) {
    const Plan *own = search->plan;
    Plan plan = plan_within(&IDASTAR, own);
    plan.heuristic = heuristic;
    plan.prune = prune;
    plan.max_nodes = nodes;
    search_run(search, &plan);
    search->plan = own;
    const bool wants_more = search->result.limit == EP_LIMIT_NODES && nodes < own->max_nodes;
    if (wants_more) {
        search_resume(search);
    }
    return !wants_more;
}

/* Above 16 cells the first tables cost more, so a dearer heuristic has time to pay. */
static bool run_plain_idastar(Search *search, uint64_t nodes) {
    if (board_cells(search->goal) <= PACKED_MAX_CELLS) {
        return run_idastar(search, &MANHATTAN, PRUNE_PARENT, nodes);
    }
    return run_idastar(search, &LINEAR_CONFLICT, PRUNE_PARENT, lesser(nodes, WIDE_PLAIN_NODES)) ||
           (nodes > WIDE_PLAIN_NODES && run_idastar(search, &LINEAR_CONFLICT, PRUNE_MOVES, nodes));
}

bool run_without_tables(Search *search, TableUsage *usage, double cost) {
    if (usage == NULL) {
        return run_plain_idastar(search, NO_NODE_LIMIT);
    }
    const double allowance = cost * EAGERNESS - (double)atomic_load(&usage->nanoseconds);
    if (atomic_load(&usage->tier) > 0 || allowance <= 0) {
        return false;
    }
    const bool settled = run_plain_idastar(search, (uint64_t)(allowance / PLAIN_NODE_COST));
    const double nodes = (double)search->result.counts.expanded + 100; /* with the setting up */
    atomic_fetch_add(&usage->nanoseconds, (uint64_t)(nodes * PLAIN_NODE_COST));
    return settled;
}
