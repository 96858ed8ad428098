/* Walking distance (Takahashi), for sides of up to 4.
 *
 * Forget the columns: a board is then only how many tiles of each home row lie in each row, and a
 * move takes any tile from a row next to the blank's. That puzzle is small enough to solve from
 * every position, and no real path has fewer vertical moves. The columns give the horizontal moves
 * in the same way, so the two add up. */
#include "heuristic/heuristic.h"

enum { MOST_LINES = 4, MOST_STATES = 24964, SLOT_BITS = 16, SLOTS = 1 << SLOT_BITS };

/* For each line (a row, or a column) and each home line, a count of tiles in three bits. */
typedef uint64_t Counts;

typedef struct {
    uint64_t goal[2];   /* its Counts, and its blank's line */
    Counts keys[SLOTS]; /* a hash table; no state is 0 */
    uint8_t moves[SLOTS];
    uint8_t rises[SLOTS]; /* a move_bit for each move that leads away from the goal */
    uint8_t blank_line[SLOTS];
    uint16_t queue[MOST_STATES]; /* of slots */
    size_t size;
} AxisTable;

typedef struct {
    const AxisTable *table;
    const uint8_t *line_of;
    Counts parts[MOST_LINES * MOST_LINES][MOST_LINES * MOST_LINES]; /* by cell and tile */
} WalkAxis;

static unsigned move_bit(unsigned from_line, unsigned to_line, unsigned home) {
    return 1U << (2 * home + (from_line < to_line));
}

static Counts one_tile(unsigned line, unsigned home) {
    return (Counts)1 << 3 * (line * MOST_LINES + home);
}

/* Where the counts are, or the empty slot where they would go. */
static size_t slot_of(const AxisTable *table, Counts counts) {
    size_t slot = (size_t)(counts * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS));
    while (table->keys[slot] != counts && table->keys[slot] != 0) {
        slot = (slot + 1) % SLOTS;
    }
    return slot;
}

/* True if the counts are that many moves from the goal, and no fewer. */
static bool reach(AxisTable *table, Counts counts, unsigned blank_line, unsigned moves) {
    const size_t slot = slot_of(table, counts);
    if (table->keys[slot] == 0) {
        table->keys[slot] = counts;
        table->moves[slot] = (uint8_t)moves;
        table->blank_line[slot] = (uint8_t)blank_line;
        table->queue[table->size++] = (uint16_t)slot;
    }
    return table->moves[slot] == moves;
}

/* Breadth-first search from the goal. */
static bool build_table(void *made, Arena *arena, const TableRequest *request) {
    (void)arena;
    (void)request;
    AxisTable *table = made;
    reach(table, table->goal[0], (unsigned)table->goal[1], 0);
    for (size_t next = 0; next < table->size; next++) {
        const size_t slot = table->queue[next];
        const unsigned blank = table->blank_line[slot];
        for (unsigned line = blank > 0 ? blank - 1 : 1; line <= blank + 1; line += 2) {
            for (unsigned home = 0; line < MOST_LINES && home < MOST_LINES; home++) {
                if ((table->keys[slot] & 7 * one_tile(line, home)) != 0 &&
                    reach(table, table->keys[slot] - one_tile(line, home) + one_tile(blank, home),
                          line, table->moves[slot] + 1U)) {
                    table->rises[slot] |= (uint8_t)move_bit(line, blank, home);
                }
            }
        }
    }
    return true;
}

static Counts counts_of(const WalkAxis *axis, const uint8_t *tiles, unsigned cells) {
    Counts counts = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        counts += axis->parts[cell][tiles[cell]];
    }
    return counts;
}

static bool fetch_tables(Estimator *estimator, Resources *resources, ProgressCallback progress) {
    static const TableKind KIND = {sizeof(AxisTable), 2 * sizeof(uint64_t), build_table, NULL};
    WalkAxis *axes = estimator->context.data;
    for (WalkAxis *axis = axes; axis < axes + 2; axis++) {
        const uint8_t *line_of = axis->line_of =
            axis == axes ? estimator->row_of : estimator->column_of;
        for (unsigned cell = 0; cell < estimator->cells; cell++) {
            for (unsigned tile = 1; tile < estimator->cells; tile++) {
                axis->parts[cell][tile] = one_tile(line_of[cell], line_of[estimator->home[tile]]);
            }
        }
        const uint64_t goal[] = {counts_of(axis, estimator->goal.tiles, estimator->cells),
                                 line_of[estimator->home[0]]};
        axis->table = resources_table(&KIND, (TableRequest){resources, goal, progress, NULL});
    }
    return axes[0].table != NULL && axes[1].table != NULL;
}

static Score add_walks(const Estimator *estimator, const uint8_t *tiles, Score sum) {
    const WalkAxis *axes = estimator->context.data;
    for (const WalkAxis *axis = axes; axis < axes + 2; axis++) {
        const size_t slot = slot_of(axis->table, counts_of(axis, tiles, estimator->cells));
        sum += axis->table->moves[slot] * (Score)SCORE_ONE;
    }
    return sum;
}

/* A move changes the counts of one axis only. It went down if taking it back goes up. */
static Score update_walk(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                         unsigned to, Score score) {
    const bool is_sideways = estimator->row_of[from] == estimator->row_of[to];
    const WalkAxis *axis = (const WalkAxis *)estimator->context.data + is_sideways;
    const uint8_t *line_of = axis->line_of;
    const size_t slot = slot_of(axis->table, counts_of(axis, tiles, estimator->cells));
    const unsigned back = move_bit(line_of[to], line_of[from], line_of[estimator->home[tiles[to]]]);
    return score + SCORE_ONE - 2U * SCORE_ONE * ((axis->table->rises[slot] & back) != 0);
}

static const char *needs_short_sides(const EpBoard *goal) {
    const bool fits = goal->rows <= MOST_LINES && goal->columns <= MOST_LINES;
    return fits ? NULL : "walking-distance serves sides of up to 4; try linear-conflict";
}

const Heuristic WALKING_DISTANCE = {
    .name = "walking-distance",
    .title = "walking distance",
    .summary = "moves to sort tiles into rows, plus into columns; up to 4x4",
    .admissible = true,
    .changes_by_one = true,
    .objection = needs_short_sides,
    .prepare = fetch_tables,
    .context_size = 2 * sizeof(WalkAxis),
    .finish = add_walks,
    .update = update_walk,
    .uses_tables = true,
};
