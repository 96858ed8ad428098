#include "heuristic/heuristics.h"

#include "base/names.h"

#define ADDRESS(name) &(name),
const Heuristic *const HEURISTICS[] = {EACH_HEURISTIC(ADDRESS) NULL};

const Heuristic *heuristic_find(const char *name, EpError *error) {
    NameList names = {0};
    size_t index = 0;
    for (; HEURISTICS[index] != NULL; index++) {
        if (names_equal(name, HEURISTICS[index]->alias)) {
            return HEURISTICS[index];
        }
        names.at[index] = HEURISTICS[index]->name;
    }
    return name_find(name, names.at, "heuristic", &index, error) ? HEURISTICS[index] : NULL;
}
