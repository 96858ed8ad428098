#include "search/core/move_table.h"

#include <string.h>

MoveTableKey move_table_kind(const EpBoard *shape, const Move order[MOVE_COUNT], unsigned horizon) {
    return (MoveTableKey){
        .rows = shape->rows,
        .columns = shape->columns,
        .horizon = (uint8_t)horizon,
        .order = {order[0], order[1], order[2], order[3]},
    };
}

bool move_table_is(const MoveTable *move_table, const MoveTableKey *kind) {
    const MoveTableKey *own = &move_table->kind;
    return move_table->move_lists.data != NULL && own->rows == kind->rows &&
           own->columns == kind->columns && own->horizon == kind->horizon &&
           memcmp(own->order, kind->order, sizeof own->order) == 0;
}

MoveList move_list_at(const MoveTableKey *kind, unsigned blank) {
    MoveList list = {0};
    for (Move move = 0; move < MOVE_NONE; move++) {
        if (cell_after(kind->rows, kind->columns, blank, move) != NO_CELL) {
            list.legal++;
        }
    }
    return list;
}

bool move_table_build_simple(MoveTable *move_table, const MoveTableKey *kind, Budget *budget) {
    const unsigned cells = (unsigned)kind->rows * kind->columns;
    if (!block_reserve(&move_table->move_lists, budget,
                       sizeof(MoveList) * cells * (MOVE_NONE + 1))) {
        return false;
    }
    move_table->kind = *kind;
    MoveList *move_lists = move_table->move_lists.data;
    for (unsigned blank = 0; blank < cells; blank++) {
        for (unsigned last = 0; last <= MOVE_NONE; last++) {
            MoveList list = move_list_at(kind, blank);
            for (unsigned i = 0; i < MOVE_COUNT; i++) {
                const Move move = kind->order[i];
                const int next = cell_after(kind->rows, kind->columns, blank, move);
                const bool steps_back = last == move_opposite(move);
                if (next != NO_CELL && !(steps_back && kind->horizon == HORIZON_STEP_BACK)) {
                    move_list_add(&list, (unsigned)next, move,
                                  move_table_simple_state(cells, (unsigned)next, move));
                }
            }
            move_lists[move_table_simple_state(cells, blank, last)] = list;
        }
    }
    return true;
}
