#include "search/search.h"

#include "base/platform/platform.h"
#include "search/frontier.h"

#include <stdlib.h>

#define REPORT_SECONDS 0.1

Search *search_new(Budget *shared) {
    Search *search = calloc(1, sizeof *search);
    if (search != NULL) {
        budget_init(&search->budget, shared, SIZE_MAX);
    }
    return search;
}

void search_free_memory(Search *search) {
    Budget *budget = &search->budget;
    visited_free(&search->visited, budget);
    visited_free(&search->other_visited, budget);
    open_list_free(&search->open, budget);
    block_free(&search->stack, budget);
    block_free(&search->sweep_stack, budget);
    block_free(&search->trail, budget);
}

void search_free(Search *search) {
    if (search != NULL) {
        search_free_memory(search);
        block_free(&search->moves, &search->budget);
        block_free(&search->move_table.move_lists, &search->budget);
        estimator_free(&search->estimator, &search->budget);
        free(search);
    }
}

void search_begin(Search *search, const Plan *plan, const EpBoard *start, const EpBoard *goal) {
    search->plan = plan;
    search->start = start;
    search->goal = goal;
    /* A frontier runs dry only when a depth bound has kept the goal out of it. */
    search->result = (EpResult){.status = EP_LIMIT, .limit = EP_LIMIT_DEPTH, .moves = ""};
    search->ended = false;
    search->next_poll = 0;
    search->began = plan->timed || plan->max_seconds > 0 ? platform_seconds() : 0;
    search->next_report = REPORT_SECONDS;
    atomic_store_explicit(&search->budget.limit, plan->max_memory > 0 ? plan->max_memory : SIZE_MAX,
                          memory_order_relaxed);
}

void search_stop(Search *search, EpLimit limit) {
    search->ended = true;
    search->result.status = EP_LIMIT;
    search->result.limit = limit;
}

void search_resume(Search *search) {
    search_stop(search, EP_LIMIT_DEPTH);
    search->ended = false;
}

EpLimit search_interruption(const Search *search) {
    if (search->observer.stop != NULL && atomic_load(search->observer.stop)) {
        return EP_LIMIT_STOPPED;
    }
    const double allowed = search->plan->max_seconds;
    return allowed > 0 && platform_seconds() - search->began > allowed ? EP_LIMIT_TIME
                                                                       : EP_LIMIT_NONE;
}

void search_report(Search *search, Progress progress) {
    if (search->observer.progress == NULL || (progress.expanded == 0 && !progress.building)) {
        return;
    }
    const double now = platform_seconds();
    if (search->began == 0) {
        search->began = now; /* an untimed search starts its clock only once it proves long */
    }
    progress.seconds = now - search->began;
    if (progress.seconds >= search->next_report) {
        search->next_report = progress.seconds + REPORT_SECONDS;
        progress.bound = search->result.bound;
        progress.memory = atomic_load(&search->budget.parent->used);
        search->observer.progress(search->observer.context, &progress);
    }
}

static bool goes_on(Search *search, Progress progress) {
    const EpLimit limit = search_interruption(search);
    if (limit != EP_LIMIT_NONE) {
        search_stop(search, limit);
        return false;
    }
    search_report(search, progress);
    return true;
}

bool search_poll(Search *search, uint64_t expanded) {
    return goes_on(search, (Progress){.expanded = expanded});
}

static bool waits_for_table(void *context, double share_done) {
    Search *search = context;
    return goes_on(search, (Progress){.expanded = search->result.counts.expanded,
                                      .building = true,
                                      .share_done = share_done});
}

ProgressCallback search_progress_callback(Search *search) {
    return (ProgressCallback){.goes_on = waits_for_table, .context = search};
}

/* Records a refusal of memory, unless something else has ended the search first. */
static bool granted(Search *search, bool allocated) {
    if (!allocated && !search->ended) {
        search_stop(search, EP_LIMIT_MEMORY);
    }
    return allocated;
}

bool search_prepare_estimator(Search *search, const Heuristic *heuristic, const EpBoard *goal) {
    const PatternSet *patterns = NULL;
    if (heuristic->uses_patterns) {
        patterns = engine_patterns(search->engine, goal, PATTERNS_STANDARD,
                                   search_progress_callback(search));
    }
    return granted(search, (patterns != NULL || !heuristic->uses_patterns) &&
                               estimator_prepare(&search->estimator, heuristic, goal,
                                                 &search->budget, patterns));
}

static bool prepare_automaton(Search *search) {
    const Plan *plan = search->plan;
    const MoveTable *move_table = &search->move_table;
    /* Every rule but `none` drops the step back, so it need not be produced at all. */
    MoveTableKey kind = move_table_kind(search->goal, plan->order,
                                        plan->prune == PRUNE_NONE ? 0 : HORIZON_STEP_BACK);
    if (plan->prune == PRUNE_MOVES) {
        kind.horizon = (uint8_t)move_table_pruning_horizon(board_cells(search->goal));
        move_table = engine_automaton(search->engine, &kind);
    } else if (!move_table_is(move_table, &kind) &&
               !move_table_build_simple(&search->move_table, &kind, &search->budget)) {
        move_table = NULL;
    }
    search->move_lists = move_table != NULL ? move_table->move_lists.data : NULL;
    return granted(search, move_table != NULL);
}

