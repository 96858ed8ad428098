#include "base/threads.h"

#include <stdatomic.h>

#ifdef HAVE_THREADS
#define WITH_THREADS(call, argument) call
#else
#define WITH_THREADS(call, argument) (void)(argument)
#endif

bool monitor_init(Monitor *monitor) {
#ifdef HAVE_THREADS
    if (mtx_init(&monitor->mutex, mtx_plain) != thrd_success) {
        return false;
    }
    if (cnd_init(&monitor->changed) != thrd_success) {
        mtx_destroy(&monitor->mutex);
        return false;
    }
#else
    (void)monitor;
#endif
    return true;
}

void monitor_destroy(Monitor *monitor) {
    WITH_THREADS(cnd_destroy(&monitor->changed), monitor);
    WITH_THREADS(mtx_destroy(&monitor->mutex), monitor);
}

void monitor_enter(Monitor *monitor) {
    WITH_THREADS(mtx_lock(&monitor->mutex), monitor);
}

void monitor_leave(Monitor *monitor) {
    WITH_THREADS(mtx_unlock(&monitor->mutex), monitor);
}

void monitor_wait(Monitor *monitor) {
    WITH_THREADS(cnd_wait(&monitor->changed, &monitor->mutex), monitor);
}

void monitor_wake_all(Monitor *monitor) {
    WITH_THREADS(cnd_broadcast(&monitor->changed), monitor);
}

#ifdef HAVE_THREADS
typedef struct {
    Work *work;
    void *context;
    atomic_uint started;
} SharedWork;

static int run_thread(void *argument) {
    SharedWork *shared = argument;
    shared->work(shared->context, atomic_fetch_add(&shared->started, 1) + 1);
    return 0;
}

void threads_run(unsigned jobs, Work *work, void *context) {
    SharedWork shared = {.work = work, .context = context};
    thrd_t threads[MAX_JOBS - 1];
    unsigned count = 0;
    while (count + 1 < jobs && count + 1 < MAX_JOBS &&
           thrd_create(&threads[count], run_thread, &shared) == thrd_success) {
        count++;
    }
    work(context, 0);
    while (count > 0) {
        thrd_join(threads[--count], NULL);
    }
}
#else
void threads_run(unsigned jobs, Work *work, void *context) {
    (void)jobs;
    work(context, 0);
}
#endif
