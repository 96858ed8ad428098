#include "base/run_alone_lock.h"

RunAloneEntry run_alone_enter(RunAloneLock *lock, bool alone) {
    monitor_enter(&lock->monitor);
    while (lock->reserved) {
        monitor_wait(&lock->monitor);
    }
    lock->reserved = alone;
    while (alone && lock->running > 0) {
        monitor_wait(&lock->monitor);
    }
    const RunAloneEntry entry = {
        .number = ++lock->entries, .alone = alone, .had_company = lock->running > 0};
    lock->running++;
    monitor_leave(&lock->monitor);
    return entry;
}

bool run_alone_leave(RunAloneLock *lock, RunAloneEntry entry) {
    monitor_enter(&lock->monitor);
    const bool had_company = entry.had_company || entry.number != lock->entries;
    lock->running--;
    if (lock->reserved) {
        lock->reserved = !entry.alone;
        monitor_wake_all(&lock->monitor);
    }
    monitor_leave(&lock->monitor);
    return had_company;
}

unsigned run_alone_running(RunAloneLock *lock) {
    monitor_enter(&lock->monitor);
    const unsigned running = lock->running;
    monitor_leave(&lock->monitor);
    return running;
}
