/* Tier 0 is no tables. Among the tiers of pattern tables, `auto` may move up between any two rounds
 * of IDA*, and what it moves to serves all later boards. */
#include "solver/auto/tiers.h"

#include "base/error.h"
#include "base/number.h"
#include "heuristic/heuristics.h"
#include "heuristic/pdb/pattern_pool.h"
#include "heuristic/pdb/table_file.h"
#include "search/variants/idastar.h"
#include "search/variants/move_pruning.h"
#include "solver/auto/cheaper_end.h"
#include "solver/auto/pdb_search.h"
#include "solver/auto/subtree_order.h"

#define PLAIN_NODE_COST 20.0
#define NODE_COST 45.0
#define SET_COST 6e6
#define ENTRY_COST 2.2
#define STORED_ENTRY_COST 0.015

/* A round of this many nodes takes most of a second, and is worth planning. */
#define LARGE_ROUND 16e6

/* And beside one of this many, choosing the route again costs next to nothing. */
#define HUGE_ROUND 1e9

/* A table is made when the work done without it reaches this share of its cost. */
#define EAGERNESS 0.5

/* The two largest tiers save at most about two thirds of the time, so the work must be half as much
 * again as their cost before they would have paid. */
#define RELUCTANCE 1.5

/* The 24-puzzle goes on to ever more of the pool, from which each hard board gets its own views. */
static const struct {
    unsigned tables;
    unsigned new_tables;
    double gain;       /* a round's nodes on the tier before, over those on this one */
    double reluctance; /* the work that justifies it, over its cost */
} POOLS[] = {{14, 6, 2.0, 0.5}, {24, 10, 1.3, 3}, {36, 12, 1.15, 5}, {MAX_TABLES, 20, 1.1, 8}};

/* After the PATTERN_TIERS come the pools, and then the largest 4x4 tables again, from a file. */
enum { FIRST_POOL_TIER = PATTERN_TIERS + 1, STORED_TIER = FIRST_POOL_TIER + COUNT_OF(POOLS) };

/* The last two PATTERN_TIERS of the 24-puzzle only add splits, and so gain less than TIER_GAIN. */
#define MORE_SPLITS_GAIN 1.4

enum {
    WIDE_PLAIN_NODES = 200000, /* above 16 cells, to try before building the move-pruning table */
    ROUND_GROWTH = 6,          /* a round's nodes over the last one's */
    TIER_GAIN = 6,             /* a round's nodes over those on the next tier */
    THREADED_NODES = 20000,    /* a smaller round is over before threads would help */
    FIRST_HORIZON = 8 /* a board that the first tables settle is done before a longer one pays */
};

typedef struct {
    Search *search;
    TableUsage *usage;
    unsigned tier;
    const PatternSet *set; /* that of the tier */
    Route route;
    bool is_routed;        /* the route was chosen from this set */
    unsigned length;       /* no path is shorter */
    unsigned tried_length; /* that of the last trial */
    bool is_hard;          /* its rounds are large enough to be planned */
} TierChoice;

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

static PatternSize size_of_tier(unsigned tier) {
    return tier == STORED_TIER ? PATTERNS_HUGE : (PatternSize)(tier - 1);
}

static bool has_pools(const Search *search) {
    return search->goal->rows == POOL_SIDE && search->goal->columns == POOL_SIDE;
}

static bool is_pool(unsigned tier) {
    return tier >= FIRST_POOL_TIER && tier < STORED_TIER;
}

/* Of moving up to that tier, which borrows what tables it can from the present one. */
static double tier_cost(const TierChoice *choice, unsigned tier) {
    if (is_pool(tier)) {
        return POOLS[tier - FIRST_POOL_TIER].new_tables * POOL_TABLE_ENTRIES * ENTRY_COST;
    }
    const Partition partition = partition_of(family_of(choice->search->goal), size_of_tier(tier));
    const Partition known = choice->set != NULL ? choice->set->partition : (Partition){0};
    return SET_COST + partition_entries(&partition, &known) *
                          (tier == STORED_TIER ? STORED_ENTRY_COST : ENTRY_COST);
}

static double tier_reluctance(unsigned tier) {
    if (is_pool(tier)) {
        return POOLS[tier - FIRST_POOL_TIER].reluctance;
    }
    return tier == STORED_TIER || size_of_tier(tier) <= PATTERNS_MEDIUM ? EAGERNESS : RELUCTANCE;
}

