/* The system's threads, since macOS and MinGW lack C11's; threads.c has the calls. In the
 * ISO C build no thread starts, locks do nothing, and the caller does all the work itself. */
#ifndef BASE_PLATFORM_THREADS_H
#define BASE_PLATFORM_THREADS_H

#include "base/platform/platform.h"

#if defined(ON_POSIX)
#include <pthread.h>
#endif

#if defined(ON_POSIX) || defined(ON_WINDOWS)
#define HAVE_THREADS
#endif

enum { MAX_JOBS = 256 };

/* A lock, and a condition to wait on while holding it. */
typedef struct {
#if defined(ON_POSIX)
    pthread_mutex_t mutex;
    pthread_cond_t changed;
#else
    /* Each is one pointer on Windows. Naming the types would bring <windows.h> into every file. */
    void *mutex;
    void *changed;
#endif
} Monitor;

void monitor_init(Monitor *monitor);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);

/* Runs `work` on up to `jobs` threads, of which this one is worker 0, and waits for them all.
 * Fewer may start, so each must take work until none is left. */
typedef void Work(void *context, unsigned worker);
void threads_run(unsigned jobs, Work *work, void *context);

#endif
