#include "solver/run_alone_lock.h"

RunAloneEntry door_enter(RunAloneLock *door, bool alone) {
    monitor_enter(&door->lock);
    while (door->reserved) {
        monitor_wait(&door->lock);
    }
    door->reserved = alone;
    while (alone && door->running > 0) {
        monitor_wait(&door->lock);
    }
    const RunAloneEntry ticket = {
        .entry = ++door->entries, .alone = alone, .had_company = door->running > 0};
    door->running++;
    monitor_leave(&door->lock);
    return ticket;
}

bool door_leave(RunAloneLock *door, RunAloneEntry ticket) {
    monitor_enter(&door->lock);
    const bool had_company = ticket.had_company || ticket.entry != door->entries;
    door->running--;
    if (door->reserved) {
        door->reserved = !ticket.alone;
        monitor_wake_all(&door->lock);
    }
    monitor_leave(&door->lock);
    return had_company;
}

unsigned door_running(RunAloneLock *door) {
    monitor_enter(&door->lock);
    const unsigned running = door->running;
    monitor_leave(&door->lock);
    return running;
}
