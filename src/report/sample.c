#include "report/sample.h"

#include "analysis/sampler.h"

enum { BOARD, GOAL, DEPTH, LABEL };

static void put_field(const Row *row, unsigned field, const void *subject) {
    const Sample *sample = subject;
    if (field == LABEL) {
        cell_text(row, sample->label);
    } else if (field != DEPTH) {
        cell_board(row, field == BOARD ? sample->board : sample->goal);
    } else if (sample->depth != DEPTH_UNKNOWN) {
        cell_number(row, sample->depth);
    } else {
        cell_none(row);
    }
}

static const char *const FIELD_NAMES[] = {"board", "goal", "depth", "label", NULL};

const FieldTable SAMPLE_FIELDS = {.names = FIELD_NAMES,
                                  .tsv_fields = "board,goal",
                                  .wide_fields = "board,goal",
                                  .put = put_field};
