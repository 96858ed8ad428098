/* A generated board, as a row. */
#ifndef REPORT_SAMPLE_H
#define REPORT_SAMPLE_H

#include "report/format/rows.h"

typedef struct {
    const char *label; /* or NULL */
    const EpBoard *board;
    const EpBoard *goal;
    unsigned depth; /* or DEPTH_UNKNOWN */
} Sample;

/* Its subject is a Sample. */
extern const FieldTable SAMPLE_FIELDS;

#endif
