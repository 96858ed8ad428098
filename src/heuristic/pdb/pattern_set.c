#include "heuristic/pdb/pattern_set.h"

#include <stdlib.h>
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

static bool add_table(PatternSet *set, CellSet home) {
    const Family family = set->partition.family;
    unsigned symmetry = 0;
    if (pattern_set_find(set, family, home, &symmetry) != NULL) {
        return true;
    }
    const unsigned tiles = cell_set_size(home);
    PatternIndex *index = &set->indexes[tiles];
    if (index->tiles == 0 &&
        !pattern_index_init(index, family.rows, family.columns, tiles, set->budget)) {
        return false;
    }
    PatternTable *table = &set->tables[set->table_count++];
    *table = (PatternTable){.index = index, .home = home, .home_blank = family.blank};
    return true;
}

PatternSet *pattern_set_new(const Partition *partition, Budget *budget) {
    PatternSet *set = calloc(1, sizeof *set);
    if (set == NULL) {
        return NULL;
    }
    set->partition = *partition;
    set->budget = budget;
    for (unsigned split = 0; split < partition->split_count; split++) {
        for (unsigned group = 0; group < MAX_GROUPS; group++) {
            const CellSet home = partition->groups[split][group];
            if (home != 0 && !add_table(set, home)) {
                pattern_set_free(set);
                return NULL;
            }
        }
    }
    /* A byte to spare, for pattern_bit. */
    if (!block_reserve(&set->bits, budget, pattern_set_bytes(set) + 1)) {
        pattern_set_free(set);
        return NULL;
    }
    pattern_set_place(set, set->bits.data);
    return set;
}

void pattern_set_place(PatternSet *set, uint8_t *bytes) {
    for (unsigned i = 0; i < set->table_count; i++) {
        set->tables[i].bits = bytes;
        bytes += pattern_table_bytes(&set->tables[i]);
    }
}

void pattern_set_free(PatternSet *set) {
    if (set == NULL) {
        return;
    }
    platform_unmap(&set->file);
    block_free(&set->bits, set->budget);
    for (size_t i = 0; i < COUNT_OF(set->indexes); i++) {
        pattern_index_free(&set->indexes[i], set->budget);
    }
    free(set);
}

size_t pattern_set_bytes(const PatternSet *set) {
    size_t bytes = 0;
    for (unsigned i = 0; i < set->table_count; i++) {
        bytes += pattern_table_bytes(&set->tables[i]);
    }
    return bytes;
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

static bool fill_tables(PatternSet *set, const PatternSet *known, unsigned jobs,
                        ProgressCallback progress) {
    TableShare part = {.whole = progress};
    for (unsigned i = 0; i < set->table_count; i++) {
        part.before += part.share;
        part.share = (double)pattern_table_bytes(&set->tables[i]) / (double)pattern_set_bytes(set);
        if (!copy_table(&set->tables[i], known) &&
            !pattern_table_fill(&set->tables[i], set->budget, jobs,
                                (ProgressCallback){part_goes_on, &part})) {
            return false;
        }
    }
    return true;
}

bool pattern_set_fill(PatternSet *set, unsigned jobs, ProgressCallback progress) {
    return fill_tables(set, NULL, jobs, progress);
}

/* Only the partition is the key. */
typedef struct {
    Partition partition;
    const PatternSet *known;
} SetRequest;

static bool build_shared(void *pointer, const TableRequest *request) {
    PatternSet **set = pointer;
    const SetRequest *wanted = request->key;
    *set = pattern_set_new(&wanted->partition, resources_budget(request->resources));
    return *set != NULL &&
           fill_tables(*set, wanted->known, resources_jobs(request->resources), request->progress);
}

void pattern_set_free_shared(void *pointer, Budget *budget) {
    (void)budget;
    pattern_set_free(*(PatternSet **)pointer);
}

const PatternSet *pattern_set_shared(Resources *resources, Family family, PatternSize size,
                                     const PatternSet *known, ProgressCallback progress) {
    static const TableKind KIND = {sizeof(PatternSet *), sizeof(Partition), build_shared,
                                   pattern_set_free_shared};
    const SetRequest key = {partition_of(family, size), known};
    PatternSet **set = resources_table(&KIND, (TableRequest){resources, &key, progress, NULL});
    return set != NULL ? *set : NULL;
}