static double tier_gain(const Search *search, unsigned tier) {
    if (is_pool(tier)) {
        return has_pools(search) ? POOLS[tier - FIRST_POOL_TIER].gain : 1;
    }
    return has_pools(search) && size_of_tier(tier) > PATTERNS_MEDIUM ? MORE_SPLITS_GAIN : TIER_GAIN;
}

static bool is_refused(const TierChoice *choice, unsigned tier) {
    return (atomic_load(&choice->usage->refused) >> tier & 1) != 0;
}

/* A tier that is refused is not tried again. Only the first to refuse it passes on the cause. */
static void refuse(const TierChoice *choice, unsigned tier, const char *cause) {
    const Observer *observer = &choice->search->observer;
    const bool is_first = (atomic_fetch_or(&choice->usage->refused, 1U << tier) >> tier & 1) == 0;
    if (is_first && cause[0] != '\0' && observer->notice != NULL) {
        EpError notice;
        error_set(&notice,
                  "the file of tables cannot be used (%.80s), so tables are built in memory; "
                  "'eightpuzzle tables build' replaces it",
                  cause);
        observer->notice(observer->context, notice.message);
    }
}

/* The tier to use next: one that another search has reached, or one that the work justifies. */
static unsigned choose_tier(const TierChoice *choice) {
    Search *search = choice->search;
    const unsigned tier = choice->tier;
    const unsigned reached = atomic_load(&choice->usage->tier);
    if (reached > tier && !is_refused(choice, reached)) {
        /* Small rounds do without the pool, on the tables that come before it. */
        return is_pool(reached) && tier < PATTERN_TIERS ? PATTERN_TIERS : reached;
    }
    if (tier >= (has_pools(search) && choice->is_hard ? STORED_TIER - 1 : PATTERN_TIERS)) {
        return tier;
    }
    /* Reading the largest tables costs less than building the second. */
    if (tier > 0 && !is_refused(choice, STORED_TIER) &&
        !table_file_exists(family_of(search->goal))) {
        refuse(choice, STORED_TIER, "");
    }
    const unsigned next = tier > 0 && !is_refused(choice, STORED_TIER) ? STORED_TIER : tier + 1;
    const double cost = tier_cost(choice, next);
    /* The next round counts only if the time limit lets it win back the time spent on building. */
    const bool catches_up = has_time_for(search, cost / (tier_gain(search, next) - 1));
    const double work = (double)atomic_load(&choice->usage->nanoseconds) +
                        (catches_up ? choice->route.nodes * NODE_COST : 0);
    const bool pays = tier == 0 || work >= cost * tier_reluctance(next);
    return pays && !is_refused(choice, next) && has_time_for(search, cost) ? next : tier;
}

/* Takes the longest horizon of move pruning that the tier justifies and memory allows. */
static void choose_move_table(TierChoice *choice) {
    Search *search = choice->search;
    unsigned horizon = choice->tier == 1 ? FIRST_HORIZON : move_pruning_horizon(PACKED_MAX_CELLS);
    for (search->move_lists = NULL; search->move_lists == NULL && horizon > 0; horizon -= 2) {
        search->move_lists = move_pruning_lists(search, horizon);
    }
}

static const PatternSet *tables_of_tier(const TierChoice *choice, unsigned tier, EpError *damage) {
    Search *search = choice->search;
    const ProgressCallback progress = search_progress_callback(search);
    if (tier == STORED_TIER) {
        return table_file_set(search->resources, progress, damage);
    }
    if (is_pool(tier)) {
        return pattern_pool_shared(search->resources, POOLS[tier - FIRST_POOL_TIER].tables,
                                   choice->set, progress);
    }
    return pattern_set_shared(search->resources, family_of(search->goal), size_of_tier(tier),
                              choice->set, progress);
}

