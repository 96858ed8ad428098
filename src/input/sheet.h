/* Labels, each with the board and goal that it was set. A roster is a sheet with no boards yet.
 * A row holds its label and boards in one piece, so finding it costs two cache misses. */
#ifndef INPUT_SHEET_H
#define INPUT_SHEET_H

#include "base/memory.h"
#include "input/record.h"

typedef struct {
    uint64_t line;
    uint16_t size; /* up to the next row */
    bool has_goal; /* of its own, not the chosen one */
    bool is_answered;
    char label[]; /* then the used bytes of the board and of the goal */
} SheetRow;

/* All zeroes is empty. */
typedef struct {
    const char *file;
    Block rows;
    Block slots;       /* a hash table, half full, of each row's place in `rows` plus one */
    uint32_t tag_mask; /* the bits of a slot that no place needs, which hold part of the hash */
    uint32_t used;     /* bytes of `rows` */
    uint32_t count;
    uint32_t next;      /* the place of the row that sheet_next gives */
    uint32_t expected;  /* of the next answer's, if they come in order */
    bool is_in_order;   /* the last one did */
    bool has_header;    /* of a roster */
    bool is_incomplete; /* memory was refused */
    EpError message;
} Sheet;

void sheet_free(Sheet *sheet);

/* The record has a label. */
void sheet_add(Sheet *sheet, const Record *record, const EpBoard *goal);

/* Adds a roster's line, unless it is the header. Returns NULL, or why it is refused. */
const char *sheet_add_name(Sheet *roster, const Record *record);

/* Once, after the last row. Returns the first that repeats a label, or NULL. */
const SheetRow *sheet_index(Sheet *sheet);

const SheetRow *sheet_next(Sheet *sheet); /* each row in turn, then NULL */

/* Gives an answer its label's board and goal, or an error. If it names others, its `text` says
 * which. Returns whether the label has answered before. */
bool sheet_match(Sheet *sheet, Record *answer);

/* After the answers: the next row that had none. Its `file` is the sheet's own pointer. */
ReadStatus sheet_next_missing(Sheet *sheet, Record *record);

#endif
