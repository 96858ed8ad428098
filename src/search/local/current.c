#include "search/local/current.h"

Random local_random(const Search *search) {
    return (Random){search->plan->seed ^ random_next(&(Random){board_word(search->start)})};
}

bool local_next(Search *search, Current *current) {
    const Mode mode = search->mode;
    Node *node = &current->node;
    while (stack_pop(search, node, mode)) {
        if (is_goal(search, node, mode)) {
            succeed(search, *node);
            return false;
        }
        current->children = expand(search, node, mode);
        for (unsigned i = 0; i < current->children; i++) {
            const Node child = child_node(search, node, i, mode);
            current->move[i] = (Move)child.arrival.move;
            current->rise[i] = (int)score_moves(child.score) - (int)score_moves(node->score);
            step_add_child(search, &child, FATE_NOT_CHOSEN);
        }
        if (current->children > 0) {
            return true;
        }
    }
    return false;
}

void local_move(Search *search, const Current *current, unsigned child) {
    Node next = child_node(search, &current->node, child, search->mode);
    link_to_parent(search, &next, &current->node, search->mode);
    stack_push(search, &next);
}

void local_give_up(Search *search, const Current *current) {
    if (!search->ended && search->result.counts.max_depth < search->bounds.depth) {
        search->stuck = (SeenNode){.board = *search->goal, .h = score_moves(current->node.score)};
        nodes_board(&search->nodes, current->node.id, &search->stuck.board);
        search_stop(search, EP_LIMIT_STUCK);
    }
}
