#include "solver/auto/pdb_node.h"

#include <string.h>

static unsigned evaluate(const PatternLookup *lookup, const EpBoard *board, PatternValues *values) {
    uint8_t cell_of[PATTERN_MAX_CELLS];
    board_locate(board, cell_of);
    return pattern_lookup_evaluate(lookup, cell_of, values);
}

unsigned pdb_estimate(const PatternLookup *lookup, const EpBoard *board) {
    PatternValues values;
    return evaluate(lookup, board, &values);
}

void pdb_root(const PatternLookup *lookup, const EpBoard *board, unsigned length, PdbNode *root) {
    const uint8_t blank = (uint8_t)board_blank(board);
    *root = (PdbNode){.arrival = {.blank = blank, .move = MOVE_NONE, .state = blank}};
    memcpy(root->tiles, board->tiles, board_cells(board));
    PatternValues values;
    evaluate(lookup, board, &values);
    for (unsigned i = 0; i < lookup->pattern_count; i++) {
        root->patterns[i] = (PatternState){values.placements[i].cells, values.placements[i].order,
                                           (uint16_t)(values.values[i] + 1)};
    }
    for (unsigned view = 0; view < lookup->view_count; view++) {
        root->slacks |= (uint64_t)((length - values.sums[view]) / 2) << 8 * view;
    }
}

size_t pdb_stack_bytes(const PdbExpander *expander, size_t nodes) {
    return (nodes + PDB_CHILDREN) * (sizeof(PdbNode *) + expander->node_size);
}

PdbStack pdb_stack_in(void *bytes, size_t nodes) {
    PdbNode **pointers = bytes;
    return (PdbStack){.nodes = pointers, .pool = (char *)(pointers + nodes + PDB_CHILDREN)};
}

void pdb_push(const PdbExpander *expander, PdbStack *stack, const char *nodes, size_t count) {
    pdb_stack_make_room(expander, stack, count);
    for (size_t i = 0; i < count; i++) {
        memcpy(stack->nodes[stack->size++], nodes + i * expander->node_size, expander->node_size);
    }
}

static void list_slides(PdbExpander *expander, const MoveTableKey *shape, unsigned symmetry) {
    uint8_t cell_for[PATTERN_MAX_CELLS];
    symmetry_map(shape->rows, shape->columns, symmetry, cell_for);
    for (unsigned blank = 0; blank < (unsigned)shape->rows * shape->columns; blank++) {
        const MoveList *all = &expander->move_lists[blank];
        for (const Successor *next = all->successors; next < all->successors + all->count; next++) {
            expander->slides[symmetry][next->blank * MOVE_COUNT + next->move] =
                slide_of(cell_for[next->blank], cell_for[blank]);
        }
    }
}

void pdb_expander_init(PdbExpander *expander, const PatternLookup *lookup,
                       const MoveTable *move_table) {
    const unsigned cells = (unsigned)move_table->key.rows * move_table->key.columns;
    const size_t bytes = sizeof(PdbNode) + lookup->pattern_count * sizeof(PatternState);
    expander->lookup = lookup;
    expander->move_lists = move_table->move_lists.data;
    expander->node_size = (bytes + NODE_PIECE - 1) / NODE_PIECE * NODE_PIECE;
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        list_slides(expander, &move_table->key, symmetry);
    }
    for (unsigned tile = 1; tile < cells; tile++) {
        for (unsigned view = 0; view < lookup->view_count; view++) {
            const unsigned number = lookup->pattern_of[tile][view];
            const Pattern *pattern = &lookup->patterns[number];
            expander->tile_tables[tile][view] =
                (TileTable){pattern->table->index, pattern->table->bits,
                            expander->slides[pattern->symmetry], number, UINT64_C(1) << 8 * view};
        }
    }
}
