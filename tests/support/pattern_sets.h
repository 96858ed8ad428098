/* Pattern sets outside the cache of tables, each with an arena of its own. */
#ifndef SUPPORT_PATTERN_SETS_H
#define SUPPORT_PATTERN_SETS_H

#include "heuristic/pdb/pattern_set.h"

#include <stdlib.h>

typedef struct {
    PatternSet set;
    Arena arena;
} OwnSet;

static inline void own_set_free(PatternSet *set) {
    if (set != NULL) {
        platform_unmap(&set->file);
        arena_free(&((OwnSet *)set)->arena);
        free(set);
    }
}

/* NULL when memory is refused. */
static inline PatternSet *own_set_new(const Partition *partition, Budget *budget) {
    OwnSet *own = calloc(1, sizeof *own);
    if (own == NULL) {
        return NULL;
    }
    own->set.partition = *partition;
    own->arena.budget = budget;
    if (!pattern_set_init(&own->set, &own->arena)) {
        own_set_free(&own->set);
        return NULL;
    }
    return &own->set;
}

#endif
