/* Solving as a person does, with no search tree.
 *
 * Idea: put one row or column in place, never touch it again, and go on with the smaller puzzle.
 * Guarantee: some path, for any size.
 * Cost: next to none. The method is in reduction.c. */
#include "search/large/reduce.h"

#include "search/large/reduction.h"
#include "search/search.h"

bool reduce_offer_path(Search *search) {
    MoveString moves = {0};
    const bool has_memory = reduction_path(search->start, search->goal, &moves, &search->budget) &&
                            search_offer_path(search, moves.letters.data, moves.length);
    block_free(&moves.letters, &search->budget);
    return has_memory;
}

static void reduce_run(Search *search) {
    if (search_has_memory(search, reduce_offer_path(search))) {
        search_alloc_path(search, search->result.length);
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
