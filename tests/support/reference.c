#include "support/reference.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = MOVE_COUNT * REFERENCE_MAX_NODES + 1 };

typedef struct Item {
    const struct Item *parent;
    unsigned g;
    unsigned h;
    EpBoard board;
    char move;
    bool expanded;
} Item;

typedef struct {
    const Plan *plan;
    const EpBoard *goal;
    bool is_stack;
    bool reopens; /* a shorter path to a known board is searched again */
    unsigned depth_bound;
    unsigned cost_bound;
    unsigned next_bound;
    EpResult result;
    char *moves;
    size_t kept_count;
    size_t open_count;
    Item kept[CAPACITY];
    Item *open[CAPACITY]; /* oldest first */
} Reference;

static unsigned estimate(const Reference *reference, const EpBoard *board) {
    const Heuristic *heuristic =
        plan_is_informed(reference->plan) ? reference->plan->heuristic : &ZERO;
    const int columns = board->columns;
    int sum = 0;
    for (int cell = 0; cell < board->rows * columns; cell++) {
        int home = 0;
        while (reference->goal->tiles[home] != board->tiles[cell]) {
            home++;
        }
        if (board->tiles[cell] != 0 && heuristic == &MANHATTAN) {
            sum += abs(cell / columns - home / columns) + abs(cell % columns - home % columns);
        } else if (board->tiles[cell] != 0 && heuristic == &MISPLACED) {
            sum += cell != home;
        }
    }
    return (unsigned)sum;
}

static uint64_t priority(const Plan *plan, const Item *item) {
    return (uint64_t)item->h * plan->weight +
           (plan->algorithm == &GREEDY ? 0 : (uint64_t)item->g * MILLION);
}

static bool overtakes(const Reference *reference, const Item *newer, const Item *older) {
    const Plan *plan = reference->plan;
    if (reference->is_stack || plan->algorithm == &BFS || plan->algorithm == &BIDIRECTIONAL) {
        return reference->is_stack;
    }
    if (priority(plan, newer) != priority(plan, older)) {
        return priority(plan, newer) < priority(plan, older);
    }
    if (plan->tie_break == TIE_BOARD) {
        return memcmp(newer->board.tiles, older->board.tiles, board_cells(&newer->board)) <= 0;
    }
    return plan->tie_break == TIE_LIFO || (plan->tie_break == TIE_DEEP && newer->h <= older->h);
}

static Item *leave_open(Reference *reference, size_t place) {
    Item *item = reference->open[place];
    for (reference->open_count--; place < reference->open_count; place++) {
        reference->open[place] = reference->open[place + 1];
    }
    return item;
}

static Item *take(Reference *reference) {
    size_t best = 0;
    for (size_t i = 1; i < reference->open_count; i++) {
        best = overtakes(reference, reference->open[i], reference->open[best]) ? i : best;
    }
    return leave_open(reference, best);
}

/* The shallowest kept node with the same board that the duplicate rule counts, or NULL. */
static Item *find_known(Reference *reference, const Item *item) {
    const Prune prune = reference->plan->prune;
    Item *known = NULL;
    for (size_t i = 0;
         (prune == PRUNE_VISITED || prune == PRUNE_CLOSED) && i < reference->kept_count; i++) {
        Item *other = &reference->kept[i];
        if ((prune == PRUNE_VISITED || other->expanded) &&
            same_tiles(&other->board, &item->board) && (known == NULL || other->g < known->g)) {
            known = other;
        }
    }
    return known;
}

static bool is_outdone(const Reference *reference, const Item *item, const Item *known) {
    return known != NULL && !(reference->reopens && item->g < known->g);
}

static bool is_on_own_path(const Item *child) {
    for (const Item *above = child->parent; above != NULL; above = above->parent) {
        if (same_tiles(&above->board, &child->board)) {
            return true;
        }
    }
    return false;
}

