/* The quickest way to a shortest path.
 *
 * Idea: start with IDA*, which needs no tables, and make a table once the work done without it has
 * cost about as much as the table would. No batch then takes much longer than with the best choice
 * made in advance. Up to 10 cells the table is the whole space; up to 16, ever larger pattern
 * databases; beyond that, only move pruning.
 * Guarantee: the first shortest path in the move order, whichever way it was found. */
#include "solver/auto/auto.h"

#include "base/platform/platform.h"

#define PLAIN_NODE_COST 20.0
#define SPACE_BOARD_COST 15.0

/* Above 16 cells, the nodes to try before building the move-pruning machine. */
enum { WIDE_PLAIN_NODES = 200000 };

/* False if it used up `nodes` with the board still open. */
static bool run_idastar(Search *search, const Heuristic *heuristic, Prune prune, uint64_t nodes) {
    const Plan *own = search->plan;
    Plan plan = *own;
    plan.algorithm = &IDASTAR;
    plan.heuristic = heuristic;
    plan.prune = prune;
    plan.max_nodes = nodes;
    search_run(search, &plan);
    search_note_memory(search);
    search->plan = own;
    const bool wants_more = search->result.limit == EP_LIMIT_NODES && nodes < own->max_nodes;
    if (wants_more) {
        search_resume(search);
    }
    return !wants_more;
}

void auto_do_without_tables(Search *search) {
    run_idastar(search, &MANHATTAN, PRUNE_PARENT, NO_NODE_LIMIT);
}

bool auto_try_without_tables(Search *search, TableUsage *usage, double cost) {
    const double allowance = cost * EAGERNESS - (double)atomic_load(&usage->nanoseconds);
    if (atomic_load(&usage->rung) > 0 || allowance <= 0) {
        return false;
    }
    const bool settled =
        run_idastar(search, &MANHATTAN, PRUNE_PARENT, (uint64_t)(allowance / PLAIN_NODE_COST));
    const double nodes = (double)search->result.counts.expanded + 100; /* with the setting up */
    atomic_fetch_add(&usage->nanoseconds, (uint64_t)(nodes * PLAIN_NODE_COST));
    return settled;
}

bool auto_has_time_for(const Search *search, double cost) {
    const double allowed = search->plan->max_seconds;
    return allowed == 0 || platform_seconds() - search->began + 2 * cost * 1e-9 < allowed;
}

EpResult auto_look_up(Search *search, const Plan *plan, const EpBoard *start, const EpBoard *goal) {
    const double began = plan->timed ? platform_seconds() : 0;
    const unsigned length = distance_table_path(search->space, goal, start, search->looked_up);
    const double seconds = plan->timed ? platform_seconds() - began : 0;
    const bool solvable = length != DISTANCE_TABLE_NO_PATH;
    const bool solved = solvable && length <= plan->max_depth;
    /* Every member is named, so that the compiler writes each once and in place. */
    return (EpResult){
        .status = solved     ? EP_SOLVED
                  : solvable ? EP_LIMIT
                             : EP_UNSOLVABLE,
        .limit = solvable && !solved ? EP_LIMIT_DEPTH : EP_LIMIT_NONE,
        .shortest = solved,
        .counted = false,
        .moves = solved ? search->looked_up : "",
        .length = solved ? length : 0,
        .counts = {0, 0, 0, 0, 0},
        .bound = 0,
        .memory = 0,
        .seconds = seconds,
        .message = NULL,
    };
}

static void solve_small(Search *search) {
    TableUsage *usage = engine_usage(search->engine, search->goal);
    const double cost = (double)reachable_boards(board_cells(search->goal)) * SPACE_BOARD_COST;
    if (auto_try_without_tables(search, usage, cost)) {
        return;
    }
    const bool affordable = atomic_load(&usage->rung) > 0 || auto_has_time_for(search, cost);
    search->space =
        affordable ? engine_ordered_space(search->engine, search->goal, search->plan->order) : NULL;
    if (search->space == NULL) {
        auto_do_without_tables(search);
        return;
    }
    atomic_store(&usage->rung, 1);
    search->result = auto_look_up(search, search->plan, search->start, search->goal);
}

static void auto_run(Search *search) {
    const unsigned cells = board_cells(search->goal);
    if (search->plan->max_nodes != NO_NODE_LIMIT) {
        /* A node limit must mean the same whatever tables the batch has left behind. */
        const bool takes_patterns = cells > DISTANCE_TABLE_MAX_CELLS && cells <= PACKED_MAX_CELLS;
        run_idastar(search, takes_patterns ? &PDB : &LINEAR_CONFLICT, PRUNE_PARENT,
                    search->plan->max_nodes);
    } else if (cells <= DISTANCE_TABLE_MAX_CELLS) {
        solve_small(search);
    } else if (cells <= PACKED_MAX_CELLS) {
        auto_with_patterns(search);
    } else if (!run_idastar(search, &LINEAR_CONFLICT, PRUNE_PARENT, WIDE_PLAIN_NODES)) {
        run_idastar(search, &LINEAR_CONFLICT, PRUNE_MOVES, NO_NODE_LIMIT);
    }
    /* Its counts depend on the batch, so they are shown only for a search that was cut short. */
    search->result.counted = search->result.limit > EP_LIMIT_DEPTH;
}

const Algorithm AUTO = {
    .name = "auto",
    .title = "automatic search",
    .summary = "the quickest way to a shortest path",
    .shortest = true,
    .frontier = FRONTIER_STACK,
    .settings = SEARCH_SETTINGS,
    .run = auto_run,
};
