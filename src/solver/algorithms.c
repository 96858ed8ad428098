/* The table of algorithms. Help, completions and the conformance tests all walk it. */
#include "search/core/plan.h"

#include "base/names.h"

const Algorithm *const ALGORITHMS[] = {
    &AUTO, &BFS, &DFS, &IDS, &ASTAR, &GREEDY, &BIDIRECTIONAL, &DFBNB, &IDASTAR, &REDUCE, NULL,
};

static const char *algorithm_name_at(const void *table, size_t index) {
    const Algorithm *algorithm = ((const Algorithm *const *)table)[index];
    return algorithm != NULL ? algorithm->name : NULL;
}

const Algorithm *algorithm_find(const char *name, EpError *error) {
    size_t index = 0;
    for (; ALGORITHMS[index] != NULL; index++) {
        if (ALGORITHMS[index]->alias != NULL && names_equal(name, ALGORITHMS[index]->alias)) {
            return ALGORITHMS[index];
        }
    }
    const bool found = name_find(name, algorithm_name_at, ALGORITHMS, "algorithm", &index, error);
    return found ? ALGORITHMS[index] : NULL;
}