static void keep(Reference *reference, const Item *child) {
    Item *item = find_known(reference, child);
    if (is_outdone(reference, child, item) ||
        (reference->plan->prune == PRUNE_PATH && is_on_own_path(child))) {
        return;
    }
    EpCounts *counts = &reference->result.counts;
    if (item == NULL || reference->plan->prune == PRUNE_CLOSED) {
        item = &reference->kept[reference->kept_count++];
        counts->stored++;
    }
    for (size_t i = 0; i < reference->open_count; i++) {
        if (reference->open[i] == item) {
            leave_open(reference, i);
        }
    }
    *item = *child;
    reference->open[reference->open_count++] = item;
    counts->max_depth = child->g > counts->max_depth ? child->g : counts->max_depth;
    if (reference->open_count > counts->max_frontier) {
        counts->max_frontier = reference->open_count;
    }
}

static void succeed(Reference *reference, const Item *goal) {
    size_t length = 0;
    for (const Item *item = goal; item->parent != NULL; item = item->parent) {
        length++;
    }
    reference->result.status = EP_SOLVED;
    reference->result.limit = EP_LIMIT_NONE;
    reference->result.length = length;
    reference->moves[length] = '\0';
    for (const Item *item = goal; item->parent != NULL; item = item->parent) {
        reference->moves[--length] = item->move;
    }
}

static void expand(Reference *reference, Item *item) {
    const Plan *plan = reference->plan;
    Item children[MOVE_COUNT];
    size_t count = 0;
    item->expanded = true;
    reference->result.counts.expanded++;
    for (size_t i = 0; i < MOVE_COUNT && reference->result.status != EP_SOLVED; i++) {
        Item child = {
            .parent = item, .g = item->g + 1, .board = item->board, .move = "UDLR"[plan->order[i]]};
        if (!slide(&child.board, child.move)) {
            continue;
        }
        reference->result.counts.generated++;
        child.h = estimate(reference, &child.board);
        if (plan->prune != PRUNE_NONE && item->move == opposite_letter(child.move)) {
            continue;
        }
        const unsigned cost = child.g + child.h;
        if (cost > reference->cost_bound) {
            reference->next_bound = cost < reference->next_bound ? cost : reference->next_bound;
            continue;
        }
        children[count++] = child;
        if (plan->goal_test == GOAL_TEST_GENERATE && same_tiles(&child.board, reference->goal)) {
            succeed(reference, &child);
        }
    }
    for (size_t i = 0; i < count; i++) {
        keep(reference, &children[reference->is_stack ? count - 1 - i : i]);
    }
}

/* True if the frontier ran dry. */
static bool search_round(Reference *reference, const Item *root) {
    reference->kept_count = 0;
    reference->open_count = 0;
    reference->next_bound = NO_BOUND;
    keep(reference, root);
    while (reference->open_count > 0 && reference->result.limit == EP_LIMIT_DEPTH) {
        Item *item = take(reference);
        if (reference->plan->prune == PRUNE_CLOSED &&
            is_outdone(reference, item, find_known(reference, item))) {
            continue;
        }
        if (item->g + item->h > reference->cost_bound) {
            continue;
        }
        if (same_tiles(&item->board, reference->goal)) {
            succeed(reference, item);
            if (reference->plan->algorithm == &DFBNB && reference->result.length > 0) {
                reference->cost_bound = (unsigned)reference->result.length - 1;
                reference->result.status = EP_LIMIT;
                reference->result.limit = EP_LIMIT_DEPTH;
            }
        } else if (item->g >= reference->depth_bound) {
            continue;
        } else if (reference->result.counts.expanded == reference->plan->max_nodes) {
            reference->result.limit = EP_LIMIT_NODES;
        } else {
            expand(reference, item);
        }
    }
    return reference->result.limit == EP_LIMIT_DEPTH;
}

/* Takes a whole layer from one side. True at a limit, or a board that the other side has kept. */
static bool expand_layer(Reference *side, Reference *other, bool is_backward) {
    EpCounts *counts = &side->result.counts;
    for (size_t left = side->open_count; left > 0; left--) {
        const Item *item = take(side);
        if (counts->expanded == side->plan->max_nodes) {
            side->result.limit = EP_LIMIT_NODES;
            return true;
        }
        counts->expanded++;
        const Item *meeting = NULL;
        for (size_t i = 0; i < MOVE_COUNT && meeting == NULL; i++) {
            Item child = {.parent = item,
                          .g = item->g + 1,
                          .board = item->board,
                          .move = "UDLR"[side->plan->order[i]]};
            if (slide(&child.board, child.move)) {
                counts->generated++;
                keep(side, &child);
                meeting = find_known(other, &child);
            }
        }
        counts->max_frontier = greater(counts->max_frontier, side->open_count + other->open_count);
        if (meeting != NULL) {
            const Item *newest = &side->kept[side->kept_count - 1];
            succeed(side, is_backward ? meeting : newest);
            for (item = is_backward ? newest : meeting; item->parent != NULL; item = item->parent) {
                side->moves[side->result.length++] = opposite_letter(item->move);
            }
            side->moves[side->result.length] = '\0';
            return true;
        }
    }
    return false;
}

