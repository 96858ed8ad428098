/* Manhattan distance plus linear conflicts (Hansson, Mayer and Yung).
 *
 * Tiles that are in their home row, or column, cannot pass one another inside it. Those that stay
 * must already be in order, and each of the others needs two moves to leave and come back.
 * Counting 2 for each pair out of order would overestimate. */
#include "heuristic/manhattan.h"

/* The tiles of one row or column that belong in it, seen one by one.
 *
 * This is patience sorting, with a bit for the top of each pile. The piles number the most tiles
 * that are in order, so each tile that covers another is one that must leave. */
typedef struct {
    uint32_t tops;
    unsigned leavers;
} ConflictLine;

static inline void line_add(ConflictLine *line, bool belongs, unsigned place) {
    const uint32_t bit = (uint32_t)belongs << place;
    const uint32_t higher = line->tops & (0U - bit);
    line->tops = (line->tops ^ (higher & (0U - higher))) | bit;
    line->leavers += higher != 0;
}

static Score add_conflicts(const Estimator *estimator, const uint8_t *tiles, Score sum) {
    ConflictLine rows[EP_MAX_SIDE] = {{0}};
    ConflictLine columns[EP_MAX_SIDE] = {{0}};
    for (unsigned cell = 0; cell < estimator->cells; cell++) {
        if (tiles[cell] != 0) {
            const unsigned row = estimator->row_of[estimator->home[tiles[cell]]];
            const unsigned column = estimator->column_of[estimator->home[tiles[cell]]];
            line_add(&rows[row], row == estimator->row_of[cell], column);
            line_add(&columns[column], column == estimator->column_of[cell], row);
        }
    }
    for (unsigned i = 0; i < EP_MAX_SIDE; i++) {
        sum += 2 * (rows[i].leavers + columns[i].leavers) * SCORE_ONE;
    }
    return sum;
}

static Score update_conflicts(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                              unsigned to, Score score) {
    /* Only the tile's home line can change, and only as the tile enters or leaves it. */
    const bool is_row = estimator->row_of[from] != estimator->row_of[to];
    const uint8_t *line_of = is_row ? estimator->row_of : estimator->column_of;
    const uint8_t *place_of = is_row ? estimator->column_of : estimator->row_of;
    const unsigned line = line_of[estimator->home[tiles[to]]];
    const bool enters = line == line_of[to];
    if (!enters && line != line_of[from]) {
        return score;
    }
    const unsigned columns = estimator->goal.columns;
    const unsigned length = is_row ? columns : estimator->goal.rows;
    ConflictLine with = {0};
    ConflictLine without = {0};
    for (unsigned i = 0; i < length; i++) {
        const unsigned cell = is_row ? line * columns + i : i * columns + line;
        const bool is_mover = i == place_of[to];
        const unsigned tile = tiles[is_mover ? to : cell];
        const unsigned home = estimator->home[tile];
        const bool belongs = (tile != 0) & (line_of[home] == line);
        line_add(&with, belongs, place_of[home]);
        line_add(&without, belongs & !is_mover, place_of[home]);
    }
    const Score change = 2 * (with.leavers - without.leavers) * SCORE_ONE;
    return enters ? score + change : score - change;
}

const Heuristic LINEAR_CONFLICT = {
    .name = "linear-conflict",
    .title = "linear conflicts",
    .summary = "Manhattan distance, plus 2 for each tile that must leave its line",
    .admissible = true,
    .tile_cost = manhattan_cost,
    .finish = add_conflicts,
    .update = update_conflicts,
};
