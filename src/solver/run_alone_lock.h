/* Counts the searches that are running, and lets one of them run alone. */
#ifndef SOLVER_RUN_ALONE_LOCK_H
#define SOLVER_RUN_ALONE_LOCK_H

#include "base/threads.h"

#include <stdint.h>

typedef struct {
    Monitor lock;
    unsigned running;
    uint64_t entries;
    bool reserved; /* a search is running alone, or waiting to */
} RunAloneLock;

typedef struct {
    uint64_t entry;
    bool alone;
    bool had_company;
} RunAloneEntry;

/* A search that enters `alone` waits for the others to leave, and keeps them out. */
RunAloneEntry door_enter(RunAloneLock *door, bool alone);

/* Returns whether any other search ran meanwhile. */
bool door_leave(RunAloneLock *door, RunAloneEntry ticket);

unsigned door_running(RunAloneLock *door);

#endif
