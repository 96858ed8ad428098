#include "input/labels.h"

#include <string.h>

enum { FIRST_SLOTS = 64, GROWTH = 4, MOST_SLOTS = 1 << 28 };

void labels_free(Labels *labels) {
    block_free(&labels->text, NULL);
    block_free(&labels->starts, NULL);
    block_free(&labels->slots, NULL);
}

const char *labels_at(const void *table, size_t number) {
    const Labels *labels = table;
    const size_t *starts = labels->starts.data;
    return number < labels->count ? (const char *)labels->text.data + starts[number] : NULL;
}

/* The slot that holds `label`, or the empty one where it belongs. The hash is FNV-1a. */
static uint32_t *slot_of(const Labels *labels, const char *label) {
    uint32_t hash = 2166136261U;
    for (const char *at = label; *at != '\0'; at++) {
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    }
    for (;; hash++) {
        uint32_t *slot = (uint32_t *)labels->slots.data + (hash & (labels->slot_count - 1));
        if (*slot == 0 || strcmp(labels_at(labels, *slot - 1), label) == 0) {
            return slot;
        }
    }
}

uint32_t labels_find(const Labels *labels, const char *label) {
    return labels->count > 0 ? *slot_of(labels, label) - 1 : NO_LABEL;
}

static bool add_slots(Labels *labels) {
    const uint32_t count = labels->slot_count > 0 ? GROWTH * labels->slot_count : FIRST_SLOTS;
    if (count > MOST_SLOTS || !block_reserve(&labels->slots, NULL, count * sizeof(uint32_t))) {
        return false;
    }
    memset(labels->slots.data, 0, labels->slot_count * sizeof(uint32_t));
    labels->slot_count = count;
    for (uint32_t number = 0; number < labels->count; number++) {
        *slot_of(labels, labels_at(labels, number)) = number + 1;
    }
    return true;
}

uint32_t labels_add(Labels *labels, const char *label) {
    if ((labels->count >= labels->slot_count / 2 && !add_slots(labels)) ||
        !block_grow(&labels->starts, NULL, (labels->count + 2) * sizeof(size_t))) {
        return NO_LABEL;
    }
    uint32_t *slot = slot_of(labels, label);
    size_t *start = (size_t *)labels->starts.data + labels->count;
    const size_t size = strlen(label) + 1;
    if (*slot == 0 && block_grow(&labels->text, NULL, *start + size)) {
        memcpy((char *)labels->text.data + *start, label, size);
        start[1] = *start + size;
        *slot = ++labels->count;
    }
    return *slot - 1;
}
