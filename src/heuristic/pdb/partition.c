#include "heuristic/pdb/partition.h"

#include <string.h>

enum { FLIPS_ROWS = 1, FLIPS_COLUMNS = 2, TRANSPOSES = 4 };

/* Splits of the 4x4 board, a letter a group and a dot for the blank. Compact groups catch the most
 * conflicts; the two smaller sizes were chosen by their nodes on random boards. */
static const struct {
    unsigned blank;
    const char *splits[PATTERN_SIZES][MAX_VIEWS];
} FIFTEEN[] = {
    {0,
     {{".aaa bbaa bbcc bccc"},
      {".abb aabb aabb accc"},
      {".aaa aaaa bbbb bbbc"},
      {".aaa aaaa bbbb bbbb"}}},
    {1,
     {{"b.aa bbaa bbca cccc", "a.aa baac bbcc bbcc"},
      {"a.bb aabb aabb accc", "a.aa aaac bbbc bbbc"},
      {"a.aa aaaa bbbb bbbc", "a.bb aabb aabb aabc"},
      {"a.aa aaaa bbbb bbbb", "a.bb aabb aabb aabb"}}},
    {5,
     {{"aabb a.bb accb accc"},
      {"aabb a.bb aabb accc"},
      {"aaaa a.aa bbbb bbbc"},
      {"aaaa a.aa bbbb bbbb"}}},
};

/* NO_CELL when the symmetry does not leave the board at least as tall as it is wide. */
static int map_cell(const EpBoard *shape, unsigned symmetry, unsigned cell) {
    unsigned row = cell / shape->columns;
    unsigned column = cell % shape->columns;
    row = symmetry & FLIPS_ROWS ? shape->rows - 1U - row : row;
    column = symmetry & FLIPS_COLUMNS ? shape->columns - 1U - column : column;
    if (symmetry & TRANSPOSES) {
        return shape->columns >= shape->rows ? (int)(column * shape->rows + row) : NO_CELL;
    }
    return shape->rows >= shape->columns ? (int)(row * shape->columns + column) : NO_CELL;
}

Family family_of(const EpBoard *goal) {
    const bool is_tall = goal->rows >= goal->columns;
    Family family = {.rows = is_tall ? goal->rows : goal->columns,
                     .columns = is_tall ? goal->columns : goal->rows,
                     .blank = UINT8_MAX};
    const unsigned blank = board_blank(goal);
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const int mapped = map_cell(goal, symmetry, blank);
        if (mapped != NO_CELL && mapped < family.blank) {
            family.blank = (uint8_t)mapped;
        }
    }
    return family;
}

bool family_symmetry(const EpBoard *goal, unsigned symmetry, uint8_t cells[PACKED_MAX_CELLS],
                     uint8_t moves[MOVE_COUNT]) {
    if (map_cell(goal, symmetry, board_blank(goal)) != family_of(goal).blank) {
        return false;
    }
    for (unsigned cell = 0; cell < board_cells(goal); cell++) {
        cells[cell] = (uint8_t)map_cell(goal, symmetry, cell);
    }
    for (Move move = 0; move < MOVE_NONE; move++) {
        const bool flips = symmetry & (move < MOVE_LEFT ? FLIPS_ROWS : FLIPS_COLUMNS);
        const unsigned flipped = flips ? move_opposite(move) : move;
        moves[move] = (uint8_t)(symmetry & TRANSPOSES ? flipped ^ MOVE_LEFT : flipped);
    }
    return true;
}

static void read_split(const char *split, CellSet groups[MAX_GROUPS]) {
    for (unsigned cell = 0; *split != '\0'; cell += *split++ != ' ') {
        if (*split >= 'a') {
            groups[*split - 'a'] |= (CellSet)(1U << cell);
        }
    }
}

/* Other shapes are narrow, so runs of cells in reading order are compact. They are cut from the far
 * end, which leaves any small group beside the blank. */
static void split_in_runs(Family family, PatternSize size, CellSet groups[MAX_GROUPS]) {
    const unsigned cells = (unsigned)family.rows * family.columns;
    /* With two other tiles to swap, parity puts no placement out of reach. */
    const unsigned tiles = 5U + size < cells - 3 ? 5U + size : cells - 3;
    for (unsigned cell = cells, placed = 0; cell-- > 0;) {
        if (cell != family.blank) {
            groups[placed++ / tiles] |= (CellSet)(1U << cell);
        }
    }
}

Partition partition_of(Family family, PatternSize size) {
    Partition partition = {.family = family};
    for (size_t i = 0; i < COUNT_OF(FIFTEEN); i++) {
        if (family.rows != 4 || family.columns != 4 || family.blank != FIFTEEN[i].blank) {
            continue;
        }
        const char *const *splits = FIFTEEN[i].splits[size];
        for (; partition.split_count < MAX_VIEWS && *splits != NULL; splits++) {
            read_split(*splits, partition.groups[partition.split_count++]);
        }
    }
    if (partition.split_count == 0) {
        split_in_runs(family, size, partition.groups[partition.split_count++]);
    }
    return partition;
}

double partition_entries(const Partition *partition) {
    const double regions_a_set = 2.4;
    double total = 0;
    for (unsigned split = 0; split < partition->split_count; split++) {
        for (unsigned group = 0; group < MAX_GROUPS; group++) {
            double placements = 1;
            unsigned free_cells = (unsigned)partition->family.rows * partition->family.columns;
            for (unsigned rest = partition->groups[split][group]; rest != 0; rest &= rest - 1) {
                placements *= free_cells--;
            }
            total += placements * regions_a_set;
        }
    }
    return total;
}
