/* The sheet of `verify --against`: the board and goal that each label was set. */
#ifndef CLI_BATCH_SHEET_H
#define CLI_BATCH_SHEET_H

#include "cli/options.h"
#include "input/labels.h"

/* All zeroes is empty. */
typedef struct {
    const char *file;
    Labels labels;
    Text rows;        /* a SheetRow for each label */
    Text boards;      /* the used bytes of each row's board and goal */
    uint32_t next;    /* the row after the one last answered */
    uint32_t checked; /* rows looked at since the answers ended */
    EpError message;
} Sheet;

/* Says why, if any row is bad: marks from part of a sheet would mislead. */
ExitStatus sheet_read(Sheet *sheet, const Options *options);
void sheet_free(Sheet *sheet);

/* Gives an answer its label's board and goal, or an error. If it names others, its `text` says
 * which. A line for standard error may be added to `notes`. */
void sheet_match(Sheet *sheet, Record *answer, Text *notes);

/* Once the answers have ended: the next row that had none. Its `file` is the sheet's own pointer.
 */
ReadStatus sheet_next_missing(Sheet *sheet, Record *record);

#endif
