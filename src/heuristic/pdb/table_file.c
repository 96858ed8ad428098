#include "heuristic/pdb/table_file.h"

#include "base/error.h"
#include "base/number.h"
#include "base/platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const Family STORED_FAMILY = {.rows = 4, .columns = 4, .blank = 0};

enum {
    FORMAT_VERSION = 1,
    HEADER_SIZE = 32,
    VERSION_AT = 16,
    HEADER_GROUPS = 6,
    LANES = 8,
    CHUNK = 256 << 10 /* summed while it is still in the cache */
};
static const char MAGIC[VERSION_AT] = "eightpuzzle pdb";

/* Each step is one-to-one in both the sum and the word, so a change to any one
 * word always shows. */
static inline uint64_t mix(uint64_t sum, uint64_t word) {
    sum = (sum ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return sum ^ sum >> 29;
}

/* The checksum has several lanes, so that the multiplications overlap. `size` is a
 * multiple of 8. */
static void checksum_add(uint64_t *restrict lanes, const uint8_t *restrict bytes, size_t size) {
    for (; size / 8 >= LANES; size -= (size_t)8 * LANES) {
        for (size_t lane = 0; lane < LANES; lane++, bytes += 8) {
            lanes[lane] = mix(lanes[lane], little_endian(bytes));
        }
    }
    for (; size > 0; size -= 8, bytes += 8) {
        lanes[0] = mix(lanes[0], little_endian(bytes));
    }
}

static void checksum_finish(const uint64_t lanes[LANES], uint8_t bytes[8]) {
    uint64_t sum = 1;
    for (size_t lane = 0; lane < LANES; lane++) {
        sum = mix(sum, lanes[lane]);
    }
    for (size_t i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(sum >> 8 * i);
    }
}

static void make_header(const PatternSet *set, uint8_t header[HEADER_SIZE]) {
    const Family family = set->partition.family;
    memset(header, 0, HEADER_SIZE);
    memcpy(header, MAGIC, sizeof MAGIC);
    uint8_t *field = header + VERSION_AT;
    *field++ = FORMAT_VERSION;
    *field++ = family.rows;
    *field++ = family.columns;
    *field++ = family.blank;
    for (unsigned i = 0; i < set->table_count && i < HEADER_GROUPS; i++) {
        *field++ = (uint8_t)set->tables[i].home;
        *field++ = (uint8_t)(set->tables[i].home >> 8);
    }
}

typedef enum { READING, WRITING, IN_PLACE } Transfer;

/* Moves the tables to or from the file, and gives their checksum. */
static bool transfer(FILE *file, const PatternSet *set, Transfer way, ProgressCallback progress,
                     uint8_t sum[8]) {
    uint64_t lanes[LANES] = {0};
    for (size_t done = 0; done < set->bytes; done += CHUNK) {
        uint8_t *bytes = set->tables[0].bits + done;
        const size_t size = (size_t)lesser(set->bytes - done, CHUNK);
        if (!progress_goes_on(progress, (double)done / (double)set->bytes) ||
            (way == READING && fread(bytes, 1, size, file) != size) ||
            (way == WRITING && fwrite(bytes, 1, size, file) != size)) {
            return false;
        }
        checksum_add(lanes, bytes, size);
    }
    checksum_finish(lanes, sum);
    return true;
}

bool table_paths(TablePaths *paths) {
    static const char OWN_FOLDER[] = "/eightpuzzle";
    if (!platform_cache_folder(paths->folder, sizeof paths->folder - strlen(OWN_FOLDER))) {
        return false;
    }
    memcpy(paths->folder + strlen(paths->folder), OWN_FOLDER, sizeof OWN_FOLDER);
    snprintf(paths->file, sizeof paths->file, "%s/%s", paths->folder, STORED_TABLES_NAME);
    return true;
}

static bool read_failed(FILE *file, EpError *error) {
    if (ferror(file)) {
        return error_set(error, "%s", strerror(errno));
    }
    return error_set(error, feof(file) ? "it is cut short" : "reading was stopped");
}

bool table_file_read(FILE *file, PatternSet *set, ProgressCallback progress, EpError *error) {
    uint8_t expected[HEADER_SIZE];
    uint8_t found[HEADER_SIZE];
    make_header(set, expected);
    if (fread(found, 1, HEADER_SIZE, file) != HEADER_SIZE) {
        return read_failed(file, error);
    }
    if (memcmp(found, MAGIC, sizeof MAGIC) != 0) {
        return error_set(error, "it is not a table file");
    }
    if (found[VERSION_AT] != FORMAT_VERSION) {
        return error_set(error, "its format is version %u, not %d", found[VERSION_AT],
                         FORMAT_VERSION);
    }
    if (memcmp(found, expected, HEADER_SIZE) != 0) {
        return error_set(error, "it holds other tables");
    }
    const size_t tables_end = HEADER_SIZE + set->bytes;
    const bool maps = platform_map(&set->file, file, tables_end + 8) &&
                      fseek(file, (long)tables_end, SEEK_SET) == 0;
    if (maps) {
        pattern_set_place(set, set->file.bytes + HEADER_SIZE);
    }
    if (!transfer(file, set, maps ? IN_PLACE : READING, progress, expected) ||
        fread(found, 1, 8, file) != 8) {
        return read_failed(file, error);
    }
    if (memcmp(found, expected, 8) != 0) {
        return error_set(error, "its checksum is wrong");
    }
    return getc(file) == EOF || error_set(error, "it is too long");
}

static FILE *open_stored(void) {
    TablePaths paths;
    return table_paths(&paths) ? fopen(paths.file, "rb") : NULL;
}

bool table_file_exists(Family family) {
    FILE *file = family_equal(family, STORED_FAMILY) ? open_stored() : NULL;
    return file != NULL && fclose(file) == 0;
}

static bool read_shared(void *set, Arena *arena, const TableRequest *request) {
    FILE *file = open_stored();
    if (file == NULL) {
        return false;
    }
    const bool is_read = pattern_set_init(set, arena) &&
                         table_file_read(file, set, request->progress, request->context);
    fclose(file);
    return is_read;
}

static void unmap(void *set) {
    platform_unmap(&((PatternSet *)set)->file);
}

const PatternSet *table_file_set(Resources *resources, ProgressCallback progress, EpError *damage) {
    static const TableKind KIND = {sizeof(PatternSet), sizeof(Partition), read_shared, unmap};
    const Partition key = partition_of(STORED_FAMILY, PATTERNS_HUGE);
    return resources_table(&KIND, (TableRequest){resources, &key, progress, damage});
}

#define PARTIAL_MARK ".part-"

bool table_file_is_partial(const char *name) {
    static const char START[] = STORED_TABLES_NAME PARTIAL_MARK;
    return strncmp(name, START, strlen(START)) == 0;
}

/* The name is random, so that two builds at once write two files. */
static FILE *create_beside(const char *path, char *name, size_t capacity) {
    Random random = {.state = (uint64_t)(platform_seconds() * 1e6) ^ (uintptr_t)name};
    snprintf(name, capacity, "%s" PARTIAL_MARK "%08lx%08lx", path,
             (unsigned long)(uint32_t)random_next(&random),
             (unsigned long)(uint32_t)random_next(&random));
    return fopen(name, "wb");
}

bool table_file_can_write(const char *path) {
    char name[FILENAME_MAX + 64];
    FILE *file = create_beside(path, name, sizeof name);
    return file != NULL && fclose(file) == 0 && remove(name) == 0;
}

bool table_file_write(const char *path, const PatternSet *set, ProgressCallback progress,
                      EpError *error) {
    char name[FILENAME_MAX + 64];
    FILE *file = create_beside(path, name, sizeof name);
    if (file == NULL) {
        return error_set(error, "%s", strerror(errno));
    }
    uint8_t header[HEADER_SIZE];
    uint8_t sum[8];
    make_header(set, header);
    /* Written in whole huge pages, the file can be cached and mapped in them. */
    char *buffer = malloc(PLATFORM_PAGE);
    if (buffer != NULL) {
        setvbuf(file, buffer, _IOFBF, PLATFORM_PAGE);
    }
    errno = 0;
    bool written = fwrite(header, 1, HEADER_SIZE, file) == HEADER_SIZE &&
                   transfer(file, set, WRITING, progress, sum) &&
                   fwrite(sum, 1, sizeof sum, file) == sizeof sum;
    written = fclose(file) == 0 && written && platform_replace_file(name, path);
    if (!written) {
        error_set(error, "%s", errno != 0 ? strerror(errno) : "writing was stopped");
        remove(name);
    }
    free(buffer);
    return written;
}
