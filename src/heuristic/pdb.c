/* Additive pattern databases (Korf and Felner): the exact cost of bringing each group of tiles
 * home, added up. The tables are in pdb/.
 *
 * A score keeps the sum of each view in one of its low bytes. */
#include "heuristic/heuristic.h"
#include "heuristic/pdb/pattern_lookup.h"

#include <string.h>

static const char *needs_one_word(const EpBoard *goal) {
    return board_cells(goal) <= PACKED_MAX_CELLS
               ? NULL
               : "the pdb heuristic serves boards of up to 16 cells; try linear-conflict";
}

static bool fetch_tables(Estimator *estimator, Resources *resources, ProgressCallback progress) {
    const PatternSet *set =
        pattern_set_shared(resources, family_of(&estimator->goal), PATTERNS_STANDARD, progress);
    if (set != NULL) {
        pattern_lookup_init(estimator->context.data, set, &estimator->goal);
    }
    return set != NULL;
}

static Score with_greater_sum(Score sums) {
    const Score first = sums & UINT8_MAX;
    const Score second = sums >> 8 & UINT8_MAX;
    return (first > second ? first : second) << SCORE_SHIFT | (sums & (SCORE_ONE - 1));
}

static Score look_up(const Estimator *estimator, const uint8_t *tiles, Score unused) {
    (void)unused;
    const PatternLookup *lookup = estimator->context.data;
    const size_t blank = (size_t)((const uint8_t *)memchr(tiles, 0, estimator->cells) - tiles);
    Score sums = 0;
    for (unsigned i = 0; i < lookup->view_count; i++) {
        const PatternView *view = &lookup->views[i];
        for (unsigned group = 0; group < view->group_count; group++) {
            const Placement placement = pattern_view_placement(view, tiles, group);
            sums += pattern_value(&view->tables[group], placement, view->cell_for[blank]) << 8 * i;
        }
    }
    return with_greater_sum(sums);
}

/* Only the moved tile's group changes, by 1. Taking the move back shows which way. */
static Score follow_move(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                         unsigned to, Score score) {
    const PatternLookup *lookup = estimator->context.data;
    const Move back = estimator->row_of[from] != estimator->row_of[to]
                          ? (to < from ? MOVE_UP : MOVE_DOWN)
                          : (to < from ? MOVE_LEFT : MOVE_RIGHT);
    for (unsigned i = 0; i < lookup->view_count; i++) {
        const PatternView *view = &lookup->views[i];
        const unsigned group = view->group_of[tiles[to]];
        const PatternTable *table = &view->tables[group];
        const Slide undo = slide_of(view->cell_for[to], view->cell_for[from], view->move_for[back]);
        Placement placement = pattern_view_placement(view, tiles, group);
        const unsigned residue = pattern_residue(table, placement, undo.to);
        const size_t before = pattern_slide(table->index, &placement, &undo, &placement);
        const Score was_higher =
            pattern_rises(residue, pattern_bit(table->bits + before, placement.order));
        score += (1 - 2 * was_higher) << 8 * i;
    }
    return with_greater_sum(score);
}

const Heuristic PDB = {
    .name = "pdb",
    .title = "pattern databases",
    .summary = "additive pattern databases, for up to 16 cells; the strongest",
    .admissible = true,
    .objection = needs_one_word,
    .prepare = fetch_tables,
    .context_size = sizeof(PatternLookup),
    .finish = look_up,
    .update = follow_move,
    .keeps_detail = true,
    .uses_tables = true,
};
