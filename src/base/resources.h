/* What all the searches of one run share: the memory budget, the cores, and a cache of tables. */
#ifndef BASE_RESOURCES_H
#define BASE_RESOURCES_H

#include "base/memory.h"
#include "eightpuzzle/eightpuzzle.h"

typedef struct Resources Resources;

/* `max_memory` binds all searches and tables together, and `jobs` is the most threads that work
 * on one board or table; 0 is the default of each. NULL when out of memory. */
Resources *resources_new(size_t max_memory, unsigned jobs);
void resources_free(Resources *resources);

Budget *resources_budget(Resources *resources);
struct RunAloneLock *resources_lock(Resources *resources);
unsigned resources_jobs(Resources *resources);

/* The threads that the calling search may use: its own, and one for each idle job. */
unsigned resources_spare_jobs(Resources *resources);

/* Asked now and then during long work, on the caller's thread; false abandons the work. */
typedef struct {
    bool (*goes_on)(void *context, double share_done); /* NULL: for ever */
    void *context;
} ProgressCallback;

static inline bool progress_goes_on(ProgressCallback progress, double share_done) {
    return progress.goes_on == NULL || progress.goes_on(progress.context, share_done);
}

typedef struct {
    Resources *resources;
    const void *key; /* which table of its kind; compared as bytes, so it has no padding */
    ProgressCallback progress;
    EpError *error; /* for a cause other than memory or the callback; may be NULL */
} TableRequest;

/* How to make one kind of table. Either function is NULL if it has nothing to do. */
typedef struct {
    size_t size;
    size_t key_size;
    bool (*build)(void *table, const TableRequest *request); /* the table starts as all zeroes */
    void (*free)(void *table, Budget *budget);               /* also after a failed build */
} TableKind;

/* A table is made when first asked for, and lasts until it is evicted. While one thread makes
 * it, others that ask for it wait. NULL if it could not be made; it may be asked for again. */
void *resources_table(const TableKind *kind, TableRequest request);

/* Frees every table, for one who holds the lock alone. Whoever keeps a pointer to one must hold the
 * lock to use it, and drop it if the count of evictions has changed. */
void resources_evict(Resources *resources);
uint64_t resources_evictions(const Resources *resources);
bool resources_can_evict(const Resources *resources); /* and so gain memory */

/* Forbids eviction, for a caller that goes on using a table while it runs searches. */
void resources_keep_tables(Resources *resources);

#endif
