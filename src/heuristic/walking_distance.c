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
    Counts keys[SLOTS]; /* a hash table; no state is 0 */
    uint8_t moves[SLOTS];
    uint8_t blank_line[SLOTS];
    uint16_t queue[MOST_STATES]; /* of slots */
    size_t size;
} AxisTable;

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

static void reach(AxisTable *table, Counts counts, unsigned blank_line, unsigned moves) {
    const size_t slot = slot_of(table, counts);
    if (table->keys[slot] == 0) {
        table->keys[slot] = counts;
        table->moves[slot] = (uint8_t)moves;
        table->blank_line[slot] = (uint8_t)blank_line;
        table->queue[table->size++] = (uint16_t)slot;
    }
}

/* Breadth-first search from the goal. The key is the goal's Counts, and then its blank's line. */
static bool build_table(void *memory, const TableRequest *request) {
    AxisTable *table = memory;
    const uint64_t *goal = request->key;
    reach(table, goal[0], (unsigned)goal[1], 0);
    for (size_t next = 0; next < table->size; next++) {
        const size_t slot = table->queue[next];
        const unsigned blank = table->blank_line[slot];
        for (unsigned line = blank > 0 ? blank - 1 : 1; line <= blank + 1; line += 2) {
            for (unsigned home = 0; line < MOST_LINES && home < MOST_LINES; home++) {
                if ((table->keys[slot] & 7 * one_tile(line, home)) != 0) {
                    reach(table, table->keys[slot] - one_tile(line, home) + one_tile(blank, home),
                          line, table->moves[slot] + 1U);
                }
            }
        }
    }
    return true;
}

static Counts counts_of(const Estimator *estimator, const uint8_t *tiles, const uint8_t *line_of) {
    Counts counts = 0;
    for (unsigned cell = 0; cell < estimator->cells; cell++) {
        const unsigned tile = tiles[cell];
        counts += (tile != 0) * one_tile(line_of[cell], line_of[estimator->home[tile]]);
    }
    return counts;
}

static bool fetch_tables(Estimator *estimator, Resources *resources, ProgressCallback progress) {
    static const TableKind KIND = {sizeof(AxisTable), 2 * sizeof(uint64_t), build_table, NULL};
    const AxisTable **tables = estimator->context.data;
    for (size_t axis = 0; axis < 2; axis++) {
        const uint8_t *line_of = axis == 0 ? estimator->row_of : estimator->column_of;
        const uint64_t goal[] = {counts_of(estimator, estimator->goal.tiles, line_of),
                                 line_of[estimator->home[0]]};
        tables[axis] = resources_table(&KIND, (TableRequest){resources, goal, progress, NULL});
    }
    return tables[0] != NULL && tables[1] != NULL;
}

static Score add_walks(const Estimator *estimator, const uint8_t *tiles, Score sum) {
    const AxisTable *const *tables = estimator->context.data;
    const size_t rows = slot_of(tables[0], counts_of(estimator, tiles, estimator->row_of));
    const size_t columns = slot_of(tables[1], counts_of(estimator, tiles, estimator->column_of));
    return sum + (Score)(tables[0]->moves[rows] + tables[1]->moves[columns]) * SCORE_ONE;
}

/* A move changes the counts of one axis only. */
static Score update_walk(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                         unsigned to, Score score) {
    const bool is_sideways = estimator->row_of[from] == estimator->row_of[to];
    const AxisTable *table = ((const AxisTable *const *)estimator->context.data)[is_sideways];
    const uint8_t *line_of = is_sideways ? estimator->column_of : estimator->row_of;
    const unsigned home = line_of[estimator->home[tiles[to]]];
    const Counts after = counts_of(estimator, tiles, line_of);
    const Counts before = after - one_tile(line_of[to], home) + one_tile(line_of[from], home);
    return score +
           (Score)(table->moves[slot_of(table, after)] - table->moves[slot_of(table, before)]) *
               SCORE_ONE;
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
    .context_size = 2 * sizeof(AxisTable *),
    .finish = add_walks,
    .update = update_walk,
    .uses_tables = true,
};
