#include "solver/solver.h"

#include "base/platform/platform.h"
#include "search/steps.h"
#include "solver/auto/auto.h"

/* Working memory that is always worth keeping. */
enum { KEPT_BYTES = 16 << 20 };

/* Listing shorter paths than this takes less time than building pattern tables. */
enum { LONG_PATH = 40 };

Solver *solver_new(Engine *engine, const Observer *observer) {
    Search *search = search_new(engine_budget(engine));
    if (search != NULL) {
        search->engine = engine;
        search->observer = observer != NULL ? *observer : (Observer){0};
    }
    return search;
}

void solver_free(Solver *solver) {
    search_free(solver);
}

static bool holds_much(Search *search) {
    return atomic_load(&search->budget.used) > KEPT_BYTES;
}

/* Fresh pages are slow to come by, so working memory is kept for the next board. Much of it is kept
 * only where it costs no other search anything, and where this one could be run again unseen. */
static void tidy(Search *search) {
    const size_t used = atomic_load(&search->budget.used);
    const bool keeps = holds_much(search)
                           ? engine_jobs(search->engine) == 1 && search->observer.step == NULL &&
                                 budget_allows(&search->budget, used * 8)
                           : budget_allows(&search->budget, (size_t)2 * KEPT_BYTES);
    if (!keeps) {
        search_free_memory(search);
    }
}

static void run_posed(Search *search) {
    const Plan *plan = search->plan;
    if (!plan->algorithm->searches) {
        plan->algorithm->run(search);
        return;
    }
    search->observed = search->observer.step != NULL;
    search_run(search, plan);
    search_note_memory(search);
    step_finish(search);
    search->observed = false;
}

static void run_in_turn(Search *search, const Plan *plan, const EpBoard *start,
                        const EpBoard *goal) {
    for (bool alone = false;; alone = true) {
        const RunAloneEntry ticket = door_enter(engine_door(search->engine), alone);
        const bool was_laden = holds_much(search);
        search_begin(search, plan, start, goal);
        run_posed(search);
        tidy(search);
        const bool had_company = door_leave(engine_door(search->engine), ticket);
        if (search->result.limit != EP_LIMIT_MEMORY || alone || !(had_company || was_laden)) {
            return;
        }
        search_free_memory(search);
    }
}

static EpResult conclude(const Search *search) {
    EpResult result = search->result;
    result.shortest = result.status == EP_SOLVED && plan_is_shortest(search->plan);
    if (result.status != EP_SOLVED) {
        result.moves = "";
        result.length = 0;
    }
    result.seconds = search->plan->timed ? platform_seconds() - search->began : 0;
    return result;
}

EpResult solver_run(Solver *solver, const Plan *plan, const EpBoard *start, const EpBoard *goal) {
    Search *search = solver;
    if (auto_has_table(search, plan, goal)) {
        /* A look-up takes less time than posing a search would. */
        return auto_look_up(search, plan, start, goal);
    }
    const char *objection = heuristic_objection(plan->heuristic, goal);
    if (objection != NULL) {
        return (EpResult){.status = EP_INVALID, .moves = "", .message = objection};
    }
    if (!board_can_reach(start, goal)) {
        return (EpResult){.status = EP_UNSOLVABLE, .moves = ""};
    }
    run_in_turn(search, plan, start, goal);
    return conclude(search);
}

EpResult solver_each_shortest(Solver *solver, const Plan *plan, const EpBoard *start,
                              const EpBoard *goal, PathVisitor *visit, void *context) {
    Search *search = solver;
    Plan listing = *plan;
    listing.algorithm = &AUTO;
    listing.given = 0;
    plan_settle(&listing);
    const double began = platform_seconds();
    const EpResult first = solver_run(solver, &listing, start, goal);
    if (first.status != EP_SOLVED) {
        return first;
    }
    /* Move pruning would hide all but one of two paths that meet. */
    const unsigned cells = board_cells(goal);
    const bool takes_patterns =
        cells > DISTANCE_TABLE_MAX_CELLS && cells <= PACKED_MAX_CELLS && first.length > LONG_PATH;
    listing.algorithm = &IDASTAR;
    listing.heuristic = takes_patterns             ? &PDB
                        : cells > PACKED_MAX_CELLS ? &LINEAR_CONFLICT
                                                   : &MANHATTAN;
    listing.prune = PRUNE_PARENT;
    search_begin(search, &listing, start, goal);
    search->began = began;
    if (search_prepare(search, &listing) && search_from(search, start)) {
        search->cost_bound = (uint32_t)first.length;
        idastar_next_goal(search);
    }
    while (search->result.status == EP_SOLVED) {
        const bool wanted = visit(context, search->result.moves, search->result.length);
        search_resume(search);
        if (wanted) {
            idastar_next_goal(search);
        } else {
            search_stop(search, EP_LIMIT_STOPPED);
        }
    }
    if (!search->ended) {
        search_alloc_path(search, first.length);
    }
    return conclude(search);
}

const Estimator *solver_estimator(Solver *solver, const Heuristic *heuristic, const EpBoard *goal) {
    Search *search = solver;
    const Plan plan = plan_default();
    search_begin(search, &plan, goal, goal);
    return search_prepare_estimator(search, heuristic, goal) ? &search->estimator : NULL;
}