bool search_prepare(Search *search, const Plan *plan) {
    const Algorithm *algorithm = plan->algorithm;
    search->plan = plan;
    search->result.counted = true;
    search->goal_board = search_board_word(search->goal);
    search->wide = board_cells(search->goal) > PACKED_MAX_CELLS;
    const bool informed = plan_is_informed(plan);
    const bool sums = heuristic_is_plain_sum(plan->heuristic) && !search->wide;
    search->scoring = !informed ? SCORING_NONE : sums ? SCORING_SUM : SCORING_ANY;
    search->keeps_shorter = algorithm->needs_shorter;
    search->depth_bound = plan->max_depth < DEEPEST_NODE ? plan->max_depth : DEEPEST_NODE;
    search->cost_bound = NO_BOUND;
    search->direction = FORWARD;
    return prepare_automaton(search) &&
           (!informed || search_prepare_estimator(search, plan->heuristic, search->goal));
}

void search_run(Search *search, const Plan *plan) {
    if (search_prepare(search, plan)) {
        plan->algorithm->run(search);
    }
}

static Members members_for(const Search *search, Mode mode) {
    if (mode.prune == PRUNE_VISITED) {
        const bool needs_ids =
            search->keeps_shorter || search->observed || search->plan->algorithm == &BIDIRECTIONAL;
        return needs_ids ? MEMBERS_ALL : MEMBERS_MARKED;
    }
    const bool holds_path = mode.prune == PRUNE_PATH && mode.depth_first;
    return mode.prune == PRUNE_CLOSED || holds_path ? MEMBERS_TAKEN : MEMBERS_NONE;
}

bool search_from(Search *search, const EpBoard *root) {
    const Mode mode = search_mode(search);
    search_note_memory(search);
    visited_reset(&search->visited, board_cells(root), members_for(search, mode));
    search->head = 1;
    search->stack_size = 0;
    search->outdated = 0;
    search->last_taken = NO_NODE;
    search->next_bound = NO_BOUND;
    search->checkpoint = 0;
    if (search->ended || !granted(search, search_make_room(search) > 0)) {
        return false;
    }
    const uint8_t blank = (uint8_t)board_blank(root);
    Node node = {
        .board = search_board_word(root),
        .arrival = {.blank = blank, .move = MOVE_NONE, .state = blank},
        .score =
            mode.scoring != SCORING_NONE ? estimator_score(&search->estimator, root->tiles) : 0,
    };
    memcpy(search->child_tiles, root->tiles, sizeof root->tiles);
    search_admit(search, &(Node){.id = NO_NODE}, &node, mode);
    search->result.counts.stored++;
    frontier_note_size(search, 1);
    if (mode.depth_first) {
        stack_push_if(search, &node, true);
    } else if (search->plan->algorithm->frontier == FRONTIER_PRIORITY) {
        priority_push(search, &node);
    }
    if (search->observed && !search->ended) {
        step_begin(search, STEP_ROOT, &node);
        step_finish(search);
    }
    return !search->ended;
}

void search_note_memory(Search *search) {
    const FrontierKind kind = search->plan->algorithm->frontier;
    size_t entry_size = kind == FRONTIER_STACK ? sizeof(Node) : 0;
    if (kind == FRONTIER_PRIORITY) {
        entry_size = open_list_entry_size(&search->open);
    }
    if (search->result.counts.stored > 0) {
        const bool has_two_halves = search->plan->algorithm == &BIDIRECTIONAL;
        const size_t bytes = visited_bytes_needed(&search->visited) +
                             (has_two_halves ? visited_bytes_needed(&search->other_visited) : 0) +
                             entry_size * (size_t)search->result.counts.max_frontier;
        search->result.memory = bytes > search->result.memory ? bytes : search->result.memory;
    }
}

char *search_alloc_path(Search *search, size_t length) {
    if (length >= search->moves.size && !block_grow(&search->moves, &search->budget, length + 1)) {
        search_stop(search, EP_LIMIT_MEMORY);
        return NULL;
    }
    char *moves = search->moves.data;
    moves[length] = '\0';
    search->ended = true;
    search->result.status = EP_SOLVED;
    search->result.limit = EP_LIMIT_NONE;
    search->result.moves = moves;
    search->result.length = length;
    return moves;
}

void search_trace_back(Search *search, NodeId goal, uint32_t depth) {
    const size_t length = goal != NO_NODE ? visited_path_length(&search->visited, goal) : depth;
    char *moves = search_alloc_path(search, length);
    if (moves != NULL && goal != NO_NODE) {
        visited_write_path(&search->visited, goal, moves, length);
    } else if (moves != NULL) {
        for (size_t i = 0; i < length; i++) {
            moves[i] = move_letter((Move)((const uint8_t *)search->trail.data)[i + 1]);
        }
    }
}
