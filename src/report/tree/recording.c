#include "report/tree/recording.h"

static uint32_t *index_of(Recording *recording, const Step *step, NodeId id) {
    return (uint32_t *)recording->index_of[step->backward].data + id;
}

static bool make_room(Recording *recording, const Step *step) {
    Budget *budget = recording->view->budget;
    const size_t count = (size_t)recording->count + 1 + MOVE_COUNT;
    return count < NO_INDEX && block_grow(&recording->nodes, budget, count * sizeof(TreeNode)) &&
           boards_grow(&recording->boards, budget, count, &step->node.board) &&
           block_grow(&recording->index_of[step->backward], budget,
                      step_id_limit(step) * sizeof(uint32_t));
}

static TreeNode *add_node(Recording *recording, const Step *step, const SeenNode *seen,
                          uint32_t parent, uint32_t number) {
    const uint32_t index = recording->count++;
    TreeNode *node = recording_node(recording, index);
    *node = (TreeNode){.parent = parent,
                       .shorter = NO_INDEX,
                       .earlier = NO_INDEX,
                       .number = number,
                       .bound = step->bound,
                       .g = seen->g,
                       .h = seen->h,
                       .state = NODE_WAITING,
                       .move = seen->move,
                       .backward = step->backward};
    boards_set(&recording->boards, index, &seen->board);
    *index_of(recording, step, seen->id) = index;
    return node;
}

static void add_children(Recording *recording, const Step *step, uint32_t parent) {
    recording_node(recording, parent)->first_child = recording->count;
    for (unsigned i = 0; i < step->child_count; i++) {
        const SeenNode *child = &step->children[i];
        uint32_t number = child->fate == FATE_KEPT ? ++recording->numbered[step->backward] : 0;
        if (child->fate == FATE_SHORTER) {
            TreeNode *longer = recording_node(recording, *index_of(recording, step, child->id));
            number = longer->number;
            longer->shorter = recording->count;
            longer->state = longer->state == NODE_WAITING ? NODE_REPLACED : longer->state;
        }
        const NodeState state = child->fate == FATE_OVER_BOUND   ? NODE_OVER_BOUND
                                : child->fate == FATE_NOT_CHOSEN ? NODE_NOT_CHOSEN
                                                                 : NODE_WAITING;
        if (fate_is_kept(child->fate) || state != NODE_WAITING || step_found_at(step, i)) {
            add_node(recording, step, child, parent, number)->state = state;
            recording_node(recording, parent)->child_count++;
        }
    }
}

/* Follows the links that the search itself does: a board's parent is the one on its best path. */
static void mark_path(Recording *recording, uint32_t index, NodeState state) {
    recording_node(recording, index)->state = state;
    while (index != NO_INDEX) {
        TreeNode *node = recording_node(recording, index);
        node->on_path = node->shorter == NO_INDEX;
        const uint32_t above = node->parent != NO_INDEX ? node->parent : node->earlier;
        index = node->on_path ? above : node->shorter;
    }
}

/* Branch and bound finds better and better goals, and only the last keeps its path. */
static void mark_goal(Recording *recording, uint32_t goal) {
    for (uint32_t index = recording->goal; index != NO_INDEX;
         index = recording_node(recording, index)->parent) {
        recording_node(recording, index)->on_path = false;
    }
    recording->goal = goal;
    mark_path(recording, goal, NODE_GOAL);
}

/* The newest node is the goal, or else the other direction has the same board. */
static void mark_found(Recording *recording, const Step *step) {
    const uint32_t last = recording->count - 1;
    for (uint32_t index = 0; index < last; index++) {
        EpBoard board;
        boards_get(&recording->boards, index, &board);
        if (recording_node(recording, index)->backward != step->backward &&
            board_equal(&board, &step->children[step->child_count - 1].board)) {
            mark_path(recording, index, NODE_MEETING);
            mark_path(recording, last, NODE_MEETING);
            return;
        }
    }
    mark_goal(recording, last);
}

/* Every node made since `top` was expanded lies below it. */
static void forget_below(Recording *recording, uint32_t top) {
    for (uint32_t index = recording_node(recording, top)->first_child; index < recording->count;
         index++) {
        TreeNode *node = recording_node(recording, index);
        node->state = node->state == NODE_WAITING ? NODE_FORGOTTEN : node->state;
    }
}

bool recording_add(Recording *recording, const Step *step) {
    static const NodeState ONCE_TAKEN[] = {[STEP_EXPANDED] = NODE_EXPANDED,
                                           [STEP_GOAL] = NODE_GOAL,
                                           [STEP_CUT_OFF] = NODE_CUT_OFF,
                                           [STEP_SKIPPED] = NODE_SKIPPED,
                                           [STEP_OVER_BOUND] = NODE_OVER_BOUND};
    if (!make_room(recording, step)) {
        return false;
    }
    if (step->kind == STEP_ROOT) {
        recording->numbered[step->backward] = 1;
        add_node(recording, step, &step->node, NO_INDEX, 1);
        return true;
    }
    const uint32_t known = *index_of(recording, step, step->node.id);
    if (recording_node(recording, known)->step > 0) {
        const uint32_t number = recording_node(recording, known)->number;
        add_node(recording, step, &step->node, NO_INDEX, number)->earlier = known;
    }
    const uint32_t taken = *index_of(recording, step, step->node.id);
    recording_node(recording, taken)->step = ++recording->steps;
    recording_node(recording, taken)->state = ONCE_TAKEN[step->kind];
    add_children(recording, step, taken);
    if (step->backed_up != NO_NODE) {
        forget_below(recording, *index_of(recording, step, step->backed_up));
    }
    if (step->kind == STEP_GOAL) {
        mark_goal(recording, taken);
    } else if (step->found) {
        mark_found(recording, step);
    }
    return true;
}

void recording_free(Recording *recording) {
    block_free(&recording->nodes, recording->view->budget);
    block_free(&recording->boards.tiles, recording->view->budget);
    block_free(&recording->index_of[0], recording->view->budget);
    block_free(&recording->index_of[1], recording->view->budget);
}
