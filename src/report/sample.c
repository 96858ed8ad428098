#include "report/sample.h"

enum { BOARD, GOAL, DEPTH, LABEL, EXPANDED };

static void put_field(const Row *row, unsigned field, const void *subject) {
    const Sample *sample = subject;
    const unsigned number = field == DEPTH ? sample->depth : sample->expanded;
    if (field == BOARD || field == GOAL) {
        cell_board(row, field == BOARD ? sample->board : sample->goal);
    } else if (field == LABEL) {
        cell_text(row, sample->label);
    } else if (number != DEPTH_UNKNOWN) {
        cell_number(row, number);
    } else {
        cell_none(row);
    }
}

static const char *const FIELD_NAMES[] = {"board", "goal", "depth", "label", "expanded", NULL};

const FieldTable SAMPLE_FIELDS = {.names = FIELD_NAMES,
                                  .tsv_fields = "board,goal",
                                  .wide_fields = "board,goal",
                                  .put = put_field};
