/* A generated board, as a row. */
#ifndef REPORT_SAMPLE_H
#define REPORT_SAMPLE_H

#include "analysis/sampling.h"
#include "report/format/rows.h"

/* Its subject is a Sample. */
extern const FieldTable SAMPLE_FIELDS;

#endif
