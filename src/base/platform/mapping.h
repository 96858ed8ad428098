/* Reading a large file in place, which is several times quicker than copying it.
 *
 * Another program may change the file meanwhile. So nothing is mapped until a guard is in place
 * that makes a vanished part read as zeroes, and whatever was worked out from a mapping counts only
 * if the mapping is still intact afterwards. Where any of this is missing, nothing is mapped. */
#ifndef BASE_PLATFORM_MAPPING_H
#define BASE_PLATFORM_MAPPING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* All zeroes is no mapping. */
typedef struct {
    uint8_t *bytes; /* read only */
    size_t size;
    int descriptor;
    uint64_t modified; /* the file's times when it was mapped */
    uint64_t changed;
} Mapping;

/* Takes over SIGBUS, which is for a program to do and not a library. */
void platform_guard_mappings(void);

/* False unless the file has exactly `size` bytes and can be mapped. It may be closed afterwards. */
bool platform_map(Mapping *mapping, FILE *file, size_t size);
void platform_unmap(Mapping *mapping);

/* True of no mapping, too. */
bool platform_mapping_is_intact(const Mapping *mapping);

#endif
