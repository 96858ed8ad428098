#include "heuristic/pdb/pattern_index.h"

#include <string.h>

/* The number of ways to pick `some` of `all`. */
static size_t binomial(unsigned all, unsigned some) {
    size_t ways = 1;
    for (unsigned i = 0; i < some && ways > 0; i++) {
        ways = ways * (all - i) / (i + 1);
    }
    return ways;
}

unsigned pattern_colour(const PatternIndex *index, CellSet cells) {
    return cell_set_size(cells & index->dark) % 2;
}

/* Both parts are Lehmer codes: each tile, from the last, picks among the places still free. */
Order pattern_order(const uint8_t *sequence, unsigned tiles) {
    /* Four bits a place. Places below a tile's own count down as they are taken. */
    uint32_t place_of = 0;
    for (unsigned place = 0; place < tiles; place++) {
        place_of |= place << 4 * sequence[place];
    }
    uint32_t free_above = (uint32_t)(UINT64_C(0x01234567) >> 4 * (PATTERN_MAX_TILES - tiles));
    unsigned code = 0;
    for (unsigned tile = tiles; tile > 1; tile--) {
        const unsigned place = place_of >> 4 * (tile - 1) & 15;
        code = code * tile + (free_above >> 4 * place & 15);
        free_above -= UINT32_C(0x11111111) & ((UINT32_C(1) << 4 * place) - 1);
    }
    return (Order)(code / MINORS << MINOR_BITS | code % MINORS);
}

/* The inverse of pattern_order, for block * MINORS + minor. */
static void sequence_of(unsigned code, unsigned tiles, uint8_t *sequence) {
    for (unsigned tile = 0; tile < tiles; tile++) {
        const unsigned above = code % (tile + 1);
        code /= tile + 1;
        memmove(sequence + tile - above + 1, sequence + tile - above, above);
        sequence[tile - above] = (uint8_t)tile;
    }
}

static void tabulate_compose(PatternIndex *index) {
    uint8_t sequences[MINORS][MINOR_TILES] = {{0}};
    const unsigned tiles = index->tiles < MINOR_TILES ? index->tiles : MINOR_TILES;
    /* A group of under four tiles leaves the higher minors as they are. */
    const unsigned minors = (unsigned)factorial(tiles);
    for (unsigned minor = 0; minor < minors; minor++) {
        sequence_of(minor, tiles, sequences[minor]);
    }
    for (unsigned change = 0; change < MINORS; change++) {
        for (unsigned minor = 0; minor < MINORS; minor++) {
            uint8_t changed[MINOR_TILES];
            for (unsigned i = 0; i < tiles; i++) {
                changed[i] = sequences[minor][sequences[change][i]];
            }
            const bool used = change < minors && minor < minors;
            index->compose[minor][change] =
                (uint8_t)((used ? pattern_order(changed, tiles) : minor) ^ change);
        }
    }
}

/* The order in which the tile at one place in a sequence has gone to another. */
static Order shifted_order(const PatternIndex *index, const uint8_t *first, unsigned was,
                           unsigned now) {
    uint8_t shifted[PATTERN_MAX_TILES];
    for (unsigned i = 0; i < index->tiles; i++) {
        const unsigned other = i - (i > now);
        shifted[i] = first[i == now ? was : other + (other >= was)];
    }
    return pattern_order(shifted, index->tiles);
}

static void tabulate_shifts(PatternIndex *index) {
    const unsigned tiles = index->tiles;
    for (unsigned block = 0; block < index->block_count; block++) {
        Order *shifts = index->shifts + block;
        uint8_t first[PATTERN_MAX_TILES] = {0};
        sequence_of(block * MINORS, tiles, first);
        shifts[0] = (Order)(block << MINOR_BITS);
        size_t at = 0;
        for (unsigned was = 0; was < tiles; was++) {
            for (unsigned now = 0; now < tiles; now++) {
                /* A vertical move passes fewer cells than a row has. */
                if (was != now && was < now + index->columns && now < was + index->columns) {
                    at += index->block_count;
                    index->shift_at[was + (now < was)][now] = (uint32_t)at;
                    shifts[at] = shifted_order(index, first, was, now);
                }
            }
        }
    }
}

/* A set's rank adds up binomial(cell, n) for its nth cell. Each entry is an earlier one plus the
 * term of one more cell; in the high half, n counts down from the last tile. */
static void tabulate_ranks(PatternIndex *index, unsigned high_cells) {
    uint32_t *low = index->low_ranks;
    uint32_t *high = index->high_ranks;
    for (unsigned cell = 0; cell < index->low_cells; cell++) {
        for (CellSet below = 0; below < 1U << cell; below++) {
            low[1U << cell | below] =
                low[below] + (uint32_t)binomial(cell, cell_set_size(below) + 1);
        }
    }
    for (CellSet cells = 1; cells < 1U << high_cells; cells++) {
        const unsigned size = cell_set_size(cells);
        if (size <= index->tiles) {
            high[cells] =
                high[cells & (cells - 1)] +
                (uint32_t)binomial(index->low_cells + lowest_bit(cells), index->tiles + 1 - size);
        }
    }
}

