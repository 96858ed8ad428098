/* Reads a damaged file of tables. The input is a list of edits to a sound file, so that every check
 * is reached: the file must be accepted exactly when the edits change nothing. Then the damaged
 * tables are used anyway, as they would be if the file changed under a mapping. */
#include "heuristic/pdb/table_file.h"

#include "require.h"

#include <string.h>
#include <unistd.h>

enum { HEADER_SIZE = 32, CAPACITY = 4096, EDIT_SIZE = 3 };

static const Partition SMALL = {.family = {3, 2, 0}, .split_count = 1, .groups = {{0x0E, 0x30}}};

static Budget budget;
static Arena arena = {.budget = &budget};
static uint8_t sound[CAPACITY];
static size_t sound_size;

static void make_sound_file(void) {
    const char *folder = getenv("TMPDIR");
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/eightpuzzle-XXXXXX", folder != NULL ? folder : "/tmp");
    REQUIRE(close(mkstemp(path)) == 0);
    budget_init(&budget, NULL, 0);
    PatternSet set = {.partition = SMALL};
    REQUIRE(pattern_set_init(&set, &arena) &&
            pattern_set_fill(&set, NULL, 1, (ProgressCallback){0}));
    REQUIRE(table_file_write(path, &set, (ProgressCallback){0}, NULL));
    arena_free(&arena);
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    sound_size = fread(sound, 1, sizeof sound, file);
    REQUIRE(feof(file) && fclose(file) == 0 && remove(path) == 0);
}

/* Each edit is a place and a byte to flip it by; a byte of 0 ends the file just after there. */
static size_t apply_edits(const uint8_t *data, size_t size, uint8_t bytes[CAPACITY]) {
    size_t length = sound_size;
    memcpy(bytes, sound, CAPACITY);
    for (; size >= EDIT_SIZE; data += EDIT_SIZE, size -= EDIT_SIZE) {
        const size_t at = (data[0] | (size_t)data[1] << 8) % (sound_size + 8);
        bytes[at] ^= data[2];
        length = data[2] == 0 ? at + 1 : length;
    }
    return length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (sound_size == 0) {
        make_sound_file();
    }
    uint8_t bytes[CAPACITY];
    const size_t length = apply_edits(data, size, bytes);
    FILE *file = fmemopen(bytes, length, "rb");
    PatternSet set = {.partition = SMALL};
    REQUIRE(file != NULL && pattern_set_init(&set, &arena));
    EpError error = {""};
    const bool accepted = table_file_read(file, &set, (ProgressCallback){0}, &error);
    REQUIRE(accepted == (length == sound_size && memcmp(bytes, sound, length) == 0));
    REQUIRE(accepted || strlen(error.message) > 0);

    pattern_set_place(&set, bytes + HEADER_SIZE);
    for (unsigned i = 0; i < set.table_count; i++) {
        const Placement home = {.cells = set.tables[i].home};
        REQUIRE(pattern_value(&set.tables[i], home, SMALL.family.blank) == 0 || !accepted);
    }
    fclose(file);
    arena_free(&arena);
    return 0;
}
