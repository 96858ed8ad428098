#include "search/steps.h"

#include "search/frontier.h"

static void see(const Search *search, const Node *node, const uint8_t *wide_tiles, SeenNode *seen) {
    seen->id = node->id;
    seen->board.rows = search->goal->rows;
    seen->board.columns = search->goal->columns;
    if (search->wide) {
        memcpy(seen->board.tiles, wide_tiles, search->visited.cells);
    } else {
        packed_to_tiles(node->board, seen->board.tiles);
    }
    seen->g = node->depth;
    seen->h = score_moves(node->score);
    seen->move = (Move)node->arrival.move;
    seen->fate = FATE_KEPT;
}

/* Why a move that the move_table forbids would have been dropped. */
static Fate forbidden_fate(const Search *search, const Node *node, Successor successor) {
    static const Fate STEP_BACK_UNDER[] = {
        [PRUNE_VISITED] = FATE_EXPANDED, [PRUNE_CLOSED] = FATE_EXPANDED,
        [PRUNE_PATH] = FATE_ON_PATH,     [PRUNE_PARENT] = FATE_STEP_BACK,
        [PRUNE_NONE] = FATE_STEP_BACK,   [PRUNE_MOVES] = FATE_STEP_BACK,
    };
    const bool steps_back = node->arrival.move == move_opposite((Move)successor.move);
    return steps_back ? STEP_BACK_UNDER[search->plan->prune] : FATE_REDUNDANT;
}

void step_begin(Search *search, StepKind kind, const Node *node) {
    Step *step = &search->step;
    step->kind = kind;
    step->backward = search->direction == BACKWARD;
    step->child_count = 0;
    step->displaced = NO_NODE;
    step->search = search;
    see(search, node, visited_tiles(&search->visited, node->id), &step->node);
    search->step_pending = true;
    search->last_move = MOVE_NONE;
    if (kind != STEP_EXPANDED) {
        return;
    }
    /* List every legal move as forbidden; those that are produced then correct their entries. */
    const MoveList *all = &search->move_lists[node->arrival.blank];
    for (; step->child_count < all->count; step->child_count++) {
        const Successor successor = all->successors[step->child_count];
        const Node child = search_step_to(search, node, successor, search_mode(search));
        see(search, &child, search->child_tiles, &step->children[step->child_count]);
        step->children[step->child_count].fate = forbidden_fate(search, node, successor);
    }
}

void step_add_child(Search *search, const Node *child, Fate fate) {
    for (unsigned i = 0; i < search->step.child_count; i++) {
        SeenNode *seen = &search->step.children[i];
        if (seen->move == child->arrival.move) {
            seen->id = child->id;
            seen->fate = fate;
        }
    }
}

void step_finish(Search *search) {
    Step *step = &search->step;
    if (!search->step_pending) {
        return;
    }
    search->step_pending = false;
    step->found = search->last_move != MOVE_NONE;
    while (step->found && step->children[step->child_count - 1].move != search->last_move) {
        step->child_count--;
    }
    const bool bounds_depth = search->depth_bound < DEEPEST_NODE;
    step->bound =
        search->cost_bound != NO_BOUND || !bounds_depth ? search->cost_bound : search->depth_bound;
    if (!search->observer.step(search->observer.context, step) && !search->ended) {
        search_stop(search, EP_LIMIT_STOPPED);
    }
}

typedef struct {
    const Search *search;
    NodeId *ids;
    size_t room;
} Listing;

static bool list_if_current(void *context, Waiting entry, uint64_t key) {
    Listing *listing = context;
    const StoredNode *node = visited_node(&listing->search->visited, entry.id);
    if (key == open_list_key(&listing->search->open, node->depth, entry.score)) {
        *listing->ids++ = entry.id;
        listing->room--;
    }
    return listing->room > 0;
}

size_t step_list_open(const Step *step, NodeId *ids, size_t capacity) {
    const Search *search = step->search;
    const FrontierKind kind = search->plan->algorithm->frontier;
    const size_t waiting = frontier_size(search);
    const size_t count = waiting < capacity ? waiting : capacity;
    if (kind == FRONTIER_PRIORITY && count > 0) {
        open_list_each(&search->open, list_if_current, &(Listing){search, ids, count});
        return waiting;
    }
    for (size_t i = 0; i < count; i++) {
        ids[i] = kind == FRONTIER_QUEUE ? search->head + (NodeId)i
                                        : ((const Node *)search->stack.data)[waiting - 1 - i].id;
    }
    return waiting;
}
