/* Additive pattern databases (Korf and Felner): the exact cost of bringing each group of tiles
 * home, added up. The tables are in pdb/.
 *
 * There are up to two views. A score's low bits keep how far the second sum is above the first. */
#include "heuristic/heuristic.h"
#include "heuristic/pdb/pattern_lookup.h"

enum { VIEWS = 2, NO_LEAD = SCORE_ONE / 2 };

static const char *needs_few_cells(const EpBoard *goal) {
    return board_cells(goal) <= PATTERN_MAX_CELLS
               ? NULL
               : "the pdb heuristic serves boards of up to 25 cells; try linear-conflict";
}

static bool fetch_tables(Estimator *estimator, Resources *resources, ProgressCallback progress) {
    const PatternSet *set = pattern_set_shared(resources, family_of(&estimator->goal),
                                               PATTERNS_STANDARD, NULL, progress);
    if (set != NULL) {
        pattern_lookup_init(estimator->context.data, set, &estimator->goal, VIEWS);
    }
    return set != NULL;
}

static Score score_of(const unsigned sums[VIEWS]) {
    return (sums[0] > sums[1] ? sums[0] : sums[1]) << SCORE_SHIFT | (NO_LEAD + sums[1] - sums[0]);
}

static Score look_up(const Estimator *estimator, const uint8_t *tiles, Score unused) {
    (void)unused;
    PatternValues values;
    values.sums[1] = 0;
    pattern_lookup_evaluate(estimator->context.data, tiles, &values);
    return score_of(values.sums);
}

/* Only the moved tile's group changes, by 1. Taking the move back shows which way. */
static Score follow_move(const Estimator *estimator, const uint8_t *tiles, unsigned from,
                         unsigned to, Score score) {
    const PatternLookup *lookup = estimator->context.data;
    uint8_t cell_of[PATTERN_MAX_CELLS];
    tiles_locate(tiles, estimator->cells, cell_of);
    const unsigned lead = score % SCORE_ONE;
    const unsigned first = score_moves(score) - (lead > NO_LEAD ? lead - NO_LEAD : 0);
    unsigned sums[VIEWS] = {first, first + lead - NO_LEAD};
    for (unsigned view = 0; view < VIEWS && view < lookup->view_count; view++) {
        const Pattern *pattern = &lookup->patterns[lookup->pattern_of[tiles[to]][view]];
        const PatternTable *table = pattern->table;
        const Slide undo = slide_of(pattern->cell_for[to], pattern->cell_for[from]);
        Placement placement = pattern_placement(pattern, cell_of);
        const unsigned residue = pattern_residue(table, placement, undo.to);
        const size_t before = pattern_slide(table->index, &placement, &undo);
        const unsigned was_higher =
            pattern_rises(residue, pattern_bit(table->bits + before, placement.order));
        sums[view] += 1 - 2 * was_higher;
    }
    return score_of(sums);
}

const Heuristic PDB = {
    .name = "pdb",
    .title = "pattern databases",
    .summary = "additive pattern databases, for up to 25 cells; the strongest",
    .admissible = true,
    .objection = needs_few_cells,
    .prepare = fetch_tables,
    .context_size = sizeof(PatternLookup),
    .finish = look_up,
    .update = follow_move,
    .keeps_detail = true,
    .uses_tables = true,
};
