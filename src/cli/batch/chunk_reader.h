/* The input of a batch, cut into chunks that outlive the reader's next call. */
#ifndef CLI_BATCH_CHUNK_READER_H
#define CLI_BATCH_CHUNK_READER_H

#include "cli/options.h"

typedef struct {
    ReadStatus status;   /* READ_RECORD, READ_FAILED, or anything else for notes alone */
    size_t notes_length; /* of the lines that the reader had for standard error before it */
    Record record;
} Entry;

/* Successive entries of the input. All zeroes is empty. */
typedef struct {
    Entry *entries;
    size_t count;
    size_t capacity;
    uint64_t first_index; /* of its first record among all records */
    Text notes;           /* those of each entry in turn */
    Text strings;         /* what the records point to */
} Chunk;

typedef struct {
    Reader *reader;
    uint64_t records; /* handed out so far */
    Text notes;       /* not yet handed out */
    bool ended;
    bool has_ahead;
    Entry ahead; /* read by feed_has_more */
} Feed;

/* False when out of memory. The feed must stay in place. */
bool feed_open(Feed *feed, const Options *options, bool wants_moves);
void feed_close(Feed *feed);

/* Refills `chunk` with up to `most` entries, waiting only for the first. A board that may take
 * long ends its chunk. False at the end of the input, or when the console has stopped. */
bool feed_fill(Feed *feed, Chunk *chunk, size_t most);

/* Whether another record is ready now. */
bool feed_has_more(Feed *feed);

void chunk_free(Chunk *chunk);

#endif
