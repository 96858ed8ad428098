#include "heuristic/pdb/pattern_set.h"

#include <string.h>

const PatternTable *pattern_set_find(const PatternSet *set, Family board, CellSet home,
                                     unsigned *symmetry) {
    for (const PatternTable *table = set->tables; table < set->tables + set->table_count; table++) {
        *symmetry = symmetry_onto(board, home, set->partition.family, table->home);
        if (*symmetry != SYMMETRIES) {
            return table;
        }
    }
    return NULL;
}

static bool add_table(PatternSet *set, CellSet home, Arena *arena) {
    const Family family = set->partition.family;
    unsigned symmetry = 0;
    if (pattern_set_find(set, family, home, &symmetry) != NULL) {
        return true;
    }
    const unsigned tiles = cell_set_size(home);
    PatternIndex *index = &set->indexes[tiles];
    if (index->tiles == 0 &&
        !pattern_index_init(index, family.rows, family.columns, tiles, arena)) {
        return false;
    }
    PatternTable *table = &set->tables[set->table_count++];
    *table = (PatternTable){.index = index, .home = home, .home_blank = family.blank};
    set->bytes += pattern_table_bytes(table);
    return true;
}

bool pattern_set_init(PatternSet *set, Arena *arena) {
    set->budget = arena->budget;
    for (unsigned i = 0; i < set->partition.split_count * MAX_GROUPS; i++) {
        const CellSet home = set->partition.groups[i / MAX_GROUPS][i % MAX_GROUPS];
        if (home != 0 && !add_table(set, home, arena)) {
            return false;
        }
    }
    /* One array, which may fill a huge page. It has a byte to spare, for pattern_bit. */
    uint8_t *bits = arena_array(arena, set->bytes + 1, 1);
    if (bits != NULL) {
        pattern_set_place(set, bits);
    }
    return bits != NULL;
}

void pattern_set_place(PatternSet *set, uint8_t *bytes) {
    for (unsigned i = 0; i < set->table_count; i++) {
        set->tables[i].bits = bytes;
        bytes += pattern_table_bytes(&set->tables[i]);
    }
}

/* One table's part in the progress of the whole set. */
typedef struct {
    ProgressCallback whole;
    double before;
    double share;
} TableShare;

static bool part_goes_on(void *context, double share_done) {
    const TableShare *part = context;
    return progress_goes_on(part->whole, part->before + part->share * share_done);
}

/* False if `known` has no such table. */
static bool copy_table(PatternTable *table, const PatternSet *known) {
    for (unsigned i = 0; known != NULL && i < known->table_count; i++) {
        if (known->tables[i].home == table->home) {
            memcpy(table->bits, known->tables[i].bits, pattern_table_bytes(table));
            return true;
        }
    }
    return false;
}

bool pattern_set_fill(PatternSet *set, const PatternSet *known, unsigned jobs,
                      ProgressCallback progress) {
    TableShare part = {.whole = progress};
    for (unsigned i = 0; i < set->table_count; i++) {
        part.before += part.share;
        part.share = (double)pattern_table_bytes(&set->tables[i]) / (double)set->bytes;
        if (!copy_table(&set->tables[i], known) &&
            !pattern_table_fill(&set->tables[i], set->budget, jobs,
                                (ProgressCallback){part_goes_on, &part})) {
            return false;
        }
    }
    return true;
}

static bool build_shared(void *set, Arena *arena, const TableRequest *request) {
    const PatternSet *const *known = request->context;
    return pattern_set_init(set, arena) &&
           pattern_set_fill(set, *known, resources_jobs(request->resources), request->progress);
}

const PatternSet *pattern_set_shared(Resources *resources, Family family, PatternSize size,
                                     const PatternSet *known, ProgressCallback progress) {
    static const TableKind KIND = {sizeof(PatternSet), sizeof(Partition), build_shared, NULL};
    const Partition key = partition_of(family, size);
    return resources_table(&KIND, (TableRequest){resources, &key, progress, (void *)&known});
}
