/* Distinct labels, numbered from 0 in the order they were added. */
#ifndef INPUT_LABELS_H
#define INPUT_LABELS_H

#include "base/memory.h"

#include <stdint.h>

/* All zeroes is empty. */
typedef struct {
    Block text;   /* the labels, each with its NUL */
    Block starts; /* a size_t for each label, and for the next: where it begins in `text` */
    Block slots;  /* a hash table, at most half full, of numbers plus one */
    uint32_t slot_count;
    uint32_t count;
} Labels;

#define NO_LABEL UINT32_MAX

void labels_free(Labels *labels);

/* The label's number, or NO_LABEL. */
uint32_t labels_find(const Labels *labels, const char *label);

/* Its number, which is an earlier one if it was there already. NO_LABEL when out of memory. */
uint32_t labels_add(Labels *labels, const char *label);

/* The NameAt of Labels. */
const char *labels_at(const void *table, size_t number);

#endif
