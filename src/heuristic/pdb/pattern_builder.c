/* Fills a pattern table by breadth-first search from the goal, over bitmaps rather than nodes.
 *
 * Each cohort has a bitmap of the orders seen so far. Every move changes the colour of the cells,
 * so the cohorts of one colour make a layer by gathering what their neighbours, all of the other
 * colour, have seen. A cohort writes only its own bits, which lets threads share a layer. */
#include "heuristic/pdb/pattern_table.h"

#include "base/number.h"
#include "base/platform/threads.h"

#include <string.h>

enum {
    MAX_STRIDE = 5040,    /* of a group of PATTERN_MAX_TILES */
    BYTES_A_TURN = 16384, /* of bitmaps, that a thread takes at once */
    THREADED_BYTES = 1 << 20
};

/* The cohort that a move leads to, then SHIFT_BITS for the number of its shift. */
typedef uint32_t Edge;
enum { SHIFT_BITS = 6, SHIFT_MASK = (1 << SHIFT_BITS) - 1 };

typedef struct {
    uint32_t first_edge;
    uint32_t cohort;
    uint8_t edge_count;
    bool is_full;
} Pending;

/* By byte of a block and its value: that byte's share of the moved block. */
typedef uint32_t Gather[BLOCK_BYTES][256];

typedef struct {
    const PatternIndex *index;
    uint64_t *values;
    uint64_t *seen;
    Edge *edges;
    bool *grew;          /* by cohort: its last layer found something */
    Pending *pending[2]; /* by colour, the cohorts that have orders yet to be seen */
    size_t pending_count[2];
    Gather *gathers; /* by change of minor */
    uint64_t full[MAX_STRIDE / 8];
    unsigned distance;
    atomic_size_t next;
} Builder;

static void tabulate_gathers(Builder *builder) {
    Gather *gathers = builder->gathers;
    for (unsigned change = 0; change < MINORS; change++) {
        for (unsigned minor = 0; minor < MINORS; minor++) {
            /* Going through bytes keeps the table the same in either byte order. */
            uint8_t bytes[sizeof(uint32_t)] = {0};
            bytes[minor / 8] = (uint8_t)(1U << minor % 8);
            const unsigned source = builder->index->compose[minor][change] ^ change;
            memcpy(&gathers[change][source / 8][1U << source % 8], bytes, sizeof bytes);
        }
        for (unsigned byte = 0; byte < BLOCK_BYTES; byte++) {
            uint32_t *shares = gathers[change][byte];
            for (unsigned value = 1; value < 256; value++) {
                shares[value] = shares[value & (value - 1)] | shares[value & (0U - value)];
            }
        }
    }
}

static void list_edges(Builder *builder, CellSet home) {
    const PatternIndex *index = builder->index;
    uint32_t edge_count = 0;
    for (unsigned cohort = 0; cohort < index->cohort_count; cohort++) {
        const CellSet cells = index->cohorts[cohort].cells;
        Slide slides[PATTERN_MAX_SLIDES];
        const unsigned count = pattern_slides(index, cohort, slides);
        const unsigned colour = pattern_colour(index, cells ^ home);
        builder->pending[colour][builder->pending_count[colour]++] =
            (Pending){.first_edge = edge_count, .cohort = cohort, .edge_count = (uint8_t)count};
        for (const Slide *slide = slides; slide < slides + count; slide++) {
            const SetRecord *record = pattern_record(index, cells ^ slide->both);
            const uint32_t shift =
                (uint32_t)pattern_shift(index, record, slide) / (uint32_t)index->block_count;
            builder->edges[edge_count++] =
                pattern_cohort(record, slide->from) << SHIFT_BITS | shift;
        }
    }
}

/* `out` needs a byte to spare. */
static void gather_shifted(const Builder *builder, const uint8_t *restrict seen, unsigned shift,
                           uint8_t *restrict out) {
    Gather *gathers = builder->gathers;
    const size_t blocks = builder->index->block_count;
    const Order *shifted = builder->index->shifts + shift * blocks;
    for (size_t block = 0; block < blocks; block++) {
        const uint8_t *in = seen + (size_t)(shifted[block] >> MINOR_BITS) * BLOCK_BYTES;
        Gather *gather = &gathers[shifted[block] & MINOR_MASK];
        const uint32_t moved = (*gather)[0][in[0]] | (*gather)[1][in[1]] | (*gather)[2][in[2]];
        memcpy(out + block * BLOCK_BYTES, &moved, sizeof moved);
    }
}

static inline void ask_for_bitmap(const uint64_t *bitmaps, size_t cohort, size_t words) {
    PREFETCH(bitmaps + cohort * words);
    PREFETCH(bitmaps + cohort * words + words - 1);
}

/* A bit for each of a cohort's neighbours that has grown. It asks for their bitmaps, which have
 * time to arrive while the cohort before grows. */
static uint32_t live_edges(const Builder *builder, const Pending *pending) {
    const size_t words = builder->index->stride / 8;
    const Edge *edges = builder->edges + pending->first_edge;
    uint32_t live = 0;
    for (unsigned i = 0; i < pending->edge_count; i++) {
        live |= (uint32_t)builder->grew[edges[i] >> SHIFT_BITS] << i;
    }
    for (uint32_t rest = live; rest != 0; rest &= rest - 1) {
        ask_for_bitmap(builder->seen, edges[lowest_bit(rest)] >> SHIFT_BITS, words);
    }
    if (live != 0) {
        ask_for_bitmap(builder->seen, pending->cohort, words);
        ask_for_bitmap(builder->values, pending->cohort, words);
    }
    return live;
}

