#include "heuristic/pdb/pattern_index.h"

#include <string.h>

static unsigned choose(unsigned all, unsigned some) {
    unsigned ways = 1;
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
    uint32_t free_above = UINT32_C(0x01234567) >> 4 * (PATTERN_MAX_TILES - tiles);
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
    for (unsigned minor = 0; minor < MINORS; minor++) {
        sequence_of(minor, MINOR_TILES, sequences[minor]);
    }
    const unsigned tiles = index->tiles < MINOR_TILES ? index->tiles : MINOR_TILES;
    unsigned minors = 1;
    for (unsigned tile = 2; tile <= tiles; tile++) {
        minors *= tile;
    }
    for (unsigned minor = 0; minor < minors; minor++) {
        sequence_of(minor, tiles, sequences[minor]);
    }
    for (unsigned change = 0; change < MINORS; change++) {
        for (unsigned minor = 0; minor < MINORS; minor++) {
            uint8_t changed[MINOR_TILES];
            for (unsigned i = 0; i < tiles; i++) {
                changed[i] = sequences[minor][sequences[change][i]];
            }
            /* A group of under four tiles leaves the higher minors unused. */
            const bool used = change < minors && minor < minors;
            index->compose[minor][change] =
                (uint8_t)((used ? pattern_order(changed, tiles) : minor) ^ change);
        }
    }
}

/* For a tile that goes from one place in the sequence to another. */
static unsigned shift_number(unsigned was, unsigned now) {
    return was == now ? 0 : was * PATTERN_MAX_TILES + now;
}

static void tabulate_shifts(PatternIndex *index) {
    const unsigned tiles = index->tiles;
    Order *shifts = index->shifts.data;
    for (unsigned block = 0; block < index->block_count; block++) {
        uint8_t first[PATTERN_MAX_TILES] = {0};
        sequence_of(block * MINORS, tiles, first);
        for (unsigned was = 0; was < tiles; was++) {
            for (unsigned now = 0; now < tiles; now++) {
                if ((was == now && was > 0) || was >= now + index->columns ||
                    now >= was + index->columns) {
                    continue;
                }
                uint8_t shifted[PATTERN_MAX_TILES];
                for (unsigned i = 0; i < tiles; i++) {
                    const unsigned other = i - (i > now);
                    shifted[i] = first[i == now ? was : other + (other >= was)];
                }
                shifts[shift_number(was, now) * index->block_count + block] =
                    pattern_order(shifted, tiles);
            }
        }
    }
}

/* Sets are ranked in numerical order. The size of a set fixes how many cells its low byte has. */
static void tabulate_ranks(PatternIndex *index) {
    for (unsigned byte = 0; byte < 256; byte++) {
        unsigned low = 0;
        unsigned high = 0;
        unsigned seen = 0;
        const bool fits = cell_set_size(byte) <= index->tiles;
        for (unsigned rest = fits ? byte : 0; rest != 0; rest &= rest - 1) {
            seen++;
            low += choose(lowest_bit(rest), seen);
            high += choose(lowest_bit(rest) + 8, index->tiles - cell_set_size(byte) + seen);
        }
        index->low_offset[byte] = (size_t)low * PACKED_MAX_CELLS;
        index->high_offset[byte] = (size_t)high * PACKED_MAX_CELLS;
    }
}

static unsigned region_around(unsigned cell, unsigned free_cells, unsigned columns) {
    const unsigned first_column = columns == 2 ? 0x5555 : columns == 3 ? 0x9249 : 0x1111;
    unsigned region = 1U << cell;
    for (unsigned before = 0; region != before;) {
        before = region;
        region |= (region << 1 & ~first_column) | (region & ~first_column) >> 1 |
                  region << columns | region >> columns;
        region &= free_cells;
    }
    return region;
}

