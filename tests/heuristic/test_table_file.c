/* Each test runs twice: reading the file, and mapping it where the platform can. */
#include "heuristic/pdb/table_file.h"
#include "support/pattern_sets.h"
#include "support/program.h"
#include "support/solving.h"

#include <string.h>

enum { HEADER_SIZE = 32, VERSION_AT = 16, CHECKSUM_SIZE = 8, LARGEST_FILE = 8 << 20 };

/* A 4x4 set like the stored one, but with groups of 2 and 1. */
static const Partition TINY = {.family = {4, 4, 0}, .split_count = 1, .groups = {{0x0006, 0x0100}}};

static Budget budget;
static char path[FILENAME_MAX];

typedef struct {
    uint8_t bytes[LARGEST_FILE];
    size_t size;
} Contents;

static Contents contents;

static PatternSet *filled_set(const Partition *partition) {
    PatternSet *set = own_set_new(partition, &budget);
    assert_true(set != NULL && pattern_set_fill(set, NULL, 1, (ProgressCallback){0}));
    return set;
}

/* Leaves the set in the file, and the file in `contents`. */
static void store(const Partition *partition) {
    PatternSet *set = filled_set(partition);
    assert_true(table_file_write(path, set, (ProgressCallback){0}, NULL));
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    contents.size = fread(contents.bytes, 1, sizeof contents.bytes, file);
    fclose(file);
    assert_int_equal(contents.size, HEADER_SIZE + set->bytes + CHECKSUM_SIZE);
    own_set_free(set);
}

