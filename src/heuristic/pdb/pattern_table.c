#include "heuristic/pdb/pattern_table.h"

unsigned pattern_residue(const PatternTable *table, Placement placement, unsigned blank) {
    const PatternIndex *index = table->index;
    const unsigned cohort = pattern_cohort(pattern_record(index, placement.cells), blank);
    return 2 * pattern_bit(table->bits + pattern_block_at(index, cohort, placement.order),
                           placement.order) +
           pattern_colour(index, placement.cells ^ table->home);
}

unsigned pattern_value(const PatternTable *table, Placement placement, unsigned blank) {
    const PatternIndex *index = table->index;
    const unsigned residue = pattern_residue(table, placement, blank);
    unsigned steps = 0;
    /* Only the goal has no neighbour below it. The count is bounded so that no table can hang. */
    for (bool descends = true; descends && steps < UINT8_MAX; steps += descends) {
        Slide slides[PATTERN_MAX_SLIDES];
        unsigned left = pattern_slides(
            index, pattern_cohort(pattern_record(index, placement.cells), blank), slides);
        for (descends = false; !descends && left > 0; left--) {
            Placement next = placement;
            const size_t block_at = pattern_slide(index, &next, &slides[left - 1]);
            descends =
                !pattern_rises(residue - steps, pattern_bit(table->bits + block_at, next.order));
            if (descends) {
                placement = next;
                blank = slides[left - 1].from;
            }
        }
    }
    return steps;
}