static void tabulate_set(PatternIndex *index, unsigned cells, uint16_t *places) {
    const unsigned columns = index->columns;
    const unsigned all = (1U << index->rows * columns) - 1;
    for (unsigned left = all & ~cells; left != 0;) {
        const unsigned region = region_around(lowest_bit(left), left, columns);
        left &= ~region;
        for (unsigned rest = region; rest != 0; rest &= rest - 1) {
            places[lowest_bit(rest)] = (uint16_t)index->cohort_count;
        }
        ((Cohort *)index->cohorts.data)[index->cohort_count++] =
            (Cohort){.cells = (CellSet)cells, .region = (CellSet)region};
    }
    const unsigned between = (1U << columns) / 2 - 1; /* the cells that a vertical move passes */
    for (unsigned rest = cells, now = 0; rest != 0; rest &= rest - 1, now++) {
        const unsigned cell = lowest_bit(rest);
        const unsigned from_above = now - cell_set_size(cells << columns >> (cell + 1) & between);
        const unsigned from_below = now + cell_set_size(cells >> (cell + 1) & between);
        places[cell] =
            (uint16_t)(shift_number(from_above, now) | shift_number(from_below, now) << 8);
    }
}

bool pattern_index_init(PatternIndex *index, unsigned rows, unsigned columns, unsigned tiles,
                        Budget *budget) {
    const unsigned cell_count = rows * columns;
    const size_t sets = choose(cell_count, tiles);
    *index = (PatternIndex){.rows = rows, .columns = columns, .tiles = tiles, .block_count = 1};
    for (unsigned tile = MINOR_TILES + 1; tile <= tiles; tile++) {
        index->block_count *= tile;
    }
    index->stride = (index->block_count * BLOCK_BYTES + 7) / 8 * 8;
    const size_t shift_count = (size_t)tiles * PATTERN_MAX_TILES;
    /* No shape averages four regions a set, so a cohort's number fits 16 bits. */
    if (!block_reserve(&index->places, budget, sets * PACKED_MAX_CELLS * sizeof(uint16_t)) ||
        !block_reserve(&index->cohorts, budget, sets * 4 * sizeof(Cohort)) ||
        !block_reserve(&index->shifts, budget, shift_count * index->block_count * sizeof(Order))) {
        pattern_index_free(index, budget);
        return false;
    }
    for (unsigned cell = 0; cell < cell_count; cell++) {
        index->dark |= (CellSet)((cell / columns + cell % columns) % 2 << cell);
        for (Move move = 0; move < MOVE_NONE; move++) {
            index->neighbour[cell][move] = (int8_t)cell_after(rows, columns, cell, move);
        }
    }
    tabulate_ranks(index);
    tabulate_compose(index);
    tabulate_shifts(index);
    unsigned cells = (1U << tiles) - 1;
    for (size_t rank = 0; rank < sets; rank++) {
        tabulate_set(index, cells, (uint16_t *)index->places.data + rank * PACKED_MAX_CELLS);
        /* The next larger number with as many bits. */
        const unsigned carried = cells + (cells & (0U - cells));
        cells = carried | (cells ^ carried) >> (lowest_bit(cells) + 2);
    }
    return true;
}

void pattern_index_free(PatternIndex *index, Budget *budget) {
    block_free(&index->places, budget);
    block_free(&index->cohorts, budget);
    block_free(&index->shifts, budget);
    index->tiles = 0;
}

unsigned pattern_slides(const PatternIndex *index, unsigned cohort,
                        Slide slides[2 * PACKED_MAX_CELLS]) {
    const Cohort own = ((const Cohort *)index->cohorts.data)[cohort];
    unsigned count = 0;
    for (unsigned rest = own.region; rest != 0; rest &= rest - 1) {
        const unsigned to = lowest_bit(rest);
        for (unsigned move = 0; move < MOVE_COUNT; move++) {
            /* NO_CELL becomes a cell that no set has. */
            const unsigned from = (unsigned)index->neighbour[to][move] & 31;
            slides[count] = slide_of(from, to, move);
            count += (uint32_t)own.cells >> from & 1;
        }
    }
    return count;
}
