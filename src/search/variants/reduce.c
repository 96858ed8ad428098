/* Solving as a person does, with no search tree.
 *
 * Idea: put one row or column in place, never touch it again, and go on with the smaller puzzle.
 * Guarantee: some path, for any size.
 * Cost: next to none. The method is in reduction.c. */
#include "search/variants/reduce.h"

#include "search/search.h"
#include "search/variants/reduction.h"

static void reduce_run(Search *search) {
    size_t length = 0;
    if (reduction_path(search->start, search->goal, &search->path, &search->budget, &length)) {
        search_alloc_path(search, length);
    } else {
        search_stop(search, EP_LIMIT_MEMORY);
    }
}

const Algorithm REDUCE = {
    .name = "reduce",
    .title = "reduction",
    .summary = "row by row and column by column, as a person does; any size",
    .guarantee = GUARANTEE_PATH,
    .settings = SETTING_BIT(SETTING_MAX_MEMORY),
    .run = reduce_run,
};
