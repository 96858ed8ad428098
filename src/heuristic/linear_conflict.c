/* Manhattan distance plus linear conflicts (Hansson, Mayer and Yung).
 *
 * Tiles that are in their home row, or column, cannot pass one another inside it. Those that stay
 * must already be in order, and each of the others needs two moves to leave and come back.
 * Counting 2 for each pair out of order would overestimate. */
#include "heuristic/manhattan.h"

#include <string.h>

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

/* A move can change only the tile's home line, and only as the tile enters or leaves it. */
static Score recount_line(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                          unsigned to, Score score) {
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

/* Short lines are looked up instead, with no branch to guess. A line's key has a digit for each
 * cell: 1 more than its tile's place in the line, or 0 if the tile belongs in another. */
enum { SHORT_SIDE = 5, SHORT_CELLS = 25, BASE = SHORT_SIDE + 1, MOST_KEYS = 7776 };

typedef struct {
    uint16_t key_parts[SHORT_CELLS][SHORT_CELLS]; /* by cell and tile */
    uint8_t home_lines[SHORT_CELLS][SHORT_SIDE];  /* by tile: the cells of its home line */
    unsigned length;
} Axis;

typedef struct {
    bool serves;
    Axis axes[2];  /* columns, then rows */
    unsigned keys; /* those filled in, which serve any goal */
    uint8_t leavers[MOST_KEYS];
} LineTable;

/* Returns how many keys its lines have. */
static unsigned tabulate_axis(Axis *axis, const Estimator *estimator, const uint8_t *line_of,
                              const uint8_t *place_of) {
    static const uint16_t POWERS[] = {1, 6, 36, 216, 1296, MOST_KEYS};
    memset(axis, 0, sizeof *axis);
    axis->length = place_of[estimator->cells - 1] + 1U;
    for (unsigned tile = 1; tile < estimator->cells; tile++) {
        const unsigned home = estimator->home[tile];
        for (unsigned cell = 0; cell < estimator->cells; cell++) {
            if (line_of[cell] == line_of[home]) {
                axis->key_parts[cell][tile] =
                    (uint16_t)((place_of[home] + 1) * POWERS[place_of[cell]]);
                axis->home_lines[tile][place_of[cell]] = (uint8_t)cell;
            }
        }
    }
    return POWERS[axis->length];
}

static bool tabulate_lines(Estimator *estimator, Resources *resources, ProgressCallback progress) {
    (void)resources;
    (void)progress;
    LineTable *table = estimator->context.data;
    const uint8_t *const sides[] = {estimator->column_of, estimator->row_of};
    table->serves = estimator->goal.rows <= SHORT_SIDE && estimator->goal.columns <= SHORT_SIDE;
    for (unsigned i = 0; table->serves && i < 2; i++) {
        const unsigned keys = tabulate_axis(&table->axes[i], estimator, sides[i], sides[1 - i]);
        for (; table->keys < keys; table->keys++) {
            ConflictLine line = {0};
            for (unsigned key = table->keys; key > 0; key /= BASE) {
                line_add(&line, key % BASE != 0, key % BASE);
            }
            table->leavers[table->keys] = (uint8_t)line.leavers;
        }
    }
    return true;
}

static Score update_conflicts(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                              unsigned to, Score score) {
    const LineTable *table = estimator->context.data;
    if (!table->serves) {
        return recount_line(estimator, tiles, from, to, score);
    }
    const Axis *axis = &table->axes[estimator->row_of[from] != estimator->row_of[to]];
    const unsigned tile = tiles[to];
    unsigned after = 0;
    for (unsigned i = 0; i < axis->length; i++) {
        const unsigned cell = axis->home_lines[tile][i];
        after += axis->key_parts[cell][tiles[cell]];
    }
    const unsigned before = after - axis->key_parts[to][tile] + axis->key_parts[from][tile];
    return score + 2U * SCORE_ONE * table->leavers[after] - 2U * SCORE_ONE * table->leavers[before];
}

const Heuristic LINEAR_CONFLICT = {
    .name = "linear-conflict",
    .title = "linear conflicts",
    .summary = "Manhattan distance, plus 2 for each tile that must leave its line",
    .admissible = true,
    .changes_by_one = true,
    .prepare = tabulate_lines,
    .context_size = sizeof(LineTable),
    .tile_cost = manhattan_cost,
    .finish = add_conflicts,
    .update = update_conflicts,
};
