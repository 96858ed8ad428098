#include "search/core/move_table.h"

#include <string.h>

MoveTableKey move_table_key(const EpBoard *shape, const Move order[MOVE_COUNT], unsigned horizon) {
    return (MoveTableKey){
        shape->rows, shape->columns, horizon, {order[0], order[1], order[2], order[3]}};
}

MoveList move_list_at(const MoveTableKey *key, unsigned blank) {
    MoveList list = {0};
    for (Move move = 0; move < MOVE_NONE; move++) {
        list.legal += (uint8_t)(cell_after(key->rows, key->columns, blank, move) != NO_CELL);
    }
    return list;
}

bool move_table_make_simple(SimpleMoveTable *table, const MoveTableKey *key, Budget *budget) {
    if (memcmp(&table->key, key, sizeof *key) == 0) {
        return true;
    }
    const unsigned cells = key->rows * key->columns;
    if (!block_reserve(&table->lists, budget, sizeof(MoveList) * cells * (MOVE_NONE + 1))) {
        return false;
    }
    table->key = *key;
    MoveList *lists = table->lists.data;
    for (unsigned blank = 0; blank < cells; blank++) {
        for (unsigned last = 0; last <= MOVE_NONE; last++) {
            MoveList list = move_list_at(key, blank);
            for (unsigned i = 0; i < MOVE_COUNT; i++) {
                const Move move = key->order[i];
                const int next = cell_after(key->rows, key->columns, blank, move);
                const bool steps_back = last == move_opposite(move);
                if (next != NO_CELL && !(steps_back && key->horizon == HORIZON_STEP_BACK)) {
                    move_list_add(&list, (unsigned)next, move,
                                  move_table_simple_state(cells, (unsigned)next, move));
                }
            }
            lists[move_table_simple_state(cells, blank, last)] = list;
        }
    }
    return true;
}
