#include "heuristic/pdb/pattern_lookup.h"

static void assign_tiles(PatternView *view, const EpBoard *goal) {
    for (unsigned cell = 0; cell < board_cells(goal); cell++) {
        view->cell_at[view->cell_for[cell]] = (uint8_t)cell;
    }
    view->group_of[0] = MAX_GROUPS;
    for (unsigned group = 0; group < view->group_count; group++) {
        uint8_t number = 0;
        for (unsigned rest = view->tables[group].home; rest != 0; rest &= rest - 1) {
            const unsigned tile = goal->tiles[view->cell_at[lowest_bit(rest)]];
            view->group_of[tile] = (uint8_t)group;
            view->number_of[tile] = number++;
        }
    }
}

void pattern_lookup_init(PatternLookup *lookup, const PatternSet *set, const EpBoard *goal) {
    *lookup = (PatternLookup){0};
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const PatternTable *tables = set->tables;
        for (unsigned split = 0; split < set->partition.split_count; split++) {
            PatternView view = {.tables = tables};
            while (view.group_count < MAX_GROUPS &&
                   set->partition.groups[split][view.group_count] != 0) {
                view.group_count++;
            }
            tables += view.group_count;
            if (lookup->view_count < MAX_VIEWS &&
                family_symmetry(goal, symmetry, view.cell_for, view.move_for)) {
                assign_tiles(&view, goal);
                lookup->views[lookup->view_count++] = view;
            }
        }
    }
}

Placement pattern_view_placement(const PatternView *view, const uint8_t *tiles, unsigned group) {
    const PatternIndex *index = view->tables[group].index;
    uint8_t sequence[PATTERN_MAX_TILES + 1] = {0};
    unsigned count = 0;
    unsigned cells = 0;
    for (unsigned cell = 0; cell < index->rows * index->columns; cell++) {
        const unsigned tile = tiles[view->cell_at[cell]];
        const unsigned belongs = view->group_of[tile] == group;
        sequence[count] = view->number_of[tile];
        count += belongs;
        cells |= belongs << cell;
    }
    return (Placement){.cells = (CellSet)cells, .order = pattern_order(sequence, index->tiles)};
}
