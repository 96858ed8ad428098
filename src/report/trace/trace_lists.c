#include "report/trace/trace_lists.h"

#include "report/view.h"

static NotebookEntry *entry_at(Notebook *notebook, NodeId id) {
    return (NotebookEntry *)notebook->entries.data + id;
}

static size_t cells_of(const Notebook *notebook) {
    return (size_t)notebook->rows * notebook->columns;
}

static uint8_t *tiles_at(const Notebook *notebook, NodeId id) {
    return (uint8_t *)notebook->tiles.data + id * cells_of(notebook);
}

static void close_node(Notebook *notebook, NodeId id) {
    NotebookEntry *entry = entry_at(notebook, id);
    NotebookEntry *ring = entry_at(notebook, NO_NODE);
    entry->closed = true;
    entry->earlier = ring->earlier;
    entry->later = NO_NODE;
    entry_at(notebook, ring->earlier)->later = id;
    ring->earlier = id;
    notebook->closed_count++;
}

static void unclose_node(Notebook *notebook, NodeId id) {
    NotebookEntry *entry = entry_at(notebook, id);
    if (entry->closed) {
        entry->closed = false;
        entry_at(notebook, entry->earlier)->later = entry->later;
        entry_at(notebook, entry->later)->earlier = entry->earlier;
        notebook->closed_count--;
    }
}

static void keep_node(Notebook *notebook, const SeenNode *node, bool is_new) {
    unclose_node(notebook, node->id);
    NotebookEntry *entry = entry_at(notebook, node->id);
    entry->number = is_new ? ++notebook->numbered : entry->number;
    entry->g = node->g;
    entry->h = node->h;
    memcpy(tiles_at(notebook, node->id), node->board.tiles, cells_of(notebook));
}

bool notebook_add(Notebook *notebook, const Step *step) {
    notebook->rows = step->node.board.rows;
    notebook->columns = step->node.board.columns;
    const size_t ids = step_id_limit(step);
    if (!block_grow(&notebook->entries, notebook->budget, ids * sizeof(NotebookEntry)) ||
        !block_grow(&notebook->tiles, notebook->budget, ids * cells_of(notebook))) {
        return false;
    }
    if (step->kind == STEP_ROOT) {
        while (notebook->closed_count > 0) {
            unclose_node(notebook, entry_at(notebook, NO_NODE)->later);
        }
        notebook->numbered = 0;
        keep_node(notebook, &step->node, true);
    } else if (notebook->prune == PRUNE_VISITED ||
               (notebook->prune == PRUNE_CLOSED && step->kind == STEP_EXPANDED)) {
        /* The first rule remembers every node taken, and the second only those expanded. */
        unclose_node(notebook, step->displaced);
        close_node(notebook, step->node.id);
    }
    for (unsigned i = 0; i < step->child_count; i++) {
        if (fate_is_kept(step->children[i].fate)) {
            keep_node(notebook, &step->children[i], step->children[i].fate == FATE_KEPT);
        }
    }
    return true;
}

void notebook_board(const Notebook *notebook, NodeId id, EpBoard *board) {
    board->rows = notebook->rows;
    board->columns = notebook->columns;
    memcpy(board->tiles, tiles_at(notebook, id), cells_of(notebook));
}

void notebook_list_closed(const Notebook *notebook, NodeId *ids, size_t count) {
    for (NodeId id = NO_NODE; count > 0;) {
        id = notebook_entry(notebook, id)->earlier;
        ids[--count] = id;
    }
}

void notebook_free(Notebook *notebook) {
    block_free(&notebook->entries, notebook->budget);
    block_free(&notebook->tiles, notebook->budget);
}
