/* Counts the searches that are running, and lets one of them run alone: a readers-writer lock that
 * also tells a reader whether it had company. */
#ifndef BASE_RUN_ALONE_LOCK_H
#define BASE_RUN_ALONE_LOCK_H

#include "base/platform/threads.h"

#include <stdint.h>

typedef struct RunAloneLock {
    Monitor monitor;
    unsigned running;
    uint64_t entries;
    bool reserved; /* a search is running alone, or waiting to */
} RunAloneLock;

typedef struct {
    uint64_t number;
    bool alone;
    bool had_company;
} RunAloneEntry;

/* A search that enters `alone` waits for the others to leave, and keeps them out. */
RunAloneEntry run_alone_enter(RunAloneLock *lock, bool alone);

/* Returns whether any other search ran meanwhile. */
bool run_alone_leave(RunAloneLock *lock, RunAloneEntry entry);

unsigned run_alone_running(RunAloneLock *lock);

#endif
