/* How `auto` climbs its ladder of pattern tables. Rung 0 is no tables, and rung n is tier n - 1.
 * It may climb between any two rounds of IDA*, and what it climbs to serves all later boards. */
#include "solver/auto/auto.h"
#include "solver/auto/pdb_node.h"
#include "solver/auto/pdb_search.h"

#define NODE_COST 45.0
#define SET_COST 6e6
#define ENTRY_COST 2.2
#define STORED_ENTRY_COST 0.015

/* The two largest tiers save only about two thirds of the time, so the work must be half as much
 * again as their cost before they would have paid. */
#define RELUCTANCE 1.5

enum {
    TOP_RUNG = PATTERN_TIERS,
    STORED_REFUSED = 1 << (TOP_RUNG + 1), /* in the usage, after the bits of the rungs */
    ROUND_GROWTH = 6,                     /* a round's nodes over the last one's */
    RUNG_GAIN = 6,                        /* a round's nodes over those on the next rung */
    THREADED_NODES = 20000,               /* a smaller round is over before threads would help */
    FIRST_HORIZON = 8 /* a board that the first tables settle is done before a longer one pays */
};

typedef struct {
    Search *search;
    TableUsage *usage;
    PdbSearchTables tools;
    unsigned rung;
    unsigned length; /* no path is shorter */
    double nodes;    /* expected of the next round */
} TierChoice;

static double rung_cost(const Search *search, unsigned rung, bool stored) {
    const Partition partition = partition_of(family_of(search->goal), (PatternTier)(rung - 1));
    return SET_COST + partition_entries(&partition) * (stored ? STORED_ENTRY_COST : ENTRY_COST);
}

static double work_with_next_round(const TierChoice *choice) {
    return (double)atomic_load(&choice->usage->nanoseconds) + choice->nodes * NODE_COST;
}

static void pass_on(const Search *search, const EpError *damage) {
    if (damage->message[0] != '\0' && search->observer.notice != NULL) {
        search->observer.notice(search->observer.context, damage->message);
    }
}

/* The rung to use next: one that another search has reached, or one that the work justifies. */
static unsigned choose_rung(const TierChoice *choice, bool *stored) {
    const Search *search = choice->search;
    const unsigned rung = choice->rung;
    const unsigned reached = atomic_load(&choice->usage->rung);
    const unsigned refused = atomic_load(&choice->usage->refused);
    if (reached > rung && (refused >> reached & 1) == 0) {
        return reached;
    }
    if (rung == TOP_RUNG) {
        return rung;
    }
    /* Reading the largest tables costs less than building the second. */
    *stored = rung > 0 && (refused & STORED_REFUSED) == 0 &&
              engine_has_stored_patterns(search->engine, search->goal);
    const unsigned next = *stored ? TOP_RUNG : rung + 1;
    const double cost = rung_cost(search, next, *stored);
    const double share = *stored || next <= PATTERNS_STANDARD + 1 ? EAGERNESS : RELUCTANCE;
    const bool pays = rung == 0 || work_with_next_round(choice) >= cost * share;
    const bool possible =
        (*stored || (refused >> next & 1) == 0) && auto_has_time_for(search, cost);
    return pays && possible ? next : rung;
}

/* Takes the longest horizon of move pruning that the rung justifies and memory allows. */
static void choose_automaton(TierChoice *choice) {
    const Search *search = choice->search;
    const MoveTable *move_table = NULL;
    for (unsigned horizon = choice->rung == 1 ? FIRST_HORIZON
                                              : move_table_pruning_horizon(PACKED_MAX_CELLS);
         move_table == NULL && horizon >= HORIZON_STEP_BACK; horizon -= 2) {
        const MoveTableKey kind = move_table_kind(search->goal, search->plan->order, horizon);
        move_table = engine_automaton(search->engine, &kind);
    }
    choice->tools.move_table = move_table;
}

/* False when there is no reason to climb. A climb that fails is not tried again. */
static bool climb(TierChoice *choice) {
    Search *search = choice->search;
    bool stored = false;
    const unsigned next = choose_rung(choice, &stored);
    if (next == choice->rung) {
        return false;
    }
    const ProgressCallback progress = search_progress_callback(search);
    EpError damage = {{0}};
    const PatternSet *set =
        stored ? engine_stored_patterns(search->engine, progress, &damage)
               : engine_patterns(search->engine, search->goal, (PatternTier)(next - 1), progress);
    pass_on(search, &damage);
    if (set == NULL) {
        const unsigned refusal = stored ? STORED_REFUSED : 1U << next;
        atomic_fetch_or(&choice->usage->refused, search->ended ? 0 : refusal);
        return true;
    }
    for (unsigned known = atomic_load(&choice->usage->rung); known < next;) {
        if (atomic_compare_exchange_strong(&choice->usage->rung, &known, next)) {
            atomic_store(&choice->usage->nanoseconds, 0);
            break;
        }
    }
    choice->tools.set = set;
    pattern_lookup_init(&choice->tools.lookup, set, search->goal);
    const unsigned estimate = pdb_estimate(&choice->tools.lookup, search->start);
    choice->length = estimate > choice->length ? estimate : choice->length;
    for (; choice->rung < next; choice->rung++) {
        choice->nodes /= RUNG_GAIN;
    }
    choose_automaton(choice);
    return true;
}

static void search_round(TierChoice *choice) {
    Search *search = choice->search;
    const unsigned threads = choice->nodes < THREADED_NODES ? 1 : engine_spare_jobs(search->engine);
    search->result.bound = choice->length;
    const uint64_t before = search->result.counts.expanded;
    pdb_search_round(search, &choice->tools, choice->length, threads);
    const uint64_t expanded = search->result.counts.expanded - before;
    atomic_fetch_add(&choice->usage->nanoseconds, (uint64_t)((double)expanded * NODE_COST));
    choice->nodes = (double)expanded * ROUND_GROWTH;
    choice->length += 2; /* all paths between two boards have the same parity */
}

static bool is_misled(const TierChoice *choice) {
    const PatternSet *set = choice->tools.set;
    return set != NULL &&
           (choice->length > PDB_SEARCH_MAX_LENGTH || !platform_mapping_is_intact(&set->file));
}

/* Forgets all that came from a file that has changed. */
static void start_again(TierChoice *choice) {
    Search *search = choice->search;
    EpError damage = {{0}};
    engine_drop_stored_patterns(search->engine, &damage);
    pass_on(search, &damage);
    atomic_store(&choice->usage->rung, 1);
    if (search->result.status == EP_SOLVED) {
        search_resume(search);
    }
    *choice = (TierChoice){.search = search, .usage = choice->usage};
}

void auto_with_patterns(Search *search) {
    TierChoice choice = {.search = search, .usage = engine_usage(search->engine, search->goal)};
    if (auto_try_without_tables(search, choice.usage, rung_cost(search, 1, false) / 2)) {
        return;
    }
    while (!search->ended && choice.length <= search->plan->max_depth) {
        if (!climb(&choice)) {
            if (choice.tools.move_table == NULL) {
                auto_do_without_tables(search);
                return;
            }
            search_round(&choice);
        }
        if (is_misled(&choice)) {
            start_again(&choice);
        }
    }
}
