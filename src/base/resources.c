#include "base/resources.h"

#include "base/number.h"
#include "base/platform/platform.h"
#include "base/run_alone_lock.h"

#include <stdlib.h>
#include <string.h>

typedef struct CachedTable {
    struct CachedTable *next;
    const TableKind *kind;
    bool is_built;
    max_align_t table[]; /* and after it, the key */
} CachedTable;

struct Resources {
    Budget budget;
    atomic_uint jobs;
    RunAloneLock lock;
    Monitor cache_monitor;
    CachedTable *cache;
    atomic_bool has_charged_tables;
    bool keeps_tables;
    uint64_t evictions; /* guarded by `lock` */
};

Resources *resources_new(size_t max_memory, unsigned jobs) {
    Resources *resources = calloc(1, sizeof *resources);
    if (resources == NULL) {
        return NULL;
    }
    budget_init(&resources->budget, NULL, max_memory);
    atomic_init(&resources->jobs, jobs);
    monitor_init(&resources->cache_monitor);
    monitor_init(&resources->lock.monitor);
    return resources;
}

static void discard(Resources *resources, CachedTable **link) {
    CachedTable *cached = *link;
    *link = cached->next; /* NOLINT(clang-analyzer-core.NullDereference): never an empty link */
    if (cached->kind->free != NULL) {
        cached->kind->free(cached->table, &resources->budget);
    }
    free(cached);
}

void resources_evict(Resources *resources) {
    while (resources->cache != NULL && !resources->keeps_tables) {
        discard(resources, &resources->cache);
        resources->evictions++;
    }
    atomic_store(&resources->has_charged_tables, false);
}

bool resources_can_evict(const Resources *resources) {
    return atomic_load(&resources->has_charged_tables) && !resources->keeps_tables;
}

uint64_t resources_evictions(const Resources *resources) {
    return resources->evictions;
}

void resources_keep_tables(Resources *resources) {
    resources->keeps_tables = true;
}

void resources_free(Resources *resources) {
    if (resources == NULL) {
        return;
    }
    resources->keeps_tables = false;
    resources_evict(resources);
    monitor_destroy(&resources->cache_monitor);
    monitor_destroy(&resources->lock.monitor);
    free(resources);
}

Budget *resources_budget(Resources *resources) {
    return &resources->budget;
}

RunAloneLock *resources_lock(Resources *resources) {
    return &resources->lock;
}

unsigned resources_jobs(Resources *resources) {
    if (atomic_load(&resources->jobs) == 0) {
        atomic_store(&resources->jobs, (unsigned)lesser(platform_cores(), MAX_JOBS));
    }
    return atomic_load(&resources->jobs);
}

unsigned resources_spare_jobs(Resources *resources) {
    const unsigned running = run_alone_running(&resources->lock);
    const unsigned others = running > 0 ? running - 1 : 0;
    return resources_jobs(resources) > others ? resources_jobs(resources) - others : 1;
}

static void *key_of(CachedTable *cached) {
    return (char *)cached->table + cached->kind->size;
}

/* The link that holds the table, or else the empty one at the end of the list. */
static CachedTable **find(const TableKind *kind, const TableRequest *request) {
    CachedTable **link = &request->resources->cache;
    while (*link != NULL &&
           ((*link)->kind != kind || memcmp(key_of(*link), request->key, kind->key_size) != 0)) {
        link = &(*link)->next;
    }
    return link;
}

/* Leaves the monitor meanwhile, so that a long build holds up only those who need it. */
static void build(CachedTable *cached, const TableRequest *request) {
    Monitor *monitor = &request->resources->cache_monitor;
    monitor_leave(monitor);
    const bool is_built =
        cached->kind->build == NULL || cached->kind->build(cached->table, request);
    monitor_enter(monitor);
    cached->is_built = is_built;
    if (!is_built) {
        discard(request->resources, find(cached->kind, request));
    } else if (cached->kind->free != NULL) {
        atomic_store(&request->resources->has_charged_tables, true);
    }
    monitor_wake_all(monitor);
}

void *resources_table(const TableKind *kind, TableRequest request) {
    Monitor *monitor = &request.resources->cache_monitor;
    monitor_enter(monitor);
    CachedTable **link = find(kind, &request);
    for (; *link != NULL && !(*link)->is_built; link = find(kind, &request)) {
        monitor_wait(monitor);
    }
    if (*link == NULL && (*link = calloc(1, sizeof **link + kind->size + kind->key_size)) != NULL) {
        (*link)->kind = kind;
        memcpy(key_of(*link), request.key, kind->key_size);
        build(*link, &request);
        link = find(kind, &request);
    }
    void *table = *link != NULL ? (*link)->table : NULL;
    monitor_leave(monitor);
    return table;
}
