/* Checks threads and monitors where cmocka is not at hand. In each round, every worker waits until
 * all have arrived, so the program ends only if they really run side by side. */
#include "base/platform/threads.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORKERS = 4, ROUNDS = 1000 };

typedef struct {
    Monitor monitor;
    unsigned arrivals;
    unsigned workers_seen; /* a bit each */
} Rendezvous;

static void meet(void *context, unsigned worker) {
    Rendezvous *shared = context;
    for (unsigned round = 1; round <= ROUNDS; round++) {
        monitor_enter(&shared->monitor);
        shared->workers_seen |= 1U << worker;
        shared->arrivals++;
        monitor_wake_all(&shared->monitor);
        while (shared->arrivals < round * WORKERS) {
            monitor_wait(&shared->monitor);
        }
        monitor_leave(&shared->monitor);
    }
}

int main(void) {
    Rendezvous shared = {0};
    monitor_init(&shared.monitor);
    threads_run(WORKERS, meet, &shared);
    monitor_destroy(&shared.monitor);
    printf("%u arrivals of workers %#x\n", shared.arrivals, shared.workers_seen);
    return EXIT_SUCCESS;
}