/* Adds this layer's orders to one cohort, and marks it once it has them all. */
static void grow_cohort(Builder *builder, Pending *pending, uint32_t live,
                        uint64_t *restrict reached, uint64_t *restrict shifted) {
    const size_t words = builder->index->stride / 8;
    uint64_t *all_seen = builder->seen;
    bool *grew = builder->grew;
    const Edge *edges = builder->edges + pending->first_edge;
    grew[pending->cohort] = false;
    if (live == 0) {
        return;
    }
    memset(reached, 0, words * 8);
    for (; live != 0; live &= live - 1) {
        const Edge edge = edges[lowest_bit(live)];
        const uint64_t *source = all_seen + (edge >> SHIFT_BITS) * words;
        if ((edge & SHIFT_MASK) != 0) {
            gather_shifted(builder, (const uint8_t *)source, edge & SHIFT_MASK, (uint8_t *)shifted);
            source = shifted;
        }
        for (size_t i = 0; i < words; i++) {
            reached[i] |= source[i];
        }
    }
    uint64_t *restrict seen = all_seen + pending->cohort * words;
    uint64_t *restrict values = builder->values + pending->cohort * words;
    const uint64_t value = builder->distance / 2 % 2 == 1 ? UINT64_MAX : 0;
    uint64_t any_new = 0;
    uint64_t any_missing = 0;
    for (size_t i = 0; i < words; i++) {
        const uint64_t fresh = reached[i] & ~seen[i];
        values[i] |= fresh & value;
        seen[i] |= fresh;
        any_new |= fresh;
        any_missing |= seen[i] ^ builder->full[i];
    }
    grew[pending->cohort] = any_new != 0;
    pending->is_full = any_missing == 0;
}

static void grow_layer(void *context, unsigned worker) {
    Builder *builder = context;
    (void)worker;
    uint64_t reached[MAX_STRIDE / 8];
    uint64_t shifted[MAX_STRIDE / 8 + 1] = {0};
    Pending *pending = builder->pending[builder->distance % 2];
    const size_t count = builder->pending_count[builder->distance % 2];
    const size_t turn = BYTES_A_TURN / builder->index->stride + 16;
    for (size_t first = 0; (first = atomic_fetch_add(&builder->next, turn)) < count;) {
        const size_t end = (size_t)lesser(first + turn, count);
        uint32_t live = live_edges(builder, &pending[first]);
        for (size_t i = first; i < end; i++) {
            const uint32_t next = i + 1 < end ? live_edges(builder, &pending[i + 1]) : 0;
            grow_cohort(builder, &pending[i], live, reached, shifted);
            live = next;
        }
    }
}

/* Drops the full cohorts of a colour, now that the other colour has gathered their last orders. */
static void retire_full(Builder *builder, unsigned colour) {
    Pending *pending = builder->pending[colour];
    size_t kept = 0;
    for (size_t i = 0; i < builder->pending_count[colour]; i++) {
        const Pending entry = pending[i];
        builder->grew[entry.cohort] = false;
        pending[kept] = entry;
        kept += !entry.is_full;
    }
    builder->pending_count[colour] = kept;
}

static bool any_grew(const Builder *builder) {
    return memchr(builder->grew, true, builder->index->cohort_count) != NULL;
}

static bool search_layers(Builder *builder, const PatternTable *table, unsigned jobs,
                          ProgressCallback progress) {
    const PatternIndex *index = builder->index;
    tabulate_gathers(builder);
    list_edges(builder, table->home);
    uint8_t *full = (uint8_t *)builder->full;
    const size_t orders = (size_t)factorial(index->tiles);
    memset(full, UINT8_MAX, orders / 8);
    if (orders % 8 != 0) {
        full[orders / 8] = (uint8_t)((1U << orders % 8) - 1);
    }
    /* The tiles at home are in order 0. */
    const unsigned goal = pattern_cohort(pattern_record(index, table->home), table->home_blank);
    ((uint8_t *)builder->seen)[goal * index->stride] = 1;
    builder->grew[goal] = true;
    for (builder->distance = 1; any_grew(builder); builder->distance++) {
        const size_t left = builder->pending_count[0] + builder->pending_count[1];
        if (!progress_goes_on(progress, 1 - (double)left / index->cohort_count)) {
            return false;
        }
        atomic_store(&builder->next, 0);
        threads_run(left * index->stride >= THREADED_BYTES ? jobs : 1, grow_layer, builder);
        retire_full(builder, (builder->distance + 1) % 2);
    }
    return true;
}

bool pattern_table_fill(PatternTable *table, Block *scratch, Budget *budget, unsigned jobs,
                        ProgressCallback progress) {
    const PatternIndex *index = table->index;
    const size_t seen_bytes = pattern_table_bytes(table);
    /* Each edge is one tile of one set moving one way. */
    const size_t most_edges = index->set_count * index->tiles * MOVE_COUNT;
    if (!block_reserve(scratch, budget, seen_bytes + most_edges * sizeof(Edge))) {
        return false;
    }
    Arena arena = {.budget = budget};
    Builder builder = {.index = index, .values = (void *)table->bits};
    builder.seen = memset(scratch->data, 0, seen_bytes);
    builder.edges = (void *)((char *)scratch->data + seen_bytes);
    builder.grew = arena_array(&arena, index->cohort_count, sizeof(bool));
    builder.pending[0] = arena_array(&arena, index->cohort_count, sizeof(Pending));
    builder.pending[1] = arena_array(&arena, index->cohort_count, sizeof(Pending));
    builder.gathers = arena_array(&arena, MINORS, sizeof(Gather));
    const bool filled = !arena.was_refused && search_layers(&builder, table, jobs, progress);
    arena_free(&arena);
    return filled;
}