static void move_up(TierChoice *choice, unsigned tier) {
    Search *search = choice->search;
    if (choice->is_hard) {
        search_free_memory(search); /* tables are a better use for it than a list of subtrees */
    }
    EpError damage = {{0}};
    const PatternSet *set = tables_of_tier(choice, tier, &damage);
    if (set == NULL) {
        if (!search->ended) {
            refuse(choice, tier, damage.message);
        }
        return;
    }
    for (unsigned known = atomic_load(&choice->usage->tier); known < tier;) {
        if (atomic_compare_exchange_strong(&choice->usage->tier, &known, tier)) {
            atomic_store(&choice->usage->nanoseconds, 0);
            break;
        }
    }
    if (!is_pool(tier)) {
        pattern_lookup_init(&choice->route.lookup, set, search->goal, MAX_VIEWS);
        const unsigned estimate = pattern_lookup_evaluate(
            &choice->route.lookup, search->start->tiles, &(PatternValues){0});
        choice->length = estimate > choice->length ? estimate : choice->length;
    }
    while (choice->tier < tier && ++choice->tier < STORED_TIER) {
        choice->route.nodes /= tier_gain(search, choice->tier);
    }
    choice->set = set;
    choice->is_routed = false;
    choose_move_table(choice);
}

/* Returns the nodes that it expanded. */
static uint64_t run_round(TierChoice *choice, bool is_trial) {
    Search *search = choice->search;
    Route *route = &choice->route;
    search->result.bound = (unsigned)greater(search->result.bound, choice->length);
    if (choice->is_hard && is_pool(choice->tier) &&
        (!choice->is_routed || route->nodes >= HUGE_ROUND)) {
        choose_cheaper_end(search, choice->set, choice->length, route);
        choice->is_routed = true;
    }
    const PdbMethod method = {
        .threads = route->nodes < THREADED_NODES ? 1 : resources_spare_jobs(search->resources),
        .subtrees = choice->is_hard ? subtrees_worth_ordering(route->nodes) : 0,
        .backward = route->backward,
        .is_trial = is_trial};
    const uint64_t before = search->result.counts.expanded;
    pdb_search_round(search, &route->lookup, choice->length, method);
    return search->result.counts.expanded - before;
}

/* If the next round is the last, its best subtrees mostly hold a path, and new tables would be
 * built for nothing. */
static bool wants_trial(const TierChoice *choice, unsigned tier) {
    return choice->is_hard && choice->tried_length < choice->length &&
           tier > atomic_load(&choice->usage->tier);
}

static void search_round(TierChoice *choice) {
    Search *search = choice->search;
    Route *route = &choice->route;
    const uint64_t expanded = run_round(choice, false);
    /* A pool would not help a board that is not hard. */
    if (choice->is_hard || choice->tier < PATTERN_TIERS) {
        atomic_fetch_add(&choice->usage->nanoseconds, (uint64_t)((double)expanded * NODE_COST));
    }
    route->nodes = (double)expanded * ROUND_GROWTH;
    /* Up to 16 cells, `auto` promises the first path in move order. */
    choice->is_hard |= board_cells(search->goal) > PACKED_MAX_CELLS && route->nodes >= LARGE_ROUND;
    choice->length += 2; /* all paths between two boards have the same parity */
}

static bool file_has_changed(const TierChoice *choice) {
    const PatternSet *set = choice->set;
    return set != NULL &&
           (choice->length > PDB_SEARCH_MAX_LENGTH || !platform_mapping_is_intact(&set->file));
}

/* Forgets all that came from the file. */
static void start_again(TierChoice *choice) {
    refuse(choice, STORED_TIER, "it has changed while in use");
    atomic_store(&choice->usage->tier, 1);
    if (choice->search->result.status == EP_SOLVED) {
        search_resume(choice->search);
    }
    choice->search->result.bound = 0;
    *choice = (TierChoice){.search = choice->search, .usage = choice->usage};
}

void solve_with_patterns(Search *search) {
    const Family family = family_of(search->goal);
    TierChoice choice = {.search = search,
                         .usage = table_usage(search, family.rows, family.columns, family.blank)};
    if (run_without_tables(search, choice.usage, tier_cost(&choice, 1) / 2)) {
        return;
    }
    while (!search->ended && choice.length <= search->plan->max_depth) {
        const unsigned tier = choose_tier(&choice);
        if (tier != choice.tier && wants_trial(&choice, tier)) {
            run_round(&choice, true);
            choice.tried_length = choice.length;
        } else if (tier != choice.tier) {
            move_up(&choice, tier);
        } else if (choice.tier > 0 && search->move_lists != NULL) {
            search_round(&choice);
        } else {
            search_stop(search, EP_LIMIT_MEMORY);
        }
        if (file_has_changed(&choice)) {
            start_again(&choice);
        }
    }
    if (search->result.limit == EP_LIMIT_MEMORY && !search->may_run_again) {
        search_resume(search);
        run_without_tables(search, NULL, 0);
    }
}
