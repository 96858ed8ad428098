#include "report/trace/trace_lists.h"

#include "report/view.h"

static TraceNode *entry_at(TraceLists *lists, NodeId id) {
    return (TraceNode *)lists->entries.data + id;
}

static void close_node(TraceLists *lists, NodeId id) {
    TraceNode *entry = entry_at(lists, id);
    TraceNode *ring = entry_at(lists, NO_NODE);
    entry->closed = true;
    entry->earlier = ring->earlier;
    entry->later = NO_NODE;
    entry_at(lists, ring->earlier)->later = id;
    ring->earlier = id;
    lists->closed_count++;
}

static void unclose_node(TraceLists *lists, NodeId id) {
    TraceNode *entry = entry_at(lists, id);
    if (entry->closed) {
        entry->closed = false;
        entry_at(lists, entry->earlier)->later = entry->later;
        entry_at(lists, entry->later)->earlier = entry->earlier;
        lists->closed_count--;
    }
}

static void keep_node(TraceLists *lists, const SeenNode *node, bool is_new) {
    unclose_node(lists, node->id);
    TraceNode *entry = entry_at(lists, node->id);
    entry->number = is_new ? ++lists->numbered : entry->number;
    entry->g = node->g;
    entry->h = node->h;
    entry->least_f = 0;
    boards_set(&lists->boards, node->id, &node->board);
}

bool lists_add(TraceLists *lists, const Step *step) {
    const size_t ids = step_id_limit(step);
    if (!block_grow(&lists->entries, lists->budget, ids * sizeof(TraceNode)) ||
        !boards_grow(&lists->boards, lists->budget, ids, &step->node.board)) {
        return false;
    }
    if (step->kind == STEP_ROOT) {
        while (lists->closed_count > 0) {
            unclose_node(lists, entry_at(lists, NO_NODE)->later);
        }
        lists->numbered = 0;
        keep_node(lists, &step->node, true);
    } else if (lists->prune == PRUNE_VISITED ||
               (lists->prune == PRUNE_CLOSED && step->kind == STEP_EXPANDED)) {
        /* The first rule remembers every node taken, and the second only those expanded. */
        unclose_node(lists, step->displaced);
        close_node(lists, step->node.id);
    }
    for (unsigned i = 0; i < step->child_count; i++) {
        if (fate_is_kept(step->children[i].fate)) {
            keep_node(lists, &step->children[i], step->children[i].fate == FATE_KEPT);
            entry_at(lists, step->children[i].id)->least_f = step->inherited_f;
        }
    }
    if (step->backed_up != NO_NODE) {
        entry_at(lists, step->backed_up)->least_f = step->backed_up_f;
    }
    return true;
}

void lists_last_closed(const TraceLists *lists, NodeId *ids, size_t count) {
    for (NodeId id = NO_NODE; count > 0;) {
        id = lists_node(lists, id)->earlier;
        ids[--count] = id;
    }
}

void lists_free(TraceLists *lists) {
    block_free(&lists->entries, lists->budget);
    block_free(&lists->boards.tiles, lists->budget);
}
