#include "solver/algorithms.h"

#include "base/names.h"

#define ADDRESS(name) &(name),
const Algorithm *const ALGORITHMS[] = {EACH_ALGORITHM(ADDRESS) NULL};

static Names names_at(size_t index) {
    const Algorithm *algorithm = ALGORITHMS[index];
    return algorithm != NULL ? (Names){algorithm->name, algorithm->alias} : (Names){0};
}

const Algorithm *algorithm_find(const char *name, EpError *error) {
    return ALGORITHMS[names_find(name, names_at, "algorithm", error)];
}
