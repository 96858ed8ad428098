#include "heuristic/heuristics.h"

#include "base/names.h"

#define ADDRESS(name) &(name),
const Heuristic *const HEURISTICS[] = {EACH_HEURISTIC(ADDRESS) NULL};

static Names names_at(size_t index) {
    const Heuristic *heuristic = HEURISTICS[index];
    return heuristic != NULL ? (Names){heuristic->name, heuristic->alias} : (Names){0};
}

const Heuristic *heuristic_find(const char *name, EpError *error) {
    return HEURISTICS[names_find(name, names_at, "heuristic", error)];
}
