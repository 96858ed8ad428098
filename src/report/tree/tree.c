#include "report/tree/tree.h"

/* An expanded node has a note only when it has no children. */
static const struct {
    const char *note;
    const char *meaning; /* NULL when the note says it all */
} STATES[NODE_STATE_COUNT] = {
    [NODE_EXPANDED] = {"dead end", "expanded, but no child was kept"},
    [NODE_WAITING] = {"waiting", NULL},
    [NODE_GOAL] = {"GOAL", NULL},
    [NODE_MEETING] = {"MEETING", "the board that both directions reached"},
    [NODE_CUT_OFF] = {"cut off", "at the depth bound, so not expanded"},
    [NODE_OVER_BOUND] = {"pruned", "g+h is over the bound"},
    [NODE_SKIPPED] = {"skipped", "another copy of the board was expanded first"},
    [NODE_REPLACED] = {"replaced", "a shorter path to the board was found while it waited"},
};

static Label label_root(const TreeNode *root, const Plan *plan) {
    if (plan_has_rounds(plan)) {
        return label_format("bound %u", (unsigned)root->bound);
    }
    return label_format("%s", root->backward ? "goal" : "start");
}

void tree_card(const Tree *tree, uint32_t index, Card *card) {
    const TreeNode *node = recording_node(tree->recording, index);
    const Scene *scene = tree->scene;
    card->node = node;
    recording_board(tree->recording, index, &card->board);
    card->step = node->step > 0 ? label_format("#%u", (unsigned)node->step) : (Label){""};
    card->move = node->parent == NO_INDEX ? label_root(node, scene->plan)
                                          : label_move(scene->style, &card->board, node->move);
    card->cost = label_cost(scene->plan, node->g, node->h);
    card->note = node->child_count == 0 ? STATES[node->state].note : "";
}

Label label_head(const Card *card, bool repeated) {
    return label_format("%s%s%s", card->step.text, card->step.text[0] != '\0' ? " " : "",
                        repeated ? "again" : card->move.text);
}

Look tree_look(const TreeNode *node) {
    return node->on_path                 ? LOOK_SOLUTION
           : node->state == NODE_WAITING ? LOOK_WAITING
           : node->state >= NODE_CUT_OFF ? LOOK_DROPPED
                                         : LOOK_EXPANDED;
}

void words_tree_ending(Text *words, const Tree *tree, bool in_parts) {
    bool occurs[NODE_STATE_COUNT] = {false};
    for (uint32_t index = 0; index < tree->recording->count; index++) {
        const TreeNode *node = recording_node(tree->recording, index);
        occurs[node->state] |= node->child_count == 0;
    }
    for (size_t state = 0; state < NODE_STATE_COUNT; state++) {
        if (occurs[state] && STATES[state].meaning != NULL) {
            text_format(words, "%s: %s.\n", STATES[state].note, STATES[state].meaning);
        }
    }
    if (in_parts) {
        text_put(words, CONTINUED ": the children are further on, under the same number.\n");
    }
    words_ending(words, tree->scene, tree->result, tree->recording->steps);
}