static void search_from_both_ends(Reference *forward, const Item *root) {
    static Reference backward;
    forward->kept_count = forward->open_count = 0;
    keep(forward, root);
    backward.plan = forward->plan;
    backward.moves = forward->moves;
    backward.result = forward->result;
    backward.kept_count = backward.open_count = 0;
    keep(&backward, &(Item){.board = *forward->goal});
    backward.result.counts.max_frontier = 2;
    Reference *side = &backward;
    Reference *other = forward;
    for (unsigned layers = 0; layers < forward->depth_bound; layers++) {
        if (other->open_count <= side->open_count) {
            Reference *resting = side;
            side = other;
            other = resting;
            side->result = other->result;
        }
        if (expand_layer(side, other, side == &backward)) {
            break;
        }
    }
    forward->result = side->result;
}

/* The first path is the product's weighted A*'s, which the reference checks in its own right. */
static void search_below_first_path(Reference *reference, Question question, const Item *root) {
    Rig rig = rig_new(0, 1, NULL);
    const Plan quick = plan_of("algo=astar weight=2");
    const EpResult first = ask_for_path(&rig, (Question){&quick, question.start, question.goal});
    memcpy(reference->moves, first.moves, first.length + 1);
    rig_free(&rig);
    EpResult *result = &reference->result;
    result->length = first.length;
    reference->cost_bound = (unsigned)lesser(greater(first.length, 1) - 1, reference->depth_bound);
    if (search_round(reference, root) && result->length <= reference->depth_bound) {
        result->status = EP_SOLVED;
        result->limit = EP_LIMIT_NONE;
    } else if (result->length > reference->depth_bound) {
        reference->moves[0] = '\0';
    }
}

EpResult reference_search(Question question, char moves[REFERENCE_MAX_NODES + 1]) {
    static Reference reference;
    const Plan *plan = question.plan;
    const Algorithm *algorithm = plan->algorithm;
    assert_true(plan->max_nodes <= REFERENCE_MAX_NODES);
    reference.plan = plan;
    reference.goal = question.goal;
    reference.is_stack =
        algorithm == &DFS || algorithm == &IDS || algorithm == &IDASTAR || algorithm == &DFBNB;
    reference.reopens = algorithm == &DFS ? plan->max_depth != NO_DEPTH_LIMIT
                                          : algorithm != &BFS && algorithm != &GREEDY &&
                                                algorithm != &BIDIRECTIONAL;
    reference.depth_bound = plan->max_depth;
    reference.cost_bound = NO_BOUND;
    reference.result = (EpResult){.status = EP_LIMIT, .limit = EP_LIMIT_DEPTH, .moves = moves};
    reference.moves = moves;
    moves[0] = '\0';
    const Item root = {.board = *question.start, .h = estimate(&reference, question.start)};
    if (algorithm == &IDS) {
        reference.depth_bound = 0;
        while (search_round(&reference, &root) && reference.depth_bound < plan->max_depth) {
            reference.depth_bound++;
        }
    } else if (algorithm == &IDASTAR) {
        reference.cost_bound = root.h;
        while (reference.cost_bound <= plan->max_depth && search_round(&reference, &root)) {
            reference.cost_bound = reference.next_bound;
        }
    } else if (algorithm == &DFBNB) {
        search_below_first_path(&reference, question, &root);
    } else if (algorithm == &BIDIRECTIONAL && !same_tiles(question.start, question.goal)) {
        search_from_both_ends(&reference, &root);
    } else {
        search_round(&reference, &root);
    }
    return reference.result;
}