static void rewrite(size_t size) {
    remove(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(contents.bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

/* NULL, with the cause, when the file is refused. */
static PatternSet *load(const Partition *partition, ProgressCallback patience, EpError *error) {
    PatternSet *set = own_set_new(partition, &budget);
    FILE *file = fopen(path, "rb");
    assert_true(set != NULL && file != NULL);
    if (!table_file_read(file, set, patience, error)) {
        own_set_free(set);
        set = NULL;
    }
    fclose(file);
    return set;
}

static void assert_refused(const Partition *partition, const char *cause) {
    EpError error = {""};
    assert_null(load(partition, (ProgressCallback){0}, &error));
    assert_contains(error.message, cause);
}

/* cmocka takes SIGBUS for itself before each test, so only a test that has a state
 * gets a mapping. */
static void choose_way(void *const *state) {
    if (*state != NULL) {
        platform_guard_mappings();
    }
}

static void tables_read_back_as_they_were_written(void **state) {
    choose_way(state);
    const Partition partition = partition_of(STORED_FAMILY, PATTERNS_SMALL);
    store(&partition);
    PatternSet *built = filled_set(&partition);
    PatternSet *read = load(&partition, (ProgressCallback){0}, NULL);
    assert_non_null(read);
    for (unsigned i = 0; i < built->table_count; i++) {
        assert_memory_equal(read->tables[i].bits, built->tables[i].bits,
                            pattern_table_bytes(&built->tables[i]));
    }
    own_set_free(read);
    own_set_free(built);
    assert_int_equal(atomic_load(&budget.used), 0);
    assert_refused(&TINY, "other tables");
}

static void every_other_length_is_refused(void **state) {
    choose_way(state);
    store(&TINY);
    for (size_t size = 0; size < contents.size; size++) {
        rewrite(size);
        assert_refused(&TINY, "cut short");
    }
    rewrite(contents.size + 1);
    assert_refused(&TINY, "too long");
}

static void every_altered_byte_is_refused(void **state) {
    choose_way(state);
    store(&TINY);
    for (size_t at = 0; at < contents.size; at++) {
        const uint8_t flip = (uint8_t)(1U << (at + at / 8) % 8);
        contents.bytes[at] ^= flip;
        rewrite(contents.size);
        contents.bytes[at] ^= flip;
        assert_refused(&TINY, at < VERSION_AT    ? "not a table file"
                              : at == VERSION_AT ? "version"
                              : at < HEADER_SIZE ? "other tables"
                                                 : "checksum");
    }
    /* What a crash can leave: the right length, and nothing in it. */
    memset(contents.bytes + HEADER_SIZE, 0, contents.size - HEADER_SIZE);
    rewrite(contents.size);
    assert_refused(&TINY, "checksum");
}

/* Users keep their file from one release to the next. If this fails, the format or the numbering of
 * placements has changed, and the format's version and the file's name must change with it. */
static void the_format_and_the_index_are_those_of_version_one(void **state) {
    (void)state;
    static const struct {
        Partition partition;
        uint64_t checksum;
    } PINNED[] = {
        {{{4, 4, 0}, 1, {{0x003E, 0x01C0}}}, UINT64_C(0x173DEB80B953392B)},
        {{{3, 4, 0}, 1, {{0x01FE}}}, UINT64_C(0xE3B2AB3BF4F0D55B)},
    };
    for (size_t i = 0; i < COUNT_OF(PINNED); i++) {
        store(&PINNED[i].partition);
        uint64_t checksum = 0;
        for (size_t at = 1; at <= CHECKSUM_SIZE; at++) {
            checksum = checksum << 8 | contents.bytes[contents.size - at];
        }
        assert_int_equal(checksum, PINNED[i].checksum);
    }
    assert_memory_equal(contents.bytes, "eightpuzzle pdb\0\1\3\4\0\xFE\1\0\0\0\0\0\0\0\0\0\0",
                        HEADER_SIZE);
    const Partition stored = partition_of(STORED_FAMILY, PATTERNS_HUGE);
    assert_true(family_equal(stored.family, (Family){4, 4, 0}) && stored.split_count == 1);
    assert_memory_equal(stored.groups[0], ((CellSet[MAX_GROUPS]){0x00FE, 0xFF00}),
                        sizeof stored.groups[0]);
}

static bool never(void *context, double share_done) {
    (void)context;
    (void)share_done;
    return false;
}

static void a_stopped_write_leaves_the_old_file_and_nothing_else(void **state) {
    choose_way(state);
    store(&TINY);
    PatternSet *set = filled_set(&TINY);
    EpError error;
    assert_false(table_file_write(path, set, (ProgressCallback){never, NULL}, &error));
    assert_contains(error.message, "stopped");
    own_set_free(set);
    Run listing = run_shell("ls", NULL);
    assert_string_equal(listing.out, "tables\n");
    run_free(&listing);
    assert_null(load(&TINY, (ProgressCallback){never, NULL}, &error));
    assert_contains(error.message, "stopped");
    set = load(&TINY, (ProgressCallback){0}, NULL);
    assert_non_null(set);
    own_set_free(set);
}

static void a_file_cut_while_in_use_does_no_unseen_harm(void **state) {
    choose_way(state);
    store(&TINY);
    PatternSet *set = load(&TINY, (ProgressCallback){0}, NULL);
    assert_true(set != NULL && platform_mapping_is_intact(&set->file));
    scratch_write("tables", "");
    const bool is_same = memcmp(set->tables[0].bits, contents.bytes + HEADER_SIZE, set->bytes) == 0;
    assert_int_equal(platform_mapping_is_intact(&set->file), is_same);
    own_set_free(set);
}

int main(void) {
    budget_init(&budget, NULL, 0);
    snprintf(path, sizeof path, "%s/tables", scratch_folder());
#define BOTH_WAYS(test) cmocka_unit_test(test), cmocka_unit_test_prestate(test, path)
    const struct CMUnitTest tests[] = {
        BOTH_WAYS(tables_read_back_as_they_were_written),
        BOTH_WAYS(every_other_length_is_refused),
        BOTH_WAYS(every_altered_byte_is_refused),
        cmocka_unit_test(the_format_and_the_index_are_those_of_version_one),
        BOTH_WAYS(a_stopped_write_leaves_the_old_file_and_nothing_else),
        BOTH_WAYS(a_file_cut_while_in_use_does_no_unseen_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
