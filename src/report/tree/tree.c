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
    [NODE_NOT_CHOSEN] = {"unchosen", "the search did not go on to it"},
    [NODE_FORGOTTEN] = {"forgotten", "let go with its subtree, whose top may be expanded anew"},
    [NODE_SKIPPED] = {"skipped", "another copy of the board was expanded first"},
    [NODE_REPLACED] = {"replaced", "a shorter path to the board was found while it waited"},
};

static ShortText format_root(const TreeNode *root, const Plan *plan) {
    if (plan_has_rounds(plan)) {
        return short_text("bound %u", (unsigned)root->bound);
    }
    return short_text("%s", root->earlier != NO_INDEX ? "anew" : root->backward ? "goal" : "start");
}

void tree_view_node(const Tree *tree, uint32_t index, NodeView *shown) {
    const TreeNode *node = recording_node(tree->recording, index);
    const ViewContext *view = tree->view;
    shown->node = node;
    boards_get(&tree->recording->boards, index, &shown->board);
    shown->name =
        node->number > 0 ? format_node_name(node->backward, node->number) : (ShortText){""};
    shown->step = node->step > 0 ? short_text("step %u", (unsigned)node->step) : (ShortText){""};
    shown->move = node->parent == NO_INDEX ? format_root(node, view->plan)
                                           : format_move(view->style, &shown->board, node->move);
    shown->cost = format_cost(view->plan, node->g, node->h);
    shown->note = node->child_count == 0 ? STATES[node->state].note : "";
}

ShortText format_head(const NodeView *shown, bool repeated) {
    return short_text("%s%s%s", shown->name.text, shown->name.text[0] != '\0' ? " " : "",
                      repeated ? "again" : shown->move.text);
}

NodeKind node_kind(const TreeNode *node) {
    return node->on_path                 ? KIND_SOLUTION
           : node->state == NODE_WAITING ? KIND_WAITING
           : node->state >= NODE_CUT_OFF ? KIND_DROPPED
                                         : KIND_EXPANDED;
}

void text_tree_ending(Text *words, const Tree *tree, bool in_parts) {
    text_put(words, "Names and steps are those of trace: a step takes one node from OPEN.\n");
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
        text_put(words, CONTINUED ": the children are further on, under the same name.\n");
    }
    text_view_ending(words, tree->view, tree->result);
}