CellSet blank_region(unsigned rows, unsigned columns, unsigned cell, CellSet occupied) {
    const CellSet all = (1U << rows * columns) - 1;
    const CellSet has_left = ~(all / ((1U << columns) - 1)); /* all but the first column */
    CellSet region = 1U << cell;
    for (CellSet before = 0; region != before;) {
        before = region;
        region |= (region << 1 & has_left) | (region & has_left) >> 1 | region << columns |
                  region >> columns;
        region &= all & ~occupied;
    }
    return region;
}

/* Adds the set's cohorts, for which there must be room. */
static void tabulate_set(PatternIndex *index, CellSet cells, SetRecord *record) {
    const unsigned cell_count = index->rows * index->columns;
    for (unsigned cell = 0, before = 0; cell < cell_count; before += cells >> cell++ & 1) {
        record->cells[cell] = (uint8_t)before;
    }
    record->first_cohort = index->cohort_count;
    CellSet left = ((1U << cell_count) - 1) & ~cells;
    for (unsigned number = 0; left != 0; number++) {
        const CellSet region = blank_region(index->rows, index->columns, lowest_bit(left), cells);
        left &= ~region;
        for (CellSet rest = number > 0 ? region : 0; rest != 0; rest &= rest - 1) {
            record->cells[lowest_bit(rest)] |= (uint8_t)(number << REGION_SHIFT);
        }
        index->cohorts[index->cohort_count++] = (Cohort){cells, region};
    }
}

static bool tabulate_sets(PatternIndex *index, Arena *arena) {
    Block *cohorts = arena_block(arena);
    CellSet cells = (1U << index->tiles) - 1;
    for (size_t rank = 0; rank < index->set_count; rank++) {
        const size_t most = index->cohort_count + (size_t)index->rows * index->columns;
        if (!block_grow(cohorts, arena->budget, most * sizeof(Cohort))) {
            return false;
        }
        index->cohorts = cohorts->data;
        tabulate_set(index, cells, &index->sets[rank]);
        /* The next larger number with as many bits. */
        const CellSet carried = cells + (cells & (0U - cells));
        cells = carried | (cells ^ carried) >> (lowest_bit(cells) + 2);
    }
    return true;
}

bool pattern_index_init(PatternIndex *index, unsigned rows, unsigned columns, unsigned tiles,
                        Arena *arena) {
    const unsigned cell_count = rows * columns;
    *index = (PatternIndex){.rows = rows,
                            .columns = columns,
                            .tiles = tiles,
                            .set_count = binomial(cell_count, tiles),
                            .block_count = (size_t)(factorial(tiles) + MINORS - 1) / MINORS,
                            .low_cells = (cell_count + 1) / 2};
    index->low_mask = (1U << index->low_cells) - 1;
    index->stride = (index->block_count * BLOCK_BYTES + 7) / 8 * 8;
    for (unsigned cell = 0; cell < cell_count; cell++) {
        index->dark |= (cell / columns + cell % columns) % 2 << cell;
        for (Move move = 0; move < MOVE_NONE; move++) {
            index->neighbour[cell][move] = (int8_t)cell_after(rows, columns, cell, move);
        }
    }
    index->low_ranks = arena_array(arena, (size_t)1 << index->low_cells, sizeof(uint32_t));
    index->high_ranks = arena_array(arena, (size_t)1 << index->low_cells, sizeof(uint32_t));
    index->shifts = arena_array(arena, index->block_count * tiles * tiles, sizeof(Order));
    index->sets = arena_array(arena, index->set_count, sizeof(SetRecord));
    if (arena->was_refused || !tabulate_sets(index, arena)) {
        return false;
    }
    tabulate_ranks(index, cell_count / 2);
    tabulate_compose(index);
    tabulate_shifts(index);
    return true;
}

unsigned pattern_slides(const PatternIndex *index, unsigned cohort,
                        Slide slides[PATTERN_MAX_SLIDES]) {
    const Cohort own = index->cohorts[cohort];
    unsigned count = 0;
    for (CellSet rest = own.cells; rest != 0; rest &= rest - 1) {
        const unsigned from = lowest_bit(rest);
        for (unsigned move = 0; move < MOVE_COUNT; move++) {
            /* NO_CELL becomes a cell that no region has. */
            const unsigned to = (unsigned)index->neighbour[from][move] & 31;
            slides[count] = slide_of(from, to);
            count += own.region >> to & 1;
        }
    }
    return count;
}
