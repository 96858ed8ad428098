#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

enum { MILLION = 1000000 };

static inline uint64_t lesser(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static inline uint64_t greater(uint64_t first, uint64_t second) {
    return first > second ? first : second;
}

/* The readers are strict, for options: no sign, exponent, NaN or trailing text. */
bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value);

/* A decimal of up to six places, such as "1.5", as an exact count of millionths. */
bool number_parse_millionths(const char *text, uint64_t least, uint64_t most, uint64_t *value);

/* Bytes, or a decimal with K, M, G or T (powers of 1024; "MB" and "MiB" mean the same). */
bool number_parse_bytes(const char *text, uint64_t least, uint64_t most, uint64_t *value);

/* Eight bytes as a word; compilers make it one load. */
static inline uint64_t little_endian(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

#endif
